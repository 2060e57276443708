import { report } from "../app/write.ts";
import { graph } from "../engine/index.ts";
import { NameLink, type Profile, Section, SourceLinks, wordFor } from "../story/index.ts";
import { Button, common, InPlace } from "../ui/index.ts";
import { stateNames, t } from "./strings.ts";

/** How things stand with her now, and what she holds. */
export function States({ profile: { entity, states } }: { profile: Profile }) {
  if (states.length === 0) return null;
  return (
    <Section title={t.states}>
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
              <SourceLinks evidence={evidence} ch={ch} />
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
    </Section>
  );
}
