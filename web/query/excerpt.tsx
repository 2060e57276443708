// Chooses what to show of a search hit, from where the engine says that it matches.
import type { ComponentChildren } from "preact";
import { type Result, unwrapped } from "../story/index.ts";

type Spans = NonNullable<Result<"search">["results"][number]["spans"]>;

/** How much of a long hit is shown, and how much of that comes before the first word sought. */
const SPACED = { length: 220, lead: 90 };
const UNSPACED = { length: 110, lead: 45 };
const WORDS = new Intl.Segmenter(undefined, { granularity: "word" });
const CJK = /[\u2e80-\u9fff]/;

/** The text from its best sentence on, with the words marked. */
export function excerptOf(content: string, { sentence, words }: Spans): ComponentChildren {
  const { length, lead } = CJK.test(content) ? UNSPACED : SPACED;
  const wordStart = (index: number) => WORDS.segment(content).containing(index)?.index ?? index;
  const first = words.find(({ start }) => start >= sentence.start)?.start ?? 0;
  const start = wordStart(Math.max(sentence.start, first - lead));
  const end = wordStart(start + length);
  // Where plain text and marks take turns to begin.
  const inside = words.filter((word) => word.start >= start && word.end <= end);
  const edges = [start, ...inside.flatMap((word) => [word.start, word.end])];
  return [
    start > sentence.start && "…",
    ...edges.map((from, i) => {
      const part = unwrapped(content.slice(from, edges[i + 1] ?? end));
      return i % 2 ? <mark key={from}>{part}</mark> : part;
    }),
    end < content.length && "…",
  ];
}
