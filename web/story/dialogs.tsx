import type { ComponentChildren } from "preact";
import { currentAsOf } from "../app/route.ts";
import { announce, report } from "../app/write.ts";
import { graph } from "../engine/index.ts";
import { Button, common, Dialog, Field, numberOf, textOf } from "../ui/index.ts";
import { ChapterInput } from "./ChapterInput.tsx";
import { NameInput } from "./SuggestInput.tsx";
import { t } from "./strings.ts";
import type { EntitySummary } from "./types.ts";

export function ChapterField({
  label,
  hint,
  name = "ch",
  ch,
  required = false,
}: {
  label?: string;
  hint?: string;
  name?: string;
  required?: boolean;
  ch?: number | null | undefined;
}) {
  return (
    <Field label={label ?? common.chapterNumber} hint={hint}>
      <ChapterInput name={name} required={required} ch={ch} />
    </Field>
  );
}

/** A form's chapter as an update takes it: a field that was emptied takes the fact's chapter away. */
export function datingOf(form: FormData): { ch: number | undefined; undate: boolean } {
  const ch = numberOf(form, "ch");
  return { ch, undate: ch === undefined };
}

/** Marks a correction whose passage is no longer in the book. */
export function Orphaned({ lostQuote }: { lostQuote?: string | undefined }) {
  if (!lostQuote) return null;
  return (
    <span class="badge warning" title={t.orphanedHint({ quote: lostQuote })}>
      {t.orphaned}
    </span>
  );
}

interface FactDialogProps {
  title: string;
  onClose(): void;
  /** It may resolve with words to say in place of "Saved". */
  onSave(form: FormData): Promise<unknown>;
  onRemove?: (() => Promise<unknown>) | undefined;
  children: ComponentChildren;
}

/** The form that adds, corrects or removes one fact. */
export function FactDialog({ title, onClose, onSave, onRemove, children }: FactDialogProps) {
  const remove = () => {
    onClose();
    if (onRemove) report(onRemove(), t.removed);
  };
  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={(form) => onSave(form).then((said) => announce(typeof said === "string" ? said : common.saved))}
      actions={
        onRemove && (
          <Button variant="quiet" onClick={remove}>
            {common.delete}
          </Button>
        )
      }
    >
      {children}
    </Dialog>
  );
}

export function MergeDialog({ entity: { name, suggestions }, onClose }: { entity: EntitySummary; onClose(): void }) {
  async function merge(form: FormData) {
    const into = await graph.entityMerge({ name, into: textOf(form, "into"), ch: numberOf(form, "ch") });
    announce(t.merged({ name, into: into.name }));
  }
  return (
    <Dialog title={t.mergeTitle({ name })} submitLabel={t.merge} onSubmit={merge} onClose={onClose}>
      <Field label={t.mergeInto}>
        <NameInput name="into" initial={suggestions?.[0]} required />
      </Field>
      <ChapterField label={t.revealedIn} hint={t.revealedHint} ch={currentAsOf()} />
    </Dialog>
  );
}

export function addAlias(name: string, alias: string): Promise<unknown> {
  return graph.entityUpdate({ name, addAliases: alias, ch: currentAsOf() });
}
