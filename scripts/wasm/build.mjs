// How every WebAssembly program here is compiled.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { leb128, Reader } from "./binary.mjs";
import { editFunctions } from "./code.mjs";
import { addPageCounter, growInSteps } from "./growth.mjs";
import { restoreLoops } from "./loops.mjs";
import { bareRules } from "./rules.mjs";

const HEADER_BYTES = 8;
const [GLOBAL_SECTION, CODE_SECTION] = [6, 10];

/** Inlining makes code larger, and only these packages have loops hot enough to repay it. */
const INLINED = `
  runtime internal/runtime/... internal/abi internal/bytealg internal/byteorder internal/stringslite internal/sync
  reflect hash/crc32 hash/crc64 github.com/blevesearch/snowballstem
  cmp crypto/internal/fips140/sha256 encoding/binary math math/bits slices sort strings sync sync/atomic unicode unicode/utf8
  mnemograph/core/codec mnemograph/core/internal/read/pattern mnemograph/core/internal/search
  mnemograph/core/internal/lang mnemograph/core/internal/read/clue mnemograph/core/internal/lang/zh
  mnemograph/core/internal/lang/en mnemograph/core/internal/read/scene mnemograph/core/internal/read/storytime
  mnemograph/core/internal/read/dictionary mnemograph/core/internal/store/graph mnemograph/core/internal/text`
  .trim()
  .split(/\s+/);

/**
 * Code that is not worth its size: a second path for every `make` and `append`, through a buffer on the stack,
 * a copy of each deferred call at every return, and checks on iterators that the native tests have already made.
 */
const LEAN = "-d=variablemakehash=qn,noopendefer=1,rangefunccheck=0";

/** Compiles a main package to `out`. `run(command, args, env)` starts a program and waits for it. */
export function buildWasm(run, mainPackage, out, linkerFlags = "") {
  const scratch = mkdtempSync(join(tmpdir(), "mnemograph-"));
  const flags = [
    "-trimpath",
    "-buildvcs=false",
    `-ldflags=-s -w ${linkerFlags}`,
    `-overlay=${bareRules(scratch)}`,
    `-gcflags=all=-l ${LEAN}`,
    ...INLINED.map((path) => `-gcflags=${path}=${LEAN}`),
  ];
  // Not straight to `out`: Go would find the last build there up to date, and it would be edited twice.
  const compiled = join(scratch, "compiled.wasm");
  run("go", ["build", ...flags, "-o", compiled, mainPackage], { GOOS: "js", GOARCH: "wasm" });
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, rewrite(readFileSync(compiled)));
  rmSync(scratch, { recursive: true });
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
    [CODE_SECTION]: (section) => editFunctions(section, (body) => restoreLoops(growInSteps(body, counter.index))),
  };
  while (!reader.done) {
    const [id, original] = [reader.number(), reader.bytes()];
    const section = rewrites[id]?.(original) ?? original;
    parts.push(Buffer.from([id, ...leb128(section.length)]), section);
  }
  return Buffer.concat(parts);
}
