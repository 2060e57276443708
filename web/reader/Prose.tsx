import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { href, useAsOf, useRoute, wholeNumber } from "../app/route.ts";
import { scriptOf } from "../i18n/index.ts";
import { type Chapter, unwrapped } from "../story/index.ts";
import { type Extent, locate } from "./locate.ts";

/** A book with no headings is one chapter. Past this length, only what is in sight is laid out. */
const MANY_PARAGRAPHS = 400;

/** A chapter's text, with its names marked and the quote, if it has one, brought into sight. */
export function Prose({ chapter, quote }: { chapter: Chapter; quote: string | undefined }) {
  const root = useRef<HTMLDivElement>(null);
  const asOf = useAsOf();
  const start = wholeNumber(useRoute().params.start);
  const paragraphs = useMemo(() => typeset(chapter, locate(chapter.text, quote, start)), [chapter, quote, start, asOf]);
  useLayoutEffect(() => {
    const sentence = root.current?.querySelector("mark");
    if (sentence) sentence.scrollIntoView({ block: "center" });
    else root.current?.closest(".reader-scroll")?.scrollTo(0, 0);
  }, [chapter.id, quote, start]);
  return (
    <div
      ref={root}
      class={chapter.paragraphs.length > MANY_PARAGRAPHS ? "chapter-text long" : "chapter-text"}
      lang={scriptOf(chapter.text)}
    >
      {paragraphs}
    </div>
  );
}

function typeset({ text, paragraphs, mentions }: Chapter, found: Extent | undefined): ComponentChildren {
  let next = 0;

  function plain(start: number, end: number): ComponentChildren {
    const from = Math.max(start, found?.start ?? end);
    const to = Math.min(end, found?.end ?? start);
    const part = (a: number, b: number) => unwrapped(text.slice(a, b));
    return from < to ? [part(start, from), <mark key={from}>{part(from, to)}</mark>, part(to, end)] : part(start, end);
  }

  return paragraphs.map(({ start, end }) => {
    const parts: ComponentChildren[] = [];
    let at = start;
    for (let mention = mentions[next]; mention && mention.start < end; mention = mentions[++next]) {
      const until = Math.min(mention.end, end);
      // Hundreds of names would bury the keyboard, which has the list under the title instead.
      parts.push(
        plain(at, mention.start),
        <a href={href("query", { name: mention.name })} title={mention.name} tabIndex={-1} draggable={false}>
          {plain(mention.start, until)}
        </a>,
      );
      at = until;
    }
    return (
      <p key={start} class={text[start] === "「" ? "speech" : undefined}>
        {parts}
        {plain(at, end)}
      </p>
    );
  });
}
