// The package's own surface, whatever the store.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MnemographError, open, tool, tools } from "mnemograph";
import { launch, openTab, serve } from "./chromium.mjs";

const BOOK = Array.from({ length: 5 }, (_, i) => `Chapter ${i + 1}\n\nAnn counted ${i} boats.\n`).join("\n");
const WASM = new URL(import.meta.resolve("mnemograph/mnemograph.wasm"));

test("loading the engine sets no globals", async () => {
  await (await open()).status();
  for (const name of ["Go", "fs", "path", "mnemograph", "mnemographBridge"]) assert.ok(!(name in globalThis), name);
});

test("options that would lose data are refused", async () => {
  const mistakes = ["graph.json", { path: "graph.json" }, { file: "" }, { file: 3 }, { file: "a", indexedDB: "b" }];
  for (const options of [...mistakes, { indexedDB: "not in Node" }]) {
    await assert.rejects(open(options), { code: "invalid" }, JSON.stringify(options));
  }
});

test("a method, call and execute agree", async () => {
  const graph = await open();
  await graph.init({ name: "Tides" });
  const data = await graph.status();
  assert.deepEqual(await graph.call("status"), data);
  assert.deepEqual(await graph.execute({ action: "status" }), { success: true, data });
  assert.deepEqual(await graph.execute('{"action": "status", "params": "{}"}'), { success: true, data });
  await assert.rejects(graph.query({ name: "Ann" }), (e) => e instanceof MnemographError && e.code === "not_found");
});

test("execute answers whatever it is given", async () => {
  const graph = await open();
  const circular = {};
  circular.name = circular;
  const withParams = [circular, { name: 1n }, [], 7, () => {}, "{"].map((params) => ({ action: "init", params }));
  const requests = [undefined, null, "{", [], {}, { action: 1 }, { action: "init", name: "x" }, { action: "toString" }];
  for (const request of [...requests, ...withParams]) {
    const { success, error } = await graph.execute(request);
    assert.deepEqual([success, error.type], [false, "invalid"], error.message);
  }
});

test("bytes are taken in every form", async () => {
  const bytes = new TextEncoder().encode("林晚 came home.");
  const padded = Buffer.concat([Buffer.from("skip"), bytes]);
  const forms = [bytes, bytes.buffer, padded.subarray(4), Buffer.from(bytes).toString("base64")];
  for (const params of forms.flatMap((bytes) => [{ bytes }, { files: [{ filename: "1.txt", bytes }] }])) {
    const graph = await open();
    await graph.ingest({ ...params, ch: 1 });
    assert.equal((await graph.chapter({ ch: 1 })).text.trim(), "林晚 came home.");
  }
});

test("parameters are read when the call is made", async () => {
  const graph = await open();
  const params = { name: "First" };
  const pending = graph.init(params);
  params.name = "Second";
  assert.equal((await pending).name, "First");
});

test("progress is reported, and cancelling changes nothing", async () => {
  const graph = await open();
  const controller = new AbortController();
  const cancelling = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(graph.ingest({ text: BOOK }, cancelling), { code: "unavailable" });
  await assert.rejects(graph.init({ name: "Late" }, cancelling), { code: "unavailable" });
  await assert.rejects(graph.ingest({ text: BOOK }, { onProgress: () => assert.fail() }), { code: "internal" });
  await assert.rejects(graph.undo(), { code: "not_found" });

  const shares = [];
  await graph.ingest({ text: BOOK }, { onProgress: (done, total) => shares.push(done / total) });
  assert.ok(shares.length > 1);
  assert.equal(shares.at(-1), 1);
  assert.equal((await graph.status()).docs, 5);
});

test("the engine can be given as bytes, a module or a location", async () => {
  const bytes = readFileSync(WASM);
  for (const wasm of [bytes, await WebAssembly.compile(bytes), WASM]) {
    assert.equal((await (await open({ wasm })).status()).docs, 0);
  }
  const emptyModule = Buffer.from("\0asm\x01\0\0\0");
  for (const wasm of ["missing.wasm", Buffer.from("<html>"), emptyModule]) {
    await assert.rejects(open({ wasm }), { code: "unavailable", message: /mnemograph\.wasm/ });
  }
});

/** A copy of the engine whose memory cannot grow past a limit. */
function withMemoryLimit(wasm, pages) {
  const MEMORY_SECTION = 5;
  const leb128 = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...leb128(n >> 7)]);
  for (let at = 8; ; ) {
    let [body, size] = [at + 1, 0];
    for (let shift = 0, more = true; more; shift += 7, body++) {
      size |= (wasm[body] & 127) << shift;
      more = wasm[body] > 127;
    }
    if (wasm[at] === MEMORY_SECTION) {
      const limits = [1, 1, ...wasm.subarray(body + 2, body + size), ...leb128(pages)]; // one memory, with a maximum
      const section = Buffer.from([MEMORY_SECTION, limits.length, ...limits]);
      return Buffer.concat([wasm.subarray(0, at), section, wasm.subarray(body + size)]);
    }
    at = body + size;
  }
}

