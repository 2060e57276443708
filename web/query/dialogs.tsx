import { currentAsOf } from "../app/route.ts";
import { announce } from "../app/write.ts";
import { graph } from "../engine/index.ts";
import {
  ChapterField,
  datingOf,
  type Entity,
  expectKnown,
  FactDialog,
  NameInput,
  type Relation,
  story,
  TypeOptions,
} from "../story/index.ts";
import { type Closable, common, Dialog, Doubt, Field, isMeant, numberOf, textOf } from "../ui/index.ts";
import { KeyInput, keyOf } from "./KeyInput.tsx";
import { t, traitNames } from "./strings.ts";

export function NewEntityDialog({ name, onAdded, onClose }: Closable & { name: string; onAdded?(name: string): void }) {
  async function save(form: FormData) {
    if (/[;；,，、]/.test(textOf(form, "name")) && !isMeant(form)) throw new Doubt(t.severalNames, t.oneName);
    const added = await graph.entityUpdate({
      name: textOf(form, "name"),
      type: textOf(form, "type"),
      ch: currentAsOf(),
    });
    onAdded?.(added.name);
  }
  return (
    <FactDialog title={t.newEntity} onSave={save} onClose={onClose}>
      <Field label={common.name}>
        <input name="name" defaultValue={name} required />
      </Field>
      <Field label={story.type}>
        <select name="type">
          <TypeOptions />
        </select>
      </Field>
    </FactDialog>
  );
}

export function RetireDialog({ entity: { name }, onClose }: Closable & { entity: Entity }) {
  const retire = (form: FormData) =>
    graph
      .retire({ name, reason: textOf(form, "reason"), ch: currentAsOf() })
      .then(() => announce(t.retiredNow({ name })));
  return (
    <Dialog title={t.retireTitle({ name })} submitLabel={t.retire} onSubmit={retire} onClose={onClose}>
      <Field label={t.reason} hint={t.retireHint}>
        <input name="reason" />
      </Field>
    </Dialog>
  );
}

export function ExcludeDialog({ entity: { name, exclude }, onClose }: Closable & { entity: Entity }) {
  async function save(form: FormData) {
    // The list replaces the stored one, of which "as of" shows only a part.
    const { entity } = await graph.query({ name, limit: 0 });
    const hidden = entity.exclude.filter((phrase) => !exclude.includes(phrase));
    await graph.entityUpdate({ name, exclude: [...hidden, ...textOf(form, "exclude").split("\n")] });
  }
  return (
    <FactDialog title={t.exclude} onSave={save} onClose={onClose}>
      <Field label={t.excludeLabel} hint={t.excludeHint}>
        <textarea name="exclude" rows={4} defaultValue={exclude.join("\n")} />
      </Field>
    </FactDialog>
  );
}

export function TraitDialog({ entity: { name }, onClose }: Closable & { entity: Entity }) {
  const save = (form: FormData) =>
    graph.entityUpdate({ name, tags: { [keyOf(form, traitNames)]: textOf(form, "value") }, ch: numberOf(form, "ch") });
  return (
    <FactDialog title={t.addTrait} onSave={save} onClose={onClose}>
      <div class="fields">
        <Field label={t.trait}>
          <KeyInput names={traitNames} />
        </Field>
        <Field label={t.value}>
          <input name="value" required />
        </Field>
      </div>
      <ChapterField label={t.knownFrom} ch={currentAsOf()} />
    </FactDialog>
  );
}

export function RelationDialog({ relation, onClose }: Closable & { relation: Partial<Relation> }) {
  const { id } = relation;
  async function save(form: FormData) {
    await expectKnown(form, "from", "to");
    await graph.relationUpdate({
      id,
      from: textOf(form, "from"),
      type: textOf(form, "type"),
      to: textOf(form, "to"),
      note: textOf(form, "note"),
      ...datingOf(form),
    });
  }
  return (
    <FactDialog
      title={id ? t.relation : t.addRelation}
      onSave={save}
      onRemove={id ? () => graph.relationUpdate({ id, remove: true }) : undefined}
      onClose={onClose}
    >
      <Field label={t.from}>
        <NameInput name="from" initial={relation.from} required />
      </Field>
      <div class="fields">
        <Field label={t.relationType}>
          <input name="type" defaultValue={relation.type} placeholder={t.relationExample} required />
        </Field>
        <Field label={t.to}>
          <NameInput name="to" initial={relation.to} required />
        </Field>
        <Field label={common.note}>
          <input name="note" defaultValue={relation.note} />
        </Field>
        <ChapterField label={t.knownFrom} ch={id ? relation.ch : currentAsOf()} />
      </div>
    </FactDialog>
  );
}
