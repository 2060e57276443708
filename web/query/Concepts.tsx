import { useState } from "preact/hooks";
import { currentAsOf, useAsOf } from "../app/route.ts";
import { graph } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import { FactDialog, ListEnd, Orphaned, type Result, Section, SourceLinks, usePaged } from "../story/index.ts";
import { Button, common, EmptyState, Field, textOf } from "../ui/index.ts";
import { t } from "./strings.ts";

type Concept = Result<"concepts">["concepts"][number];

export function Concepts() {
  const asOf = useAsOf();
  const [editing, setEditing] = useState<Partial<Concept>>();
  const list = usePaged<Concept>(
    (page) => graph.concepts({ ...page, asOf }).then(({ concepts, total }) => [concepts, total]),
    [asOf],
  );
  const add = (
    <Button small icon="plus" onClick={() => setEditing({})}>
      {t.addConcept}
    </Button>
  );
  return (
    <div class="page">
      {list.items?.length === 0 ? (
        <EmptyState icon="book" title={t.noConcepts} hint={t.noConceptsHint}>
          {add}
        </EmptyState>
      ) : (
        <Section title={t.concepts} tools={add}>
          <ul class="rows">
            {list.items?.map((concept) => (
              <li key={concept.id}>
                <div class="prose grow" lang={scriptOf(concept.name + concept.definition)}>
                  <h3>{concept.name}</h3>
                  <p>{concept.definition}</p>
                </div>
                <Orphaned {...concept} />
                <SourceLinks evidence={concept.evidence} ch={concept.references[0] ?? null} />
                <Button
                  small
                  variant="quiet"
                  icon="edit"
                  label={common.editThing(concept)}
                  onClick={() => setEditing(concept)}
                />
              </li>
            ))}
          </ul>
          <ListEnd list={list} />
        </Section>
      )}
      {editing && <ConceptDialog concept={editing} onClose={() => setEditing(undefined)} />}
    </div>
  );
}

function ConceptDialog({ concept: { id, name, definition }, onClose }: { concept: Partial<Concept>; onClose(): void }) {
  return (
    <FactDialog
      title={name ?? t.addConcept}
      onSave={(form) =>
        graph.conceptUpdate({
          id,
          name: textOf(form, "name"),
          definition: textOf(form, "definition"),
          ch: id ? undefined : currentAsOf(),
        })
      }
      onRemove={id ? () => graph.conceptUpdate({ id, remove: true }) : undefined}
      onClose={onClose}
    >
      <Field label={common.name}>
        <input name="name" defaultValue={name} required />
      </Field>
      <Field label={t.definition}>
        <textarea name="definition" rows={4} defaultValue={definition} />
      </Field>
    </FactDialog>
  );
}
