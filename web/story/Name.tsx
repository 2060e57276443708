import { href } from "../app/route.ts";
import { scriptOf } from "../i18n/index.ts";
import { chapterName, chapterNumber, shortChapterName } from "./chapters.ts";
import { ENTITY_TYPES, t, typeName } from "./strings.ts";
import type { EntitySummary } from "./types.ts";

export function NameLink({ name }: { name: string }) {
  return (
    <a class="name" href={href("query", { name })} lang={scriptOf(name)}>
      {name}
    </a>
  );
}

export function TypeDot({ type }: { type: string }) {
  return (
    <span class="type-dot" data-type={type} role="img" aria-label={typeName(type) || t.type} title={typeName(type)} />
  );
}

export function RetiredBadge({ reason }: { reason?: string }) {
  return (
    <span class="badge warning" title={reason}>
      {t.retired}
    </span>
  );
}

/** How often, and where, the text names an entity. */
export function presenceOf({ mentions, firstSeen: from, lastSeen: to }: EntitySummary): string {
  const count = t.mentions({ n: mentions });
  if (from === null || to === null) return count;
  return `${count} · ${spanInWords(from, to)}`;
}

export function spanInWords(first: number, last: number): string {
  if (first === last) return chapterName(first);
  const [from, to] = [chapterNumber(first), chapterNumber(last)];
  return from && to
    ? t.chapterSpan({ from, to })
    : t.labelSpan({ from: shortChapterName(first), to: shortChapterName(last) });
}

export function TypeOptions({ current }: { current?: string }) {
  const types = current === undefined || ENTITY_TYPES.includes(current) ? ENTITY_TYPES : [...ENTITY_TYPES, current];
  return (
    <>
      {types.map((type) => (
        <option key={type} value={type}>
          {typeName(type)}
        </option>
      ))}
    </>
  );
}
