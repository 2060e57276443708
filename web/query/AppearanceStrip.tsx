import { useState } from "preact/hooks";
import { go, useAsOf } from "../app/route.ts";
import { graph } from "../engine/index.ts";
import {
  capitalised,
  chapterName,
  chapterNumber,
  type Profile,
  passageHref,
  Section,
  shortChapterName,
  story,
  useChapterSpan,
} from "../story/index.ts";
import { toastError } from "../ui/index.ts";
import { t } from "./strings.ts";

/** The strip is drawn one unit to a chapter, and this many units high. */
const HEIGHT = 100;
const SHORTEST_BAR = 10;
/** A short book gets narrow bars rather than slabs. */
const WIDEST_BAR_PX = 44;

/** A bar for each chapter that names the entity. It is one tab stop: arrows move along it, and Enter opens. */
export function AppearanceStrip({ profile: { entity, appearances } }: { profile: Profile }) {
  const asOf = useAsOf();
  const span = useChapterSpan(asOf);
  const [at, setAt] = useState<number>();
  const { min: first, max: last } = span ?? { min: 1, max: entity.lastSeen ?? 1 };
  const chapters = last - first + 1;
  const most = appearances.reduce((largest, { count }) => Math.max(largest, count), 1);
  const pointed = at === undefined ? undefined : appearances[at];
  const caption = pointed
    ? `${capitalised(chapterName(pointed.ch))} · ${story.mentions({ n: pointed.count })}`
    : t.appearsIn({ n: appearances.length });

  function nearest(event: MouseEvent, strip: Element): number {
    const { left, width } = strip.getBoundingClientRect();
    const ch = first + ((event.clientX - left) / width) * chapters - 0.5;
    const distances = appearances.map((appearance) => Math.abs(appearance.ch - ch));
    return distances.indexOf(Math.min(...distances));
  }

  function open(index: number) {
    const ch = appearances[index]?.ch;
    if (ch === undefined) return;
    graph.chapter({ ch, asOf }).then(({ text, mentions }) => {
      const mention = mentions.find(({ name }) => name === entity.name);
      go(passageHref({ ch, quote: mention ? text.slice(mention.start, mention.end) : "" }));
    }, toastError);
  }

  function onKeyDown(event: KeyboardEvent) {
    const now = at ?? 0;
    const next = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: appearances.length }[event.key];
    if (next !== undefined) setAt(Math.max(0, Math.min(next, appearances.length - 1)));
    else if (event.key === "Enter") open(now);
    else return;
    event.preventDefault();
  }

  return (
    <Section title={t.appearances} tools={<small>{caption}</small>}>
      <div
        class="strip"
        style={{ maxWidth: `${chapters * WIDEST_BAR_PX}px` }}
        data-type={entity.type}
        role="slider"
        tabIndex={0}
        aria-label={t.appearances}
        aria-valuemin={first}
        aria-valuemax={last}
        aria-valuenow={pointed?.ch ?? first}
        aria-valuetext={caption}
        onPointerMove={(event) => setAt(nearest(event, event.currentTarget))}
        onPointerLeave={() => setAt(undefined)}
        onClick={(event) => open(nearest(event, event.currentTarget))}
        onKeyDown={onKeyDown}
      >
        <svg viewBox={`${first} 0 ${chapters} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          {appearances.map(({ ch, count }) => {
            const height = Math.max(SHORTEST_BAR, (count / most) * HEIGHT);
            return (
              <rect
                key={ch}
                class={ch === pointed?.ch ? "pointed" : ""}
                x={ch + 0.1}
                y={HEIGHT - height}
                width={0.8}
                height={height}
              />
            );
          })}
        </svg>
        <span class="count">{chapterNumber(first) ?? shortChapterName(first)}</span>
        {last > first && <span class="count">{chapterNumber(last) ?? shortChapterName(last)}</span>}
      </div>
    </Section>
  );
}
