import { useLayoutEffect, useMemo } from "preact/hooks";
import { hrefHere } from "../../app/route.ts";
import { endOf, tieWord } from "../../story/index.ts";
import { type Drawing, Stroke, useTitle } from "../drawing/parts.tsx";
import { widthOf } from "../graph/arrange.ts";
import { BOX_HEIGHT, type Line, linesOf, middleOf } from "./lines.ts";
import { type Family, place } from "./place.ts";
import { t } from "./strings.ts";

const NAME_SIZE = 13;
const CAPTION_SIZE = 12;
const PADDING = { name: 18, side: 20, top: 64, bottom: 76 };

/** A tree a little wider than its frame shrinks to fit. Past this it scrolls, or its names could not be read. */
const SMALLEST = 0.8;

export const boxWidth = (name: string): number =>
  widthOf(name, `600 ${NAME_SIZE}px ${getComputedStyle(document.body).fontFamily}`) + PADDING.name;

interface TreeProps {
  family: Family;
  heading: string;
  drawing: Drawing;
}

/** The drawing has its own ground, title and legend, so that it is whole as a picture. */
export function Tree({ family, heading, drawing }: TreeProps) {
  const title = useTitle(heading);
  const { fontFamily } = getComputedStyle(document.body);
  const { boxes, lines } = useMemo(() => {
    const placed = place(family, boxWidth);
    return { boxes: [...placed.values()], lines: linesOf(family.links, placed) };
  }, [family, fontFamily]);
  const [centre] = boxes;
  useLayoutEffect(() => {
    drawing.current?.querySelector(".centre")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [centre?.name, boxes.length]);

  const caption = `${title} · ${t.legend}`;
  const span = Math.max(...boxes.map((box) => box.x + box.width / 2));
  const width = Math.ceil(Math.max(span, widthOf(caption, `${CAPTION_SIZE}px ${fontFamily}`))) + 2 * PADDING.side;
  const height = Math.max(...boxes.map(middleOf)) + PADDING.top + PADDING.bottom;
  return (
    <svg
      ref={drawing}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      style={{ minWidth: `${SMALLEST * width}px` }}
      aria-label={title}
      font-size={NAME_SIZE}
    >
      <rect class="ground" width={width} height={height} />
      <g transform={`translate(${Math.round((width - span) / 2)} ${PADDING.top})`}>
        {lines.map((line) => (
          <Tie key={line.links[0]?.relation.id} line={line} family={family} />
        ))}
        {boxes.map((box) => (
          <a key={box.name} class={box === centre ? "person centre" : "person"} href={hrefHere({ of: box.name })}>
            <rect
              x={box.x - box.width / 2}
              y={middleOf(box) - BOX_HEIGHT / 2}
              width={box.width}
              height={BOX_HEIGHT}
              rx={6}
            />
            <text x={box.x} y={middleOf(box)}>
              {box.name}
            </text>
          </a>
        ))}
      </g>
      <text class="caption" x={width / 2} y={height - PADDING.side} font-size={CAPTION_SIZE}>
        {caption}
      </text>
    </svg>
  );
}

function Tie({ line: { links, path, labelAt }, family }: { line: Line; family: Family }) {
  const relations = links.map(({ relation }) => relation);
  const kind = links[0]?.kind ?? "";
  const genderOf = (end?: string) => family.people.find(({ name }) => name === end)?.gender;
  const [from, to] = [genderOf(links[0]?.from), genderOf(links[0]?.to)];
  // Between equals the word is read from either end, so it has a gender only if both do.
  const gender = (kind === "sibling" || kind === "cousin") && from !== to ? undefined : from;
  const label = [kind !== "spouse" && tieWord(kind, gender), ...relations.map(endOf)].filter(Boolean).join(" ");
  return (
    <Stroke relations={relations} path={path} kind={kind}>
      {labelAt && label && <text {...labelAt}>{label}</text>}
    </Stroke>
  );
}
