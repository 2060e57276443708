import { go } from "../app/route.ts";
import { scriptOf } from "../i18n/index.ts";
import { type ChapterSummary, numberedTitle, passageHref, titleOf } from "../story/index.ts";
import { Button, Icon } from "../ui/index.ts";
import { t } from "./strings.ts";

interface ContentsProps {
  chapters: ChapterSummary[];
  /** The place of the open chapter among them, or -1. */
  index: number;
  /** What is open, if it is not among them. */
  other: string | undefined;
}

export function Contents({ chapters, index, other }: ContentsProps) {
  const open = (chapter: ChapterSummary | undefined) => chapter && go(passageHref({ ch: chapter.ch }));
  return (
    <div class="reader-contents">
      <Button
        variant="quiet"
        icon="left"
        label={t.previous}
        disabled={index <= 0}
        onClick={() => open(chapters[index - 1])}
      />
      <select aria-label={t.goTo} value={index} onChange={(event) => open(chapters[Number(event.currentTarget.value)])}>
        {index < 0 && <option value={-1}>{other ?? t.goTo}</option>}
        {chapters.map((chapter, i) => (
          <option key={chapter.id} value={i}>
            {numberedTitle(chapter)}
          </option>
        ))}
      </select>
      <Button
        variant="quiet"
        icon="right"
        label={t.next}
        disabled={index >= chapters.length - 1}
        onClick={() => open(chapters[index + 1])}
      />
    </div>
  );
}

/** Ends a chapter's text, so that reading on takes no scrolling back. */
export function ReadOn({ chapter }: { chapter: ChapterSummary }) {
  const title = titleOf(chapter);
  return (
    <a class="button read-on" href={passageHref({ ch: chapter.ch })}>
      <span class="clipped" lang={scriptOf(title)}>
        {title}
      </span>
      <Icon name="arrow" />
    </a>
  );
}
