import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentAsOf } from "../app/route.ts";
import { announce } from "../app/write.ts";
import { graph, useProject } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import type { Chapter, Impact } from "../story/index.ts";
import { Button, common, Form, isComposing, Problem, textOf } from "../ui/index.ts";
import { type Extent, locate } from "./locate.ts";
import { t } from "./strings.ts";

/** Corrections that are not saved yet, by project and chapter, so that looking something up loses nothing. */
const unsaved = new Map<string, { base: string; text: string }>();
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

function useDraftKey(chapter: Chapter): string {
  return JSON.stringify([useProject().place, chapter.id]);
}

export function useHasDraft(chapter: Chapter): boolean {
  return unsaved.has(useDraftKey(chapter));
}

interface EditorProps {
  chapter: Chapter;
  quote: string | undefined;
  onDone(impact: Impact[]): void;
}

export function Editor({ chapter, quote, onDone }: EditorProps) {
  const key = useDraftKey(chapter);
  const area = useRef<HTMLTextAreaElement>(null);
  const [opened] = useState(unsaved.get(key) ?? { base: chapter.text, text: chapter.text });
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<unknown>();

  useLayoutEffect(() => {
    if (area.current) reveal(area.current, locate(area.current.value, quote) ?? { start: 0, end: 0 });
  }, [quote]);

  function finish(impact: Impact[] = []) {
    unsaved.delete(key);
    onDone(impact);
  }

  async function save(form: FormData) {
    setBusy(true);
    try {
      const text = area.current?.value;
      const { impact } = await graph.ingest({
        id: chapter.id,
        title: textOf(form, "title"),
        text,
        edited: true,
        asOf: currentAsOf(),
      });
      announce(t.corrected);
      finish(impact);
    } catch (error) {
      setProblem(error);
      setBusy(false);
    }
  }

  function onKeyDown(event: KeyboardEvent, form: HTMLFormElement) {
    if (isComposing(event)) return;
    if (event.key === "Escape" && !unsaved.has(key)) finish();
    if ((event.ctrlKey || event.metaKey) && (event.key === "Enter" || event.key === "s")) {
      event.preventDefault();
      form.requestSubmit();
    }
  }

  return (
    <Form class="editor" onSubmit={save} onKeyDown={(event) => onKeyDown(event, event.currentTarget)}>
      <input name="title" aria-label={t.title} placeholder={t.title} defaultValue={chapter.title} />
      <textarea
        ref={area}
        class="chapter-text"
        aria-label={t.text}
        lang={scriptOf(chapter.text)}
        defaultValue={opened.text}
        required
        onInput={(event) => unsaved.set(key, { base: opened.base, text: event.currentTarget.value })}
      />
      {!busy && opened.base !== chapter.text && <p class="callout warning">{t.changedMeanwhile}</p>}
      {problem !== undefined && <Problem error={problem} />}
      <div class="row">
        <small class="grow">{t.correctHint}</small>
        <Button onClick={() => finish()}>{common.cancel}</Button>
        <Button type="submit" variant="primary" disabled={busy} title="Ctrl+Enter">
          {common.save}
        </Button>
      </div>
    </Form>
  );
}

/** A textarea does not scroll to its selection, so this measures the text that comes before it. */
function reveal(area: HTMLTextAreaElement, { start, end }: Extent): void {
  const whole = area.value;
  area.value = whole.slice(0, start);
  const top = area.scrollHeight > area.clientHeight ? area.scrollHeight - area.clientHeight / 2 : 0;
  area.value = whole;
  area.setSelectionRange(start, end);
  area.focus({ preventScroll: true });
  area.scrollTop = top;
}
