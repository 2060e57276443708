// Local workerd does not enforce an isolate's 128 MB, so the engine's memory is read instead.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { seeded } from "../../js/test/support.mjs";
import { assertRefused, fact, startWorker } from "./workerd.mjs";

const worker = await startWorker({ rigged: true, PUBLISH_SECONDS: "600" });
after(() => worker.kill());

/** Leaves room for a copy of the file in JavaScript, and for the code. */
const MAX_MEMORY_BYTES = 108 << 20;

/** A zip of one file. Its checksum is left at zero, which means that there is none. */
function zipOf(name, content) {
  const packed = deflateRawSync(content);
  const le = (bytes, value) => Buffer.from(new Uint32Array([value]).buffer, 0, bytes);
  const about = [
    le(2, 20),
    le(2, 0),
    le(2, 8),
    le(4, 0),
    le(4, 0),
    le(4, packed.length),
    le(4, content.length),
    le(4, name.length),
  ];
  const file = Buffer.concat([le(4, 0x04034b50), ...about, Buffer.from(name), packed]);
  const entry = Buffer.concat([le(4, 0x02014b50), le(2, 20), ...about, Buffer.alloc(14), Buffer.from(name)]);
  const end = [le(4, 0x06054b50), le(4, 0), le(2, 1), le(2, 1), le(4, entry.length), le(4, file.length), le(2, 0)];
  return Buffer.concat([file, entry, ...end]).toString("base64");
}

test("a zip that unpacks to too much is refused in little memory, for a new graph too", async () => {
  for (const [megabytes, mostMemory] of [
    [40, 32],
    [9, 108],
  ]) {
    const bytes = zipOf("book.txt", Buffer.alloc(megabytes << 20, "Ann counted the boats at the quay.\n\n"));
    assertRefused(await worker.post("zipped", "ingest", { bytes, filename: "book.zip" }), 413, "too_large");
    const { peakBytes } = await worker.rig("stats");
    assert.ok(peakBytes < mostMemory << 20, `${megabytes} MB took ${peakBytes >> 20} MB`);
  }
});

test("two graphs of 10 MB take turns in one isolate", async () => {
  const random = seeded(1);
  const sentence = () => Array.from({ length: 80 }, () => `w${random(20_000).toString(36)}`).join(" ");
  for (let batch = 0; batch < 10; batch++) {
    const messages = Array.from({ length: 2250 }, () => ({ role: "user", content: sentence() }));
    await worker.must("first", "save_batch", { messages });
  }
  const { text } = await worker.must("first", "export");
  assert.ok(text.length > 10e6, `only ${text.length} bytes`);
  assert.equal((await worker.file("PUT", "second", text)).status, 200);
  for (const graph of ["first", "second"]) {
    await worker.must(graph, "commit", fact("Ann", "saffron"));
    assert.match((await worker.must(graph, "search", { query: "saffron" })).results[0].content, /Ann/);
    assert.match((await worker.must(graph, "export")).text, /saffron/);
    await worker.must(graph, "purge", { criteria: { subject: "Ann" }, mode: "hard" });
  }
  const { instances, peakBytes } = await worker.rig("stats");
  assert.equal(instances, 1);
  assert.ok(peakBytes < MAX_MEMORY_BYTES, `${peakBytes >> 20} MB`);
});

test("an export sent in pieces is what the action itself returns", async () => {
  await worker.must("pieces", "save", { user: '林晚 said "no"\\\t😀\n'.repeat(20_000) });
  const [inPieces, whole] = await Promise.all([{}, { asOf: null }].map((p) => worker.post("pieces", "export", p)));
  assert.deepEqual(inPieces.json, whole.json);
  assert.equal(inPieces.headers.get("etag"), whole.headers.get("etag"));
});
