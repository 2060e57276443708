import "./family.css";
import { useRef, useState } from "preact/hooks";
import { useAsOf, useRoute } from "../../app/route.ts";
import { graph, useRead } from "../../engine/index.ts";
import { chapterName, LARGEST_PAGE, type Relation } from "../../story/index.ts";
import { Button, common, EmptyState, Loading, Problem, toastError } from "../../ui/index.ts";
import { cardHref } from "../address.ts";
import { RelationRow } from "../RelationList.tsx";
import { saveAsPicture } from "./picture.ts";
import { t } from "./strings.ts";
import { Tree } from "./Tree.tsx";

/** As many names as can be taken in at a glance. */
const FIRST_DRAWN = 24;

export function FamilyView() {
  const name = useRoute().params.of;
  const asOf = useAsOf();
  const [limit, setLimit] = useState(FIRST_DRAWN);
  const drawing = useRef<SVGSVGElement>(null);
  const { data: family, error } = useRead(() => graph.family({ name, asOf, limit }), [name, asOf, limit]);
  if (error && error.code !== "not_found") return <Problem error={error} />;
  if (!family && !error) return <Loading />;
  const centre = family?.people[0]?.name;
  if (!family || !centre || family.links.length === 0)
    return <EmptyState icon="search" title={t.none} hint={t.noneHint} />;

  const heading = t.title({ name: centre });
  const title = asOf === undefined ? heading : t.asOf({ title: heading, chapter: chapterName(asOf) });
  const save = () => drawing.current && saveAsPicture(drawing.current, title).catch(toastError);
  const { people, links, misfits, total } = family;
  return (
    <article class="page family">
      <header class="row">
        <h2 class="grow">{heading}</h2>
        <a class="button quiet" href={cardHref(centre)}>
          {t.card}
        </a>
        <Button icon="download" onClick={save}>
          {t.save}
        </Button>
      </header>
      <figure>
        <Tree family={family} title={title} drawing={drawing} />
      </figure>
      <div class="row">
        <small class="grow">{t.hint}</small>
        {people.length < total && (
          <>
            <small>{t.nearest({ n: people.length, total })}</small>
            <Button small onClick={() => setLimit(Math.min(2 * limit, LARGEST_PAGE))}>
              {common.showMore}
            </Button>
          </>
        )}
      </div>
      <Ties title={t.ties} relations={links.map(({ relation }) => relation)} />
      <Ties title={t.misfits} relations={misfits} />
    </article>
  );
}

function Ties({ title, relations }: { title: string; relations: Relation[] }) {
  if (relations.length === 0) return null;
  return (
    <details>
      <summary>
        {title} <span class="count">{relations.length}</span>
      </summary>
      <ul class="rows">
        {relations.map((relation) => (
          <RelationRow key={relation.id} relation={relation} />
        ))}
      </ul>
    </details>
  );
}
