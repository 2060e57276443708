import { currentAsOf } from "../app/route.ts";
import { graph } from "../engine/index.ts";
import { formatList, inWords } from "../i18n/index.ts";
import { type CausalLink, ChapterField, datingOf, EventInput, FactDialog, type StoryEvent } from "../story/index.ts";
import { Checkbox, Doubt, Field, isMeant, textOf } from "../ui/index.ts";
import { t } from "./strings.ts";

export function EventDialog({ event, onClose }: { event: Partial<StoryEvent>; onClose(): void }) {
  const { id } = event;
  async function save(form: FormData) {
    const change = {
      id,
      time: textOf(form, "time"),
      event: textOf(form, "event"),
      entities: textOf(form, "entities"),
      ...datingOf(form),
      // Only a change is her decision: the box also shows what the rules found.
      flashback: form.has("flashback") === Boolean(event.flashback) ? undefined : form.has("flashback"),
    };
    // A time in her own words, such as "before the war", is no slip. One that is half read or impossible may be.
    const [doubt] = (await graph.eventUpdate({ ...change, dryRun: true })).warningDetails ?? [];
    if (doubt && doubt.reason !== "time_not_read" && !isMeant(form)) throw new Doubt(inWords(doubt), t.keepTime);
    await graph.eventUpdate(change);
    return doubt?.reason === "time_not_read" ? inWords(doubt) : undefined;
  }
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
