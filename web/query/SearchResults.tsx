import { useState } from "preact/hooks";
import { useAsOf } from "../app/route.ts";
import { scriptOf, warningsOf } from "../i18n/index.ts";
import { ByMeaning } from "../model/ByMeaning.tsx";
import { searchWithProgress } from "../model/meaning.ts";
import { inText, ListEnd, passageHref, placeOf, type Result, Section, usePaged } from "../story/index.ts";
import { EmptyState } from "../ui/index.ts";
import { excerptOf } from "./excerpt.tsx";
import { t } from "./strings.ts";

type Memory = Result<"search">["results"][number];

export function SearchResults({ query }: { query: string }) {
  const asOf = useAsOf();
  const [warned, setWarned] = useState<Parameters<typeof warningsOf>[0]>({});
  // A search has no later pages, only a longer first one.
  const list = usePaged<Memory>(
    async ({ offset, limit }) => {
      if (offset > 0) return [[], offset];
      const { results, truncated, warningDetails } = await searchWithProgress({ query, asOf, limit, spans: true });
      setWarned({ warningDetails });
      return [results, results.length + Number(truncated)];
    },
    [query, asOf],
  );
  return (
    <div class="page">
      <ByMeaning />
      {warningsOf(warned).map((warning) => (
        <p key={warning} class="callout" role="alert">
          {warning}
        </p>
      ))}
      {list.items?.length === 0 ? (
        <EmptyState icon="search" title={t.noHits} hint={t.noHitsHint} />
      ) : (
        <Section title={t.inText}>
          <ol>
            {withoutRepeats(list.items ?? []).map((hit) => (
              <Hit key={hit.id} hit={hit} />
            ))}
          </ol>
          <ListEnd list={list} />
        </Section>
      )}
    </div>
  );
}

/** An event that is a sentence of a listed passage would show the same words twice. */
function withoutRepeats(hits: Memory[]): Memory[] {
  const passages = hits.filter(({ kind }) => kind === "passage");
  return hits.filter((hit) => hit.kind !== "event" || !passages.some(({ content }) => content.includes(hit.content)));
}

function Hit({ hit: { kind, content, ch, notes, title, spans } }: { hit: Memory }) {
  const { start = 0, end } = spans?.sentence ?? {};
  const at = spans?.offset === undefined ? {} : { start: spans.offset + start };
  const source = { ch: ch ?? null, notes, quote: content.slice(start, end).replace(/^…|…$/g, ""), ...at };
  const place = inText(source) && placeOf(source);
  return (
    <li>
      <a class="hit" href={place ? passageHref(source) : undefined}>
        <small>{kind === "passage" ? title || place : [place, t[kind]].filter(Boolean).join(" · ")}</small>
        <p class="prose" lang={scriptOf(content)}>
          {spans ? excerptOf(content, spans) : content}
        </p>
      </a>
    </li>
  );
}
