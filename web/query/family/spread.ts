// Finds where along its row each household stands, so that lines are short and seldom cross.

export interface Box {
  name: string;
  row: number;
  /** Of its middle. */
  x: number;
  width: number;
}

/** People who stay side by side, being married. */
export type Household = Box[];

export const GAP = { couple: 28, households: 18 };
/** Rounds of moving each row towards the others. */
const ROUNDS = { first: 12, afterMove: 3 };
/** How much a line's length counts against an order, and what a crossing costs, in pixels. */
const COST = { descent: 1, other: 0.4, crossing: 150 };
/** Orders tried, times the people in each. A crowd is left much as it first fell. */
const EFFORT = 20_000;

export interface Tie {
  kind: string;
  from: Box;
  to: Box;
}

export function spread(rows: Household[][], ties: Tie[]): void {
  const pulls = new Map(rows.flat().map((home) => [home, pullsOn(home, ties)]));
  for (const row of rows) pack(row, () => 0);
  settle(rows, pulls, ROUNDS.first);
  untangle(rows, pulls, ties);
}

/** For each household, which of its people wants to be near whom. */
type Pulls = Map<Household, [own: Box, kin: Box][]>;

/** A line of descent pulls harder than a looser tie, by being listed more often. */
function pullsOn(home: Household, ties: Tie[]): [Box, Box][] {
  return ties.flatMap(({ kind, from, to }) => {
    if (home.includes(from) === home.includes(to)) return [];
    return Array.from({ length: kind === "parent" ? 3 : 1 }, (): [Box, Box] =>
      home.includes(from) ? [from, to] : [to, from],
    );
  });
}

function wantedMiddle(home: Household, pulls: Pulls): number {
  const edges = home.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const shifts = pulls.get(home)?.map(([own, kin]) => kin.x - own.x) ?? [];
  return (Math.min(...edges) + Math.max(...edges)) / 2 + (shifts.length > 0 ? mean(shifts) : 0);
}

/** Moves each household towards its kin. Only the row that is held keeps its order. */
function settle(rows: Household[][], pulls: Pulls, rounds: number, held?: Household[]): void {
  for (let round = 0; round < rounds; round++) {
    for (const row of round % 2 ? rows : rows.toReversed()) {
      const wanted = new Map(row.map((home) => [home, wantedMiddle(home, pulls)]));
      const middle = (home: Household) => wanted.get(home) ?? 0;
      if (row !== held) row.sort((a, b) => middle(a) - middle(b));
      pack(row, middle);
    }
  }
}

/** Tries each household in each place of its row, either way round, and keeps what shortens and uncrosses the lines. */
function untangle(rows: Household[][], pulls: Pulls, ties: Tie[]): void {
  const boxes = rows.flat(2);
  let [least, effort] = [costOf(ties), EFFORT];

  function attempt(row: Household[], home: Household, at: number, turned: boolean): boolean {
    const [orders, xs] = [rows.map((one) => [...one]), boxes.map(({ x }) => x)];
    const middle = mean(row.flat().map(({ x }) => x));
    row.splice(at, 0, ...row.splice(row.indexOf(home), 1));
    if (turned) home.reverse();
    pack(row, () => middle);
    settle(rows, pulls, ROUNDS.afterMove, row);
    effort -= boxes.length;
    const cost = costOf(ties);
    if (cost < least - 1) {
      least = cost;
      return true;
    }
    if (turned) home.reverse();
    for (const [i, one] of rows.entries()) one.splice(0, one.length, ...(orders[i] ?? []));
    for (const [i, box] of boxes.entries()) box.x = xs[i] ?? 0;
    return false;
  }

  for (let improved = true; improved; ) {
    improved = false;
    for (const [row, home] of rows.flatMap((one) => one.map((home) => [one, home] as const))) {
      for (let at = 0; at < row.length && effort > 0; at++) {
        improved = attempt(row, home, at, false) || (home.length > 1 && attempt(row, home, at, true)) || improved;
      }
    }
  }
}

function costOf(ties: Tie[]): number {
  const descents = ties.filter(({ kind }) => kind === "parent");
  const weightOf = ({ kind }: Tie) => (kind === "parent" || kind === "sibling" ? COST.descent : COST.other);
  const length = ties.reduce((sum, tie) => sum + weightOf(tie) * Math.abs(tie.from.x - tie.to.x), 0);
  const shareChild = (a: Tie, b: Tie) => descents.some(({ from, to }) => from === a.from && to === b.to);
  const crosses = (a: Tie, b: Tie) =>
    a.to.row === b.to.row && a.from.x < b.from.x && a.to.x > b.to.x && !shareChild(a, b);
  return descents.reduce((sum, a) => sum + COST.crossing * descents.filter((b) => crosses(a, b)).length, length);
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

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
