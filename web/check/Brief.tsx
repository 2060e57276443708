import { useState } from "preact/hooks";
import { go, hrefHere, useAsOf, useRoute } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { language, scriptOf, warningsOf } from "../i18n/index.ts";
import { useTyping } from "../projects/typing.ts";
import { Button, common, copyText, Field, Form, Loading, Problem, textOf } from "../ui/index.ts";
import { t } from "./strings.ts";

const BUDGETS = [600, 1500, 4000];
const USUAL_BUDGET = 1500;

export function Brief() {
  const { names } = useRoute().params;
  const asOf = useAsOf();
  const [typed = "", setTyped] = useTyping<string>("outline");
  const [typedNames = names, setTypedNames] = useTyping<string>("brief names");
  const [outline, setOutline] = useState(typed.trim());
  const [maxTokens, setMaxTokens] = useState(USUAL_BUDGET);
  const params = { names, outline, maxTokens, skipUnknown: true, asOf, language: language.get() };
  const { data: brief, error } = useRead(() => graph.brief(params), Object.values(params));

  function submit(form: FormData) {
    setOutline(textOf(form, "outline"));
    go(hrefHere({ names: textOf(form, "names") }));
    setTypedNames(undefined);
  }

  return (
    <div class="with-side">
      <Form class="stack" onSubmit={submit}>
        <Field label={t.briefNames}>
          <input name="names" value={typedNames ?? ""} onInput={(event) => setTypedNames(event.currentTarget.value)} />
        </Field>
        <Field label={t.outline} hint={t.briefNamesHint}>
          <textarea name="outline" rows={4} value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </Field>
        <Field label={t.length}>
          <select value={maxTokens} onChange={(event) => setMaxTokens(Number(event.currentTarget.value))}>
            {BUDGETS.map((n) => (
              <option key={n} value={n}>
                {t.aboutTokens({ n })}
              </option>
            ))}
          </select>
        </Field>
        <Button type="submit">{t.writeBrief}</Button>
      </Form>
      <div class="stack">
        {warningsOf(brief ?? {}).map((warning) => (
          <p key={warning} class="callout warning" role="status">
            {warning}
          </p>
        ))}
        {brief?.text === "" && <p class="muted">{t.emptyBrief}</p>}
        {error && <Problem error={error} />}
        {!brief && !error && <Loading />}
        {brief?.text && (
          <article class="card brief">
            <div class="row">
              <small class="grow">{t.tokens({ n: brief.tokens })}</small>
              <Button small icon="copy" onClick={() => copyText(brief.text)}>
                {common.copy}
              </Button>
            </div>
            <div class="prose" lang={scriptOf(brief.text)}>
              {brief.text.split("\n").map(typeset)}
            </div>
          </article>
        )}
      </div>
    </div>
  );
}

/** The brief's Markdown has only headings and bullets. Everything else in it is the writer's text, and stays text. */
function typeset(line: string, index: number) {
  const [, mark, text] = /^(#+ |- |)(.*)$/s.exec(line) ?? [];
  if (!text) return null;
  if (mark?.startsWith("#")) return <h2 key={index}>{text}</h2>;
  return (
    <p key={index} class={mark ? "bullet" : ""}>
      {text}
    </p>
  );
}
