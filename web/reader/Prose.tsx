import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { href, useAsOf, useRoute, wholeNumber } from "../app/route.ts";
import { scriptOf } from "../i18n/index.ts";
import { type Chapter, unwrapped } from "../story/index.ts";
import { type Extent, locate } from "./locate.ts";
import { SpeakerTag, type Speech, voicesOf } from "./voices.tsx";

/** A book with no headings is one chapter. Past this length, only what is in sight is laid out. */
const MANY_PARAGRAPHS = 400;

/** A chapter's text, with its names marked and the quote, if it has one, brought into sight. */
export function Prose({
  chapter,
  quote,
  coloured,
  onSpeaker,
}: {
  chapter: Chapter;
  quote: string | undefined;
  coloured: boolean;
  onSpeaker(speech: Speech): void;
}) {
  const root = useRef<HTMLDivElement>(null);
  const asOf = useAsOf();
  const start = wholeNumber(useRoute().params.start);
  const paragraphs = useMemo(
    () => typeset(chapter, locate(chapter.text, quote, start), coloured ? onSpeaker : undefined),
    [chapter, quote, start, asOf, coloured],
  );
  useLayoutEffect(() => {
    const sentence = root.current?.querySelector("mark");
    if (sentence) sentence.scrollIntoView({ block: "center" });
    else root.current?.closest(".reader-scroll")?.scrollTo(0, 0);
  }, [chapter.id, quote, start]);
  return (
    <div
      ref={root}
      class={chapter.paragraphs.length > MANY_PARAGRAPHS ? "chapter-text long" : "chapter-text"}
      lang={scriptOf(chapter.text)}
    >
      {paragraphs}
    </div>
  );
}

/** With `onSpeaker`, each line is coloured and followed by its speaker. */
function typeset(chapter: Chapter, found: Extent | undefined, onSpeaker?: (speech: Speech) => void): ComponentChildren {
  const { text, paragraphs, mentions } = chapter;
  const voices = voicesOf(chapter);
  const speeches = onSpeaker ? chapter.quotes : [];
  let next = 0;
  let nextSpeech = 0;

  function plain(start: number, end: number): ComponentChildren {
    const from = Math.max(start, found?.start ?? end);
    const to = Math.min(end, found?.end ?? start);
    const part = (a: number, b: number) => unwrapped(text.slice(a, b));
    return from < to ? [part(start, from), <mark key={from}>{part(from, to)}</mark>, part(to, end)] : part(start, end);
  }

  function named(start: number, end: number): ComponentChildren {
    const parts: ComponentChildren[] = [];
    let at = start;
    for (let mention = mentions[next]; mention && mention.start < end; mention = mentions[++next]) {
      const until = Math.min(mention.end, end);
      // Hundreds of names would bury the keyboard, which has the list under the title instead.
      parts.push(
        plain(at, mention.start),
        <a href={href("query", { name: mention.name })} title={mention.name} tabIndex={-1} draggable={false}>
          {plain(mention.start, until)}
        </a>,
      );
      at = until;
    }
    return [parts, plain(at, end)];
  }

  function voiced(start: number, end: number): ComponentChildren {
    const parts: ComponentChildren[] = [];
    let at = start;
    for (let speech = speeches[nextSpeech]; speech && speech.start < end; speech = speeches[++nextSpeech]) {
      const [from, until] = [Math.max(at, speech.start), Math.min(speech.end, end)];
      const tint = voices.get(speech.speaker ?? "");
      if (from < until) {
        parts.push(
          named(at, from),
          <span data-voice={tint} title={speech.speaker ?? undefined}>
            {named(from, until)}
          </span>,
          until === speech.end && chapter.ch !== null && <SpeakerTag speech={speech} tint={tint} onPress={onSpeaker} />,
        );
        at = until;
      }
      if (speech.end > end) break; // it runs on into the next paragraph
    }
    return [parts, named(at, end)];
  }

  return paragraphs.map(({ start, end }) => (
    <p key={start} class={text[start] === "「" ? "speech" : undefined}>
      {voiced(start, end)}
    </p>
  ));
}
