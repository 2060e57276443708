import type { CallOptions } from "mnemograph";
import { useState } from "preact/hooks";
import { useAsOf } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { language, scriptOf, warningsOf } from "../i18n/index.ts";
import { preview } from "../ingest/incoming.ts";
import { Exchange } from "../model/Exchange.tsx";
import { t as model } from "../model/strings.ts";
import { useTyping } from "../projects/typing.ts";
import { chapterName, Remarks, type Result, useChapterSpan } from "../story/index.ts";
import { Button, EmptyState, Field, Loading, Problem } from "../ui/index.ts";
import { Brief } from "./Brief.tsx";
import { FindingCard } from "./FindingCard.tsx";
import { t } from "./strings.ts";

/** Tomorrow's chapter from start to finish: the brief, the draft, its findings, and into the book. */
export function Draft() {
  const [typed, setTyped] = useTyping<{ title: string; text: string }>("draft");
  const { title = "", text = "" } = typed ?? {};
  const [, setOutline] = useTyping("outline");
  const [briefed, setBriefed] = useState(!text);
  const asOf = useAsOf();
  const next = (useChapterSpan(asOf)?.max ?? 0) + 1;
  const [submitted, setSubmitted] = useState(text);
  const {
    data: byRules,
    error,
    loading,
  } = useRead(
    async () => (submitted.trim() ? graph.check({ draft: submitted, asOf, language: language.get() }) : undefined),
    [submitted, asOf, language.get()],
  );

  const [byModel, setByModel] = useState<{ draft: string; asOf: typeof asOf; report: Result<"check"> }>();
  const report = byModel?.draft === submitted && byModel.asOf === asOf ? byModel.report : byRules;

  async function checkWithModel(reply: string | undefined, options: CallOptions) {
    const report = await graph.check({ draft: text, reply, asOf, language: language.get() }, options);
    setByModel({ draft: text, asOf, report });
    setSubmitted(text);
  }

  function add() {
    const onAdded = () => {
      setTyped(undefined);
      setOutline(undefined);
    };
    preview({ label: title || t.draft, input: { title, text }, onAdded });
  }

  return (
    <>
      <details class="step" open={briefed} onToggle={(event) => setBriefed(event.currentTarget.open)}>
        <summary>{t.stepBrief({ chapter: chapterName(next) })}</summary>
        {briefed && <Brief />}
      </details>
      <h2 class="step">{t.stepDraft}</h2>
      <Field label={t.draftTitle}>
        <input value={title} onInput={(event) => setTyped({ title: event.currentTarget.value, text })} />
      </Field>
      <Field label={t.draftLabel} hint={t.draftHint}>
        <textarea
          class="prose"
          rows={8}
          lang={scriptOf(text)}
          value={text}
          onInput={(event) => setTyped({ title, text: event.currentTarget.value })}
        />
      </Field>
      <h2 class="step">{t.stepCheck}</h2>
      <div class="row">
        <Button variant="primary" disabled={!text.trim()} onClick={() => setSubmitted(text)}>
          {t.checkDraft}
        </Button>
      </div>
      <div class="row">
        <small>{model.secondOpinion}</small>
        <Exchange
          topic="draft"
          disabled={!text.trim()}
          prompt={async () => (await graph.modelPrompts({ draft: text, asOf })).prompts[0]?.prompt}
          run={checkWithModel}
        />
      </div>
      {error && <Problem error={error} />}
      {loading && <Loading />}
      {report && !loading && (
        <>
          {report.total === 0 && submitted === text && <EmptyState icon="checked" title={t.draftClean} />}
          <ul class="findings" aria-label={t.findings}>
            {report.findings.map((finding) => (
              <li key={finding.id} class="card" data-severity={finding.severity}>
                <FindingCard finding={finding} draftCh={report.draftCh} />
              </li>
            ))}
          </ul>
          <Remarks
            title={t.notChecked}
            lines={[...report.notChecked, ...warningsOf(report)]}
            open={report !== byRules}
          />
        </>
      )}
      <h2 class="step">{t.stepAdd}</h2>
      <div class="row">
        <Button disabled={!text.trim()} onClick={add}>
          {t.addDraft}
        </Button>
      </div>
    </>
  );
}
