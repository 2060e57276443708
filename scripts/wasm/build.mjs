// How every WebAssembly program here is compiled.
import { readFileSync, writeFileSync } from "node:fs";
import { leb128, Reader } from "./binary.mjs";
import { editFunctions } from "./code.mjs";
import { addPageCounter, growInSteps } from "./growth.mjs";

const HEADER_BYTES = 8;
const [GLOBAL_SECTION, CODE_SECTION] = [6, 10];

/** Inlining makes code larger, and these packages have no loop hot enough to repay it. */
const NOT_INLINED = `
  mnemograph/core mnemograph/core/internal/action/...
  mnemograph/core/internal/catalog mnemograph/core/internal/check mnemograph/core/internal/exchange mnemograph/core/internal/store/format
  mnemograph/core/internal/lang mnemograph/core/internal/manuscript mnemograph/core/internal/read/model mnemograph/core/internal/recall mnemograph/core/internal/story
  mnemograph/core/internal/read/storytime mnemograph/core/internal/read/en
  mnemograph/core/internal/read/ja mnemograph/wasm/...
  archive/zip compress/... encoding/csv encoding/json fmt index/suffixarray log mime/... net/... os time
  github.com/syumai/... github.com/tidwall/... golang.org/x/text/...`
  .trim()
  .split(/\s+/);

/** Compiles a main package to `out`. `run(command, args, env)` starts a program and waits for it. */
export function buildWasm(run, mainPackage, out, linkerFlags = "") {
  const flags = [
    "-trimpath",
    "-buildvcs=false",
    `-ldflags=-s -w ${linkerFlags}`,
    ...NOT_INLINED.map((path) => `-gcflags=${path}=-l`),
  ];
  run("go", ["build", ...flags, "-o", out, mainPackage], { GOOS: "js", GOARCH: "wasm" });
  writeFileSync(out, rewrite(readFileSync(out)));
}

function rewrite(wasm) {
  const reader = new Reader(wasm, HEADER_BYTES);
  const parts = [wasm.subarray(0, HEADER_BYTES)];
  let counter;
  const rewrites = {
    [GLOBAL_SECTION](section) {
      counter = addPageCounter(section);
      return counter.section;
    },
    [CODE_SECTION]: (section) => editFunctions(section, (body, code) => growInSteps(body, code, counter.index) ?? body),
  };
  while (!reader.done) {
    const [id, original] = [reader.number(), reader.bytes()];
    const section = rewrites[id]?.(original) ?? original;
    parts.push(Buffer.from([id, ...leb128(section.length)]), section);
  }
  return Buffer.concat(parts);
}
