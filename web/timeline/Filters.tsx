import { go, hrefHere, type Params, useRoute, wholeNumber } from "../app/route.ts";
import type { ParamsOf } from "../story/index.ts";
import { ChapterInput } from "../story/index.ts";
import { SearchBox, Segmented } from "../ui/index.ts";
import { t } from "./strings.ts";

/** What the address asks of the timeline. */
export function useFilters() {
  const { entity, q, only, from, order } = useRoute().params;
  return {
    entity,
    match: q,
    only: only === "dated" || only === "flashback" ? only : undefined,
    fromCh: wholeNumber(from),
    order: order === "story" ? order : "reading",
  } satisfies ParamsOf<"timeline">;
}

export const NO_FILTERS: Params = { entity: undefined, q: undefined, only: undefined, from: undefined };

export function Filters({ cast }: { cast: string[] }) {
  const { entity, match = "", only, fromCh, order } = useFilters();
  const set = (changes: Params) => go(hrefHere(changes));
  return (
    <div class="row filters">
      <Segmented
        label={t.order}
        value={order}
        options={[
          ["reading", t.reading],
          ["story", t.story],
        ]}
        onChange={(order) => set({ order })}
      />
      <ChapterInput
        aria-label={t.fromCh}
        placeholder={t.fromCh}
        ch={fromCh}
        onChoose={(from) => go(hrefHere({ from }), { replace: true })}
      />
      <SearchBox label={t.filter} value={match} onSearch={(q) => go(hrefHere({ q }), { replace: true })} />
      <select aria-label={t.who} value={entity ?? ""} onChange={(event) => set({ entity: event.currentTarget.value })}>
        <option value="">{t.everyone}</option>
        {[...new Set(entity ? [...cast, entity] : cast)].map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <select aria-label={t.show} value={only ?? ""} onChange={(event) => set({ only: event.currentTarget.value })}>
        <option value="">{t.all}</option>
        <option value="dated">{t.dated}</option>
        <option value="flashback">{t.flashbacks}</option>
      </select>
    </div>
  );
}
