import { useState } from "preact/hooks";
import { useRead } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import type { ParamsOf } from "../story/index.ts";
import { Checkbox, type Closable, Dialog, Field, Loading, Problem } from "../ui/index.ts";
import { dryRun } from "./plan.ts";
import { t } from "./strings.ts";

/** More than the engine needs to know a place by. */
const PLACE_LENGTH = 400;
/** A book without headings is one row. Her search narrows it. */
const MOST_LINES = 2000;
const LINE_SHOWN = 120;

interface SplitProps extends Closable {
  /** A dry run that shows the row. */
  params: ParamsOf<"ingest"> & { show: number };
  onSplit(place: string): void;
  onExample(heading: string): void;
}

/** Lets her point at the line where a chapter starts. */
export function SplitDialog({ params, onSplit, onExample, onClose }: SplitProps) {
  const { data: text, error } = useRead(async () => (await dryRun(params)).chapters[params.show]?.text ?? "", []);
  const [sought, setSought] = useState("");
  const lines = [...(text ?? "").matchAll(/\S.*/g)]
    .filter(([line]) => line.toLowerCase().includes(sought.trim().toLowerCase()))
    .slice(0, MOST_LINES);

  function submit(form: FormData) {
    const place = (text ?? "").slice(Number(form.get("at"))).slice(0, PLACE_LENGTH);
    if (form.has("example")) onExample(place.split("\n")[0] ?? "");
    else onSplit(place);
  }

  return (
    <Dialog wide keepsTyping title={t.splitRow} submitLabel={t.splitNow} onSubmit={submit} onClose={onClose}>
      <Field label={t.findLine}>
        <input type="search" value={sought} onInput={(event) => setSought(event.currentTarget.value)} />
      </Field>
      {error && <Problem error={error} />}
      {text === undefined && !error && <Loading />}
      <Field label={t.startsAt}>
        <select name="at" class="lines prose" size={12} required lang={scriptOf(text ?? "")}>
          {lines.map(({ 0: line, index }) => (
            <option key={index} value={index}>
              {line.slice(0, LINE_SHOWN)}
            </option>
          ))}
        </select>
      </Field>
      <Checkbox name="example" label={t.allLikeIt} />
    </Dialog>
  );
}
