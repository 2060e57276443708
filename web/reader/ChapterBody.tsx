import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { go, hrefHere, useRoute } from "../app/route.ts";
import { scriptOf } from "../i18n/index.ts";
import {
  type Chapter,
  type ChapterSummary,
  type Impact,
  ImpactList,
  NameLink,
  tally,
  titleOf,
} from "../story/index.ts";
import { Checkbox } from "../ui/index.ts";
import { ReadOn } from "./Contents.tsx";
import { Editor, useHasDraft } from "./Editor.tsx";
import { Prose } from "./Prose.tsx";
import { SelectionBar } from "./SelectionBar.tsx";
import { SpeakerDialog } from "./SpeakerDialog.tsx";
import { t } from "./strings.ts";
import { colouring, type Speech, Voices, voicesOf } from "./voices.tsx";

const NAMES_LISTED = 12;

/** One chapter, to read or to correct. */
export function ChapterBody({ chapter, next }: { chapter: Chapter; next: ChapterSummary | undefined }) {
  const { quote, edit } = useRoute().params;
  const scroller = useRef<HTMLElement>(null);
  const [impact, setImpact] = useState<Impact[]>([]);
  const [correcting, setCorrecting] = useState<Speech>();
  const editing = useHasDraft(chapter) || edit !== undefined;
  const coloured = colouring.use() === "on" && chapter.quotes.length > 0;
  const title = titleOf(chapter);

  useLayoutEffect(() => {
    if (document.activeElement?.matches(".passage-pane, body")) scroller.current?.focus({ preventScroll: true });
  }, []);

  function stopEditing(found: Impact[]) {
    setImpact([...found]);
    go(hrefHere({ edit: undefined }), { replace: true });
    requestAnimationFrame(() => scroller.current?.focus({ preventScroll: true }));
  }

  return (
    <>
      {editing ? (
        <Editor chapter={chapter} quote={quote} onDone={stopEditing} />
      ) : (
        <>
          <ImpactList impact={impact} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
          <article ref={scroller} class="reader-scroll" tabIndex={0} aria-label={t.text}>
            <header>
              <h1 lang={scriptOf(title)}>{title}</h1>
              <ul class="row" aria-label={t.inChapter}>
                {mostNamed(chapter).map((name) => (
                  <li key={name}>
                    <NameLink name={name} />
                  </li>
                ))}
              </ul>
              {chapter.quotes.length > 0 && (
                <Checkbox
                  label={t.colourSpeech}
                  checked={coloured}
                  onChange={(on) => colouring.set(on ? "on" : "off")}
                />
              )}
              {coloured && <Voices chapter={chapter} />}
            </header>
            <Prose chapter={chapter} quote={quote} coloured={coloured} onSpeaker={setCorrecting} />
            {next && <ReadOn chapter={next} />}
          </article>
        </>
      )}
      {correcting && (
        <SpeakerDialog
          line={{ ...correcting, ch: chapter.ch, quote: chapter.text.slice(correcting.start, correcting.end) }}
          likely={[...new Set([...voicesOf(chapter).keys(), ...mostNamed(chapter)])].slice(0, NAMES_LISTED)}
          onClose={() => setCorrecting(undefined)}
        />
      )}
      <SelectionBar chapter={chapter} />
    </>
  );
}

function mostNamed({ mentions }: Chapter): string[] {
  return tally(mentions.map(({ name }) => name))
    .slice(0, NAMES_LISTED)
    .map(([name]) => name);
}
