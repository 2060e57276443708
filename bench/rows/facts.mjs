import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { open } from "mnemograph";
import { commitAll, facts } from "../data/memory.mjs";
import { times } from "../data/random.mjs";
import { faster, ms, sampled, scratch, timed, within } from "../measure.mjs";

const RELATIONS = 100_000;
const OUR_CALLS = 300;
const PEER_CALLS = 15;

const pathOf = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

/** Starts a server, and times each step on every item. A step gives a tool's name and its arguments. */
async function overMcp(server, items, steps) {
  const client = new Client({ name: "bench", version: "0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, stderr: "ignore", ...server }));
  const result = {};
  for (const [step, request] of Object.entries(steps)) {
    result[step] = await sampled(items, async (item) => {
      const [name, given] = request(item);
      const { isError, content } = await client.callTool({ name, arguments: given });
      if (isError) throw new Error(content[0].text);
    });
  }
  await client.close();
  return result;
}

/** Our server, on a file of those facts. */
async function ourServer(triplets) {
  const graph = await open({ file: scratch("mcp/memory_graph.json") });
  await commitAll(graph, triplets);
  await graph.close();
  return { args: [pathOf("dist/package/cli.js"), "mcp", "--dir", scratch("mcp")] };
}

/** The reference server, likewise. */
function peerServer(triplets) {
  const names = new Set(triplets.flatMap(({ subject, object }) => [subject, object]));
  const lines = [
    ...[...names].map((name) => ({ type: "entity", name, entityType: "entity", observations: [] })),
    ...triplets.map((t) => ({ type: "relation", from: t.subject, to: t.object, relationType: t.relation })),
  ];
  const env = { MEMORY_FILE_PATH: scratch("peer.jsonl") };
  writeFileSync(env.MEMORY_FILE_PATH, lines.map((line) => JSON.stringify(line)).join("\n"));
  return { args: [pathOf("node_modules/@modelcontextprotocol/server-memory/dist/index.js")], env };
}

export async function mcp() {
  const { names, triplets } = facts(RELATIONS);
  const [other] = names;
  const ours = await overMcp(await ourServer(triplets), names.slice(-OUR_CALLS), {
    write: (subject) => ["commit", { triplets: [{ subject, relation: "called", object: other }] }],
    read: (name) => ["recall", { seedEntities: [name], depth: 1 }],
  });
  const peer = await overMcp(peerServer(triplets), names.slice(-PEER_CALLS), {
    write: (from) => ["create_relations", { relations: [{ from, to: other, relationType: "called" }] }],
    read: (name) => ["open_nodes", { names: [name] }],
  });
  return [
    faster("One write at 100,000 relations over MCP, against server-memory", ours.write.median, peer.write.median, 30),
    faster("The same, 99th percentile", ours.write.p99, peer.write.p99),
    faster("A one-hop read there", ours.read.median, peer.read.median, 30),
    faster("The same, 99th percentile", ours.read.p99, peer.read.p99),
  ];
}

async function commitMillis(relations) {
  const { names, triplets } = facts(relations);
  const graph = await open();
  await commitAll(graph, triplets);
  const { median } = await sampled(
    times(1000, (i) => ({ subject: names[i % names.length], relation: "met", object: `stranger ${i}` })),
    (triplet) => graph.commit({ triplets: [triplet] }),
  );
  await graph.close();
  return median;
}

export async function commit() {
  const large = await commitMillis(RELATIONS);
  return [within("One commit in memory at 100,000 relations, against 1,000", large, await commitMillis(1000))];
}

const userFact = (i, object = `value${i}`) => ({ subject: "user", relation: `trait${i}`, object });
const userFacts = (count) => times(count, (i) => userFact(i));
const askOfUser = (i) => ({ queryIntent: `what is the user's trait${i}?` });

/** The medians of the everyday steps where every fact is about the user. */
async function aboutUser(count) {
  const graph = await open();
  await commitAll(graph, userFacts(count));
  const some = times(100, (i) => i * 97);
  await graph.recall({ queryIntent: "user" }); // the first builds the index
  const recall = await sampled(some, (i) => graph.recall(askOfUser(i)));
  const seeded = await sampled(some, () => graph.recall({ seedEntities: ["user"] }));
  const supersede = await sampled(some, (i) => {
    const { subject, relation, object } = userFact(i, `changed${i}`);
    return graph.purge({ criteria: { subject, relation }, mode: "supersede", newRelation: { relation, object } });
  });
  await graph.close();
  return { recall: recall.median, seeded: seeded.median, supersede: supersede.median };
}

/** The peer has no search of relations, so the nearest read is of the one entity that has the answer. */
async function aboutUserOverMcp() {
  const [triplets, some] = [userFacts(RELATIONS), times(PEER_CALLS, (i) => i * 97)];
  const ours = await overMcp(await ourServer(triplets), some, { read: (i) => ["recall", askOfUser(i)] });
  const peer = await overMcp(peerServer(triplets), some, { read: (i) => ["open_nodes", { names: [`value${i}`] }] });
  return faster("Recall one of them over MCP, against server-memory", ours.read.median, peer.read.median, 10);
}

async function restating(sessions) {
  const graph = await open();
  const triplets = times(10, (i) => ({ subject: "user", relation: "likes", object: `thing ${i}` }));
  const restate = (session) => graph.commit({ triplets, sessionId: `session ${session}` });
  for (let session = 0; session < sessions - 100; session++) await restate(session);
  const { median } = await sampled(
    times(100, (i) => sessions + i),
    restate,
  );
  await graph.close();
  return median;
}

export async function oneUser() {
  const [large, small] = [await aboutUser(RELATIONS), await aboutUser(RELATIONS / 10)];
  return [
    within("Recall among 100,000 facts about the user, against 10,000", large.recall, small.recall, 2),
    within("The same, with the user as the seed and no question", large.seeded, small.seeded, 2),
    within("Supersede one of them", large.supersede, small.supersede, 2),
    await aboutUserOverMcp(),
    within(
      "Restate ten facts in the 3,000th session, against the 300th",
      await restating(3000),
      await restating(300),
      2,
    ),
  ];
}

/** Shapes of input that make careless code quadratic. */
export async function extremes() {
  const spokes = times(RELATIONS, (i) => ({ subject: "hub", relation: "holds", object: `spoke ${i}` }));
  const parallel = times(20_000, (i) => ({ subject: "a", relation: `relation ${i}`, object: "b" }));
  const { names } = facts(250_000);
  const cases = [
    ["Commit 20,000 relations between one pair", (graph) => commitAll(graph, parallel)],
    ["Query a hub of 100,000 edges", (graph) => graph.query({ name: "hub" }), spokes],
    ["Recall it", (graph) => graph.recall({ seedEntities: ["hub"], depth: 1 }), spokes],
    [
      "Index it, rename the hub and search",
      async (graph) => {
        await graph.search({ query: "hub" });
        await graph.entityUpdate({ name: "hub", rename: "core" });
        await graph.search({ query: "core" });
      },
      spokes,
    ],
    [
      "Read a text with 50,000 given names",
      (graph) => graph.ingest({ text: names.map((name) => `${name} came in.`).join("\n"), entities: names }),
    ],
    ["Read one line of 10 MB", (graph) => graph.ingest({ text: "Then Anna said that it was so. ".repeat(323_000) })],
  ];
  const rows = [];
  for (const [work, run, triplets = []] of cases) {
    const graph = await open();
    await commitAll(graph, triplets);
    rows.push({ work, ours: ms(await timed(() => run(graph))) });
    await graph.close();
  }
  return rows;
}
