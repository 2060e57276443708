import { useState } from "preact/hooks";
import { useAsOf } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import { grouped, NameLink, readPages, Section, SourceLinks, type State, tally } from "../story/index.ts";
import { Button, common } from "../ui/index.ts";
import { StateDialog } from "./StateDialog.tsx";
import { t } from "./strings.ts";

/** Who knows which secret, and since when. A gap is someone who must not let it slip. */
export function Secrets() {
  const asOf = useAsOf();
  const [editing, setEditing] = useState<Partial<State>>();
  const { data } = useRead(
    () =>
      readPages((page) => graph.states({ ...page, key: "knows", asOf }).then(({ states, total }) => [states, total])),
    [asOf],
  );
  if (!data) return null;
  const people = tally(data.items.map(({ who }) => who)).map(([who]) => who);
  const secrets = [...grouped(data.items, ({ value }) => value.toLowerCase().replace(/[.。]$/, "")).values()];
  const add = (
    <Button small icon="plus" onClick={() => setEditing({ key: "knows" })}>
      {t.addSecret}
    </Button>
  );

  function cell(who: string, knowers: State[], value: string) {
    const state = knowers.find((one) => one.who === who);
    return (
      <td key={who} data-knows={state !== undefined}>
        {state &&
          (state.ch === null ? (
            <small>{t.always}</small>
          ) : (
            <SourceLinks evidence={state.evidence.slice(0, 1)} ch={state.ch} />
          ))}
        <Button
          small
          variant="quiet"
          icon={state ? "edit" : "plus"}
          label={state ? common.editThing({ name: `${who}: ${value}` }) : t.learns({ who, value })}
          onClick={() => setEditing(state ?? { who, key: "knows", value })}
        />
      </td>
    );
  }

  return (
    <Section title={t.secrets} tools={add}>
      {secrets.length === 0 ? (
        <p class="muted">{t.noSecrets}</p>
      ) : (
        <div class="secrets">
          <table>
            <thead>
              <tr>
                <th scope="col">{t.secret}</th>
                {people.map((who) => (
                  <th key={who} scope="col">
                    <NameLink name={who} />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {secrets.map((knowers) => {
                const value = knowers[0]?.value ?? "";
                return (
                  <tr key={value}>
                    <th scope="row" class="prose" lang={scriptOf(value)}>
                      {value}
                    </th>
                    {people.map((who) => cell(who, knowers, value))}
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
      )}
      {editing && (
        <StateDialog
          state={editing}
          values={secrets.flatMap(([first]) => first?.value ?? [])}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}
