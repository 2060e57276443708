// What the author calls each chapter, for a program that shows chapters to her or asks her for one.
import type { ChaptersParams, ChaptersResult } from "./generated/actions.js";

type Chapter = ChaptersResult["chapters"][number];
type Listed = Chapter & { ch: number; label: string };

const PAGE = 1000;
const FIRST_LABELS = { en: "chapter 0", zh: "第0章", ja: "第0章" };

/** The same for "Ch. 12", "chapter 12" and "第１２話". */
const keyOf = (typed: string): string =>
  typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\b(?:chapter|ch|episode|ep)\.?\s*(?=\d)|第\s*(?=\d+\s*[章回话話集]?$)|(?<=\d)\s*[章回话話集]$/g, "")
    .replace(/[\s,]+/g, "");

export class Contents {
  readonly chapters: readonly Listed[];
  readonly #byCh: Map<number, Listed>;
  /** Those that she counts, after a chapter 0 from which an empty book counts on. */
  readonly #counted: Pick<Listed, "ch" | "label" | "number" | "part">[];

  constructor(chapters: readonly Chapter[] = [], language?: ChaptersParams["language"]) {
    this.chapters = chapters.filter((chapter): chapter is Listed => chapter.ch !== null);
    this.#byCh = new Map(this.chapters.map((chapter) => [chapter.ch, chapter]));
    const counted = this.chapters.filter(({ number, missing }) => /^\d+$/.test(number ?? "") && !missing);
    this.#counted = [{ ch: 0, label: FIRST_LABELS[language ?? "en"], number: "0", part: 1 }, ...counted];
  }

  static async read(
    graph: { chapters(params: ChaptersParams): Promise<ChaptersResult> },
    language?: ChaptersParams["language"],
  ): Promise<Contents> {
    const all: Chapter[] = [];
    for (;;) {
      const { chapters, total } = await graph.chapters({ language, offset: all.length, limit: PAGE });
      if (all.push(...chapters) >= total || chapters.length === 0) return new Contents(all, language);
    }
  }

  at(ch: number): Listed | undefined {
    return this.#byCh.get(ch);
  }

  /** Such as "chapter 12", "Book Two, chapter 3" or "Interlude". A chapter that is not written yet counts on. */
  label(ch: number): string {
    const written = this.at(ch);
    const from = this.#counted.findLast((counted) => counted.ch <= ch);
    if (written || !from) return written?.label ?? String(ch);
    const number = Number(from.number) + ch - from.ch - this.#between(from.ch, ch);
    return from.label.replace(/\d+(\D*?)(?: \(\d+\))?$/, `${number}$1`);
  }

  /**
   * The ch of each chapter that she may mean by a label, a title, her own number, or "2:3" for the third of the second
   * volume. A number may be that of a chapter not yet written.
   */
  find(typed: string): number[] {
    const key = keyOf(typed);
    const [, part, number] = /^(?:(\d{1,3}):)?(\d{1,6}(?:\.\d+)?)$/.exec(key) ?? [];
    const inPart = (chapter: { part?: number | undefined }) => !part || chapter.part === Number(part);
    const tests: ((chapter: Listed) => boolean)[] = [
      ({ label }) => keyOf(label) === key,
      (chapter) => chapter.number === number?.replace(/^0+\B/, "") && !!number && inPart(chapter),
      ({ title }) => key !== "" && !number && keyOf(title).includes(key),
    ];
    for (const test of tests) {
      const found = this.chapters.filter(test);
      if (found.length > 0) return found.map(({ ch }) => ch);
    }
    const wanted = Number(number ?? /(\d+)$/.exec(key)?.[1]);
    const from = this.#counted.findLast((counted) => inPart(counted) && Number(counted.number) <= wanted);
    if (!from || !Number.isInteger(wanted)) return [];
    const next = this.#counted.find((counted) => counted.ch > from.ch)?.ch ?? Number.POSITIVE_INFINITY;
    const ch = from.ch + wanted - Number(from.number) + this.#between(from.ch, next);
    return ch < next && (number || keyOf(this.label(ch)) === key) ? [ch] : [];
  }

  #between(after: number, before: number): number {
    return this.chapters.filter(({ ch }) => after < ch && ch < before).length;
  }
}
