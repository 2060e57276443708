// Turns a scene into pixels, and moves or withholds labels until none covers another.
import { formatList } from "../../i18n/index.ts";
import { endOf, type Relation } from "../../story/index.ts";
import type { Scene, SceneEdge, SceneNode } from "./scene.ts";

export interface Point {
  x: number;
  y: number;
}

interface Size {
  width: number;
  height: number;
}

/** A rectangle about its middle. */
type Box = Point & Size;

interface DrawnNode extends SceneNode {
  label: string;
  /** What follows the name, in a quieter colour. */
  remark: string;
  width: number;
}

export interface DrawnEdge extends SceneEdge {
  start: Point;
  /** Short of the dot that it points to. */
  end: Point;
  label: string;
  labelAt: Point;
  /** The label found no free place, so it shows only while one of its names is pointed at. */
  crowded: boolean;
}

interface Setting {
  size: Size;
  fontFamily: string;
  remarkOn(node: SceneNode): string;
  /** Where names were dragged to. */
  moved: ReadonlyMap<string, Point>;
}

export const NAME_SIZE = 13;
export const TYPE_SIZE = 11;
/** From a dot to the middle of its name. */
export const LABEL_RISE = 18;

const MARGIN = { x: 56, y: 36 };
const GAP = 4;
const NODE_HEIGHT = 40;
const LONGEST_LABEL = 170;
const TYPES_IN_LABEL = 2;
/** Arrows into a centre with more names than this around it stop further out, where they have room. */
const HUB = 12;
const ARROW_GAP = { usual: 13, hub: 32 };
const NUDGES = 60;
/** Where along its edge a label may go, the best first. */
const STOPS = [0.5, 0.58, 0.42, 0.66, 0.34, 0.74, 0.26];

const ruler = document.createElement("canvas").getContext("2d");

export function arrange(scene: Scene, { size, fontFamily, remarkOn, moved }: Setting) {
  const longest = Math.min(LONGEST_LABEL, size.width * 0.4);
  const reach = { x: Math.min(size.width / 2 - MARGIN.x, size.height), y: size.height / 2 - MARGIN.y };
  const nodes = scene.nodes.map((node): DrawnNode => {
    const font = `${node.ring === 0 ? "bold " : ""}${NAME_SIZE}px ${fontFamily}`;
    const [label, remark] = [clip(node.name, font, longest), remarkOn(node)];
    const [x, y] = [size.width / 2 + node.x * reach.x, size.height / 2 + node.y * reach.y];
    return { ...node, label, remark, width: widthOf(label + remark, font), x, y };
  });
  for (let i = 0; i < NUDGES; i++) nudgeApart(nodes, size);
  for (const node of nodes) keepWithin(Object.assign(node, moved.get(node.name)), size);

  const font = `${TYPE_SIZE}px ${fontFamily}`;
  const taken = nodes.flatMap(inkOf);
  const edges = scene.edges.flatMap((edge): DrawnEdge[] => {
    const [start, end] = [edge.from, edge.to].map((name) => nodes.find((node) => node.name === name));
    if (!start || !end) return [];
    const tip = arrowTip(start, end, end.ring === 0 && nodes.length > HUB ? ARROW_GAP.hub : ARROW_GAP.usual);
    if (edge.relations.length > 0) taken.push({ ...tip, width: TYPE_SIZE, height: TYPE_SIZE });
    const label = clip(labelOf(edge), font, longest);
    const extent = { width: widthOf(label, font) + GAP, height: TYPE_SIZE + 2 * GAP };
    const free = STOPS.map((stop) => between(start, end, stop)).find((at) =>
      taken.every((other) => !overlap({ ...at, ...extent }, other)),
    );
    if (free && label) taken.push({ ...free, ...extent });
    return [{ ...edge, start, end: tip, label, labelAt: free ?? between(start, end, 0.5), crowded: !free }];
  });
  return { nodes, edges };
}

function between(start: Point, end: Point, share: number): Point {
  return { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
}

/** Where an arrow ends: short of its dot, and clear of the name that would hide it. */
function arrowTip(start: Point, end: DrawnNode, gap: number): Point {
  const length = Math.max(2 * gap, Math.hypot(end.x - start.x, end.y - start.y));
  const tip = between(end, start, gap / length);
  const hidden = inkOf(end).some((ink) => overlap({ ...tip, width: GAP, height: GAP }, ink));
  return hidden && 2 * gap < length ? arrowTip(start, end, gap + GAP) : tip;
}

/** An edge has one arrow, so it is labelled with the relations that run that way. */
function labelOf({ from, relations }: SceneEdge): string {
  const worded = (relation: Relation) => (endOf(relation) ? `${relation.type} (${endOf(relation)})` : relation.type);
  const types = new Set(relations.filter((relation) => relation.from === from).map(worded));
  return formatList([...types].slice(0, TYPES_IN_LABEL));
}

export function widthOf(text: string, font: string): number {
  if (!ruler) return 0;
  ruler.font = font;
  return ruler.measureText(text).width;
}

export function clip(text: string, font: string, width: number): string {
  if (widthOf(text, font) <= width) return text;
  let kept = "";
  for (const letter of text) {
    if (widthOf(`${kept}${letter}…`, font) > width) break;
    kept += letter;
  }
  return `${kept.trimEnd()}…`;
}

/** The room that a dot and its name take. */
function boxOf({ x, y, width, above }: DrawnNode): Box {
  return { x, y: y + (above ? -LABEL_RISE : LABEL_RISE) / 2, width: width + 2 * GAP, height: NODE_HEIGHT };
}

/** The dot and the name alone, without the corners beside the dot. */
function inkOf({ x, y, width, above }: DrawnNode): Box[] {
  return [
    { x, y, width: LABEL_RISE, height: LABEL_RISE },
    { x, y: y + (above ? -LABEL_RISE : LABEL_RISE), width, height: NAME_SIZE + GAP },
  ];
}

/** How far two boxes reach into each other on each axis, if they do. */
function overlap(a: Box, b: Box): Point | undefined {
  const x = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const y = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  return x > 0 && y > 0 ? { x, y } : undefined;
}

/** Parts each two names that overlap, along the axis where that takes less. */
function nudgeApart(nodes: DrawnNode[], size: Size): void {
  nodes.forEach((a, i) => {
    for (const b of nodes.slice(i + 1)) {
      const depth = overlap(boxOf(a), boxOf(b));
      if (!depth) continue;
      const axis = depth.x < depth.y ? "x" : "y";
      const step = (depth[axis] / 2 + 1) * (boxOf(a)[axis] < boxOf(b)[axis] ? 1 : -1);
      a[axis] -= step;
      b[axis] += step;
    }
    keepWithin(a, size);
  });
}

function keepWithin(node: DrawnNode, size: Size): void {
  const { x, y, width, height } = boxOf(node);
  node.x += Math.max(0, width / 2 - x) - Math.max(0, x + width / 2 - size.width);
  node.y += Math.max(0, height / 2 - y) - Math.max(0, y + height / 2 - size.height);
}
