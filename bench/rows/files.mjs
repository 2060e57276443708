import { readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { times } from "../data/random.mjs";
import { MB, mb, ms, probe, scratch, summary, within } from "../measure.mjs";

function fill(kind, size) {
  const file = scratch(`${kind}-${size}.json`);
  return { file, ...probe("fill", file, kind, size), bytes: statSync(file).size };
}

export function open() {
  const graphs = {
    facts: fill("facts", 45_000),
    "an English book": fill("en", 300),
    "a Chinese book": fill("zh", 300),
  };
  return Object.entries(graphs).flatMap(([what, { file, name, bytes }]) => {
    const { ours, peer } = probe("race", file, name);
    return [
      within(`Open ${mb(bytes)} of ${what} and query, against JSON.parse`, ours.median, peer.median, 6),
      within("The same, first time in a process", ours.first, peer.first),
    ];
  });
}

function memoryRow(work, peak, fileBytes) {
  const allowed = 6 * fileBytes + 32 * MB;
  return { work, ours: mb(peak), target: `≤ ${mb(allowed)}`, met: peak <= allowed };
}

function tenfold(what, kind, size) {
  const [small, large] = [fill(kind, size), fill(kind, 10 * size)];
  const { opened, saved, saveMillis } = probe("hold", large.file, large.name);
  return [
    within(`Take in and save ${what}, against a tenth`, large.millis, small.millis, 12),
    within("The same, peak memory", large.peak, small.peak, 12, mb),
    memoryRow(`Peak memory while making that file of ${mb(large.bytes)}`, large.peak, large.bytes),
    memoryRow("Peak memory to open and query it", opened, large.bytes),
    memoryRow("Peak memory to change and rewrite it too", saved, large.bytes),
    { work: "Time to rewrite it", ours: ms(saveMillis) },
  ];
}

export const tenfoldBook = () => tenfold("1,200 chapters (25 MB, zh)", "zh", 120);
export const tenfoldFacts = () => tenfold("100,000 relations", "facts", 10_000);

export function start() {
  const { median } = summary(times(5, () => probe("start")));
  return [{ work: "Cold start: import, compile and a first answer", ours: ms(median) }];
}

export function size() {
  const LIMIT = 4.5 * MB;
  const site = new URL("../../dist/site/", import.meta.url);
  const files = (pattern) =>
    readdirSync(site)
      .filter((name) => pattern.test(name))
      .map((name) => readFileSync(new URL(name, site)));
  const [engine] = files(/^engine-/); // packed by the build, with Zstandard
  const code = files(/^index\.html$|\.(js|css)$/).reduce((sum, file) => sum + gzipSync(file).length, engine.length);
  return [
    { work: "The site's code, compressed", ours: mb(code), target: `≤ ${mb(LIMIT)}`, met: code <= LIMIT },
    { work: "The engine's part of that", ours: mb(engine.length) },
    {
      work: "The package's engine, gzipped",
      ours: mb(gzipSync(readFileSync(new URL("../package/mnemograph.wasm", site))).length),
    },
  ];
}
