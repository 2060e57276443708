import { graph } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import { useTyping } from "../projects/typing.ts";
import type { ChapterSummary } from "../story/index.ts";
import { Button, type Closable, Dialog, Field } from "../ui/index.ts";
import { type Fate, preview } from "./incoming.ts";
import { t } from "./strings.ts";

/** The chapter that the text replaces, or goes before. */
export interface Target {
  how: "replace" | "insert";
  chapter: ChapterSummary;
}

/** A revision with headings inside it may be this many times its chapter's length. More is a book. */
const MOST_GROWTH = 2;

export function PasteDialog({ target, onClose }: Closable & { target?: Target }) {
  const name = ["paste", target?.how, target?.chapter.id].join(" ");
  const [typed = { title: "", text: "" }, setTyped] = useTyping<{ title: string; text: string }>(name);

  async function submit() {
    const source = { label: typed.title || t.pasted, input: typed, onAdded: () => setTyped(undefined) };
    if (!target) return preview(source);
    const { id, ch, chars } = target.chapter;
    const rows = ch === null ? [] : (await graph.ingest({ ...typed, dryRun: true, discover: false })).chapters;
    if (target.how === "insert") {
      return preview({ ...source, choices: { fates: rows.map((_, row): Fate => ({ row, fate: "add", before: id })) } });
    }
    if (rows.length > 1 && typed.text.length > MOST_GROWTH * chars) throw new Error(t.notOne({ n: rows.length }));
    preview({ ...source, input: { ...typed, id } });
  }

  return (
    <Dialog
      wide
      keepsTyping
      title={t.paste}
      submitLabel={t.preview}
      onSubmit={submit}
      onClose={onClose}
      actions={
        typed.text && (
          <Button variant="quiet" onClick={() => setTyped(undefined)}>
            {t.clear}
          </Button>
        )
      }
    >
      <Field label={t.chapterTitle}>
        <input value={typed.title} onInput={(event) => setTyped({ ...typed, title: event.currentTarget.value })} />
      </Field>
      <Field label={t.text}>
        <textarea
          class="prose"
          rows={12}
          required
          autofocus
          lang={scriptOf(typed.text)}
          value={typed.text}
          onInput={(event) => setTyped({ ...typed, text: event.currentTarget.value })}
        />
      </Field>
    </Dialog>
  );
}
