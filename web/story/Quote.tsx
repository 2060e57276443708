import { hrefHere } from "../app/route.ts";
import { scriptOf } from "../i18n/index.ts";
import { common } from "../ui/index.ts";
import { capitalised, chapterName, chapterNumber, shortChapterName } from "./chapters.ts";
import { t } from "./strings.ts";
import { marked, unwrapped } from "./text.tsx";
import type { ChapterSummary, Evidence } from "./types.ts";

/** A chapter or a page of notes, and perhaps a sentence in it. */
type Source = Pick<Evidence, "ch"> & Partial<Evidence> & { start?: number };

/** Enough to find any sentence again, and short enough for an address. */
const QUOTE_IN_ADDRESS = 400;

/** The address that opens a passage beside the current view. */
export function passageHref({ ch, notes, quote, start }: Source, { edit = false } = {}): string {
  const opening = quote && [...quote].slice(0, QUOTE_IN_ADDRESS).join("");
  return hrefHere({ at: notes ?? ch, quote: opening, start, edit: edit ? 1 : undefined });
}

export const inText = (source: Source): boolean => source.ch !== null || source.notes !== undefined;

export const placeOf = ({ ch }: Source): string => (ch === null ? common.notes : capitalised(shortChapterName(ch)));

export const titleOf = ({ ch, title }: { ch: number | null; title: string }): string =>
  title || (ch === null ? common.notes : capitalised(chapterName(ch)));

/** The title, after the chapter's label unless it already shows that. */
export function numberedTitle({ ch, title, number }: ChapterSummary): string {
  if (ch === null || !title) return titleOf({ ch, title });
  const bare = chapterNumber(ch);
  const countsItself = /^第[\d.]+.$/.test(chapterName(ch)) && /^第.{1,8}[章回话話]/.test(title);
  if (countsItself || chapterName(ch) === title || (bare && title.match(/\d+/)?.[0] === number)) return title;
  return `${bare ?? capitalised(chapterName(ch))} · ${title}`;
}

/** Where a fact came from: a link to its sentence, or failing that to its chapter. */
export function SourceLinks({ evidence, ch }: { evidence: Evidence[]; ch: number | null }) {
  const sources: Source[] = evidence.length > 0 ? evidence : [{ ch }];
  return (
    <span class="sources">
      {sources.filter(inText).map((source) => (
        <a
          key={`${source.ch} ${source.quote}`}
          class="source"
          href={passageHref(source)}
          title={source.quote ?? t.openPassage}
        >
          {placeOf(source)}
        </a>
      ))}
    </span>
  );
}

/** A sentence of the book, which opens in its chapter. */
export function Quote({
  source,
  words = [],
  caption,
}: {
  source: Evidence;
  words?: readonly string[];
  caption?: string | null;
}) {
  return (
    <blockquote class="quote">
      {caption && <small>{caption}</small>}
      <span class="prose" lang={scriptOf(source.quote)}>
        {marked(unwrapped(source.quote), words)}
      </span>{" "}
      <SourceLinks evidence={[source]} ch={source.ch} />
    </blockquote>
  );
}