test("running out of memory fails one call, and every graph carries on", async () => {
  const wasm = withMemoryLimit(readFileSync(WASM), 768); // 48 MB
  const [graph, bystander] = [await open({ wasm }), await open({ wasm })];
  await Promise.all([graph.init({ name: "Tides" }), bystander.init({ name: "Dunes" })]);
  await assert.rejects(graph.ingest({ bytes: Buffer.alloc(50 << 20, "a") }), { code: "too_large", message: /memory/ });
  assert.deepEqual([(await graph.status()).name, (await bystander.status()).name], ["Tides", "Dunes"]);
});

function checkSchema(schema, path) {
  const { type, description, enum: choices, items, properties, required = [], ...rest } = schema;
  assert.deepEqual(rest, {}, path);
  assert.match(type, /^(object|array|string|integer|number|boolean)$/, path);
  if (choices) assert.equal(type, "string", path);
  if (type === "array") checkSchema(items, `${path}[]`);
  for (const name of required) assert.ok(name in properties, `${path}.${name}`);
  for (const [name, property] of Object.entries(properties ?? {})) checkSchema(property, `${path}.${name}`);
}

test("tool definitions keep to what every provider accepts", () => {
  for (const { name, description, inputSchema, ...rest } of [...tools, tool]) {
    assert.match(name, /^[a-z_]{1,64}$/);
    assert.ok(description.length > 10 && description.length <= 1024, name);
    assert.deepEqual([inputSchema.type, rest], ["object", {}]);
    checkSchema(inputSchema, name);
  }
  assert.equal(tool.name, "graph_memory");
  assert.ok(tool.inputSchema.properties.action.enum.includes("search"));
  assert.ok(!tool.inputSchema.properties.action.enum.includes("ingest"));
});

test("in a browser, projects are listed and deleted, and other tabs hear of it", { timeout: 60_000 }, async (t) => {
  const [browser, origin] = [await launch(), await serve()];
  t.after(() => browser.close());
  const [tab, otherTab] = [await openTab(browser, origin), await openTab(browser, origin)];
  await otherTab.evaluate(async () => {
    const graph = await mnemograph.open({ indexedDB: "潮" });
    await graph.init({ name: "Tides" });
    globalThis.nameAfterChange = new Promise((resolve) => graph.subscribe(() => resolve(graph.status())));
  });
  const seen = await tab.evaluate(async () => {
    const names = async () => (await mnemograph.listProjects()).map(({ name }) => name);
    await (await mnemograph.open({ indexedDB: "dunes" })).close();
    const before = await names();
    await mnemograph.deleteProject("潮");
    return [before, await names(), await mnemograph.open({ file: "a.json" }).catch((error) => error.code)];
  });
  assert.deepEqual(seen, [["dunes", "潮"], ["dunes"], "invalid"]);
  assert.equal((await otherTab.evaluate(() => nameAfterChange)).name, "");
});

test("a model can run only the tools that it was offered", async () => {
  const graph = await open();
  const offered = tools.filter(({ name }) => name === "commit");
  const triplets = [{ subject: "user", relation: "likes", object: "tea" }];
  const wipe = { text: '{"entities": {"Ann": {}}}', mode: "replace" };
  const reasonOf = async (...call) => (await graph.runTool(...call)).error?.reason;
  assert.equal(await reasonOf({ name: "commit", arguments: JSON.stringify({ triplets }) }, offered), undefined);
  assert.equal(await reasonOf({ name: tool.name, arguments: { action: "introspect" } }, [tool]), undefined);
  for (const [call, given] of [
    [{ name: "import", arguments: wipe }, offered],
    [{ name: tool.name, arguments: { action: "commit", params: { triplets } } }, offered],
    [{ name: tool.name, arguments: JSON.stringify({ action: "import", params: wipe }) }, [tool]],
    [{ name: tool.name, arguments: { action: "IMPORT", params: wipe } }, [tool]],
  ]) {
    assert.equal(await reasonOf(call, given), "not_offered");
  }
  assert.equal((await graph.runTool({ name: "import", arguments: wipe })).success, false);
  assert.equal((await graph.status()).relations, 1);
  await graph.close();
});

test("a panic in the engine comes with its stack", async () => {
  const graph = await open();
  const onProgress = () => assert.fail("thrown through the engine");
  const { error } = await graph.execute({ action: "ingest", params: { text: BOOK } }, { onProgress });
  assert.deepEqual([error.type, error.reason], ["internal", "panic"]);
  assert.match(error.args.stack, /mnemograph\/core\/internal\/story\.\S+\(.*\n.*\.go:\d+/);
  await graph.close();
});
