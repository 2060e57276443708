import { scriptOf } from "../i18n/index.ts";
import { type Finding, marked, NameLink, passageHref, placeOf, unwrapped, wordFor } from "../story/index.ts";
import { Icon } from "../ui/index.ts";
import { kindNames, t } from "./strings.ts";

/** A finding with its passages side by side. `draftCh` is the number that stands for an unsaved draft. */
export function FindingCard({ finding, draftCh }: { finding: Finding; draftCh?: number | null | undefined }) {
  const { kind, severity, message, args = {}, entities, evidence } = finding;
  const parts = Object.values(args).flat();
  const atIssue = [
    ...parts.filter((part) => typeof part === "string"),
    ...entities.flatMap((name) => name.split(" ")),
  ].filter(Boolean);
  return (
    <>
      <div class="row finding-head">
        <span class={`badge ${severity}`}>
          {severity === "error" && <Icon name="alert" />}
          {t[severity]}
        </span>
        <h2 class="eyebrow grow">{wordFor(kindNames, kind)}</h2>
        {entities.map((name) => (
          <small key={name}>
            <NameLink name={name} />
          </small>
        ))}
      </div>
      <p class="finding-message">{message}</p>
      {evidence.length > 0 && (
        <div class="passages">
          {evidence.map((source) => (
            <a key={`${source.ch} ${source.start}`} href={source.ch === draftCh ? undefined : passageHref(source)}>
              <small>{source.ch === draftCh ? t.draft : placeOf(source)}</small>
              <blockquote class="prose" lang={scriptOf(source.quote)}>
                {marked(unwrapped(source.quote), atIssue)}
              </blockquote>
            </a>
          ))}
        </div>
      )}
    </>
  );
}
