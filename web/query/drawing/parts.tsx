// What the family tree and the map of the cast share.
import "./drawing.css";
import type { ComponentChildren, RefObject } from "preact";
import { useAsOf } from "../../app/route.ts";
import { chapterName, endOf, inText, passageHref, type Relation, tieInWords, tieMarks } from "../../story/index.ts";
import { Button, toastError } from "../../ui/index.ts";
import { cardHref } from "../address.ts";
import { RelationRow } from "../RelationList.tsx";
import { saveAsPicture } from "./picture.ts";
import { t } from "./strings.ts";

export type Drawing = RefObject<SVGSVGElement | null>;

/** A picture's title says how much of the book it knows, since it leaves the page. */
export function useTitle(heading: string): string {
  const asOf = useAsOf();
  return asOf === undefined ? heading : t.asOf({ title: heading, chapter: chapterName(asOf) });
}

export function DrawingHeader({ heading, card, drawing }: { heading: string; card?: string; drawing: Drawing }) {
  const title = useTitle(heading);
  return (
    <header class="row">
      <h2 class="grow">{heading}</h2>
      {card && (
        <a class="button quiet" href={cardHref(card)}>
          {t.card}
        </a>
      )}
      <Button
        icon="download"
        onClick={() => drawing.current && saveAsPicture(drawing.current, title).catch(toastError)}
      >
        {t.save}
      </Button>
    </header>
  );
}

export function Ties({ title, relations, open }: { title?: string; relations: Relation[]; open?: boolean }) {
  if (relations.length === 0) return null;
  return (
    <details open={open}>
      <summary>
        {title ?? t.ties} <span class="count">{relations.length}</span>
      </summary>
      <ul class="rows">
        {relations.map((relation) => (
          <RelationRow key={relation.id} relation={relation} />
        ))}
      </ul>
    </details>
  );
}

interface StrokeProps {
  relations: Relation[];
  path: string;
  kind: string;
  faint?: boolean;
  /** Its label. */
  children?: ComponentChildren;
}

/** With no sentence behind it, it opens the card. It is no tab stop, since the list of ties has the same links. */
export function Stroke({ relations, path, kind, faint, children }: StrokeProps) {
  const stated = relations.filter(({ source }) => source !== "inferred");
  const source = [...stated, ...relations].flatMap(({ evidence }) => evidence).find(inText);
  const said = relations.map((relation) =>
    [
      `${relation.from} — ${tieInWords(relation)} → ${relation.to}`,
      relation.source === "inferred" && tieMarks.inferred,
      endOf(relation),
    ]
      .filter(Boolean)
      .join(" · "),
  );
  return (
    <a
      class={faint ? "tie faint" : "tie"}
      href={source ? passageHref(source) : cardHref(relations[0]?.from)}
      tabindex={-1}
      data-kind={kind}
      data-inferred={stated.length < relations.length}
    >
      <title>{said.join("\n")}</title>
      <path class="reach" d={path} />
      <path d={path} />
      {children}
    </a>
  );
}
