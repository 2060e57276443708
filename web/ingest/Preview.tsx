import { useState } from "preact/hooks";
import { currentAsOf, go, href, wholeNumber } from "../app/route.ts";
import { announce } from "../app/write.ts";
import { graph, useRead } from "../engine/index.ts";
import { language } from "../i18n/index.ts";
import { type ParamsOf, useChapterSpan } from "../story/index.ts";
import { Button, Checkbox, common, Field, Form, Problem } from "../ui/index.ts";
import { type Incoming, incoming, type Placement } from "./incoming.ts";
import { PlanDetails } from "./PlanDetails.tsx";
import { t } from "./strings.ts";

const PLACEMENTS: Placement[] = ["split", "replace", "insert", "notes"];
const ENCODINGS = ["utf-8", "gb18030", "big5", "shift_jis", "euc-jp", "windows-1252", "utf-16le", "utf-16be"];

/** Shows what reading some text would do, by a dry run, and then does it. */
export function Preview({ source }: { source: Incoming }) {
  const [placement, setPlacement] = useState(source.placement ?? "split");
  const [typedCh, setCh] = useState(source.ch);
  const lastCh = useChapterSpan()?.max;
  const ch = typedCh ?? lastCh ?? 1;
  const [encoding, setEncoding] = useState("");
  const [names, setNames] = useState("");
  const [consent, setConsent] = useState(false);
  const [progress, setProgress] = useState<number>();
  const [saving, setSaving] = useState(false);
  const [problem, setProblem] = useState<unknown>();

  const numbered = placement === "replace" || placement === "insert";
  const params: ParamsOf<"ingest"> = {
    ...source.input,
    encoding,
    language: language.get(),
    kind: placement === "notes" ? "notes" : "story",
    ...(numbered && { ch, insert: placement === "insert" }),
  };
  const options = { onProgress: (done: number, total: number) => setProgress(done / total) };
  const {
    data: plan,
    error,
    loading,
  } = useRead(async () => {
    if (saving) return undefined;
    // Finding names is the slow part, and shows in a preview only as its impact on stored chapters.
    const { docs } = await graph.status();
    return graph.ingest(
      { ...params, dryRun: true, asOf: currentAsOf(), ...(docs === 0 && { discover: false }) },
      options,
    );
  }, [placement, numbered && ch, encoding, saving, params.language]);
  const overwritten = plan?.chapters.filter((chapter) => chapter.overwritesEdit).length ?? 0;

  async function save() {
    setSaving(true);
    setProgress(undefined);
    try {
      const { name } = await graph.status();
      const title = placement === "split" && plan && plan.chapters.length > 1 && source.title;
      if (!name && title) await graph.init({ name: title });
      const entities = names.split(/[,，、\n]/);
      const { chapters, added } = await graph.ingest({ ...params, entities }, options);
      announce(t.ingested({ n: chapters.length }));
      incoming.set(undefined);
      go(href("ingest", { tab: placement === "notes" ? "notes" : added.entities > 0 ? "cast" : undefined }));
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
          <Field label={t.readAs}>
            <select value={placement} onChange={(event) => setPlacement(event.currentTarget.value as Placement)}>
              {PLACEMENTS.map((option) => (
                <option key={option} value={option}>
                  {t[option]}
                </option>
              ))}
            </select>
          </Field>
          {numbered && (
            <Field label={common.chapterNumber}>
              <input
                type="number"
                min={0}
                required
                defaultValue={String(ch)}
                onInput={(event) => setCh(wholeNumber(event.currentTarget.value) ?? ch)}
              />
            </Field>
          )}
          {source.input.files && (
            <Field label={t.encoding}>
              <select value={encoding} onChange={(event) => setEncoding(event.currentTarget.value)}>
                <option value="">
                  {plan?.encoding && !encoding ? t.detected({ encoding: plan.encoding }) : t.detect}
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
            <Button
              type="submit"
              variant="primary"
              disabled={!plan || loading || saving || (overwritten > 0 && !consent)}
            >
              {t.commit}
            </Button>
            <Button disabled={saving} onClick={() => incoming.set(undefined)}>
              {common.cancel}
            </Button>
          </div>
        </Form>
        <div class="stack">
          {(loading || saving) && (
            <Field label={saving ? t.saving : t.reading}>
              {progress === undefined ? <progress key="waiting" /> : <progress value={progress} />}
            </Field>
          )}
          {error && !loading && <Problem error={error} />}
          {plan && <PlanDetails plan={plan} />}
        </div>
      </div>
    </div>
  );
}
