import "./graph.css";
import { useMemo, useRef } from "preact/hooks";
import { go, hrefHere, useAsOf, useRoute, wholeNumber } from "../../app/route.ts";
import { graph, useRead } from "../../engine/index.ts";
import { formatNumber, language } from "../../i18n/index.ts";
import { LARGEST_PAGE, NameInput, NameLink, type Profile, type Relation, Section, tally } from "../../story/index.ts";
import { Button, Form, Problem, Segmented, textOf, useWidth } from "../../ui/index.ts";
import { FRESH_GRAPH } from "../address.ts";
import { RelationRow } from "../RelationList.tsx";
import { fromOwnSide } from "../ties.ts";
import { Picture } from "./Picture.tsx";
import { chainScene, neighbourhoodScene, type Scene } from "./scene.ts";
import { t } from "./strings.ts";

const HOPS = [1, 2, 3];
const NARROW_PX = 560;

/** Who is around an entity, or the path from it to another. */
export function GraphSection({ profile, hops }: { profile: Profile; hops: number }) {
  const { to } = useRoute().params;
  const asOf = useAsOf();
  const from = profile.entity.name;
  const { data: path, error } = useRead(
    async () => (to ? graph.path({ from, to, asOf }) : undefined),
    [from, to, asOf],
  );
  const chain = to ? path?.relations : undefined;
  const meetings = (to && path?.scenes) || [];
  const ownSide = useMemo(() => fromOwnSide(profile), [profile, language.get()]);
  const related = profile.relations.length > 0;
  if (!related && profile.together.length === 0) return null;

  const tools = (
    <>
      <Form class="path-form" onSubmit={(form) => go(hrefHere({ to: textOf(form, "to") }))}>
        <NameInput key={to} name="to" aria-label={t.pathTo} placeholder={t.pathTo} initial={to} />
        {to && (
          <Button variant="quiet" icon="close" label={t.clearPath} onClick={() => go(hrefHere({ to: undefined }))} />
        )}
      </Form>
      <Segmented
        label={t.hops}
        value={to ? 0 : hops}
        options={HOPS.map((n) => [n, t.hop({ n })])}
        onChange={(n) => go(hrefHere({ ...FRESH_GRAPH, hops: n }))}
      />
    </>
  );
  return (
    <Section title={t.graph} tools={tools}>
      {error && <Problem error={error} />}
      {chain?.length === 0 && <p class="callout">{meetings.length > 0 ? t.onlyScenes : t.noPath}</p>}
      {meetings.length > 0 && (
        <ol class="rows" aria-label={t.scenes}>
          {meetings.map((step) => (
            <li key={step.to}>
              <span class="grow">
                <NameLink name={step.from} /> · <NameLink name={step.to} />
              </span>
              <small>{t.sharedScenes({ n: step.scenes })}</small>
            </li>
          ))}
        </ol>
      )}
      <Figure profile={ownSide} chain={chain} />
      {to && chain && chain.length > 0 && (
        <ol class="rows" aria-label={t.path({ name: to })}>
          {chain.map((relation) => (
            <RelationRow key={relation.id} relation={relation} />
          ))}
        </ol>
      )}
    </Section>
  );
}

function Figure({ profile, chain }: { profile: Profile; chain: Relation[] | undefined }) {
  const { rel, page } = useRoute().params;
  const frame = useRef<HTMLElement>(null);
  const width = useWidth(frame);

  const narrow = width < NARROW_PX;
  const types = tally(profile.relations.map(({ type }) => type));
  const type = types.find(([known]) => known === rel)?.[0];
  const scene = useMemo(
    () =>
      chain?.length
        ? chainScene(profile.entity.name, chain, narrow)
        : neighbourhoodScene(profile, { narrow, type, page: wholeNumber(page) || 1 }),
    [profile, chain, narrow, type, page],
  );
  const notes = [
    scene.edges.some(({ relations }) => relations.length === 0) && t.faint,
    scene.edges.some(({ relations }) => relations.some(({ source }) => source === "inferred")) && t.dashed,
    scene.nodes.some(({ more }) => more > 0) && t.more,
  ];
  return (
    <figure ref={frame} class="graph">
      {width > 0 && <Picture scene={scene} width={width} />}
      <figcaption class="row">
        <small class="grow">{notes.filter(Boolean).join(" · ")}</small>
        {!chain?.length && types.length > 1 && (scene.paging || type) && (
          <select
            aria-label={t.type}
            value={type ?? ""}
            onChange={(event) => go(hrefHere({ ...FRESH_GRAPH, rel: event.currentTarget.value }))}
          >
            <option value="">{t.allTypes}</option>
            {types.map(([name, count]) => (
              <option key={name} value={name}>
                {name} ({formatNumber(count)})
              </option>
            ))}
          </select>
        )}
        {scene.paging && <Pager {...scene.paging} cutShort={profile.relations.length >= LARGEST_PAGE} />}
      </figcaption>
    </figure>
  );
}

function Pager({ page, first, last, total, cutShort }: NonNullable<Scene["paging"]> & { cutShort: boolean }) {
  const turn = (by: number) => () => go(hrefHere({ page: page + by }), { replace: true });
  return (
    <span class="pager">
      <Button small variant="quiet" icon="left" label={t.closer} disabled={first === 1} onClick={turn(-1)} />
      <small role="status">{t.shown({ first, last, total: formatNumber(total) + (cutShort ? "+" : "") })}</small>
      <Button small variant="quiet" icon="right" label={t.further} disabled={last === total} onClick={turn(1)} />
    </span>
  );
}
