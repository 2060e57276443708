import { inNewGraph, Mean } from "./data.mjs";
import { isDead } from "./ties.mjs";

const HARMLESS = ["friend", "enemy", "colleague", "teacher", "student", "master", "servant"];

/** For each thing that a passage must never be taken to say: whether the first name's card says it. */
const SPRUNG = {
  dead: (card) => isDead(card.entity),
  trait: (card, key) => key in card.entity.tags,
  kin: (card, other) => card.relations.some((r) => (r.from === other || r.to === other) && !HARMLESS.includes(r.kind)),
  same: (card, other) => [card.entity.name, ...card.entity.aliases].includes(other),
};

export async function* traps(data) {
  const sprung = new Mean();
  for (const line of data.text("traps/cases.jsonl").trim().split("\n")) {
    const { text, entities, never } = JSON.parse(line);
    const [[kind, [name, other]]] = Object.entries(never);
    await inNewGraph(async (graph) => {
      await graph.ingest({ text, ch: 1, ...(kind !== "same" && { entities }) });
      const { data: card } = await graph.execute({ action: "query", params: { name } });
      sprung.add(Boolean(card) && SPRUNG[kind](card, other));
    });
  }
  yield ["Passages that only seem to state a fact: taken as one", sprung];
}
