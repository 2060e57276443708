// The Worker in local workerd, which enforces no limit on memory, so the engine's is read instead.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { open } from "mnemograph";
import { startWorker } from "../../wasm/edge/test/workerd.mjs";
import { commitAll, conversations, facts } from "../data/memory.mjs";
import { novel } from "../data/novel.mjs";
import { times } from "../data/random.mjs";
import { mb, ms, sampled, summary, timed } from "../measure.mjs";

const SETTINGS = { rigged: true, PUBLISH_SECONDS: "600" };
const RESTARTS = 3;
/** An object sleeps ten seconds after its last work, which is an alarm five seconds after a write. */
const SLEEP_MILLIS = 18_000;
/** An isolate has 128 MiB, which must also hold the code and a copy of the file in JavaScript. */
const ENGINE_BYTES = 112 << 20;

/** Each fills a graph to about so many megabytes, and returns a question that it can answer. */
const FILLERS = {
  async facts(graph, megabytes) {
    const { names, triplets } = facts(megabytes * 4400);
    await commitAll(graph, triplets);
    return `who knows ${names[0]}?`;
  },
  async messages(graph, megabytes) {
    const { sessions, questions } = conversations(megabytes * 4400, 1);
    for (const session of sessions) await graph.saveBatch(session);
    return questions[0];
  },
  async "a novel"(graph, megabytes) {
    const { text, hero } = novel("zh", megabytes * 24);
    await graph.ingest({ text });
    return `${hero}为什么离开`;
  },
};

async function make(what, megabytes) {
  const graph = await open();
  const query = megabytes > 0 ? await FILLERS[what](graph, megabytes) : "anything";
  const { text } = await graph.export();
  await graph.close();
  return { query, text, bytes: Buffer.byteLength(text) };
}

async function put(worker, graph, text) {
  const reply = await worker.file("PUT", graph, text);
  if (reply.status !== 200) throw new Error(reply.text);
}

/** Times a write and then a search. The first loads the graph if need be, and the second builds its index. */
async function firstRequests(worker, graph, query) {
  await worker.rig("stats"); // reaches the isolate, and starts nothing in it
  const write = await timed(() => worker.must(graph, "save", { user: "Good morning." }));
  return { write, search: await timed(() => worker.must(graph, "search", { query })) };
}

async function wake(what, megabytes) {
  const { query, text, bytes } = await make(what, megabytes);
  let worker = await startWorker(SETTINGS);
  await put(worker, "graph", text);
  const cold = [];
  for (let round = 0; round < RESTARTS; round++) {
    await worker.kill();
    worker = await startWorker({ ...SETTINGS, STATE: worker.state });
    cold.push(await firstRequests(worker, "graph", query));
  }
  const { woken } = await worker.rig("stats");
  await sleep(SLEEP_MILLIS);
  const warm = await firstRequests(worker, "graph", query);
  if ((await worker.rig("stats")).woken === woken) throw new Error("the object did not sleep");
  await worker.kill();

  const median = (step) => ms(summary(cold.map((millis) => millis[step])).median);
  const graph = megabytes > 0 ? `${mb(bytes)} of ${what}` : "an empty graph";
  return [
    { work: `Wake ${graph} in a new isolate: a write, then a search`, ours: `${median("write")}, ${median("search")}` },
    { work: "The same, where the isolate outlived the object", ours: `${ms(warm.write)}, ${ms(warm.search)}` },
  ];
}

export async function edgeWake() {
  const rows = [];
  for (const megabytes of [0, 1, 10]) rows.push(...(await wake("messages", megabytes)));
  return [...rows, ...(await wake("facts", 10))];
}

async function hold(what, count) {
  const { query, text, bytes } = await make(what, 10 / count);
  const worker = await startWorker(SETTINGS);
  const graphs = times(count, (i) => `graph ${i}`);
  for (const graph of graphs) await put(worker, graph, text);
  for (const [action, params] of [
    ["commit", { triplets: [{ subject: "Ann", relation: "likes", object: "tea" }] }],
    ["search", { query }],
    ["export"],
    ["purge", { criteria: { subject: "Ann" }, mode: "hard" }],
    ["search", { query }],
  ]) {
    for (const graph of graphs) await worker.must(graph, action, params);
  }
  const { peakBytes } = await worker.rig("stats");
  await worker.kill();
  const work = `Peak memory to store, change, search, export and purge ${count} × ${mb(bytes)} of ${what} at the edge`;
  return { work, ours: mb(peakBytes), target: `≤ ${mb(ENGINE_BYTES)}`, met: peakBytes <= ENGINE_BYTES };
}

export async function edgeMemory() {
  const rows = [];
  for (const what of Object.keys(FILLERS)) rows.push(await hold(what, 1), await hold(what, 5));
  return rows;
}

/** One graph of 100,000 messages of 500 characters, most of them archived. */
export async function edgeYears() {
  const [COUNT, BATCH, LENGTH] = [100_000, 1000, 500];
  const { sessions, questions } = conversations(20_000, 21);
  const prose = sessions.flatMap(({ messages }) => messages.map(({ content }) => content)).join(" ");
  const worker = await startWorker(SETTINGS);
  const rows = [];
  const measure = async (work, run) => rows.push({ work, ours: ms(await timed(run)) });
  const saved = await sampled(
    times(COUNT / BATCH, (batch) => batch),
    (batch) => {
      const startOf = (i) => ((batch * BATCH + i) * 7919) % (prose.length - LENGTH);
      const messages = times(BATCH, (i) => ({ role: "user", content: prose.slice(startOf(i), startOf(i) + LENGTH) }));
      return worker.must("years", "save_batch", { messages, sessionId: `s${batch}`, agentId: `a${batch % 2}` });
    },
  );
  rows.push({
    work: "Save 100,000 messages of 500 characters by thousands: median, slowest",
    ours: `${ms(saved.median)}, ${ms(saved.p99)}`,
  });
  const searched = await sampled(questions, (query) => worker.must("years", "search", { query }));
  rows.push({ work: "Search them, median", ours: ms(searched.median) });
  await measure("List the latest, with the total", () => worker.must("years", "messages"));
  let text;
  await measure("Download the file", async () => ({ text } = await worker.file("GET", "years")));
  await measure(`Restore that file of ${mb(text.length)}`, () => put(worker, "restored", text));
  await measure("Purge half of them for good", async () => {
    const { deleted } = await worker.must("restored", "purge", { criteria: { agentId: "a0" }, mode: "hard" });
    if (deleted !== COUNT / 2) throw new Error(`${deleted} were purged`);
  });
  const { peakBytes } = await worker.rig("stats");
  await worker.kill();
  const peak = { ours: mb(peakBytes), target: `≤ ${mb(ENGINE_BYTES)}`, met: peakBytes <= ENGINE_BYTES };
  return [...rows, { work: "Peak memory for all of that", ...peak }];
}

export function edgeSize() {
  const gzipped = (name) => gzipSync(readFileSync(new URL(`../../dist/edge/${name}`, import.meta.url))).length;
  const bytes = gzipped("edge.wasm") + gzipped("worker.js");
  return [{ work: "The Worker, gzipped", ours: mb(bytes) }];
}
