import { useState } from "preact/hooks";
import { useAsOf } from "../app/route.ts";
import { report } from "../app/write.ts";
import { graph, useRead } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import { t as query } from "../query/strings.ts";
import { type EntitySummary, ListEnd, NameLink, Quote, TypeDot, usePaged } from "../story/index.ts";
import { Button, EmptyState, useKeys } from "../ui/index.ts";
import { t } from "./strings.ts";

interface Alias {
  name: string;
  alias: string;
}

/** Everyone's other names, the most prominent first, so that one which is someone else's stands out. */
export function Aliases() {
  const asOf = useAsOf();
  const [chosen, choose] = useState<Alias>();
  const list = usePaged<EntitySummary>(
    (page) => graph.entities({ ...page, asOf }).then(({ entities, total }) => [entities, total]),
    [asOf],
  );
  const named = list.items?.filter(({ aliases }) => aliases.length > 0) ?? [];
  if (named.length === 0 && list.items?.length === list.total) return <EmptyState icon="checked" title={t.noAliases} />;
  return (
    <>
      <small>{t.aliasesHint}</small>
      <ul class="rows alias-list">
        {named.map(({ name, type, aliases }) => (
          <li key={name} lang={scriptOf(name)}>
            <strong>
              <TypeDot type={type} /> <NameLink name={name} />
            </strong>
            <div class="stack">
              <ul class="row aliases">
                {aliases.map((alias) => {
                  const open = chosen?.name === name && chosen.alias === alias;
                  return (
                    <li key={alias}>
                      <Button small aria-expanded={open} onClick={() => choose(open ? undefined : { name, alias })}>
                        {alias}
                      </Button>
                    </li>
                  );
                })}
              </ul>
              {chosen?.name === name && <Doubted key={chosen.alias} {...chosen} onDone={() => choose(undefined)} />}
            </div>
          </li>
        ))}
      </ul>
      <ListEnd list={list} />
    </>
  );
}

function Doubted({ name, alias, onDone }: Alias & { onDone(): void }) {
  const asOf = useAsOf();
  const { data } = useRead(() => graph.explain({ name, alias, asOf }), [asOf]);
  function split() {
    onDone();
    report(graph.entitySplit({ name, alias }), t.splitOff({ name, alias }));
  }
  function remove() {
    onDone();
    report(graph.entityUpdate({ name, removeAliases: [alias] }));
  }
  useKeys({ s: split, x: remove });
  return (
    <>
      <div class="row">
        <Button small shortcut="S" onClick={split}>
          {query.split}
        </Button>
        <Button small shortcut="X" onClick={remove}>
          {query.notAlias}
        </Button>
      </div>
      {data?.grounds.map(({ ch, quote }) => (
        <Quote key={ch} source={{ ch, quote }} words={[alias]} />
      ))}
    </>
  );
}
