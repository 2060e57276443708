// Every reason that the page can meet has its words in Chinese and Japanese. This reads the sources, and needs no browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { ROOT } from "../../wasm/js/test/support.mjs";

/** The page calls none of what is in these. */
const ELSEWHERE =
  /_test\.go|\/(test|generated|cli|agent|lens|embed\w*|vectors?)\/|store\/(file|lock)\.ts|engine\/bare|edge\/api\/(keys|graph|humanlike|mcp|route)|keeper\/keys/;
/** Nor does it make requests that are refused like this, or distil facts. */
const NEVER_MET = `origin_not_allowed long_idempotency_key wrong_method bad_page_size
  bad_embeddings embeddings_are_local
  not_distilling not_distilled distill_needs_model`.split(/\s+/);

/** Each reason whose wording is English, with the names of its arguments if it is Go's. */
function* reasons() {
  for (const folder of ["core", "wasm", "web/engine"]) {
    for (const path of readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`)) {
      if (!/\.(go|ts)$/.test(path) || ELSEWHERE.test(path)) continue;
      const source = readFileSync(join(ROOT, path), "utf8");
      for (const [, reason, wording] of source.matchAll(/(?:fault\.\w+\.New|Say)\("(\w+)",\s*(["`].*)/g)) {
        yield { path, reason, args: [...wording.matchAll(/\{(\w+)/g)].map(([, name]) => name) };
      }
      for (const [, reason] of source.matchAll(/(?:reason: |\.Wrap\()"(\w+)"/g)) yield { path, reason };
    }
  }
}

async function wordings() {
  const tables = readdirSync(join(ROOT, "web/i18n/reasons")).map(
    (name) => `export * from "./web/i18n/reasons/${name}";`,
  );
  const stdin = { contents: tables.join(""), resolveDir: ROOT };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
  const module = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const rows = Object.values(module).flatMap(Object.entries);
  return new Map(rows.flatMap(([key, wording]) => key.split(" ").map((reason) => [reason, wording])));
}

test("every reason is worded, with no blank that the engine does not fill", async () => {
  const [found, table] = [[...reasons()], await wordings()];
  assert.ok(found.length > 150, "the sources were not read");
  const problems = found.flatMap(({ path, reason, args }) => {
    const wording = table.get(reason);
    if (!wording) return NEVER_MET.includes(reason) ? [] : [`${path}: ${reason} needs a row in web/i18n/reasons`];
    const blanks = [
      ...Object.values(wording)
        .join()
        .matchAll(/\{(\w+)/g),
    ].map(([, name]) => name);
    return blanks.filter((name) => args && !args.includes(name)).map((name) => `${path}: ${reason} has no ${name}`);
  });
  assert.deepEqual([...new Set(problems)], []);
});
