// Stored data keeps opening. Each folder of testdata was written by a release, and is never written again.
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "mnemograph";
import { launch, openTab, serve } from "../wasm/js/test/chromium.mjs";
import { play } from "../wasm/js/test/scenarios.mjs";
import { ROOT, scratch } from "../wasm/js/test/support.mjs";

const TESTDATA = join(ROOT, "promises/testdata");

/** Runs in the browser. */
async function restoreDatabase({ name, version, stores }) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [store, rows] of Object.entries(stores)) {
      const created = request.result.createObjectStore(store, { autoIncrement: store === "vectors" });
      for (const { key, value, utf8, base64 } of rows) {
        const bytes = base64 ? Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)) : new TextEncoder().encode(utf8);
        created.put(value ?? bytes, key);
      }
    }
  };
  await new Promise((resolve) => request.addEventListener("success", resolve));
  request.result.close();
}

/** Runs in Node and in the browser. The embedder would give the message another vector than the frozen one. */
async function searchByMeaning([where, opener = mnemograph.open]) {
  const pointOf = (text) =>
    Array.from({ length: 8 }, (_, i) => (text === "heights?" ? i - 4 : Math.sin(text.length + i)));
  const graph = await opener({ ...where, embeddings: { id: "frozen", embed: async (texts) => texts.map(pointOf) } });
  const { results } = await graph.search({ query: "heights?" });
  await graph.close();
  return results[0]?.content;
}

for (const format of readdirSync(TESTDATA).filter((name) => name.startsWith("format-"))) {
  const read = (name) => readFileSync(join(TESTDATA, format, name), "utf8");
  const has = (name) => existsSync(join(TESTDATA, format, name));
  const copyOfFile = () => {
    const folder = scratch();
    cpSync(join(TESTDATA, format), folder, { recursive: true });
    return join(folder, "memory_graph.json");
  };

  test(`${format}: the file opens with its log and its undo history`, async () => {
    const graph = await open({ file: copyOfFile() });
    assert.deepEqual(graph.warnings, []);
    await play(read("expected.txt"), graph);
    await graph.close();
  });

  test(`${format}: all is still there once this release has rewritten the file`, async () => {
    const file = copyOfFile();
    await (await open({ file })).close();
    const { meta, entities, shelf } = JSON.parse(readFileSync(file, "utf8"));
    if (format === "format-1") {
      assert.deepEqual([meta.docs, meta.mood, entities.渡口.colour, shelf], [6, "grey", "blue", ["kept"]]);
    }
    const graph = await open({ file });
    await play(read("expected.txt"), graph);
    await graph.close();
  });

  if (has("memory_graph.json.vectors")) {
    test(`${format}: the vectors beside the file are used`, async () => {
      assert.equal(await searchByMeaning([{ file: copyOfFile() }, open]), "I get vertigo.");
    });
  }

  if (!has("indexeddb.json")) continue;
  test(`${format}: a project in IndexedDB opens`, async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    const page = await openTab(browser, await serve());
    await page.evaluate(restoreDatabase, JSON.parse(read("indexeddb.json")));
    if (has("indexeddb-vectors.json")) {
      await page.evaluate(restoreDatabase, JSON.parse(read("indexeddb-vectors.json")));
      assert.equal(await page.evaluate(searchByMeaning, [{ indexedDB: "frozen" }]), "I get vertigo.");
    }
    const graph = await page.evaluateHandle(() => mnemograph.open({ indexedDB: "frozen" }));
    const execute = (request) => graph.evaluate((opened, asked) => opened.execute(asked), request);
    await play(read("expected.txt"), { execute });
  });
}
