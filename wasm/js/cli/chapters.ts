// The command speaks of chapters as their author does. Only --ch and --json have the engine's own numbers.
import { Contents } from "../contents.js";
import { MnemographError } from "../errors.js";
import type { Graph } from "../graph.js";

/** A flag's value that names a chapter in her way. */
export class TypedChapter {
  constructor(readonly typed: string) {}
}

let contents = new Contents();

/** Reads the names that `chapterName` gives. */
export async function learnChapterNames(graph: Graph): Promise<void> {
  contents = await Contents.read(graph);
}

export const shortLabel = (label: string): string => label.replace(/\bchapter (?=\d)/, "ch ");

export const chapterName = (ch: number): string => shortLabel(contents.label(ch));

/** The parameters with the ch of each chapter that was typed. */
export async function withChapters(graph: Graph, params: unknown): Promise<unknown> {
  const entries = Object.entries(params ?? {});
  if (!entries.some(([, value]) => value instanceof TypedChapter)) return params;
  await learnChapterNames(graph);
  return Object.fromEntries(
    entries.map(([name, value]) => [name, value instanceof TypedChapter ? chOf(value) : value]),
  );
}

function chOf({ typed }: TypedChapter): number {
  const [ch, ...others] = contents.find(typed);
  if (ch === undefined)
    throw new MnemographError("invalid", `no chapter is called "${typed}"; give its number or its title`, {
      reason: "no_chapter_named",
    });
  if (others.length === 0) return ch;
  const labels = [ch, ...others.slice(0, 3)].map((one) => `"${contents.label(one)}"`).join(", ");
  throw new MnemographError("invalid", `"${typed}" fits several chapters; give one in full, such as ${labels}`, {
    reason: "several_chapters",
  });
}
