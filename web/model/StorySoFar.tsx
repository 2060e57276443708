import { useState } from "preact/hooks";
import { href, useAsOf, wholeNumber } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { language, scriptOf } from "../i18n/index.ts";
import { useTyping } from "../projects/typing.ts";
import { Secrets } from "../query/Secrets.tsx";
import { Quote, type Result, Section, SourceLinks } from "../story/index.ts";
import { Button, copyText, EmptyState, Field, Problem } from "../ui/index.ts";
import { Exchange } from "./Exchange.tsx";
import { t } from "./strings.ts";

/** Enough for every summary of a thousand chapters. */
const ALL_TOKENS = 400_000;

/** What a model makes of the book: the answer to a question, who knows what, and the story from its summaries. */
export function StorySoFar() {
  const asOf = useAsOf();
  return (
    <div class="page">
      <Ask key={asOf} asOf={asOf} />
      <Secrets />
      <Summaries asOf={asOf} />
    </div>
  );
}

function Ask({ asOf }: { asOf: number | undefined }) {
  const [question = "", setQuestion] = useTyping<string>("question");
  const [asked, setAsked] = useState<Result<"ask"> & { question: string }>();
  return (
    <Section title={t.ask}>
      <div class="stack">
        <Field label={t.question} hint={t.questionHint}>
          <input value={question} onInput={(event) => setQuestion(event.currentTarget.value)} />
        </Field>
        <div class="row">
          <Exchange
            topic="question"
            disabled={!question.trim()}
            prompt={async () => (await graph.ask({ question, asOf })).prompt}
            run={async (reply, options) =>
              setAsked({ ...(await graph.ask({ question, asOf, reply }, options)), question })
            }
          />
        </div>
        {asked && (
          <div class="card stack" role="status">
            <h3 lang={scriptOf(asked.question)}>{asked.question}</h3>
            <p class="prose" lang={scriptOf(asked.answer)}>
              {asked.answer || (asked.warnings.length > 0 ? t.unsupported : t.noAnswer)}
            </p>
            {asked.evidence.map((source) => (
              <Quote key={`${source.ch} ${source.quote}`} source={source} />
            ))}
          </div>
        )}
      </div>
    </Section>
  );
}

function Summaries({ asOf }: { asOf: number | undefined }) {
  const [range, setRange] = useState<{ fromCh?: number | undefined; toCh?: number | undefined }>({});
  const params = { ...range, asOf, maxTokens: ALL_TOKENS, language: language.get() };
  const { data: told, error } = useRead(() => graph.storySoFar(params), [JSON.stringify(params)]);
  const bound = (name: keyof typeof range, label: string) => (
    <Field label={label}>
      <input
        type="number"
        min={0}
        onInput={(event) => setRange({ ...range, [name]: wholeNumber(event.currentTarget.value) })}
      />
    </Field>
  );
  if (error) return <Problem error={error} />;
  if (!told) return null;
  if (told.chapters.length === 0 && Object.keys(range).length === 0) {
    return (
      <EmptyState icon="book" title={t.noSummaries} hint={t.noSummariesHint}>
        <a href={href("ingest")}>{t.title}</a>
      </EmptyState>
    );
  }
  const copy = (
    <Button small variant="quiet" icon="copy" onClick={() => copyText(told.text)}>
      {t.copyStory}
    </Button>
  );
  return (
    <Section title={t.storySoFar} tools={copy}>
      <div class="fields">
        {bound("fromCh", t.fromCh)}
        {bound("toCh", t.toCh)}
      </div>
      <ol class="rows">
        {told.chapters.map(({ id, ch, summary = "", summaryOutdated }) => (
          <li key={id}>
            <p class="prose grow" lang={scriptOf(summary)}>
              {summaryOutdated && <span class="badge warning">{t.outdated}</span>} {summary}
            </p>
            <SourceLinks evidence={[]} ch={ch} />
          </li>
        ))}
      </ol>
      {told.unsummarized > 0 && <p class="muted">{t.unsummarized({ chapters: told.unsummarized })}</p>}
    </Section>
  );
}
