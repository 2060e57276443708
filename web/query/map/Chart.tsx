import { useMemo, useState } from "preact/hooks";
import { hrefHere } from "../../app/route.ts";
import { language } from "../../i18n/index.ts";
import { tieMarks } from "../../story/index.ts";
import { cardHref } from "../address.ts";
import { type Drawing, Stroke } from "../drawing/parts.tsx";
import { clip, widthOf } from "../graph/arrange.ts";
import { arrange, type CastMap, columnsFor, flow, HEADING, type Panel, ROW, type Seat } from "./arrange.ts";
import { strands as strandNames, t } from "./strings.ts";

const SIZE = { name: 13, small: 12 };
const INSET = 10;
const SWATCH = 24;

interface ChartProps {
  map: CastMap;
  title: string;
  width: number;
  chosen: string | undefined;
  drawing: Drawing;
}

/** The drawing has its own ground, title and legend, so that it is whole as a picture. */
export function Chart({ map, title, width, chosen, drawing }: ChartProps) {
  const columns = columnsFor(width);
  const { panels, seats, strands, untied, height } = useMemo(() => arrange(map, columns), [map, width, language.get()]);
  const [pointed, point] = useState<string>();
  const focus = seats.get(pointed ?? chosen ?? "");
  const own = strands.filter(({ ends }) => !focus || ends.includes(focus));
  const near = new Set(focus && own.flatMap(({ ends }) => ends));

  const { fontFamily } = getComputedStyle(document.body);
  const measure = (text: string) => widthOf(text, `${SIZE.small}px ${fontFamily}`);
  const fitted = (text: string, weight = 400) =>
    clip(text, `${weight} ${SIZE.name}px ${fontFamily}`, columns.panel - 2 * INSET);
  const rest = flow(untied, measure, width, height + (untied.length > 0 ? HEADING : 0));
  const keys = Object.entries(strandNames).filter(([kind]) => strands.some((strand) => strand.kind === kind));
  const legend = flow(
    [...keys, ["inferred", tieMarks.inferred]],
    ([, word = ""]) => SWATCH + measure(word),
    width,
    rest.bottom + ROW,
  );
  const bottom = legend.bottom + ROW + INSET;

  function name(seat: Seat, heading = false) {
    const { panel, y } = seat;
    return (
      <a
        key={seat.name}
        class={["seat", heading && "heading", seat === focus && "focus", near.has(seat) && "near"]
          .filter(Boolean)
          .join(" ")}
        href={hrefHere({ of: seat.name === chosen ? undefined : seat.name })}
        aria-current={seat.name === chosen ? "true" : undefined}
        onPointerEnter={({ pointerType }) => pointerType === "mouse" && point(seat.name)}
        onPointerLeave={() => point(undefined)}
      >
        {fitted(seat.name, 600) !== seat.name && <title>{seat.name}</title>}
        <rect x={panel.x + 1} y={y - ROW / 2} width={columns.panel - 2} height={ROW} />
        <text x={panel.x + INSET} y={y}>
          {fitted(seat.name, heading || seat === focus ? 600 : 400)}
        </text>
      </a>
    );
  }

  function group(panel: Panel) {
    const { x, y, kind, members, followers } = panel;
    const faction = seats.get(panel.faction ?? "");
    return (
      <g key={`${x} ${y}`} class="group" data-kind={kind}>
        <rect class="panel" x={x} y={y} width={columns.panel} height={panel.height} rx={8} />
        {faction ? (
          name(faction, true)
        ) : (
          <text class="heading" x={x + INSET} y={y + HEADING / 2 + 1}>
            {fitted(panel.title, 600)}
          </text>
        )}
        {followers.length > 0 && (
          <text class="aside" x={x + INSET} y={y + HEADING + (members.length + 0.6) * ROW}>
            {clip(t.followers, `11px ${fontFamily}`, columns.panel - 2 * INSET)}
          </text>
        )}
        {[...members, ...followers].flatMap((one) => seats.get(one) ?? []).map((seat) => name(seat))}
      </g>
    );
  }

  return (
    <svg ref={drawing} width={width} height={bottom} aria-label={title} font-size={SIZE.name}>
      <rect class="ground" width={width} height={bottom} />
      {strands.map((strand) => (
        <Stroke key={strand.relations[0]?.id} {...strand} faint={!own.includes(strand)} />
      ))}
      {panels.map(group)}
      <g font-size={SIZE.small}>
        {untied.length > 0 && (
          <text class="caption" x={width / 2} y={height + HEADING / 2}>
            {t.untied}
          </text>
        )}
        {rest.placed.map(({ item, x, y }) => (
          <a key={item} class="seat" href={cardHref(item)}>
            <text x={x} y={y}>
              {item}
            </text>
          </a>
        ))}
        {legend.placed.map(({ item: [kind, word], x, y }) => (
          <g key={kind} class="key" data-kind={kind} data-inferred={kind === "inferred"}>
            <path d={`M${x} ${y}h${SWATCH - 5}`} />
            <text x={x + SWATCH} y={y}>
              {word}
            </text>
          </g>
        ))}
        <text class="caption" x={width / 2} y={legend.bottom + ROW / 2}>
          {title}
        </text>
      </g>
    </svg>
  );
}
