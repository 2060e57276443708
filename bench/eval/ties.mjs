import { inNewGraph, Mean } from "./data.mjs";
import { labelCharacters } from "./speakers.mjs";

const JUNIOR_OF = {
  parent: "child",
  grandparent: "grandchild",
  uncle: "nephew",
  foster_parent: "foster_child",
  teacher: "student",
  master: "servant",
};
const inverse = (kind) => JUNIOR_OF[kind] ?? Object.keys(JUNIOR_OF).find((k) => JUNIOR_OF[k] === kind) ?? kind;
const NOT_KIN = ["lover", "friend", "enemy", "teacher", "student", "master", "servant"];
/** The labels say nothing of these. */
const UNLABELLED = ["colleague", "member", "resident", "owner", "other"];

/** Who is the first to someone who is the second to a third is so to the third. The order matters. */
const IMPLIED = [
  ["child", "parent", "sibling"],
  ["parent", "parent", "grandparent"],
  ["sibling", "parent", "uncle"],
  ["child", "uncle", "cousin"],
  ["spouse", "uncle", "uncle"],
  ["parent", "spouse", "in_law"],
  ["sibling", "spouse", "in_law"],
];

/** Ties, each held from both sides. */
class Ties {
  #all = new Map();

  add(from, kind, to) {
    this.#all
      .set(`${from} ${kind} ${to}`, [from, kind, to])
      .set(`${to} ${inverse(kind)} ${from}`, [to, inverse(kind), from]);
  }

  has = (from, kind, to) => this.#all.has(`${from} ${kind} ${to}`);
  of = (kind) => [...this.#all.values()].filter((tie) => tie[1] === kind);

  /** The far ends of each chain of two ties. */
  chains(first, second) {
    const seconds = this.of(second);
    return this.of(first).flatMap(([from, , middle]) =>
      seconds.filter(([start, , to]) => start === middle && to !== from).map(([, , to]) => [from, to]),
    );
  }
}

/** The labelled ties, with all that the family tree implies. */
function trueTies({ people, key, also }) {
  const [tree, listed] = [new Ties(), [...key, ...also]];
  for (const [child, { parents = [] }] of Object.entries(people)) for (const p of parents) tree.add(p, "parent", child);
  for (const tie of listed) if (tie[1] === "spouse") tree.add(...tie);
  for (const [first, second, kind] of IMPLIED) for (const [a, b] of tree.chains(first, second)) tree.add(a, kind, b);
  for (const [a, sibling] of tree.chains("spouse", "sibling"))
    for (const [start, , b] of tree.of("spouse")) if (start === sibling) tree.add(a, "in_law", b);
  for (const [a, b] of tree.chains("spouse", "parent")) if (!tree.has(a, "parent", b)) tree.add(a, "foster_parent", b);
  for (const [a, , b] of tree.of("spouse")) tree.add(a, "lover", b);
  for (const tie of listed) tree.add(...tie);
  return tree;
}

export const isDead = ({ tags }) => ["dead", "已故", "死亡"].includes(tags.status);

async function score(graph, book, means) {
  const names = Object.fromEntries(Object.entries(book.people).map(([label, person]) => [label, person.names]));
  const [labels, truth, stated, dead] = [await labelCharacters(graph, names), trueTies(book), new Ties(), new Set()];
  for (const [name, label] of labels) {
    if (!label) continue;
    const { entity, relations } = await graph.query({ name, limit: 1000 });
    if (isDead(entity)) dead.add(label);
    for (const { from, kind, to } of relations) {
      const tie = [labels.get(from), kind, labels.get(to)];
      if (!tie.every(Boolean) || UNLABELLED.includes(kind) || stated.has(...tie)) continue;
      stated.add(...tie);
      means[NOT_KIN.includes(kind) ? "others" : "kin"].add(truth.has(...tie));
    }
  }
  for (const [from, kind, to] of book.key) {
    const kinds = kind === "spouse" || kind === "lover" ? ["spouse", "lover"] : [kind];
    means.key.add(kinds.some((k) => stated.has(from, k, to) && truth.has(from, k, to)));
  }
  for (const [label, person] of Object.entries(book.people)) {
    if (person.dead === "during") means.dying.add(dead.has(label));
    if (dead.has(label)) means.dead.add(Boolean(person.dead));
  }
}

export async function* ties(data) {
  const means = { kin: new Mean(), others: new Mean(), dying: new Mean(), dead: new Mean() };
  for (const [group, books] of data.groups("ties")) {
    means.key = new Mean();
    for (const book of books) {
      await inNewGraph(async (graph) => {
        await graph.ingest(data.manuscript(book.text));
        await score(graph, book, means);
      });
    }
    yield [`Ties, ${group}: key ties found`, means.key];
  }
  yield ["Ties: stated kinships that are true", means.kin];
  yield ["Ties: other stated ties that are true", means.others];
  yield ["Deaths found", means.dying];
  yield ["Deaths stated that are true", means.dead];
}
