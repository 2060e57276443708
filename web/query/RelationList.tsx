import { type ComponentChildren, Fragment } from "preact";
import { useState } from "preact/hooks";
import { href, useAsOf } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import {
  endOf,
  grouped,
  LARGEST_PAGE,
  NameLink,
  Orphaned,
  type Profile,
  Quote,
  type Relation,
  RetiredBadge,
  Section,
  SourceLinks,
  tieInWords,
  tieMarks,
} from "../story/index.ts";
import { Button, common } from "../ui/index.ts";
import { RelationDialog } from "./dialogs.tsx";
import { t as family } from "./family/strings.ts";
import { t, tieGroups } from "./strings.ts";
import { type Tie, tiesOf } from "./ties.ts";

/** A hub's relations start folded, so that the rest of its card stays within reach. */
const FOLDED = 20;

export function RelationList({ profile }: { profile: Profile }) {
  const { entity, hops } = profile;
  const [editing, setEditing] = useState<Partial<Relation>>();
  const [unfolded, setUnfolded] = useState(false);
  const ties = tiesOf(profile);
  const groups = grouped(ties.slice(0, unfolded ? undefined : FOLDED), ({ group }) => group);
  return (
    <Section
      title={t.relations}
      tools={
        <span class="row">
          {(groups.has("family") || groups.has("kin")) && (
            <a href={href("query", { tab: "family", of: entity.name })}>{family.tree}</a>
          )}
          <Button
            small
            variant="quiet"
            icon="plus"
            label={t.addRelation}
            onClick={() => setEditing({ from: entity.name })}
          />
        </span>
      }
    >
      {hops[0]?.length === 0 && <p class="muted">{t.noRelations}</p>}
      {[...groups].map(([group, members]) => (
        <Fragment key={group}>
          <h3 class="tie-group">{tieGroups[group]}</h3>
          <ul class="rows">
            {members.map((tie) => (
              <RelationRow key={tie.relation.id} relation={tie.relation} onEdit={() => setEditing(tie.relation)}>
                {tie.word && <FromOwnSide tie={tie} />}
              </RelationRow>
            ))}
          </ul>
        </Fragment>
      ))}
      {hops.map(
        (relations, distance) =>
          distance > 0 &&
          relations.length > 0 && (
            <Fragment key={distance}>
              <h3 class="tie-group">{t.away({ n: distance + 1 })}</h3>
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

/** The book's own word follows, since it often says more: an elder sister, a cousin on the mother's side. */
function FromOwnSide({ tie: { name, word, relation } }: { tie: Tie }) {
  const saysMore = relation.from === name && relation.type !== word && relation.source !== "inferred";
  return (
    <>
      <span class="muted">{word}</span> <NameLink name={name} />{" "}
      {saysMore && <small>{t.bookWord({ word: relation.type })}</small>}
    </>
  );
}

interface RowProps {
  relation: Relation;
  onEdit?(): void;
  /** Its wording, if not as it was stated. */
  children?: ComponentChildren;
}

export function RelationRow({ relation, onEdit, children }: RowProps) {
  const { from, type, to, note, ch, evidence, retired, retiredReason } = relation;
  const [explained, setExplained] = useState(false);
  return (
    <li>
      <div class="grow">
        {children || (
          <>
            <NameLink name={from} /> <span class="relation-type">{tieInWords(relation)}</span> <NameLink name={to} />
          </>
        )}{" "}
        {relation.source === "inferred" && (
          <button
            type="button"
            class="badge"
            title={tieMarks.inferredHint}
            aria-expanded={explained}
            onClick={() => setExplained(!explained)}
          >
            {tieMarks.inferred}
          </button>
        )}{" "}
        {endOf(relation) && <span class="badge">{endOf(relation)}</span>}{" "}
        {retired && <RetiredBadge reason={retiredReason} />}{" "}
        <small>{[note, retiredReason].filter(Boolean).join(" · ")}</small>
        {explained && <Grounds id={relation.id} />}
      </div>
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

const HINTS_SHOWN = 3;

/** What an inferred tie follows from: other ties, or else the sentences that hint at it. */
function Grounds({ id }: { id: string }) {
  const asOf = useAsOf();
  const { data } = useRead(() => graph.explain({ id, asOf }), [id, asOf]);
  if (!data) return null;
  const { followsFrom, grounds } = data;
  return (
    <div class="grounds">
      <small>{followsFrom.length > 0 ? t.followsFrom : t.hintedAt}</small>
      {followsFrom.length > 0 ? (
        <ul class="rows">
          {followsFrom.map((premise) => (
            <RelationRow key={premise.id} relation={premise} />
          ))}
        </ul>
      ) : (
        grounds.slice(0, HINTS_SHOWN).map(({ ch, quote }) => <Quote key={quote} source={{ ch, quote }} />)
      )}
    </div>
  );
}
