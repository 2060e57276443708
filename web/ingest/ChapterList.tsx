import { useState } from "preact/hooks";
import { href, useAsOf } from "../app/route.ts";
import { announce, undoOfLatest } from "../app/write.ts";
import { graph } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import {
  ChapterField,
  type ChapterSummary,
  type Impact,
  ImpactList,
  ListEnd,
  story,
  titleOf,
  usePaged,
} from "../story/index.ts";
import { Button, common, Dialog, EmptyState, Menu, numberOf, toastError } from "../ui/index.ts";
import { PasteDialog } from "./DropZone.tsx";
import { t } from "./strings.ts";

export function ChapterLine({ chapter, link }: { chapter: ChapterSummary; link?: string }) {
  const title = titleOf(chapter);
  return (
    <>
      <span class="chapter-number">{chapter.ch}</span>
      <a class={link ? "name prose grow clipped" : "prose grow clipped unlinked"} href={link} lang={scriptOf(title)}>
        {title}
      </a>
      <span class="count">{t.chars({ n: chapter.chars })}</span>
    </>
  );
}

export function ChapterList({ kind }: { kind: "story" | "notes" }) {
  const asOf = useAsOf();
  const [task, setTask] = useState<{ what: "move" | "insert" | "replace"; ch: number }>();
  const [impact, setImpact] = useState<Impact[]>([]);
  const list = usePaged<ChapterSummary>(
    (page) => graph.chapters({ ...page, kind, asOf }).then(({ chapters, total }) => [chapters, total]),
    [kind, asOf],
  );

  function remove(chapter: ChapterSummary) {
    graph.chapterDelete({ id: chapter.id, asOf }).then((gone) => {
      announce(t.deleted({ title: titleOf(chapter) }));
      setImpact(gone.impact);
    }, toastError);
  }

  if (list.items?.length === 0) {
    return kind === "notes" ? (
      <EmptyState icon="page" title={t.noNotes} hint={t.noNotesHint} />
    ) : (
      <EmptyState icon="page" title={t.noChapters} />
    );
  }
  const close = () => setTask(undefined);
  return (
    <div>
      <ol class="rows flush">
        {list.items?.map((chapter) => {
          const { id, ch, edited } = chapter;
          const start = (what: NonNullable<typeof task>["what"], label: string) =>
            ch !== null && { label, onSelect: () => setTask({ what, ch }) };
          return (
            <li key={id}>
              <ChapterLine chapter={chapter} link={href("read", { at: ch ?? id })} />
              {edited && <span class="badge">{t.edited}</span>}
              <Menu
                variant="quiet"
                small
                icon="more"
                label={common.actionsFor({ name: titleOf(chapter) })}
                items={[
                  start("move", t.move),
                  start("insert", t.insertBefore),
                  start("replace", t.replaceText),
                  { label: common.delete, danger: true, onSelect: () => remove(chapter) },
                ]}
              />
            </li>
          );
        })}
      </ol>
      <ListEnd list={list} />
      {task?.what === "move" && <MoveDialog ch={task.ch} onClose={close} />}
      {task && task.what !== "move" && <PasteDialog placement={task.what} ch={task.ch} onClose={close} />}
      {impact.length > 0 && <ImpactDialog impact={impact} onClose={() => setImpact([])} />}
    </div>
  );
}

function MoveDialog({ ch, onClose }: { ch: number; onClose(): void }) {
  const move = (form: FormData) =>
    graph.chapterMove({ ch, to: numberOf(form, "ch") ?? ch }).then(() => announce(common.saved));
  return (
    <Dialog title={t.moveTitle({ ch })} onSubmit={move} onClose={onClose}>
      <ChapterField label={t.moveTo} hint={t.moveHint} ch={ch} />
    </Dialog>
  );
}

/** A deletion that later chapters depend on is worth a second thought. */
function ImpactDialog({ impact, onClose }: { impact: Impact[]; onClose(): void }) {
  const [undo] = useState(undoOfLatest);
  const restore = () => {
    onClose();
    undo?.();
  };
  return (
    <Dialog title={story.removed} actions={<Button onClick={restore}>{common.undo}</Button>} onClose={onClose}>
      <ImpactList impact={impact} />
    </Dialog>
  );
}
