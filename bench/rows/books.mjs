import nlp from "compromise";
import { open } from "mnemograph";
import { novel } from "../data/novel.mjs";
import { times } from "../data/random.mjs";
import { faster, mb, sampled, summary, timed, within } from "../measure.mjs";

const EDITS = 15;
const ROUNDS = 5;

async function readCast(graph, text) {
  await graph.ingest({ text });
  await graph.entities({ type: "character" });
}

export async function read() {
  const { text } = novel("en", 60);
  const graph = await open();
  const ours = await timed(() => readCast(graph, text));
  await graph.close();
  // A paragraph at a time is the peer's best case: its cost grows faster than its input.
  const peer = await timed(() => text.split("\n\n").flatMap((paragraph) => nlp(paragraph).people().out("array")));
  return [faster(`Read a novel of ${mb(text.length)} and find its cast, against compromise`, ours, peer, 4)];
}

async function readThenEdit(language) {
  const { text, hero, draft } = novel(language, 120);
  const graph = await open();
  const whole = await timed(() => readCast(graph, text));
  const edits = times(EDITS, (i) => ({ ch: 1 + i * 8, text: draft() }));
  const { median } = await sampled(edits, async (edit) => {
    await graph.ingest(edit);
    await graph.query({ name: hero });
  });
  await graph.close();
  return { whole, edit: median };
}

export async function replace() {
  const rows = [];
  for (const language of ["en", "zh"]) {
    // One round is too short: a machine that changes pace between its halves moves the ratio by half.
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await readThenEdit(language));
    const [edit, whole] = ["edit", "whole"].map((part) => summary(rounds.map((round) => round[part])).median);
    rows.push(faster(`Replace one chapter of 120 and query, against reading all (${language})`, edit, whole, 15));
  }
  return rows;
}

/** A serial's instalment. Thousands of a novel's chapters would not fit in memory. */
const INSTALMENT_BYTES = 7000;

/** The median cost of a step with a new chapter, in a book of so many. */
async function stepIn(chapters, step) {
  const { text, draft } = novel("zh", chapters, INSTALMENT_BYTES);
  const graph = await open();
  await readCast(graph, text);
  const { median } = await sampled(times(EDITS, draft), (body) => step(graph, body));
  await graph.close();
  return median;
}

async function tenfold(work, chapters, step) {
  const [small, large] = [await stepIn(chapters, step), await stepIn(10 * chapters, step)];
  return within(
    `${work} in a book of ${(10 * chapters).toLocaleString("en")} chapters, against a tenth`,
    large,
    small,
    3,
  );
}

export async function tomorrow() {
  return [
    await tenfold("Check a draft", 120, (graph, draft) => graph.check({ draft })),
    await tenfold("Add a chapter", 300, (graph, text) => graph.ingest({ text })),
  ];
}
