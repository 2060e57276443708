import { useState } from "preact/hooks";
import { graph, useRead } from "../engine/index.ts";
import { type ChapterSummary, contents, numberedTitle, readPages } from "../story/index.ts";
import { type Closable, common, Dialog, Field, Menu, textOf } from "../ui/index.ts";
import { ChapterLine, headingOf } from "./ChapterLine.tsx";
import type { Choices, Fate, Incoming } from "./incoming.ts";
import { choose, type Plan, paramsOf, type Row } from "./plan.ts";
import { SplitDialog } from "./SplitDialog.tsx";
import { t } from "./strings.ts";

const BADGES = { replaced: "badge warning", added: "badge accent", unchanged: "badge", skipped: "badge" };

interface RowProps {
  source: Incoming;
  plan: Plan;
  row: Row;
  index: number;
}

/** One chapter of the input, with the menu that changes its fate or its edges. */
export function PlanRow({ source, plan, row, index }: RowProps) {
  const [dialog, setDialog] = useState<"replace" | "before" | "split">();
  const close = () => setDialog(undefined);
  const fates = source.choices.fates ?? [];
  const others = fates.filter((fate) => fate.row !== index);
  const isStory = source.choices.kind !== "notes";
  const hasBook = !isStory || contents.get().chapters.length > 0;

  const decide = (fate: Omit<Fate, "row">) =>
    choose(source, { fates: [...others.filter(({ id }) => !id || id !== fate.id), { ...fate, row: index }] });
  // Rows shift when the edges do, so fates start afresh.
  const cut = (change: NonNullable<Choices["cuts"]>) =>
    choose(source, { cuts: { ...plan.cuts, ...change }, fates: [] });
  const { split = [], join = [] } = plan.cuts ?? {};

  return (
    <li class={row.change === "skipped" ? "skipped" : ""}>
      <ChapterLine chapter={row} />
      <span class={BADGES[row.change]}>{fateInWords(row)}</span>
      {!source.input.id && (
        <Menu
          variant="quiet"
          small
          icon="more"
          label={common.actionsFor({ name: headingOf(row) })}
          items={[
            row.change !== "added" && { label: t.addAsNew, onSelect: () => decide({ fate: "add" }) },
            hasBook && { label: t.replaceWhich, onSelect: () => setDialog("replace") },
            hasBook && isStory && { label: t.putBefore, onSelect: () => setDialog("before") },
            row.change !== "skipped" && { label: t.leaveOut, onSelect: () => decide({ fate: "skip" }) },
            others.length < fates.length && { label: t.asFound, onSelect: () => choose(source, { fates: others }) },
            isStory && "separator",
            isStory && { label: t.splitRow, onSelect: () => setDialog("split") },
            isStory && index > 0 && { label: t.joinRow, onSelect: () => cut({ join: [...join, row.text ?? ""] }) },
            isStory &&
              !!row.title && { label: t.asExample, detail: row.title, onSelect: () => cut({ example: row.title }) },
          ]}
        />
      )}
      {dialog === "replace" && (
        <WhichDialog
          title={t.replaceWhich}
          isNotes={!isStory}
          row={row}
          onClose={close}
          onChoose={(id) => decide({ fate: "replace", id })}
        />
      )}
      {dialog === "before" && (
        <WhichDialog
          title={t.putBefore}
          row={row}
          onClose={close}
          onChoose={(before) => decide({ fate: "add", before })}
        />
      )}
      {dialog === "split" && (
        <SplitDialog
          params={{ ...paramsOf(source), show: index }}
          onClose={close}
          onSplit={(place) => cut({ split: [...split, place] })}
          onExample={(example) => cut({ example })}
        />
      )}
    </li>
  );
}

/** Names the stored chapter only where the row's own label does not. */
function fateInWords({ change, overwritesEdit, id, label }: Row): string {
  if (overwritesEdit) return t.overwrites;
  const stored = change === "replaced" ? contents.get().chapters.find((chapter) => chapter.id === id) : undefined;
  return stored && stored.label !== label ? t.replaces({ chapter: stored.label }) : t[change];
}

interface WhichProps extends Closable {
  title: string;
  row: Row;
  isNotes?: boolean;
  onChoose(id: string): void;
}

function WhichDialog({ title, row, isNotes, onChoose, onClose }: WhichProps) {
  const { data: notes } = useRead(
    () =>
      readPages((page) => graph.chapters({ ...page, kind: "notes" }).then(({ chapters, total }) => [chapters, total])),
    [],
  );
  const stored: readonly ChapterSummary[] = isNotes ? (notes?.items ?? []) : contents.get().chapters;
  const likely = stored.find(({ id }) => id === row.id) ?? stored.find(({ number }) => number && number === row.number);
  return (
    <Dialog title={title} submitLabel={t.preview} onClose={onClose} onSubmit={(form) => onChoose(textOf(form, "id"))}>
      <Field label={isNotes ? common.notes : common.chapterNumber}>
        <select name="id" required>
          <option value="" />
          {stored.map((chapter) => (
            <option key={chapter.id} value={chapter.id} selected={chapter === likely}>
              {numberedTitle(chapter)}
            </option>
          ))}
        </select>
      </Field>
    </Dialog>
  );
}
