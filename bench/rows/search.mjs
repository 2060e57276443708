import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import MiniSearch from "minisearch";
import { open } from "mnemograph";
import { conversations, STOP_WORDS } from "../data/memory.mjs";
import { seeded } from "../data/random.mjs";
import { faster, sampled, scratch, timed, within } from "../measure.mjs";

const stopWords = new Set(STOP_WORDS);

/** Enough for the generated words, and cheaper than a real stemmer, which favours the peer. */
function processTerm(term) {
  const word = term.toLowerCase();
  return stopWords.has(word) ? null : word.replace(/(ing|ed|s)$/, "");
}

export async function search() {
  const { sessions, questions } = conversations(100_000, 200);

  const graph = await open();
  const ourLoad = await timed(async () => {
    for (const session of sessions) await graph.saveBatch(session);
    await graph.search({ query: questions[0] }); // the first search builds the index
  });
  const ours = await sampled(questions, (query) => graph.search({ query, limit: 10 }));
  await graph.close();

  const index = new MiniSearch({ fields: ["content"], storeFields: ["content"], processTerm });
  const documents = sessions.flatMap(({ messages }) => messages).map(({ content }, id) => ({ id, content }));
  const peerLoad = await timed(() => index.addAll(documents));
  const peer = await sampled(questions, (query) => index.search(query).slice(0, 10));

  return [
    faster("Search 100,000 messages, median, against MiniSearch", ours.median, peer.median, 10),
    faster("The same, 99th percentile", ours.p99, peer.p99),
    faster("Load and index them", ourLoad, peerLoad, 1),
  ];
}

export async function command() {
  const { sessions, questions } = conversations(100_000, 3);
  const file = scratch("memory_graph.json");
  const graph = await open({ file });
  for (const session of sessions) await graph.saveBatch(session);
  await graph.close();

  const cli = fileURLToPath(new URL("../../dist/package/cli.js", import.meta.url));
  const run = (query) => execFileSync(process.execPath, [cli, "search", query, "--dir", dirname(file)]);
  const first = await sampled(questions, (query) => {
    rmSync(`${file}.index`, { force: true });
    run(query);
  });
  const later = await sampled(questions, run);
  return [
    faster("The command's search of 100,000 messages, against one with no kept index", later.median, first.median, 3),
  ];
}

/** Random vectors, since only the cost of comparing them is measured. */
export async function vectors() {
  const [COUNT, DIMENSIONS] = [100_000, 384];
  const { sessions, questions } = conversations(COUNT, 50);
  const random = seeded(4);
  const all = new Float32Array((COUNT + 100) * DIMENSIONS).map(() => random() - 0.5);
  const vectorAt = (i) => all.subarray(i * DIMENSIONS, (i + 1) * DIMENSIONS);
  let made = 0;
  const embed = async (texts) => texts.map(() => vectorAt(made++));

  const graph = await open({ embeddings: { id: "random", embed } });
  for (const session of sessions) await graph.saveBatch(session);
  await graph.search({ query: questions[0] });
  const ours = await sampled(questions, (query) => graph.search({ query, limit: 10 }));
  await graph.close();

  const peer = await sampled(questions, () => {
    const query = vectorAt(COUNT);
    let best = Number.NEGATIVE_INFINITY;
    for (let start = 0; start < COUNT * DIMENSIONS; start += DIMENSIONS) {
      let sum = 0;
      for (let i = 0; i < DIMENSIONS; i++) sum += query[i] * all[start + i];
      best = Math.max(best, sum);
    }
    return best;
  });
  return [within("Search them by meaning too, against a scan of the float vectors", ours.median, peer.median, 0.5)];
}

/** The median cost of erasing one message from a memory that has been searched, and so has an index to scrub. */
async function erasingAmong(count) {
  const { sessions, questions } = conversations(count, 1);
  const graph = await open();
  let ids;
  while (sessions.length > 0) ({ ids } = await graph.saveBatch(sessions.pop()));
  await graph.search({ query: questions[0] });
  const { median } = await sampled(ids.slice(0, 5), (id) => graph.purge({ criteria: { id }, mode: "hard" }));
  await graph.close();
  return median;
}

export async function purge() {
  const [small, large] = [await erasingAmong(100_000), await erasingAmong(1_000_000)];
  return [within("Erase one message of a million for good, against one of 100,000", large, small, 11)];
}
