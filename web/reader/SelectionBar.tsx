import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentAsOf } from "../app/route.ts";
import { ThreadDialog } from "../check/ThreadDialog.tsx";
import { graph } from "../engine/index.ts";
import { NewEntityDialog } from "../query/dialogs.tsx";
import { addAlias, type Chapter, FactDialog, NameInput } from "../story/index.ts";
import { Button, common, Field, textOf } from "../ui/index.ts";
import { locate } from "./locate.ts";
import { t } from "./strings.ts";

/** Longer selections are sentences, which can be a thread but not a name. */
const LONGEST_NAME = 40;
const LONGEST_QUOTE = 1000;

/** Offers to make something of the text selected in the reader that holds it. */
export function SelectionBar({ chapter }: { chapter: Chapter }) {
  const anchor = useRef<HTMLDivElement>(null);
  const [selected, setSelected] = useState("");
  const [making, setMaking] = useState<{ what: "entity" | "alias" | "thread"; text: string }>();

  // Not an ordinary effect, which runs after the text is shown and would miss a selection made in between.
  useLayoutEffect(() => {
    const listener = () => {
      // Focus on the bar ends a textarea's selection, which must not take the bar away.
      if (!anchor.current?.contains(document.activeElement)) setSelected(selectedIn(anchor.current?.parentElement));
    };
    document.addEventListener("selectionchange", listener);
    return () => document.removeEventListener("selectionchange", listener);
  }, []);

  const close = () => {
    setMaking(undefined);
    setSelected("");
  };
  const offer = (what: NonNullable<typeof making>["what"], label: string) => (
    <Button small onMouseDown={(event) => event.preventDefault()} onClick={() => setMaking({ what, text: selected })}>
      {label}
    </Button>
  );
  const found = making && locate(chapter.text, making.text);
  return (
    <div ref={anchor} class="selection-anchor">
      {selected && (
        <fieldset class="selection-bar" aria-label={t.selection}>
          <span class="clipped prose grow">{selected}</span>
          {selected.length <= LONGEST_NAME && offer("entity", t.makeEntity)}
          {selected.length <= LONGEST_NAME && offer("alias", t.makeAlias)}
          {chapter.ch !== null && offer("thread", t.makeThread)}
        </fieldset>
      )}
      {making?.what === "entity" && <NewEntityDialog name={making.text} onClose={close} />}
      {making?.what === "alias" && <AliasDialog alias={making.text} onClose={close} />}
      {making?.what === "thread" && (
        <ThreadDialog ch={chapter.ch} quote={found && chapter.text.slice(found.start, found.end)} onClose={close} />
      )}
    </div>
  );
}

function selectedIn(reader: HTMLElement | null | undefined): string {
  const text = reader?.querySelector(".chapter-text");
  const selection = getSelection();
  let selected = "";
  if (text instanceof HTMLTextAreaElement) selected = text.value.slice(text.selectionStart, text.selectionEnd);
  else if (selection && text?.contains(selection.anchorNode)) selected = selection.toString();
  return selected.length > LONGEST_QUOTE ? "" : selected.trim();
}

function AliasDialog({ alias, onClose }: { alias: string; onClose(): void }) {
  async function save(form: FormData) {
    const { entity } = await graph.query({ name: textOf(form, "of"), asOf: currentAsOf(), limit: 0 });
    await addAlias(entity.name, textOf(form, "alias"));
  }
  return (
    <FactDialog title={t.makeAlias} onSave={save} onClose={onClose}>
      <Field label={t.aliasOf}>
        <NameInput name="of" required />
      </Field>
      <Field label={common.name}>
        <input name="alias" defaultValue={alias} required />
      </Field>
    </FactDialog>
  );
}
