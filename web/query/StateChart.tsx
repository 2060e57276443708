import { useState } from "preact/hooks";
import { useAsOf } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import {
  type Entity,
  grouped,
  inText,
  passageHref,
  readPages,
  Section,
  type State,
  shortChapterName,
  spanInWords,
  useChapterSpan,
  wordFor,
} from "../story/index.ts";
import { Button, common } from "../ui/index.ts";
import { stateNames, t } from "./strings.ts";

/** Of each key, so many of the latest states are shown at first. */
const FOLDED = 5;

/** Her states over the chapters, as a bar for each. */
export function StateChart({ entity: { name } }: { entity: Entity }) {
  const asOf = useAsOf();
  const span = useChapterSpan(asOf);
  const [unfolded, setUnfolded] = useState(false);
  const { data } = useRead(
    () =>
      readPages((page) =>
        graph.states({ ...page, name, asOf, history: true }).then(({ states, total }) => [states, total]),
      ),
    [name, asOf],
  );
  if (!span || !data?.items.length) return null;
  const lanes = [...grouped(data.items, ({ who, key }) => (who === name ? wordFor(stateNames, key) : t.holds))];
  return (
    <Section title={t.stateChart}>
      <div class="state-chart">
        {lanes.map(([key, states]) => (
          <ol key={key} aria-label={key}>
            {states.slice(unfolded ? 0 : -FOLDED).map((state, i) => (
              <li key={state.id}>
                <span class="term">{i === 0 && key}</span>
                <Bar state={state} value={state.who === name ? state.value : state.who} span={span} />
              </li>
            ))}
          </ol>
        ))}
        <p class="axis" aria-hidden="true">
          <span class="count">{shortChapterName(span.min)}</span>
          <span class="count">{span.max > span.min && shortChapterName(span.max)}</span>
        </p>
      </div>
      {!unfolded && lanes.some(([, { length }]) => length > FOLDED) && (
        <Button variant="quiet" onClick={() => setUnfolded(true)}>
          {common.showMore}
        </Button>
      )}
    </Section>
  );
}

/** A state starts and ends within its chapters, so the bar runs from the middle of one to the middle of the other. */
function Bar({ state, value, span }: { state: State; value: string; span: { min: number; max: number } }) {
  const { ch, until, evidence, source } = state;
  const percent = (at: number) => Math.max(0, Math.min(100, (100 * (at + 0.5 - span.min)) / (span.max - span.min + 1)));
  const [from, to] = [ch === null ? 0 : percent(ch), until === null ? 100 : percent(until)];
  const when =
    until === null ? t.since({ chapter: shortChapterName(ch ?? span.min) }) : spanInWords(ch ?? span.min, until);
  const passage = evidence[0] ?? { ch };
  return (
    <a href={inText(passage) ? passageHref(passage) : undefined} title={`${value} · ${when}`}>
      <span class="clipped" lang={scriptOf(value)}>
        {value}
      </span>
      <span class="track">
        <span
          class={until === null ? "bar" : "bar over"}
          data-inferred={source === "inferred"}
          style={{ insetInlineStart: `${from}%`, width: `${to - from}%` }}
        />
      </span>
      <span class="count">{when}</span>
    </a>
  );
}
