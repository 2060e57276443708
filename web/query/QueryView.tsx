import "./query.css";
import "./states.css";
import { useRef, useState } from "preact/hooks";
import { go, href, hrefHere, useAsOf, useRoute } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { formatNumber, scriptOf } from "../i18n/index.ts";
import { StorySoFar } from "../model/StorySoFar.tsx";
import { t as model } from "../model/strings.ts";
import {
  type EntitySummary,
  hasAgentMemory,
  ListEnd,
  marked,
  type Paged,
  RetiredBadge,
  story,
  Tabs,
  TypeDot,
  TypeOptions,
  usePaged,
} from "../story/index.ts";
import { Button, EmptyState, SearchBox, useKeys } from "../ui/index.ts";
import { AgentMemory } from "./AgentMemory.tsx";
import { cardHref, FRESH_GRAPH } from "./address.ts";
import { Concepts } from "./Concepts.tsx";
import { NewEntityDialog } from "./dialogs.tsx";
import { EntityCard } from "./EntityCard.tsx";
import { FamilyView } from "./family/FamilyView.tsx";
import { t as family } from "./family/strings.ts";
import { MapView } from "./map/MapView.tsx";
import { t as map } from "./map/strings.ts";
import { SearchResults } from "./SearchResults.tsx";
import { t } from "./strings.ts";

export function QueryView() {
  const { name, q = "", tab = "cast", type } = useRoute().params;
  const asOf = useAsOf();
  const search = useRef<HTMLInputElement>(null);
  const [adding, setAdding] = useState(false);
  const cast = usePaged<EntitySummary>(
    (page) => graph.entities({ ...page, match: q, type, asOf }).then(({ entities, total }) => [entities, total]),
    [q, type, asOf],
  );
  const { data: counts } = useRead(async () => {
    const [status, agent] = await Promise.all([graph.status({ asOf }), hasAgentMemory()]);
    return { ...status, agent };
  }, [asOf]);
  useKeys({ "/": () => search.current?.select() });

  async function openBest(match: string) {
    const [best] = (await graph.entities({ match, type, asOf, limit: 1 })).entities;
    if (best) go(href("query", { q: match, type, name: best.name }));
  }

  // With nothing chosen, a wide screen shows the lead, and a narrow one only the list.
  const chosen = tab !== "cast" || name !== undefined;
  const shown = tab === "cast" ? (name ?? (q ? undefined : cast.items?.[0]?.name)) : undefined;
  return (
    <div class="query" data-showing={chosen ? "detail" : q ? "both" : "index"}>
      <h1 class="unseen">{t.index}</h1>
      <div class="query-index">
        <SearchBox
          inputRef={search}
          label={t.search}
          value={q}
          onSearch={(text) => go(href("query", { q: text, type }), { replace: q !== "" && !chosen })}
          onEnter={openBest}
        />
        <Tabs
          label={t.index}
          current={tab}
          reset={{ ...FRESH_GRAPH, name: undefined, q: undefined, of: name }}
          tabs={[
            { id: "cast", label: t.cast, count: counts?.entities },
            { id: "family", label: family.tab },
            { id: "map", label: map.tab },
            { id: "concepts", label: t.concepts, count: counts?.concepts },
            { id: "story", label: model.story },
            Boolean(counts?.agent) && { id: "agent", label: t.agent },
          ]}
        />
        <div class="row cast-tools">
          <select
            class="grow"
            aria-label={story.type}
            value={type ?? ""}
            onChange={(event) => go(href("query", { q, name, type: event.currentTarget.value }))}
          >
            <option value="">{t.allTypes}</option>
            <TypeOptions />
          </select>
          <Button variant="quiet" icon="plus" label={t.newEntity} onClick={() => setAdding(true)} />
        </div>
        <CastList cast={cast} current={shown} />
      </div>
      <div class="query-detail" key={shown ?? tab}>
        {tab === "family" && <FamilyView />}
        {tab === "map" && <MapView />}
        {tab === "concepts" && <Concepts />}
        {tab === "story" && <StorySoFar />}
        {tab === "agent" && <AgentMemory />}
        {shown !== undefined && <EntityCard name={shown} />}
        {!chosen && q && <SearchResults query={q} />}
        {!chosen && !q && cast.items?.length === 0 && (
          <EmptyState icon="search" title={t.noCast} hint={t.noCastHint}>
            <Button onClick={() => setAdding(true)}>{t.newEntity}</Button>
          </EmptyState>
        )}
      </div>
      {adding && (
        <NewEntityDialog
          name={q}
          onAdded={(added) => go(href("query", { name: added }))}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}

function CastList({ cast, current }: { cast: Paged<EntitySummary>; current: string | undefined }) {
  const { q = "", tab } = useRoute().params;
  const matches = (text: string) => text.toLowerCase().includes(q.toLowerCase());
  return (
    <div class="cast-list">
      <ul>
        {cast.items?.map(({ name, type, aliases, mentions, status, retiredReason }) => (
          <li key={name}>
            <a
              href={tab === "family" || tab === "map" ? hrefHere({ of: name }) : cardHref(name)}
              aria-current={[name, ...aliases].some((form) => form === current) ? "true" : undefined}
            >
              <TypeDot type={type} />
              <span class="grow clipped" lang={scriptOf(name)}>
                {marked(name, [q])} {!matches(name) && <small>{marked(aliases.find(matches) ?? "", [q])}</small>}
              </span>
              {status === "retired" && <RetiredBadge reason={retiredReason} />}
              <span class="count">{formatNumber(mentions)}</span>
            </a>
          </li>
        ))}
      </ul>
      {cast.items?.length === 0 && <p class="muted">{t.noNames}</p>}
      <ListEnd list={cast} />
    </div>
  );
}
