// Sets the groups in two columns. Ties within a group run along its outer side, and the rest between the
// columns, so that no line crosses a name.
import { grouped, type Relation, type Result } from "../../story/index.ts";
import { type strands, t } from "./strings.ts";

export type CastMap = Result<"cast_map">;

/** -1 for the left column, 1 for the right. */
type Side = -1 | 1;

/** A name in its row. */
export interface Seat {
  name: string;
  panel: Panel;
  y: number;
}

export interface Panel {
  title: string;
  /** A faction's heading is an entity, and has ties of its own. */
  faction?: string | undefined;
  kind: CastMap["groups"][number]["kind"] | "others";
  members: string[];
  followers: string[];
  side: Side;
  x: number;
  y: number;
  height: number;
}

export interface Strand {
  relations: Relation[];
  kind: keyof typeof strands;
  path: string;
  ends: [Seat, Seat];
}

export const ROW = 22;
export const HEADING = 32;
const GAP = 14;
const FOOT = 6;

const STRANDS: Partial<Record<Relation["kind"], Strand["kind"]>> = {
  spouse: "spouse",
  lover: "lover",
  friend: "friend",
  sworn_sibling: "friend",
  enemy: "enemy",
  ...Object.fromEntries(
    "parent child sibling grandparent grandchild uncle nephew cousin in_law foster_parent foster_child"
      .split(" ")
      .map((kind) => [kind, "kin"]),
  ),
};

export interface Columns {
  /** Of the whole drawing, of a panel, and of the room beside it for its own ties. */
  width: number;
  panel: number;
  margin: number;
}

export function columnsFor(width: number): Columns {
  return { width, panel: Math.min(190, Math.round(width * 0.36)), margin: Math.max(18, Math.round(width * 0.2 - 70)) };
}

export function arrange({ groups, others, ties }: CastMap, columns: Columns) {
  const tied = new Set(ties.flatMap(({ from, to }) => [from, to]));
  const bottoms = { [-1]: GAP, 1: GAP };
  const seats = new Map<string, Seat>();
  const panels: Panel[] = [];

  function set(drafted: Omit<Panel, "side" | "x" | "y" | "height">, side: Side = bottoms[1] < bottoms[-1] ? 1 : -1) {
    const { members, followers, faction } = drafted;
    const rows = [...members, ...(followers.length > 0 ? [undefined, ...followers] : [])];
    const x = side < 0 ? columns.margin : columns.width - columns.margin - columns.panel;
    const panel = { ...drafted, side, x, y: bottoms[side], height: HEADING + rows.length * ROW + FOOT };
    rows.forEach((name, row) => {
      if (name !== undefined) seats.set(name, { name, panel, y: panel.y + HEADING + (row + 0.5) * ROW });
    });
    if (faction) seats.set(faction, { name: faction, panel, y: panel.y + HEADING / 2 });
    bottoms[side] += panel.height + GAP;
    panels.push(panel);
  }

  for (const { kind, head, surname, members, followers } of groups) {
    // Branches that no tie joins yet go by their heads.
    const isOnlyBranch = groups.filter((group) => group.surname === surname).length === 1;
    const title =
      kind === "faction" ? head : surname && isOnlyBranch ? t.surname({ name: surname }) : t[kind]({ name: head });
    set({ kind, title, members, followers, faction: kind === "faction" ? head : undefined });
  }
  // Those in no group even out the columns.
  const loose = others.filter((name) => tied.has(name));
  const onLeft = Math.max(0, Math.round((loose.length + (bottoms[1] - bottoms[-1]) / ROW) / 2));
  for (const [side, members] of [[-1, loose.slice(0, onLeft)] as const, [1, loose.slice(onLeft)] as const]) {
    if (members.length > 0) set({ kind: "others", title: t.others, members, followers: [] }, side);
  }
  return {
    panels,
    seats,
    strands: strandsOf(ties, seats, columns),
    untied: others.filter((name) => !tied.has(name)),
    height: Math.max(bottoms[-1], bottoms[1]),
  };
}

/** One line to a pair, coloured by the most telling of its ties. */
function strandsOf(ties: Relation[], seats: Map<string, Seat>, columns: Columns): Strand[] {
  const telling = Object.values(STRANDS);
  return [...grouped(ties, ({ from, to }) => JSON.stringify([from, to].sort())).values()].flatMap((relations) => {
    const [from, to] = [seats.get(relations[0]?.from ?? ""), seats.get(relations[0]?.to ?? "")];
    const kind = telling.find((strand) => relations.some((relation) => STRANDS[relation.kind] === strand)) ?? "duty";
    return from && to ? [{ relations, kind, ends: [from, to], path: pathOf(from, to, columns) }] : [];
  });
}

/** Where a line to `other` leaves a seat. */
export function edgeOf({ panel }: Seat, other: Seat, columns: Columns): number {
  const outwards = panel === other.panel;
  return panel.x + (panel.side < 0 === outwards ? 0 : columns.panel);
}

function pathOf(from: Seat, to: Seat, columns: Columns): string {
  const [x1, x2] = [edgeOf(from, to, columns), edgeOf(to, from, columns)];
  const between = columns.width - 2 * (columns.margin + columns.panel);
  const room = from.panel === to.panel ? from.panel.side * columns.margin : -from.panel.side * between * 0.6;
  // The further apart, the wider the arch, so that arches nest.
  const apart = Math.abs(from.y - to.y);
  const bend = x1 === x2 ? x1 + (1.25 * room * apart) / (apart + Math.abs(room) + ROW) : (x1 + x2) / 2;
  return `M${x1} ${from.y}C${bend} ${from.y} ${bend} ${to.y} ${x2} ${to.y}`;
}

/** Sets items in centred lines, and gives where each starts. */
export function flow<Item>(items: Item[], widthOf: (item: Item) => number, width: number, top: number) {
  const lines: { item: Item; x: number }[][] = [];
  const ends: number[] = [];
  for (const item of items) {
    const full = (ends.at(-1) ?? width) + widthOf(item) > width - 2 * GAP;
    if (full) lines.push([]);
    const x = full ? 0 : (ends.pop() ?? 0) + GAP;
    lines.at(-1)?.push({ item, x });
    ends.push(x + widthOf(item));
  }
  const placed = lines.flatMap((line, row) =>
    line.map(({ item, x }) => ({ item, x: x + (width - (ends[row] ?? 0)) / 2, y: top + (row + 0.5) * ROW })),
  );
  return { placed, bottom: top + lines.length * ROW };
}
