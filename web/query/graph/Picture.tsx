import { useMemo, useState } from "preact/hooks";
import { useAsOf } from "../../app/route.ts";
import { graph, useRead } from "../../engine/index.ts";
import { formatNumber } from "../../i18n/index.ts";
import { passageHref, story } from "../../story/index.ts";
import { cardHref } from "../address.ts";
import { arrange, type DrawnEdge, LABEL_RISE, NAME_SIZE, TYPE_SIZE } from "./arrange.ts";
import { useDragging } from "./dragging.ts";
import type { Scene, SceneNode } from "./scene.ts";
import { t } from "./strings.ts";

const HEIGHT = { shallow: 360, deep: 560 };
/** Past this many names, even one ring needs the deep frame. */
const FEW = 12;
/** Of the dots on each ring. */
const RADII = [10, 6.5, 4.5, 4.5];

/** A scene as links: a name opens its card, and an edge the sentence that states it. */
export function Picture({ scene, width }: { scene: Scene; width: number }) {
  const asOf = useAsOf();
  const names = scene.nodes.map(({ name }) => name);
  const { data: cast } = useRead(() => graph.entities({ names, asOf }), [JSON.stringify(names), asOf]);
  const entityOf = (name: string) => cast?.entities.find((entity) => entity.name === name);
  const isRetired = (name: string) => entityOf(name)?.status === "retired";
  const remarkOn = ({ name, more }: SceneNode) =>
    (isRetired(name) ? ` (${story.retired})` : "") + (more > 0 ? ` +${formatNumber(more)}` : "");

  const [pointed, point] = useState<string>();
  const { moved, draggable } = useDragging(JSON.stringify([names, width]));
  const height = names.length > FEW || scene.nodes.some(({ ring }) => ring > 1) ? HEIGHT.deep : HEIGHT.shallow;
  const { fontFamily } = getComputedStyle(document.body);
  const { nodes, edges } = useMemo(
    () => arrange(scene, { size: { width, height }, fontFamily, remarkOn, moved }),
    [scene, cast, width, moved, fontFamily],
  );
  const lit = edges.filter(({ from, to }) => from === pointed || to === pointed);
  const isLit = (name: string) => lit.some(({ from, to }) => from === name || to === name);

  return (
    <svg width={width} height={height} aria-label={t.graph} font-size={NAME_SIZE} data-pointing={lit.length > 0}>
      <marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">
        <path d="M0 0 8 4 0 8z" />
      </marker>
      {edges.map((edge) => (
        <Line key={pairOf(edge)} edge={edge} lit={lit.includes(edge)} />
      ))}
      {edges.map((edge) => edge.label && <Label key={pairOf(edge)} edge={edge} lit={lit.includes(edge)} />)}
      {nodes.map(({ name, label, remark, ring, x, y, above }) => (
        <a
          key={name}
          class={`node${ring === 0 ? " centre" : ""}${isRetired(name) ? " retired" : ""}`}
          href={cardHref(name)}
          data-type={entityOf(name)?.type}
          data-lit={isLit(name)}
          onPointerEnter={() => point(name)}
          onPointerLeave={() => point(undefined)}
          onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && point(name)}
          onBlur={() => point(undefined)}
          {...draggable(name, { x, y })}
        >
          {label !== name && <title>{name}</title>}
          <rect x={x - NAME_SIZE} y={y - NAME_SIZE} width={2 * NAME_SIZE} height={2 * NAME_SIZE} />
          <circle cx={x} cy={y} r={RADII[ring]} />
          <text x={x} y={y + (above ? -LABEL_RISE : LABEL_RISE)}>
            {label}
            <tspan>{remark}</tspan>
          </text>
        </a>
      ))}
    </svg>
  );
}

const pairOf = ({ from, to }: DrawnEdge): string => JSON.stringify([from, to]);

function Line({ edge: { start, end, relations }, lit }: { edge: DrawnEdge; lit: boolean }) {
  const stated = relations.length > 0;
  return (
    <line
      class={relations.some(({ retired }) => retired) ? "retired" : stated ? undefined : "together"}
      stroke-dasharray={stated && relations.every(({ source }) => source === "inferred") ? "7 4" : undefined}
      data-lit={lit}
      x1={start.x}
      y1={start.y}
      x2={end.x}
      y2={end.y}
      marker-end={stated ? "url(#arrow)" : undefined}
    />
  );
}

/** It is no tab stop, since the list of relations has the same link. */
function Label({ edge: { label, labelAt, crowded, relations }, lit }: { edge: DrawnEdge; lit: boolean }) {
  const source = relations[0]?.evidence[0];
  if (crowded && !lit) return null;
  return (
    <a class="edge-label" href={source && passageHref(source)} tabindex={-1} data-lit={lit}>
      <text {...labelAt} font-size={TYPE_SIZE}>
        {label}
      </text>
    </a>
  );
}
