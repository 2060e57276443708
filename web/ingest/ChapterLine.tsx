import { scriptOf } from "../i18n/index.ts";
import { type ChapterSummary, capitalised } from "../story/index.ts";
import { common } from "../ui/index.ts";
import { t } from "./strings.ts";

type Shown = Pick<ChapterSummary, "title" | "label" | "number" | "chars" | "missing"> & { text?: string | undefined };

export const headingOf = ({ title, label }: Shown): string => title || capitalised(label ?? common.notes);

/** A chapter, stored or not, by her own number. One with no title shows how it opens. */
export function ChapterLine({ chapter, link }: { chapter: Shown; link?: string }) {
  const title = chapter.title || chapter.text || headingOf(chapter);
  return (
    <>
      <span class="chapter-number">{!chapter.missing && chapter.number}</span>
      <a
        class={link ? "name prose grow clipped" : "prose grow clipped unlinked"}
        href={link}
        title={chapter.text}
        lang={scriptOf(title)}
      >
        {title}
      </a>
      <span class="count">{t.chars({ n: chapter.chars })}</span>
    </>
  );
}
