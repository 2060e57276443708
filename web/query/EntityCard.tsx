import { href, useAsOf, useRoute, wholeNumber } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { formatNumber, scriptOf } from "../i18n/index.ts";
import { t as model } from "../model/strings.ts";
import { chapterName, LARGEST_PAGE, NameLink, type Profile, Quote, Section, SourceLinks } from "../story/index.ts";
import { EmptyState, Icon, Loading, Problem } from "../ui/index.ts";
import { AppearanceStrip } from "./AppearanceStrip.tsx";
import { cardHref } from "./address.ts";
import { EntityHeader } from "./EntityHeader.tsx";
import { GraphSection } from "./graph/GraphSection.tsx";
import { Lines } from "./Lines.tsx";
import { Meeting } from "./Meeting.tsx";
import { RelationList } from "./RelationList.tsx";
import { StateChart } from "./StateChart.tsx";
import { States } from "./States.tsx";
import { t } from "./strings.ts";
import { Traits } from "./Traits.tsx";

const COMPANIONS_SHOWN = 16;
const EVENTS_SHOWN = 6;

export function EntityCard({ name }: { name: string }) {
  const asOf = useAsOf();
  const hops = wholeNumber(useRoute().params.hops) || 1;
  const { data: profile, error } = useRead(
    () => graph.query({ name, hops, asOf, limit: LARGEST_PAGE }),
    [name, hops, asOf],
  );
  return (
    <article class="page entity">
      <a class="back" href={cardHref()}>
        <Icon name="left" />
        {t.back}
      </a>
      {error?.code === "not_found" && (
        <EmptyState
          icon="search"
          title={t.unknown({ name })}
          hint={asOf === undefined ? "" : t.unknownAsOf({ chapter: chapterName(asOf) })}
        />
      )}
      {error && error.code !== "not_found" && <Problem error={error} />}
      {!profile && !error && <Loading />}
      {profile && (
        <>
          <EntityHeader entity={profile.entity} />
          <Introduction profile={profile} />
          <div class="entity-facts standing">
            <div class="entity-column">
              <States profile={profile} />
              <Traits entity={profile.entity} />
            </div>
            <RelationList profile={profile} />
            <div class="entity-column">
              {profile.appearances.length > 0 && <AppearanceStrip profile={profile} />}
              <Companions profile={profile} />
            </div>
          </div>
          <GraphSection profile={profile} hops={hops} />
          <StateChart entity={profile.entity} />
          <Lines entity={profile.entity} />
          <Meeting profile={profile} />
          <Part profile={profile} />
          <Events profile={profile} />
        </>
      )}
    </article>
  );
}

function Introduction({ profile: { entity, introduced } }: { profile: Profile }) {
  const [first] = introduced;
  return first ? <Quote source={first} words={[entity.name, ...entity.aliases]} caption={t.introduced} /> : null;
}

function Part({ profile: { profile: deeds } }: { profile: Profile }) {
  if (deeds.length === 0) return null;
  return (
    <Section title={model.part}>
      <ol class="rows">
        {deeds.map(({ ch, text }) => (
          <li key={`${ch} ${text}`}>
            <p class="prose grow" lang={scriptOf(text)}>
              {text}
            </p>
            <SourceLinks evidence={[]} ch={ch} />
          </li>
        ))}
      </ol>
    </Section>
  );
}

function Companions({ profile: { together } }: { profile: Profile }) {
  if (together.length === 0) return null;
  return (
    <Section title={t.together}>
      <ul class="row companions">
        {together.slice(0, COMPANIONS_SHOWN).map(({ name, count }) => (
          <li key={name}>
            <NameLink name={name} />
            <span class="count">{formatNumber(count)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Events({ profile: { entity } }: { profile: Profile }) {
  const asOf = useAsOf();
  const { data: latest = [] } = useRead(async () => {
    const { total } = await graph.timeline({ entity: entity.name, asOf, limit: 0 });
    return (await graph.timeline({ entity: entity.name, asOf, offset: Math.max(0, total - EVENTS_SHOWN) })).events;
  }, [entity.name, asOf]);
  if (latest.length === 0) return null;
  return (
    <Section title={t.events} tools={<a href={href("timeline", { entity: entity.name })}>{t.onTimeline}</a>}>
      <ol class="rows">
        {latest.map(({ id, time, event, ch, evidence }) => (
          <li key={id}>
            <p class="prose grow" lang={scriptOf(event)}>
              {time && <span class="badge">{time}</span>} {event}
            </p>
            <SourceLinks evidence={evidence} ch={ch} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
