import { useMemo, useRef, useState } from "preact/hooks";
import { useAsOf, useRoute } from "../../app/route.ts";
import { SuggestionList } from "../../check/Suggestions.tsx";
import { graph, useRead } from "../../engine/index.ts";
import { LARGEST_PAGE } from "../../story/index.ts";
import { Button, common, EmptyState, Loading, Problem } from "../../ui/index.ts";
import { RelationDialog } from "../dialogs.tsx";
import { DrawingHeader, Ties } from "../drawing/parts.tsx";
import { type Family, nearestThatFit } from "./place.ts";
import { t } from "./strings.ts";
import { boxWidth, Tree } from "./Tree.tsx";

/** At first, only as many names as can be taken in at a glance, and as a desk's screen has room for. */
const FIRST = { people: 24, width: 1100 };
/** The ties that give a tree its branches. */
const BRANCHES = ["parent", "child", "spouse", "sibling", "grandparent", "grandchild", "uncle", "nephew"];

export function FamilyView() {
  const name = useRoute().params.of;
  const asOf = useAsOf();
  const [limit, setLimit] = useState<number>();
  const [adding, setAdding] = useState(false);
  const drawing = useRef<SVGSVGElement>(null);
  const { data: family, error } = useRead(async () => {
    const kin = await graph.family({ name, asOf, limit: limit ?? FIRST.people });
    return limit ? kin : nearestThatFit(kin, boxWidth, FIRST.width);
  }, [name, asOf, limit]);
  if (error && error.code !== "not_found") return <Problem error={error} />;
  if (!family && !error) return <Loading />;
  const centre = family?.people[0]?.name;
  const heading = t.title({ name: centre ?? "" });
  const add = (
    <Button small icon="plus" onClick={() => setAdding(true)}>
      {t.add}
    </Button>
  );
  return (
    <article class="page drawing family">
      {family?.links.length ? (
        <>
          <DrawingHeader heading={heading} card={centre} drawing={drawing} />
          <figure>
            <Tree family={family} heading={heading} drawing={drawing} />
          </figure>
          <div class="row">
            <small class="grow">{t.hint}</small>
            {family.people.length < family.total && (
              <>
                <small>{t.nearest({ n: family.people.length, total: family.total })}</small>
                <Button small onClick={() => setLimit(Math.min(2 * family.people.length, LARGEST_PAGE))}>
                  {common.showMore}
                </Button>
              </>
            )}
            {add}
          </div>
          <Ties relations={family.links.map(({ relation }) => relation)} />
          <Ties title={t.misfits} relations={family.misfits} />
        </>
      ) : (
        <EmptyState icon="search" title={t.none} hint={t.noneHint}>
          {add}
        </EmptyState>
      )}
      {family && <Hints family={family} />}
      {adding && <RelationDialog relation={{ to: centre }} onClose={() => setAdding(false)} />}
    </article>
  );
}

/** The guesses that would grow this tree or make one person of two, to be answered with it in sight. */
function Hints({ family: { people } }: { family: Family }) {
  const asOf = useAsOf();
  const [open, setOpen] = useState(false);
  const { data } = useRead(() => graph.suggestions({ asOf, limit: LARGEST_PAGE }), [asOf]);
  const hints = useMemo(() => {
    const names = new Set(people.map(({ name }) => name));
    return data?.suggestions.filter(({ kind, key = "", name, other = "" }) => {
      const touches = names.has(name) || names.has(other);
      return kind === "alias"
        ? touches
        : kind === "relation" && BRANCHES.includes(key) && (touches || names.size === 0);
    });
  }, [data, people]);
  if (!hints?.length) return null;
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {t.hints} <span class="count">{hints.length}</span>
      </summary>
      {open && <SuggestionList suggestions={hints} />}
    </details>
  );
}
