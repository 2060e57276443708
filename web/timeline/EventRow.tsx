import { report } from "../app/write.ts";
import { graph } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import { type CausalLink, inText, Orphaned, passageHref, placeOf, type StoryEvent, story } from "../story/index.ts";
import { common, Icon, Menu } from "../ui/index.ts";
import type { ArcPiece } from "./arcs.ts";
import { t } from "./strings.ts";

interface EventRowProps {
  event: StoryEvent;
  /** It is the first of a run from one chapter. */
  opensChapter: boolean;
  lanes: string[];
  links: CausalLink[];
  arcs: ArcPiece[];
  onEdit(): void;
  onAddCause(): void;
}

const NAME_IN_LABEL = 30;

export function EventRow({ event, opensChapter, lanes, links, arcs, onEdit, onAddCause }: EventRowProps) {
  const { id, time, flashback, entities } = event;
  const source = event.evidence[0] ?? { ch: event.ch };
  const present = lanes.flatMap((name, lane) => (entities.includes(name) ? [lane] : []));
  return (
    <li class={`event${flashback ? " flashback" : ""}${opensChapter ? " opens-chapter" : ""}`}>
      <span class="event-chapter">{opensChapter && inText(source) && placeOf(source)}</span>
      <span class="lanes" aria-hidden="true">
        {present.length > 1 && <span class="meeting" style={{ "--lane": present[0], "--last": present.at(-1) }} />}
        {present.map((lane) => (
          <span key={lane} class="stop" style={{ "--lane": lane }} title={lanes[lane]} />
        ))}
      </span>
      <span class="arcs" aria-hidden="true">
        {arcs.map(({ track, part, effect }) => (
          <span key={track} class={`arc arc-${part}${effect ? " arc-effect" : ""}`} style={{ "--track": track }} />
        ))}
      </span>
      <div class="event-body">
        <a class="prose" href={inText(source) ? passageHref(source) : undefined} lang={scriptOf(event.event)}>
          {flashback && (
            <span class="badge warning">
              <Icon name="flashback" />
              {t.flashback}
            </span>
          )}
          {event.mentioned && <span class="badge">{t.mentioned}</span>}
          <Orphaned lostQuote={event.lostQuote} />
          {time && <span class="badge accent">{event.timeSet ? t.setByYou({ time }) : time}</span>}
          {event.event}
        </a>
        {links.map((link) => (
          <small key={link.id} class="event-link clipped">
            <b>{link.toEvent === id ? t.because : t.leadsTo}</b>{" "}
            {link.toEvent === id ? link.from : link.to || t.openEnded}
          </small>
        ))}
      </div>
      <Menu
        variant="quiet"
        small
        icon="more"
        label={common.actionsFor({ name: event.event.slice(0, NAME_IN_LABEL) })}
        items={[
          event.orphaned === true && {
            label: t.keepOrphan,
            onSelect: () => report(graph.eventUpdate({ id, quote: "" })),
          },
          { label: t.setTime, onSelect: onEdit },
          {
            label: flashback ? t.unmarkFlashback : t.markFlashback,
            onSelect: () => report(graph.eventUpdate({ id, flashback: !flashback })),
          },
          { label: t.linkCause, onSelect: onAddCause },
          {
            label: common.delete,
            danger: true,
            onSelect: () => report(graph.eventUpdate({ id, remove: true }), story.removed),
          },
        ]}
      />
    </li>
  );
}
