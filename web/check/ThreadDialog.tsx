import { graph } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import { ChapterField, FactDialog, type Result, ThreadInput, unwrapped } from "../story/index.ts";
import { type Closable, common, Field, numberOf, textOf } from "../ui/index.ts";
import { t } from "./strings.ts";

export type Thread = Result<"threads">["threads"][number];

const STATES = ["planted", "advanced", "paid", "abandoned"] as const;

export interface ThreadStep {
  thread?: Thread;
  state?: Thread["state"];
  ch?: number | null | undefined;
  quote?: string | undefined;
}

/** Plants a thread or adds a step to one, from a selected sentence or from nothing. */
export function ThreadDialog({ thread, state, ch, quote, onClose }: ThreadStep & { onClose(): void }) {
  const save = (form: FormData) =>
    graph.threadUpdate({
      name: thread?.name ?? textOf(form, "name"),
      state: stateOf(form),
      ch: quote ? ch : numberOf(form, "ch"),
      quote,
      due: numberOf(form, "due") ?? (thread ? 0 : undefined),
      note: textOf(form, "note"),
    });
  return (
    <FactDialog title={thread?.name ?? t.thread} onSave={save} onClose={onClose}>
      {quote && (
        <blockquote class="quote prose" lang={scriptOf(quote)}>
          {unwrapped(quote)}
        </blockquote>
      )}
      {!thread && (
        <Field label={common.name} hint={t.threadHint}>
          <ThreadInput name="name" required />
        </Field>
      )}
      <div class="fields">
        <StateField state={state} />
        {!quote && <ChapterField ch={ch} />}
        <ChapterField name="due" label={t.due} ch={thread?.due} />
      </div>
      <Field label={common.note}>
        <input name="note" />
      </Field>
    </FactDialog>
  );
}

/** Changes or removes one step of a thread. */
export function StepDialog({ name, step, onClose }: Closable & { name: string; step: Thread["steps"][number] }) {
  const save = (form: FormData) =>
    graph.threadUpdate({
      name,
      step: step.id,
      state: stateOf(form),
      ch: numberOf(form, "ch"),
      note: textOf(form, "note"),
    });
  const remove = () => graph.threadUpdate({ name, step: step.id, remove: true });
  return (
    <FactDialog title={name} onSave={save} onRemove={remove} onClose={onClose}>
      <div class="fields">
        <StateField state={step.state} />
        <ChapterField ch={step.ch} required={step.ch !== null} />
      </div>
      <Field label={common.note}>
        <input name="note" defaultValue={step.note} />
      </Field>
    </FactDialog>
  );
}

const stateOf = (form: FormData) => STATES.find((known) => known === form.get("state"));

function StateField({ state }: { state: Thread["state"] | undefined }) {
  return (
    <Field label={t.state}>
      <select name="state">
        <option value="">{t.keepState}</option>
        {STATES.map((option) => (
          <option key={option} value={option} selected={option === state || undefined}>
            {t[option]}
          </option>
        ))}
      </select>
    </Field>
  );
}
