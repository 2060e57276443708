import { href, useAsOf } from "../app/route.ts";
import { graph } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import { type EntitySummary, ListEnd, TypeDot, usePaged, useWorklist } from "../story/index.ts";
import { Button, EmptyState, useKeys } from "../ui/index.ts";
import { t } from "./strings.ts";

/** The names that she said were none. */
export function Rejected() {
  const asOf = useAsOf();
  const list = usePaged<EntitySummary>(
    (page) => graph.entities({ ...page, status: "rejected", asOf }).then(({ entities, total }) => [entities, total]),
    [asOf],
  );
  const work = useWorklist(list.items, ({ name }) => name);
  const restore = (entity: EntitySummary) =>
    work.settle(entity, graph.entityUpdate({ name: entity.name }), t.nameRestored(entity));
  useKeys({ r: work.onCurrent(restore) });
  if (list.items?.length === 0) return <EmptyState icon="checked" title={t.noneRejected} hint={t.noneRejectedHint} />;
  return (
    <>
      <ul ref={work.list} class="rows rejected">
        {work.items.map((entity, index) => (
          <li key={entity.name} {...work.row(entity, index)}>
            <TypeDot type={entity.type} />
            <strong class="prose grow" lang={scriptOf(entity.name)}>
              {entity.name}
            </strong>
            <a href={href("query", { q: entity.name })}>{t.inTheText}</a>
            <Button small shortcut="R" onClick={() => restore(entity)}>
              {t.restoreName}
            </Button>
          </li>
        ))}
      </ul>
      <ListEnd list={list} />
    </>
  );
}
