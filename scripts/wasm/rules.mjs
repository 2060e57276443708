// The languages' rules are embedded as they are written, but only tests read their examples and only people their comments.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

const LANGUAGES = "core/internal/lang";
const COMMENTS = /^[ \t]*\/\/.*\n/gm;
const EXAMPLES = /^[ \t]*[+-].*\n/gm;

/** Before the first rule stand the classes, whose words may start with a hyphen. */
const bare = (source) => source.replace(COMMENTS, "").replace(/^rule [\s\S]*/m, (rules) => rules.replace(EXAMPLES, ""));

/** Writes bare copies into `folder`, and returns the file that tells `go build -overlay` of them. */
export function bareRules(folder) {
  const Replace = {};
  for (const path of readdirSync(LANGUAGES, { recursive: true }).filter((name) => name.endsWith(".rules"))) {
    const [source, copy] = [resolve(LANGUAGES, path), join(folder, path)];
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, bare(readFileSync(source, "utf8")));
    Replace[source] = copy;
  }
  const overlay = join(folder, "overlay.json");
  writeFileSync(overlay, JSON.stringify({ Replace }));
  return overlay;
}
