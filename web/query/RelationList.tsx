import { Fragment } from "preact";
import { useState } from "preact/hooks";
import {
  LARGEST_PAGE,
  NameLink,
  Orphaned,
  type Profile,
  type Relation,
  RetiredBadge,
  Section,
  SourceLinks,
} from "../story/index.ts";
import { Button, common } from "../ui/index.ts";
import { RelationDialog } from "./dialogs.tsx";
import { t } from "./strings.ts";

/** A hub's relations start folded, so that the rest of its card stays within reach. */
const FOLDED = 20;

export function RelationList({ profile: { entity, hops } }: { profile: Profile }) {
  const [editing, setEditing] = useState<Partial<Relation>>();
  const [unfolded, setUnfolded] = useState(false);
  return (
    <Section
      title={t.relations}
      tools={
        <Button
          small
          variant="quiet"
          icon="plus"
          label={t.addRelation}
          onClick={() => setEditing({ from: entity.name })}
        />
      }
    >
      {hops[0]?.length === 0 && <p class="muted">{t.noRelations}</p>}
      {hops.map(
        (relations, distance) =>
          relations.length > 0 && (
            <Fragment key={distance}>
              {distance > 0 && <h3 class="muted">{t.away({ n: distance + 1 })}</h3>}
              <ul class="rows">
                {relations.slice(0, unfolded ? undefined : FOLDED).map((relation) => (
                  <RelationRow key={relation.id} relation={relation} onEdit={() => setEditing(relation)} />
                ))}
              </ul>
            </Fragment>
          ),
      )}
      {!unfolded && hops.some(({ length }) => length > FOLDED) && (
        <Button variant="quiet" onClick={() => setUnfolded(true)}>
          {common.showMore}
        </Button>
      )}
      {unfolded && hops.flat().length >= LARGEST_PAGE && <small>{t.firstOnly({ n: LARGEST_PAGE })}</small>}
      {editing && <RelationDialog relation={editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

export function RelationRow({ relation, onEdit }: { relation: Relation; onEdit?(): void }) {
  const { from, type, to, note, ch, evidence, retired, retiredReason } = relation;
  return (
    <li>
      <span class="grow">
        <NameLink name={from} /> <span class="relation-type">{type}</span> <NameLink name={to} />{" "}
        {retired && <RetiredBadge reason={retiredReason} />}{" "}
        <small>{[note, retiredReason].filter(Boolean).join(" · ")}</small>
      </span>
      <Orphaned lostQuote={relation.lostQuote} />
      <SourceLinks evidence={evidence.slice(0, 1)} ch={ch} />
      {onEdit && (
        <Button
          small
          variant="quiet"
          icon="edit"
          label={common.editThing({ name: `${from} ${type} ${to}` })}
          onClick={onEdit}
        />
      )}
    </li>
  );
}
