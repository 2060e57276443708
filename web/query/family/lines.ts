// Routes a family's lines between its placed names.
import { grouped } from "../../story/index.ts";
import type { Link } from "./place.ts";
import type { Box } from "./spread.ts";

export interface Line {
  /** The ties that it stands for: two, from a couple to their child. */
  links: Link[];
  path: string;
  /** Where to write what its shape does not say. */
  labelAt?: Point;
}

type Point = { x: number; y: number };

export const BOX_HEIGHT = 30;
const ROW_HEIGHT = 112;
const LABEL_RISE = 9;
const LABEL_ROOM = { x: 56, y: 14 };
/** Sets of children hang from bars at different heights, so that two bars do not read as one. */
const LANES = { first: 30, step: 9, count: 5 };

export const middleOf = ({ row }: Box): number => row * ROW_HEIGHT;
const top = (box: Box) => middleOf(box) - BOX_HEIGHT / 2;
const bottom = (box: Box) => middleOf(box) + BOX_HEIGHT / 2;

export function linesOf(links: Link[], boxes: Map<string, Box>): Line[] {
  const ends = links.flatMap((link) => {
    const [from, to] = [boxes.get(link.from), boxes.get(link.to)];
    return from && to ? [{ link, from, to }] : [];
  });
  const adjacent = (a: Box, b: Box) =>
    ![...boxes.values()].some(({ row, x }) => row === a.row && (x - a.x) * (x - b.x) < 0);
  const couples = ends.filter(({ link, from, to }) => link.kind === "spouse" && adjacent(from, to));

  const parents = ends.filter(({ link }) => link.kind === "parent");
  const descents = parents.flatMap(({ link, from, to }) => {
    const bore = (box: Box) => parents.find((other) => other.from === box && other.to === to)?.link;
    const couple = couples.find((pair) => [pair.from, pair.to].includes(from) && bore(pair.from) && bore(pair.to));
    if (!couple) return [{ links: [link], x: from.x, y: bottom(from), child: to }];
    if (couple.from !== from) return [];
    const [left, right] = facing(couple.from, couple.to);
    return [{ links: [link, bore(couple.to) ?? link], x: (left + right) / 2, y: middleOf(from), child: to }];
  });

  const labels: Point[] = [];
  const others = ends.filter(({ link }) => link.kind !== "parent");
  return [
    ...hung(descents), // first, so that a marriage lies over the line to its children
    ...others.map((end): Line => {
      if (!couples.includes(end)) return curve(end.link, end.from, end.to, labels);
      const [left, right] = facing(end.from, end.to);
      return {
        links: [end.link],
        path: `M${left} ${middleOf(end.from)}H${right}`,
        labelAt: { x: (left + right) / 2, y: top(end.from) - LABEL_RISE },
      };
    }),
  ];
}

/** The edges that two names of one row turn to each other. */
function facing(a: Box, b: Box): [number, number] {
  return a.x < b.x ? [a.x + a.width / 2, b.x - b.width / 2] : facing(b, a);
}

function hung(descents: { links: Link[]; x: number; y: number; child: Box }[]): Line[] {
  const bars: { row: number; lane: number; left: number; right: number }[] = [];
  return [...grouped(descents, ({ x, y }) => `${x} ${y}`).values()].flatMap((brood) => {
    const row = brood[0]?.child.row ?? 0;
    const reach = brood.flatMap(({ x, child }) => [x, child.x]);
    const [left, right] = [Math.min(...reach), Math.max(...reach)];
    const crossed = bars.filter(
      (bar) => bar.row === row && bar.left <= right + LANES.step && bar.right + LANES.step >= left,
    );
    let lane = 0;
    while (crossed.some((bar) => bar.lane === lane)) lane++;
    bars.push({ row, lane, left, right });
    const bar = (row - 1) * ROW_HEIGHT + LANES.first + (lane % LANES.count) * LANES.step;
    // All start at the parents, so that their dashes coincide where they run together.
    return brood.map(({ links, x, y, child }) => ({ links, path: `M${x} ${y}V${bar}H${child.x}V${top(child)}` }));
  });
}

/** An arch over one row, or a slope from one to another. Its label keeps clear of those so far, and joins them. */
function curve(link: Link, from: Box, to: Box, labels: Point[]): Line {
  const aside = (near: Box, far: Box) => near.x + Math.sign(far.x - near.x) * (near.width / 4);
  const [x1, x2, y2] = [aside(from, to), aside(to, from), top(to)];
  const level = from.row === to.row;
  const y1 = level ? y2 : bottom(from);
  const bend = level ? y2 - Math.min(40, 18 + Math.abs(x2 - x1) / 20) : (y1 + y2) / 2;
  const path = `M${x1} ${y1}C${x1} ${bend} ${x2} ${bend} ${x2} ${y2}`;
  const along = (t: number): Point => ({
    x: x1 + (x2 - x1) * t * t * (3 - 2 * t),
    y: (1 - t) ** 3 * y1 + 3 * t * (1 - t) * bend + t ** 3 * y2,
  });
  const isClear = ({ x, y }: Point) =>
    labels.every((label) => Math.abs(label.x - x) > LABEL_ROOM.x || Math.abs(label.y - y) > LABEL_ROOM.y);
  const labelAt = [0.5, 0.7, 0.3, 0.8].map(along).find(isClear) ?? along(0.5);
  labels.push(labelAt);
  return { links: [link], path, labelAt };
}
