import { currentAsOf } from "../app/route.ts";
import { graph } from "../engine/index.ts";
import { formatList } from "../i18n/index.ts";
import { type CausalLink, ChapterField, datingOf, EventInput, FactDialog, type StoryEvent } from "../story/index.ts";
import { Checkbox, Field, textOf } from "../ui/index.ts";
import { t } from "./strings.ts";

export function EventDialog({ event, onClose }: { event: Partial<StoryEvent>; onClose(): void }) {
  const { id } = event;
  const save = (form: FormData) =>
    graph.eventUpdate({
      id,
      time: textOf(form, "time"),
      event: textOf(form, "event"),
      entities: textOf(form, "entities"),
      ...datingOf(form),
      // Only a change is her decision: the box also shows what the rules found.
      flashback: form.has("flashback") === Boolean(event.flashback) ? undefined : form.has("flashback"),
    });
  return (
    <FactDialog
      title={id ? t.event : t.addEvent}
      onSave={save}
      onRemove={id ? () => graph.eventUpdate({ id, remove: true }) : undefined}
      onClose={onClose}
    >
      <div class="fields">
        <Field label={t.time} hint={t.timeHint}>
          <input name="time" defaultValue={event.time} />
        </Field>
        <ChapterField ch={id ? event.ch : (event.ch ?? currentAsOf())} />
      </div>
      <Field label={t.what}>
        <textarea name="event" rows={3} defaultValue={event.event} required />
      </Field>
      <Field label={t.involved}>
        <input name="entities" defaultValue={formatList(event.entities ?? [])} />
      </Field>
      <Checkbox name="flashback" label={t.flashback} defaultChecked={event.flashback} />
    </FactDialog>
  );
}

export function LinkDialog({
  link: { id, from, to, reason },
  onClose,
}: {
  link: Partial<CausalLink>;
  onClose(): void;
}) {
  const save = (form: FormData) =>
    graph.causalUpdate({
      id,
      from: textOf(form, "from"),
      to: textOf(form, "to"),
      reason: textOf(form, "reason"),
      ch: id ? undefined : currentAsOf(),
    });
  return (
    <FactDialog
      title={id ? t.link : t.addLink}
      onSave={save}
      onRemove={id ? () => graph.causalUpdate({ id, remove: true }) : undefined}
      onClose={onClose}
    >
      <Field label={t.because}>
        <EventInput name="from" initial={from} required />
      </Field>
      <Field label={t.leadsTo}>
        <EventInput name="to" initial={to} />
      </Field>
      <Field label={t.reason}>
        <input name="reason" defaultValue={reason} />
      </Field>
    </FactDialog>
  );
}
