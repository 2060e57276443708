import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { href, useAsOf } from "../app/route.ts";
import { announce, report, undoOfLatest } from "../app/write.ts";
import { graph } from "../engine/index.ts";
import { language } from "../i18n/index.ts";
import { t as model } from "../model/strings.ts";
import {
  ChapterField,
  type ChapterSummary,
  chapterName,
  type Impact,
  ImpactList,
  ListEnd,
  story,
  titleOf,
  usePaged,
} from "../story/index.ts";
import { Button, common, Dialog, EmptyState, Menu, toastError } from "../ui/index.ts";
import { ChapterLine } from "./ChapterLine.tsx";
import { PasteDialog } from "./PasteDialog.tsx";
import { t } from "./strings.ts";

export function ChapterList({ kind }: { kind: "story" | "notes" }) {
  const asOf = useAsOf();
  const [task, setTask] = useState<{ what: "move" | "insert" | "replace"; chapter: ChapterSummary }>();
  const [impact, setImpact] = useState<Impact[]>([]);
  const list = usePaged<ChapterSummary>(
    (page) => graph.chapters({ ...page, kind, asOf }).then(({ chapters, total }) => [chapters, total]),
    [kind, asOf],
  );

  function remove(chapter: ChapterSummary) {
    graph.chapterDelete({ id: chapter.id, asOf, language: language.get() }).then((gone) => {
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
        {list.items?.map((chapter, i, all) => {
          const { id, ch, edited, missing, volume, retry, modelRead } = chapter;
          const start = (what: NonNullable<typeof task>["what"], label: string) =>
            (ch !== null || what === "replace") && { label, onSelect: () => setTask({ what, chapter }) };
          return (
            <Fragment key={id}>
              {volume && volume !== all[i - 1]?.volume && <li class="eyebrow volume">{volume}</li>}
              <li>
                <ChapterLine chapter={chapter} link={href("read", { at: ch ?? id })} />
                {missing && <span class="badge warning">{t.cut}</span>}
                {retry && (
                  <span class="badge warning" title={retry}>
                    {model.failed}
                  </span>
                )}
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
                    modelRead === true && {
                      label: model.readAgain,
                      onSelect: () => report(graph.modelForget({ id }), model.willReadAgain),
                    },
                    { label: common.delete, danger: true, onSelect: () => remove(chapter) },
                  ]}
                />
              </li>
            </Fragment>
          );
        })}
      </ol>
      <ListEnd list={list} />
      {task?.what === "move" && <MoveDialog chapter={task.chapter} onClose={close} />}
      {task && task.what !== "move" && (
        <PasteDialog target={{ how: task.what, chapter: task.chapter }} onClose={close} />
      )}
      {impact.length > 0 && <ImpactDialog impact={impact} onClose={() => setImpact([])} />}
    </div>
  );
}

function MoveDialog({ chapter: { id, ch }, onClose }: { chapter: ChapterSummary; onClose(): void }) {
  const move = (form: FormData) =>
    graph.chapterMove({ id, to: Number(form.get("ch")) }).then(() => announce(common.saved));
  return (
    <Dialog title={t.moveTitle({ chapter: chapterName(ch ?? 0) })} onSubmit={move} onClose={onClose}>
      <ChapterField label={t.moveTo} hint={t.moveHint} ch={ch} required />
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
