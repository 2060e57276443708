import "./map.css";
import { useRef, useState } from "preact/hooks";
import { useAsOf, useRoute } from "../../app/route.ts";
import { graph, useRead } from "../../engine/index.ts";
import { LARGEST_PAGE } from "../../story/index.ts";
import { Button, common, EmptyState, Loading, Problem, useWidth } from "../../ui/index.ts";
import { DrawingHeader, Ties, useTitle } from "../drawing/parts.tsx";
import type { CastMap } from "./arrange.ts";
import { Chart } from "./Chart.tsx";
import { t } from "./strings.ts";

/** About a screenful. */
const FIRST_DRAWN = 50;

export function MapView() {
  const asOf = useAsOf();
  const [limit, setLimit] = useState(FIRST_DRAWN);
  const { data: map, error } = useRead(() => graph.castMap({ asOf, limit }), [asOf, limit]);
  if (error) return <Problem error={error} />;
  if (!map) return <Loading />;
  if (map.total === 0) return <EmptyState icon="search" title={t.none} />;
  return <Drawn map={map} limit={limit} onMore={() => setLimit(Math.min(2 * limit, LARGEST_PAGE))} />;
}

function Drawn({ map, limit, onMore }: { map: CastMap; limit: number; onMore(): void }) {
  const chosen = useRoute().params.of;
  const [frame, drawing] = [useRef<HTMLElement>(null), useRef<SVGSVGElement>(null)];
  const width = useWidth(frame);
  const title = useTitle(t.title);
  const own = map.ties.filter(({ from, to }) => from === chosen || to === chosen);
  return (
    <article class="page drawing cast-map">
      <DrawingHeader heading={t.title} card={chosen} drawing={drawing} />
      <div class="row">
        <small class="grow">{t.hint}</small>
        {limit < map.total && (
          <>
            <small>{t.prominent({ n: limit, total: map.total })}</small>
            <Button small disabled={limit === LARGEST_PAGE} onClick={onMore}>
              {common.showMore}
            </Button>
          </>
        )}
      </div>
      <figure ref={frame}>
        {width > 0 && <Chart map={map} title={title} width={width} chosen={chosen} drawing={drawing} />}
      </figure>
      {chosen && <Ties open title={t.tiesOf({ name: chosen })} relations={own} />}
      <Ties relations={map.ties} />
    </article>
  );
}
