// Scores the built package on a folder of labelled data and prints a Markdown table.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { books } from "./books.mjs";
import { cast } from "./cast.mjs";
import { continuity } from "./continuity.mjs";
import { Data } from "./data.mjs";
import { recall } from "./recall.mjs";
import { speakers } from "./speakers.mjs";
import { ties } from "./ties.mjs";
import { traps } from "./traps.mjs";

const SUITES = { books, cast, speakers, ties, traps, recall, continuity };

const [folder] = process.argv.slice(2);
const present = Object.keys(SUITES).filter((name) => folder && existsSync(join(folder, name)));
if (present.length === 0) {
  console.error(`Give DATA=dir, a folder that holds any of ${Object.keys(SUITES).join(", ")}; see docs/figures.md.`);
  process.exit(1);
}

console.log("| Figure | Score | Out of |\n| --- | --- | --- |");
for (const name of present) {
  for await (const [figure, { sum, count }] of SUITES[name](new Data(folder))) {
    if (count > 0) console.log(`| ${figure} | ${(sum / count).toFixed(3)} | ${count} |`);
  }
}
