// What the writer calls each chapter. The engine's ch only orders them, and is never shown.
import { Contents } from "mnemograph";
import { graph, project } from "../engine/project.ts";
import { language } from "../i18n/index.ts";
import { createStore } from "../ui/index.ts";

/** Every chapter of the open project, whatever "as of" says. The whole page renders again when it changes. */
export const contents = createStore(new Contents([], language.get()));

export function keepContentsCurrent(): void {
  let latest = 0;
  async function read() {
    const mine = ++latest;
    const now = await Contents.read(graph, language.get()).catch(() => new Contents([], language.get()));
    if (mine === latest) contents.set(now);
  }
  project.watch((now, before) => now.revision !== before.revision && read());
  language.watch(read);
  void read();
}

export const capitalised = (label: string): string => label.replace(/^[a-z]/, (first) => first.toUpperCase());

/** For the middle of a sentence: "chapter 12", "Book Two, chapter 3", "Interlude". */
export const chapterName = (ch: number): string => contents.get().label(ch);

/** For a margin: "ch. 12". */
export const shortened = (label: string): string => label.replace(/\bchapter (?=\d)/, "ch. ");

export const shortChapterName = (ch: number): string => shortened(chapterName(ch));

/** The bare number, where that says it all. */
export function chapterNumber(ch: number): string | undefined {
  return /^(?:chapter |第)([\d.]+)章?$/.exec(chapterName(ch))?.[1];
}
