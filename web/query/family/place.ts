// Places a family's names in rows: couples side by side, and children under their parents.
import { grouped, type Result } from "../../story/index.ts";

export type Family = Result<"family">;
export type Link = Family["links"][number];

export interface Box {
  name: string;
  row: number;
  /** Of its middle. */
  x: number;
  width: number;
}

/** People who stay side by side, being married. */
type Household = Box[];

const GAP = { couple: 28, households: 18 };
/** Rounds of moving each row towards the others. It settles in fewer. */
const ROUNDS = 12;

export function place({ people, links }: Family, widthOf: (name: string) => number): Map<string, Box> {
  const boxes = new Map(people.map(({ name, generation: row }) => [name, { name, row, x: 0, width: widthOf(name) }]));
  const tied = (box: Box, counts: (link: Link) => boolean) =>
    links
      .filter((link) => counts(link) && (link.from === box.name || link.to === box.name))
      .flatMap(({ from, to }) => boxes.get(from === box.name ? to : from) ?? []);
  const households = householdsOf([...boxes.values()], (box) => tied(box, ({ kind }) => kind === "spouse"));
  const kinOf = (home: Household) => home.flatMap((box) => tied(box, ({ kind }) => kind !== "spouse"));
  const lineOf = (home: Household) => home.flatMap((box) => tied(box, ({ kind }) => kind.endsWith("parent")));

  const rows = inRows(households, lineOf, kinOf);
  for (const row of rows) pack(row, () => 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const row of round % 2 ? rows : rows.toReversed()) {
      const pull = (home: Household) => {
        const line = lineOf(home).length > 0 ? lineOf(home) : kinOf(home);
        return mean((line.length > 0 ? line : home).map(({ x }) => x));
      };
      const wanted = new Map(row.map((home) => [home, pull(home)]));
      const middle = (home: Household) => wanted.get(home) ?? 0;
      row.sort((a, b) => middle(a) - middle(b));
      pack(row, middle);
    }
  }
  const left = Math.min(...[...boxes.values()].map(({ x, width }) => x - width / 2));
  for (const box of boxes.values()) box.x = Math.round(box.x - left);
  return boxes;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Whoever married most stands in the middle, with the spouses to either side. */
function householdsOf(boxes: Box[], spousesOf: (box: Box) => Box[]): Household[] {
  const housed = new Set<Box>();
  return boxes
    .toSorted((a, b) => spousesOf(b).length - spousesOf(a).length)
    .flatMap((head) => {
      if (housed.has(head)) return [];
      const members = new Set([head]);
      const home = [head];
      for (const member of members) {
        housed.add(member);
        for (const spouse of spousesOf(member).filter((box) => !members.has(box))) {
          members.add(spouse);
          if (home.indexOf(member) < (home.length - 1) / 2) home.unshift(spouse);
          else if (member === head && home.length % 2 === 0) home.unshift(spouse);
          else home.push(spouse);
        }
      }
      return [home];
    });
}

type Relatives = (home: Household) => Box[];

/** Orders each row by walking the lines of descent, so that a branch stays together. */
function inRows(households: Household[], lineOf: Relatives, kinOf: Relatives): Household[][] {
  const homeOf = new Map(households.flatMap((home) => home.map((box) => [box, home])));
  const walked = new Set<Household>();
  function walk(home: Household | undefined) {
    if (!home || walked.has(home)) return;
    walked.add(home);
    for (const box of lineOf(home).sort((a, b) => b.row - a.row)) walk(homeOf.get(box));
  }
  walk(households[0]);
  for (const home of walked) for (const box of kinOf(home)) walk(homeOf.get(box));
  const rows = grouped(walked, ([first]) => first?.row ?? 0);
  return [...rows].sort(([a], [b]) => a - b).map(([, row]) => row);
}

/** Puts each household as near to where it wants to be as its neighbours allow. Those that collide move as one. */
function pack(row: Household[], middleOf: (home: Household) => number): void {
  const runs: { homes: Household[]; width: number; starts: number[] }[] = [];
  for (const home of row) {
    const width = home.reduce((sum, box) => sum + box.width + GAP.couple, GAP.households - GAP.couple);
    let run = { homes: [home], width, starts: [middleOf(home) - (width - GAP.households) / 2] };
    for (let last = runs.at(-1); last && mean(last.starts) + last.width > mean(run.starts); last = runs.at(-1)) {
      const before = last.width;
      const starts = [...last.starts, ...run.starts.map((start) => start - before)];
      run = { homes: [...last.homes, ...run.homes], width: before + run.width, starts };
      runs.pop();
    }
    runs.push(run);
  }
  for (const { homes, starts } of runs) {
    let at = mean(starts);
    for (const home of homes) {
      for (const box of home) {
        box.x = at + box.width / 2;
        at += box.width + GAP.couple;
      }
      at += GAP.households - GAP.couple;
    }
  }
}
