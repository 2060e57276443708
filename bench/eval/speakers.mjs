import { keyOf, keysOf } from "./cast.mjs";
import { inNewGraph, Mean } from "./data.mjs";

const SPACE = /\s/g;
/** So many characters before a line are looked for with it, since a short line recurs. */
const LEAD = 12;

/** The book with no white space, which reading may change, and the stretches of it that each speaker is given. */
async function attribute(graph) {
  let book = "";
  const stretches = [];
  for (const { ch } of (await graph.chapters({ limit: 1000 })).chapters) {
    const { text, quotes } = await graph.chapter({ ch });
    let copied = 0;
    const copyTo = (end) => {
      book += text.slice(copied, end).replace(SPACE, "");
      copied = end;
      return book.length;
    };
    for (const { start, end, speaker } of quotes) stretches.push({ from: copyTo(start), to: copyTo(end), speaker });
    copyTo(text.length);
  }
  return { book, stretches };
}

/** A character is the labelled person who has the first of her names that anyone has. */
export async function labelCharacters(graph, people) {
  const owners = new Map(Object.entries(people).flatMap(([label, names]) => names.map((name) => [keyOf(name), label])));
  const { entities } = await graph.entities({ limit: 1000 });
  return new Map(entities.map((entity) => [entity.name, owners.get(keysOf(entity).find((key) => owners.has(key)))]));
}

export async function* speakers(data) {
  for (const [group, books] of data.groups("speakers")) {
    const [attributed, right] = [new Mean(), new Mean()];
    for (const { text, people, quotes } of books) {
      await inNewGraph(async (graph) => {
        await graph.ingest(data.manuscript(text));
        const [source, labels, { book, stretches }] = [
          data.text(text),
          await labelCharacters(graph, people),
          await attribute(graph),
        ];
        let searched = 0;
        for (const [start, end, label] of quotes) {
          const [lead, line] = [source.slice(Math.max(0, start - LEAD), start), source.slice(start, end)].map((s) =>
            s.replace(SPACE, ""),
          );
          const at = book.indexOf(lead + line, searched);
          const middle = at + lead.length + Math.floor(line.length / 2);
          const speaker = at >= 0 && stretches.find(({ from, to }) => from <= middle && middle < to)?.speaker;
          searched = Math.max(searched, at);
          attributed.add(labels.get(speaker) === label);
          if (speaker) right.add(labels.get(speaker) === label);
        }
      });
    }
    yield [`Speakers, ${group}: lines given to the right person`, attributed];
    yield [`Speakers, ${group}: the same, of those given to anyone`, right];
  }
}
