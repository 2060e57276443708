import { useState } from "preact/hooks";
import { report } from "../app/write.ts";
import { graph } from "../engine/index.ts";
import { NameLink, type Profile, Section, SourceLinks, wordFor } from "../story/index.ts";
import { Button, common, InPlace } from "../ui/index.ts";
import { StateDialog } from "./StateDialog.tsx";
import { stateNames, t } from "./strings.ts";

/** How things stand with her now, and what she holds. */
export function States({ profile: { entity, states } }: { profile: Profile }) {
  const [adding, setAdding] = useState(false);
  return (
    <Section
      title={t.states}
      tools={<Button small variant="quiet" icon="plus" label={t.addState} onClick={() => setAdding(true)} />}
    >
      {states.length === 0 && <p class="muted">{t.noRelations}</p>}
      <ul class="rows">
        {states.map(({ id, who, key, value, ch, evidence }) => {
          const own = who === entity.name;
          const name = own ? wordFor(stateNames, key) : t.holds;
          return (
            <li key={id}>
              <span class="term">{name}</span>
              <span class="grow">
                {own ? (
                  <InPlace
                    label={common.editThing({ name })}
                    value={value}
                    onSave={(next) => report(graph.stateUpdate({ id, value: next }))}
                  />
                ) : (
                  <NameLink name={who} />
                )}
              </span>
              <SourceLinks evidence={evidence.slice(0, 1)} ch={ch} />
              <Button
                small
                variant="quiet"
                icon="close"
                label={common.removeThing({ name })}
                onClick={() => report(graph.stateUpdate({ id, remove: true }))}
              />
            </li>
          );
        })}
      </ul>
      {adding && <StateDialog state={{ who: entity.name }} onClose={() => setAdding(false)} />}
    </Section>
  );
}
