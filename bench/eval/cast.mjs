import { inNewGraph, Mean } from "./data.mjs";

/** A form that the text uses less often is left out of the pairs. */
const FEWEST_USES = 3;

export function keyOf(name) {
  const words = name.toLowerCase().replaceAll("’", "'").replace(/[._]/g, "").trim().split(/\s+/);
  return words.slice(words.length > 1 && words[0] === "the" ? 1 : 0).join(" ");
}

export const keysOf = ({ name, aliases }) => [...new Set([name, ...aliases].map(keyOf))];

/** Lists each labelled form with its person, and the rank of the first listed character that has it, or -1. */
function placeForms(people, characters) {
  const listed = characters.map(keysOf);
  const forms = new Map();
  for (const person of people) {
    for (const [name, uses] of Object.entries(person.names)) {
      const rank = listed.findIndex((keys) => keys.includes(keyOf(name)));
      forms.set(keyOf(name), { person, uses, rank });
    }
  }
  return [...forms.values()];
}

/** A listed character stands only for the person whose forms it holds most uses of, so lumping people gains nothing. */
function rankPeople(forms, count) {
  const ranks = new Map();
  for (let rank = count - 1; rank >= 0; rank--) {
    const held = forms.filter((form) => form.rank === rank);
    const weight = (person) => held.reduce((sum, form) => sum + (form.person === person ? form.uses : 0), 0);
    const [likeliest] = held.map(({ person }) => person).sort((a, b) => weight(b) - weight(a));
    if (likeliest) ranks.set(likeliest, rank);
  }
  return ranks;
}

function scorePeople(labels, characters, means) {
  const forms = placeForms(labels.characters, characters);
  const ranks = rankPeople(forms, characters.length);
  const leads = labels.characters.filter(({ main }) => main);
  for (const person of leads) means["main characters found"].add(ranks.get(person) < 2 * leads.length);
  const top = labels.top ?? leads.length;
  means["top of the list real"].add([...ranks.values()].filter((rank) => rank < top).length, top);

  const common = forms.filter(({ uses }) => uses >= FEWEST_USES);
  for (const [i, a] of common.entries()) {
    for (const b of common.slice(i + 1).filter(({ person }) => person.main || a.person.main)) {
      const [same, joined] = [a.person === b.person, a.rank >= 0 && a.rank === b.rank];
      if (joined) means["joined names right"].add(same);
      if (same) means["names joined"].add(joined);
    }
  }
}

function scoreSettings({ places = [], factions = [] }, entities, means) {
  const wanted = [...places, ...factions];
  const settings = entities.filter(({ type }) => ["location", "faction"].includes(type));
  const shown = settings.slice(0, 2 * wanted.length).flatMap(keysOf);
  for (const name of wanted) means["places and factions found"].add(shown.includes(keyOf(name)));
}

/** Only who is related to whom counts, not the direction or the wording. */
async function scoreRelations(labels, characters, graph, means) {
  const personWith = (keys) =>
    labels.characters.findIndex(({ names }) => Object.keys(names).some((name) => keys.includes(keyOf(name))));
  const link = (...people) => String(people.sort());
  const people = new Map(characters.map((character) => [character.name, personWith(keysOf(character))]));
  const stated = new Set();
  for (const [name, person] of people) {
    const { relations } = person < 0 ? { relations: [] } : await graph.query({ name });
    for (const ends of relations.map(({ from, to }) => [people.get(from), people.get(to)])) {
      if (ends.every((end) => end >= 0)) stated.add(link(...ends));
    }
  }
  const wanted = new Set(labels.relations.map(({ a, b }) => link(personWith([keyOf(a)]), personWith([keyOf(b)]))));
  for (const pair of wanted) means["relations found"].add(stated.has(pair));
  for (const pair of stated) means["relations right"].add(wanted.has(pair));
}

const FIGURES = [
  "main characters found",
  "top of the list real",
  "joined names right",
  "names joined",
  "places and factions found",
  "relations found",
  "relations right",
];

export async function* cast(data) {
  for (const [group, books] of data.groups("cast")) {
    const means = Object.fromEntries(FIGURES.map((figure) => [figure, new Mean()]));
    for (const labels of books) {
      await inNewGraph(async (graph) => {
        await graph.ingest(data.manuscript(labels.text));
        const { entities } = await graph.entities({ limit: 1000 });
        const characters = entities.filter(({ type }) => type === "character");
        scorePeople(labels, characters, means);
        scoreSettings(labels, entities, means);
        if (labels.relations) await scoreRelations(labels, characters, graph, means);
      });
    }
    for (const figure of FIGURES) yield [`Cast, ${group}: ${figure}`, means[figure]];
  }
}
