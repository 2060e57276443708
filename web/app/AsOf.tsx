import { useId, useRef, useState } from "preact/hooks";
import { ChapterInput, chapterName, shortChapterName, useChapterSpan } from "../story/index.ts";
import { Button, Field, Icon, place } from "../ui/index.ts";
import { go, hrefHere, useAsOf } from "./route.ts";
import { t } from "./strings.ts";

/** The one control that sets how much of the book every view knows. */
export function AsOf() {
  const asOf = useAsOf();
  const id = useId();
  const trigger = useRef<HTMLButtonElement>(null);
  // Each value costs the engine a new view of the book, so the slider applies only when it is let go.
  const [dragged, setDragged] = useState<number>();
  const span = useChapterSpan();
  if (!span && asOf === undefined) return null;

  function set(ch: number | undefined) {
    setDragged(undefined);
    go(hrefHere({ asOf: ch }), { replace: true });
  }

  const shown = dragged ?? asOf ?? span?.max;
  const label = asOf === undefined ? t.wholeBook : t.asOfCh({ chapter: shortChapterName(asOf) });
  return (
    <div class={asOf === undefined ? "as-of" : "as-of active"}>
      <Button ref={trigger} variant="quiet" popovertarget={id} title={t.asOf}>
        <span class="clipped">{label}</span>
        <Icon name="down" />
      </Button>
      <div
        id={id}
        class="menu"
        popover="auto"
        onBeforeToggle={({ currentTarget: panel }) =>
          requestAnimationFrame(() => trigger.current && place(panel, trigger.current.getBoundingClientRect()))
        }
      >
        <div class="stack">
          <Field label={t.asOf} hint={t.asOfHint}>
            <ChapterInput written wholeBook required ch={shown} onChoose={set} />
          </Field>
          <input
            type="range"
            aria-label={t.asOf}
            {...span}
            value={shown}
            aria-valuetext={shown === undefined ? undefined : chapterName(shown)}
            onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
            onChange={(event) => set(event.currentTarget.valueAsNumber)}
          />
          <Button disabled={asOf === undefined} popovertarget={id} onClick={() => set(undefined)}>
            {t.wholeBook}
          </Button>
        </div>
      </div>
    </div>
  );
}
