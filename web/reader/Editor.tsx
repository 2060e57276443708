import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentAsOf } from "../app/route.ts";
import { announce } from "../app/write.ts";
import { graph } from "../engine/index.ts";
import { language, scriptOf } from "../i18n/index.ts";
import { useTyping } from "../projects/typing.ts";
import type { Chapter, Impact } from "../story/index.ts";
import { Button, common, Dialog, Form, isComposing, Problem, textOf } from "../ui/index.ts";
import { type Extent, locate } from "./locate.ts";
import { t } from "./strings.ts";

/** A correction that is not saved yet, and the text that it began from. */
interface Correction {
  base: string;
  title: string;
  text: string;
}

const useCorrection = (chapter: Chapter) => useTyping<Correction>(`correction ${chapter.id}`);

export const useHasDraft = (chapter: Chapter): boolean => useCorrection(chapter)[0] !== undefined;

interface EditorProps {
  chapter: Chapter;
  quote: string | undefined;
  onDone(impact: Impact[]): void;
}

export function Editor({ chapter, quote, onDone }: EditorProps) {
  const [unsaved, setUnsaved] = useCorrection(chapter);
  const [discarding, setDiscarding] = useState(false);
  const area = useRef<HTMLTextAreaElement>(null);
  const [opened] = useState(unsaved ?? { base: chapter.text, title: chapter.title, text: chapter.text });
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<unknown>();

  useLayoutEffect(() => {
    if (area.current) reveal(area.current, locate(area.current.value, quote) ?? { start: 0, end: 0 });
  }, [quote]);

  function finish(impact: Impact[] = []) {
    setUnsaved(undefined);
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
        language: language.get(),
      });
      announce(t.corrected);
      finish(impact);
    } catch (error) {
      setProblem(error);
      setBusy(false);
    }
  }

  function keep(form: HTMLFormElement) {
    const [title, text] = [String(new FormData(form).get("title")), area.current?.value ?? ""];
    setUnsaved({ base: opened.base, title, text });
  }

  function onKeyDown(event: KeyboardEvent, form: HTMLFormElement) {
    if (isComposing(event)) return;
    if (event.key === "Escape" && !unsaved) finish();
    if ((event.ctrlKey || event.metaKey) && (event.key === "Enter" || event.key === "s")) {
      event.preventDefault();
      form.requestSubmit();
    }
  }

  return (
    <>
      <Form
        class="editor"
        onSubmit={save}
        onInput={(event) => keep(event.currentTarget)}
        onKeyDown={(event) => onKeyDown(event, event.currentTarget)}
      >
        <input name="title" aria-label={t.title} placeholder={t.title} defaultValue={opened.title} />
        <textarea
          ref={area}
          class="chapter-text"
          aria-label={t.text}
          lang={scriptOf(chapter.text)}
          defaultValue={opened.text}
          required
        />
        {!busy && opened.base !== chapter.text && <p class="callout warning">{t.changedMeanwhile}</p>}
        {problem !== undefined && <Problem error={problem} />}
        <div class="row">
          <small class="grow">{t.correctHint}</small>
          <Button onClick={() => (unsaved ? setDiscarding(true) : finish())}>{common.cancel}</Button>
          <Button type="submit" variant="primary" disabled={busy} title="Ctrl+Enter">
            {common.save}
          </Button>
        </div>
      </Form>
      {discarding && (
        <Dialog
          danger
          title={t.discardTitle}
          submitLabel={t.discard}
          onSubmit={() => finish()}
          onClose={() => setDiscarding(false)}
        />
      )}
    </>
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
