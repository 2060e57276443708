// The edits that the build makes to compiled Go.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "mnemograph";
import { buildWasm } from "../../../scripts/wasm/build.mjs";
import { ROOT, scratch, start } from "./support.mjs";

test("a program that is left and resumed inside its loops gives what it gives natively", async () => {
  const [program, wasm] = ["./wasm/js/test/testdata/flow", join(scratch(), "flow.wasm")];
  const run = (command, args, env) => execFileSync(command, args, { cwd: ROOT, env: { ...process.env, ...env } });
  buildWasm(run, program, wasm);
  const first = readFileSync(wasm);
  buildWasm(run, program, wasm);
  assert.ok(first.equals(readFileSync(wasm)), "building again changed the module");
  const loader = join(String(run("go", ["env", "GOROOT"])).trim(), "lib/wasm/wasm_exec_node.js");
  const [native, edited] = await Promise.all([
    start("go", ["run", program], { cwd: ROOT, env: process.env }).ended,
    start(process.execPath, [loader, wasm]).ended,
  ]);
  assert.match(native.stderr, /^recovered 70$/m);
  assert.deepEqual(edited, native);
});

test("the engine's memory grows by at least a sixteenth at a time, and holds what was stored", async (t) => {
  const sizes = new Set();
  const { instantiate } = WebAssembly;
  t.mock.method(WebAssembly, "instantiate", async (module, { gojs }) => {
    const grown = (stackPointer) => {
      sizes.add(instance.exports.mem.buffer.byteLength);
      gojs["runtime.resetMemoryDataView"](stackPointer);
    };
    const instance = await instantiate(module, { gojs: { ...gojs, "runtime.resetMemoryDataView": grown } });
    return instance;
  });
  const graph = await open();
  const texts = Array.from({ length: 300 }, (_, i) => `${i} `.repeat(20_000));
  for (const user of texts) await graph.save({ user });
  assert.equal((await graph.messages({ offset: texts.length - 1 })).messages[0].content, texts[0]);
  await graph.close();

  const pages = [...sizes].map((bytes) => bytes >> 16);
  assert.ok(pages.length > 5, String(pages));
  for (const [i, now] of pages.slice(1).entries()) assert.ok(now - pages[i] >= pages[i] >> 4, String(pages));
});
