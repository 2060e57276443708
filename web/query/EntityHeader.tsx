import { useState } from "preact/hooks";
import { currentAsOf, go, href } from "../app/route.ts";
import { report } from "../app/write.ts";
import { graph } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import {
  addAlias,
  type Entity,
  MergeDialog,
  type ParamsOf,
  presenceOf,
  story,
  TypeDot,
  TypeOptions,
} from "../story/index.ts";
import { Button, common, Icon, InPlace, Menu } from "../ui/index.ts";
import { cardHref } from "./address.ts";
import { ExcludeDialog, RetireDialog } from "./dialogs.tsx";
import { t } from "./strings.ts";

const DIALOGS = { merge: MergeDialog, retire: RetireDialog, exclude: ExcludeDialog };

/** An entity's name, type and aliases, each of which edits in place. */
export function EntityHeader({ entity }: { entity: Entity }) {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const { name, type, aliases, confirmed } = entity;
  const retired = entity.status === "retired";
  const Open = open && DIALOGS[open];

  const update = (change: Omit<ParamsOf<"entity_update">, "name">) => report(graph.entityUpdate({ name, ...change }));
  const reject = async () => (await report(graph.entityReject({ name }), story.rejected({ name }))) && go(cardHref());
  return (
    <header class="entity-header">
      <div class="row">
        <h2 class="grow" lang={scriptOf(name)}>
          <InPlace label={common.editThing({ name })} value={name} onSave={(rename) => update({ rename })} />
        </h2>
        {!confirmed && (
          <Button small icon="check" onClick={() => update({ confirmed: true })}>
            {story.confirm}
          </Button>
        )}
        <Menu
          variant="quiet"
          icon="more"
          label={common.actionsFor({ name })}
          items={[
            { label: t.brief, onSelect: () => go(href("check", { tab: "brief", names: name })) },
            { label: `${story.merge}…`, onSelect: () => setOpen("merge") },
            { label: `${t.exclude}…`, onSelect: () => setOpen("exclude") },
            "separator",
            !retired && { label: `${t.retire}…`, onSelect: () => setOpen("retire") },
            { label: story.reject, danger: true, onSelect: reject },
          ]}
        />
      </div>
      <div class="row muted">
        <TypeDot type={type} />
        <select aria-label={story.type} value={type} onChange={(event) => update({ type: event.currentTarget.value })}>
          <TypeOptions current={type} />
        </select>
        {presenceOf(entity)}
        {!confirmed && <span class="badge">{t.unconfirmed}</span>}
      </div>
      <ul class="row aliases" aria-label={t.aliases} lang={scriptOf(name)}>
        {aliases.map((alias) => (
          <li key={alias}>
            <Menu
              small
              items={[
                { label: t.split, onSelect: () => report(graph.entitySplit({ name, alias })) },
                { label: t.notAlias, onSelect: () => update({ removeAliases: [alias] }) },
              ]}
            >
              {alias}
            </Menu>
          </li>
        ))}
        <li class="add-alias">
          <InPlace label={t.addAlias} value="" onSave={(alias) => report(addAlias(name, alias))}>
            <Icon name="plus" />
            {t.addAlias}
          </InPlace>
        </li>
      </ul>
      {retired && (
        <div class="callout warning row">
          <span class="grow">
            <strong>{story.retired}</strong> {entity.retiredReason}
          </span>
          <a href={href("check", { kind: "retired_reference" })}>{t.stillMentioned}</a>
          <Button small onClick={() => report(graph.revive({ name, ch: currentAsOf() }))}>
            {t.revive}
          </Button>
        </div>
      )}
      {Open && <Open entity={entity} onClose={() => setOpen(undefined)} />}
    </header>
  );
}
