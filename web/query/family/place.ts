// Places a family's names in rows: couples side by side, and children under their parents.
import { grouped, type Result } from "../../story/index.ts";
import { type Box, GAP, type Household, spread, type Tie } from "./spread.ts";

export type Family = Result<"family">;
export type Link = Family["links"][number];

/** The nearest kin, as many as fit side by side in that width. */
export function nearestThatFit(family: Family, widthOf: (name: string) => number, room: number): Family {
  const used = new Map<number, number>();
  const full = family.people.findIndex(({ name, generation }) => {
    used.set(generation, (used.get(generation) ?? 0) + widthOf(name) + GAP.couple);
    return (used.get(generation) ?? 0) > room;
  });
  if (full < 2) return family;
  const people = family.people.slice(0, full);
  const has = (end: string) => people.some(({ name }) => name === end);
  return { ...family, people, links: family.links.filter(({ from, to }) => has(from) && has(to)) };
}

export function place({ people, links }: Family, widthOf: (name: string) => number): Map<string, Box> {
  const eldest = Math.min(...people.map(({ generation }) => generation));
  const boxes = new Map(
    people.map(({ name, generation }) => [name, { name, row: generation - eldest, x: 0, width: widthOf(name) }]),
  );
  const ties = links.flatMap(({ kind, from, to }) => {
    const ends = { from: boxes.get(from), to: boxes.get(to) };
    return ends.from && ends.to ? [{ kind, from: ends.from, to: ends.to }] : [];
  });
  const tied = (home: Box[], counts: (tie: Tie) => boolean) =>
    ties.filter(counts).flatMap(({ from, to }) => (home.includes(from) ? to : home.includes(to) ? from : []));
  const households = householdsOf([...boxes.values()], (box) => tied([box], ({ kind }) => kind === "spouse"));
  const kinOf = (home: Household) => tied(home, ({ kind }) => kind !== "spouse");
  const lineOf = (home: Household) => tied(home, ({ kind }) => kind.endsWith("parent"));

  const rows = inRows(households, lineOf, kinOf);
  spread(rows, ties);
  const left = Math.min(...[...boxes.values()].map(({ x, width }) => x - width / 2));
  for (const box of boxes.values()) box.x = Math.round(box.x - left);
  return boxes;
}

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
