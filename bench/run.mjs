// Measures the built package beside its peers and prints a Markdown table. Arguments choose groups of rows.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

/** Each group is a function of the same name in that file under rows. */
const GROUPS = {
  search: "search",
  command: "search",
  vectors: "search",
  purge: "search",
  mcp: "facts",
  oneUser: "facts",
  commit: "facts",
  read: "books",
  replace: "books",
  tomorrow: "books",
  open: "files",
  tenfoldBook: "files",
  tenfoldFacts: "files",
  extremes: "facts",
  start: "files",
  size: "files",
  edgeWake: "edge",
  edgeMemory: "edge",
  edgeYears: "edge",
  edgeSize: "edge",
};

/** Marks the process that measures one group, apart from the others' garbage and warmed-up code. */
const ALONE = "--alone";

function print({ work, ours, peer = "", result = "", target, met }) {
  console.log(`| ${[work, ours, peer, result, target ? `${target}${met ? "" : ", **missed**"}` : ""].join(" | ")} |`);
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(GROUPS, name));
if (asked[0] === ALONE) {
  const groups = await import(`./rows/${GROUPS[asked[1]]}.mjs`);
  for (const row of await groups[asked[1]]()) print(row);
} else if (unknown) {
  console.error(`There are no rows called "${unknown}"; choose from ${Object.keys(GROUPS).join(", ")}.`);
  process.exit(1);
} else {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
  console.log("| Work | Mnemograph | Compared with | Result | Target |\n| --- | --- | --- | --- | --- |");
  for (const name of asked.length > 0 ? asked : Object.keys(GROUPS)) {
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), ALONE, name], { stdio: "inherit" });
  }
}
