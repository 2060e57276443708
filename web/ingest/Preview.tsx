import { useRef, useState } from "preact/hooks";
import { go, href } from "../app/route.ts";
import { announce } from "../app/write.ts";
import { graph, useRead } from "../engine/index.ts";
import { language } from "../i18n/index.ts";
import { useTyping } from "../projects/typing.ts";
import { Button, Checkbox, common, Field, Form, Problem } from "../ui/index.ts";
import { type Incoming, incoming } from "./incoming.ts";
import { PlanDetails } from "./PlanDetails.tsx";
import { choose, dryRun, type Plan, paramsOf } from "./plan.ts";
import { t } from "./strings.ts";

const ENCODINGS = ["utf-8", "gb18030", "big5", "shift_jis", "euc-jp", "windows-1252", "utf-16le", "utf-16be"];

/** Shows what reading some text would do, by a dry run, and then does it. */
export function Preview({ source }: { source: Incoming }) {
  const { input, choices } = source;
  const [names = "", setNames] = useTyping<string>("names");
  const [consent, setConsent] = useState(false);
  const [progress, setProgress] = useState<number>();
  const [saving, setSaving] = useState(false);
  const [problem, setProblem] = useState<unknown>();
  const missing = useRef<Plan["missing"]>([]);

  const onProgress = (done: number, total: number) => setProgress(done / total);
  const { data, error, loading } = useRead(async () => {
    if (saving) return undefined;
    const plan = await dryRun(paramsOf(source, missing.current), onProgress);
    return { plan, choices };
  }, [choices, saving, language.get()]);
  const plan = data?.plan;
  missing.current = plan?.missing ?? missing.current;
  const stale = loading || data?.choices !== choices;
  const overwritten = plan?.chapters.filter((chapter) => chapter.overwritesEdit).length ?? 0;

  async function save() {
    setSaving(true);
    setProgress(undefined);
    try {
      const { name } = await graph.status();
      const title = choices.kind !== "notes" && plan && plan.chapters.length > 1 && source.title;
      if (!name && title) await graph.init({ name: title });
      const { chapters, added } = await graph.ingest(
        { ...paramsOf(source, plan?.missing), entities: names },
        { onProgress },
      );
      announce(t.ingested({ n: chapters.filter(({ change }) => change !== "skipped").length }));
      source.onAdded?.();
      setNames(undefined);
      incoming.set(undefined);
      go(href("ingest", { tab: choices.kind === "notes" ? "notes" : added.entities > 0 ? "cast" : undefined }));
    } catch (cause) {
      setProblem(cause);
      setSaving(false);
    }
  }

  return (
    <div class="page">
      <header>
        <p class="eyebrow">{t.nothingSaved}</p>
        <h1>{source.label}</h1>
      </header>
      <div class="with-side preview">
        <Form class="card stack" onSubmit={save}>
          <Field label={t.names} hint={t.namesHint}>
            <textarea rows={3} value={names} onInput={(event) => setNames(event.currentTarget.value)} />
          </Field>
          {!input.id && (
            <Field label={t.readAs}>
              <select
                value={choices.kind ?? "story"}
                onChange={({ currentTarget: { value } }) =>
                  choose(source, { kind: value === "notes" ? "notes" : "story", fates: [] })
                }
              >
                <option value="story">{t.split}</option>
                <option value="notes">{t.notes}</option>
              </select>
            </Field>
          )}
          {input.files && (
            <Field label={t.encoding}>
              <select
                value={choices.encoding ?? ""}
                onChange={(event) => choose(source, { encoding: event.currentTarget.value, fates: [] })}
              >
                <option value="">
                  {plan?.encoding && !choices.encoding ? t.detected({ encoding: plan.encoding }) : t.detect}
                </option>
                {ENCODINGS.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </Field>
          )}
          {overwritten > 0 && (
            <div class="callout warning">
              <Checkbox label={t.overwriteConsent({ n: overwritten })} checked={consent} onChange={setConsent} />
            </div>
          )}
          {problem !== undefined && <Problem error={problem} />}
          <div class="row">
            <Button type="submit" variant="primary" disabled={stale || saving || (overwritten > 0 && !consent)}>
              {t.commit}
            </Button>
            <Button disabled={saving} onClick={() => incoming.set(undefined)}>
              {common.cancel}
            </Button>
          </div>
        </Form>
        <div class="stack">
          {(saving || (loading && !plan)) && (
            <Field label={saving ? t.saving : t.reading}>
              {progress === undefined ? <progress key="waiting" /> : <progress value={progress} />}
            </Field>
          )}
          {error && !loading && <Problem error={error} />}
          {error && !loading && !!choices.fates?.length && (
            <Button onClick={() => choose(source, { fates: [] })}>{t.startOver}</Button>
          )}
          {plan && !saving && (
            <div class="stack plan" aria-busy={stale} inert={stale}>
              <PlanDetails source={source} plan={plan} />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
