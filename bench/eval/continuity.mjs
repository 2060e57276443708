import { holds, inNewGraph, Mean } from "./data.mjs";

/** Notices are reminders, so they are neither catches nor alarms. */
async function alarms(graph) {
  const { findings } = await graph.check({ limit: 1000 });
  return findings.filter(({ severity }) => severity !== "notice");
}

/** Checks a book that holds a case. `scenes` gives the number of the chapter that holds each of the case's own. */
async function score(story, texts, scenes, { caught, alarmed }) {
  const raised = await inNewGraph(async (graph) => {
    for (const [i, text] of texts.entries()) await graph.ingest({ text, ch: i + 1, entities: story.entities });
    return alarms(graph);
  });
  const quotes = ({ evidence }, n) =>
    evidence.some(({ ch, quote }) => ch === scenes[n - 1] && holds(story.chapters[n - 1], quote));
  if (!story.expect) {
    alarmed.add(raised.some((finding) => scenes.some((_, i) => quotes(finding, i + 1))));
    return;
  }
  // A catch has the right kind and truly quotes each chapter. A misspelt name needs only the misspelling.
  const { kind, chapters } = story.expect;
  const needed = chapters.slice(kind === "name_variant" ? 1 : 0);
  caught.add(raised.some((finding) => finding.kind === kind && needed.every((n) => quotes(finding, n))));
}

const HOST_CHAPTERS = 11;

function opening(data, file) {
  return inNewGraph(async (graph) => {
    await graph.ingest({ ...data.manuscript(file), discover: false });
    const texts = [];
    for (let ch = 1; ch <= HOST_CHAPTERS; ch++) texts.push((await graph.chapter({ ch })).text);
    return texts;
  });
}

/** Puts a scene at the first paragraph break past the middle of a chapter. */
function withScene(text, scene, lang) {
  const cut = Math.max(0, text.indexOf(lang === "en" ? "\n\n" : "\n", Math.floor(text.length / 2)));
  return [text.slice(0, cut), scene, text.slice(cut)].join("\n\n");
}

/** The host's own calendar would bear on a date or an age. */
const isTimeless = ({ id, why }) => !id.includes("-time-") && !/\bage|\byears?\b/.test(why);

export async function* continuity(data) {
  const hosted = { caught: new Mean(), alarmed: new Mean() };
  const hosts = {};
  for (const [lang, file] of Object.entries(data.json("continuity/hosts.json")))
    hosts[lang] = await opening(data, file);
  for (const [name, file] of Object.entries({ "Planted errors": "cases", "State slips": "states" })) {
    const alone = { caught: new Mean(), alarmed: new Mean() };
    for (const line of data.text(`continuity/${file}.jsonl`).split("\n").filter(Boolean)) {
      const story = JSON.parse(line);
      const own = story.chapters.map((_, i) => i + 1);
      await score(story, story.chapters, own, alone);
      if (!isTimeless(story)) continue;
      const scenes = own.map((n) => 3 * n - 1);
      const texts = hosts[story.lang].map((text, i) => {
        const scene = story.chapters[scenes.indexOf(i + 1)];
        return scene ? withScene(text, scene, story.lang) : text;
      });
      await score(story, texts, scenes, hosted);
    }
    yield [`${name} caught`, alone.caught];
    yield [`${name}: clean cases with a false alarm`, alone.alarmed];
  }
  yield ["Slips caught inside a real book", hosted.caught];
  yield ["Clean cases with a false alarm inside a real book", hosted.alarmed];

  const published = new Mean();
  for (const file of data.json("continuity/published.json")) {
    await inNewGraph(async (graph) => {
      await graph.ingest(data.manuscript(`books/${file}`));
      published.add((await alarms(graph)).length, (await graph.chapters()).total);
    });
  }
  yield ["Errors and warnings per chapter of published novels", published];
}
