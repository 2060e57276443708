import { useState } from "preact/hooks";
import { currentAsOf, useAsOf } from "../app/route.ts";
import { report } from "../app/write.ts";
import { graph } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import {
  ListEnd,
  Orphaned,
  SourceLinks,
  shortChapterName,
  story,
  unwrapped,
  useChapterSpan,
  usePaged,
} from "../story/index.ts";
import { Button, common, EmptyState, Menu } from "../ui/index.ts";
import { t } from "./strings.ts";
import { StepDialog, type Thread, ThreadDialog, type ThreadStep } from "./ThreadDialog.tsx";

const isOpen = ({ state }: Thread) => state === "planted" || state === "advanced";

/** The ledger of foreshadowing, with the open threads first. */
export function Threads() {
  const asOf = useAsOf();
  const lastCh = useChapterSpan(asOf)?.max;
  const [step, setStep] = useState<ThreadStep>();
  const list = usePaged<Thread>(
    (page) => graph.threads({ ...page, asOf }).then(({ threads, total }) => [threads, total]),
    [asOf],
  );
  const plant = (
    <Button icon="plus" onClick={() => setStep({ ch: lastCh })}>
      {t.plant}
    </Button>
  );
  return (
    <>
      {list.items?.length === 0 ? (
        <EmptyState icon="timeline" title={t.noThreads} hint={t.noThreadsHint}>
          {plant}
        </EmptyState>
      ) : (
        <div>{plant}</div>
      )}
      <ul class="findings">
        {list.items
          ?.toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)))
          .map((thread) => (
            <ThreadCard
              key={thread.name}
              thread={thread}
              onStep={(state) => setStep({ thread, state, ch: state && lastCh })}
            />
          ))}
      </ul>
      <ListEnd list={list} />
      {step && <ThreadDialog {...step} onClose={() => setStep(undefined)} />}
    </>
  );
}

function ThreadCard({ thread, onStep }: { thread: Thread; onStep(state?: Thread["state"]): void }) {
  const { name, state, due, overdue, silentFor, steps } = thread;
  const open = isOpen(thread);
  const [editing, setEditing] = useState<Thread["steps"][number]>();
  return (
    <li class="card">
      <div class="row">
        <h2 lang={scriptOf(name)}>{name}</h2>
        <span class={open ? "badge accent" : "badge"}>{t[state]}</span>
        {open && due !== null && (
          <span class={overdue ? "badge warning" : "badge"}>
            {overdue ? t.overdue({ chapter: shortChapterName(due) }) : t.dueBy({ chapter: shortChapterName(due) })}
          </span>
        )}
        <small class="grow">{silentFor > 0 && t.silent({ n: silentFor })}</small>
        <Menu
          variant="quiet"
          small
          icon="more"
          label={common.actionsFor({ name })}
          items={[
            { label: t.advance, onSelect: () => onStep("advanced") },
            open && { label: t.payOff, onSelect: () => onStep("paid") },
            open && { label: t.setDue, onSelect: () => onStep() },
            open && {
              label: t.abandon,
              onSelect: () => report(graph.threadUpdate({ name, state: "abandoned", ch: currentAsOf() })),
            },
            {
              label: common.delete,
              danger: true,
              onSelect: () => report(graph.threadUpdate({ name, remove: true }), story.removed),
            },
          ]}
        />
      </div>
      <ol class="rows">
        {steps.map((step) => (
          <li key={step.id}>
            <span class="term">{t[step.state]}</span>
            <p class="prose grow" lang={scriptOf(step.quote || step.note)}>
              {unwrapped(step.quote)} <Orphaned lostQuote={step.lostQuote} /> <small>{step.note}</small>
            </p>
            <SourceLinks evidence={step.quote ? [step] : []} ch={step.ch} />
            <Button
              small
              variant="quiet"
              icon="edit"
              label={common.editThing({ name: t[step.state] })}
              onClick={() => setEditing(step)}
            />
          </li>
        ))}
      </ol>
      {editing && <StepDialog name={name} step={editing} onClose={() => setEditing(undefined)} />}
    </li>
  );
}
