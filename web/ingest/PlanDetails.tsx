import { useState } from "preact/hooks";
import { hrefHere } from "../app/route.ts";
import { scriptOf, warningsOf } from "../i18n/index.ts";
import { capitalised, chapterName, contents, ImpactList, Remarks, story, titleOf } from "../story/index.ts";
import { Button, Checkbox } from "../ui/index.ts";
import type { Incoming } from "./incoming.ts";
import { PlanRow } from "./PlanRow.tsx";
import { choose, type Plan } from "./plan.ts";
import { t } from "./strings.ts";

/** More remarks than this start folded, so that the chapters stay in sight. */
const OPEN_WARNINGS = 3;
/** More unchanged chapters than this start hidden, so that the changes do. */
const SHOWN_UNCHANGED = 10;

interface PlanProps {
  source: Incoming;
  plan: Plan;
}

/** What a dry run would do to each chapter, and the means to change it. */
export function PlanDetails({ source, plan }: PlanProps) {
  const { chapters, impact, cuts } = plan;
  const warnings = warningsOf(plan);
  const [showsAll, setShowsAll] = useState(false);
  const count = (change: string) => chapters.filter((chapter) => chapter.change === change).length;
  const unchanged = count("unchanged");
  const folded = !showsAll && unchanged > SHOWN_UNCHANGED;
  return (
    <>
      <p role="status">
        <strong>{t.changes({ added: count("added"), replaced: count("replaced"), unchanged })}</strong>
      </p>
      <Missing source={source} plan={plan} />
      <ImpactList impact={impact} />
      <Remarks title={t.warnings({ n: warnings.length })} lines={warnings} open={warnings.length <= OPEN_WARNINGS} />
      {cuts && source.choices.kind !== "notes" && !source.input.id && (
        <div class="row">
          <small class="grow">{t.cutsHold}</small>
          <Button small onClick={() => choose(source, { cuts: {}, fates: [] })}>
            {t.forgetCuts}
          </Button>
        </div>
      )}
      <ol class="rows">
        {chapters.map(
          (row, index) =>
            !(folded && row.change === "unchanged") && (
              <PlanRow key={index} source={source} plan={plan} row={row} index={index} />
            ),
        )}
      </ol>
      {folded && (
        <Button variant="quiet" onClick={() => setShowsAll(true)}>
          {t.showUnchanged({ n: unchanged })}
        </Button>
      )}
    </>
  );
}

/** The stored chapters that the manuscript no longer holds. Each stays unless she ticks it. */
function Missing({ source, plan: { missing, chapters } }: PlanProps) {
  if (missing.length === 0) return null;
  const { remove = [] } = source.choices;
  const setRemoved = (ids: string[], removed: boolean) =>
    choose(source, { remove: [...remove.filter((id) => !ids.includes(id)), ...(removed ? ids : [])] });
  const all = missing.map(({ id }) => id);
  return (
    <fieldset class="callout warning missing">
      <legend>{t.missing({ n: missing.length })}</legend>
      {missing.map((chapter) => {
        const holder = chapters.find(({ id }) => id === chapter.joinedTo);
        const stored = chapter.ch === null ? undefined : contents.get().at(chapter.ch);
        const title = stored?.missing ? capitalised(chapterName(stored.ch)) : titleOf(chapter);
        return (
          <div key={chapter.id} class="row" lang={scriptOf(title)}>
            <Checkbox
              label={t.removeMissing({ title })}
              checked={remove.includes(chapter.id)}
              onChange={(removed) => setRemoved([chapter.id], removed)}
            />
            <a class="source" href={hrefHere({ at: chapter.id })}>
              {story.openPassage}
            </a>
            {holder && <small>{t.joinedTo({ chapter: holder.label ?? holder.title })}</small>}
          </div>
        );
      })}
      {missing.length > 1 && (
        <Checkbox
          label={t.removeAll}
          checked={all.every((id) => remove.includes(id))}
          onChange={(removed) => setRemoved(all, removed)}
        />
      )}
    </fieldset>
  );
}
