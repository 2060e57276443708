import { useState } from "preact/hooks";
import { go, useAsOf } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { t as query, stateNames, traitNames } from "../query/strings.ts";
import {
  FactDialog,
  KeyHints,
  LARGEST_PAGE,
  ListEnd,
  NameLink,
  passageHref,
  Quote,
  type Result,
  tieMarks,
  tieWord,
  usePaged,
  useWorklist,
  wordFor,
} from "../story/index.ts";
import { Button, type Closable, EmptyState, Field, textOf, useKeys } from "../ui/index.ts";
import { suggestionKinds, t } from "./strings.ts";

type Suggestion = Result<"suggestions">["suggestions"][number];

const SENTENCES_SHOWN = 2;

/** The engine's guesses, the weightiest first. None is a fact until she says so. */
export function Suggestions() {
  const asOf = useAsOf();
  const list = usePaged<Suggestion>(
    (page) => graph.suggestions({ ...page, asOf }).then(({ suggestions, total }) => [suggestions, total]),
    [asOf],
  );
  return (
    <>
      {list.total > 0 && (
        <div class="row finding-tools">
          <small class="grow">{t.suggestionsHint}</small>
          <KeyHints keys={[["O", t.open]]} />
        </div>
      )}
      {list.items?.length === 0 && <EmptyState icon="checked" title={t.noSuggestions} hint={t.noSuggestionsHint} />}
      <SuggestionList suggestions={list.items} />
      <ListEnd list={list} />
    </>
  );
}

export function SuggestionList({ suggestions }: { suggestions: Suggestion[] | undefined }) {
  const asOf = useAsOf();
  const [amending, setAmending] = useState<Suggestion>();
  const work = useWorklist(suggestions, ({ id }) => id);
  const named = [...new Set(suggestions?.flatMap(namesIn))].slice(0, LARGEST_PAGE);
  const { data: cast } = useRead(() => graph.entities({ names: named, asOf, limit: LARGEST_PAGE }), [suggestions]);
  const aliasesOf = (name: string) => cast?.entities.find((entity) => entity.name === name)?.aliases ?? [];
  const settle = (accept: boolean) => (suggestion: Suggestion) =>
    work.settle(
      suggestion,
      graph.suggestionUpdate({ id: suggestion.id, accept, asOf }),
      (accept ? t.accepted : t.turnedDown)({ question: questionOf(suggestion) }),
    );
  const [accept, reject] = [settle(true), settle(false)];
  useKeys({
    y: work.onCurrent(accept),
    n: work.onCurrent(reject),
    e: work.onCurrent((suggestion) => suggestion.kind === "relation" && setAmending(suggestion)),
    o: work.onCurrent(({ evidence: [first] }) => first && go(passageHref(first))),
  });

  return (
    <>
      <ul ref={work.list} class="findings suggestions" aria-label={t.suggestions}>
        {work.items.map((suggestion, index) => (
          <li key={suggestion.id} class="card" {...work.row(suggestion, index)}>
            <Question suggestion={suggestion} aliases={namesIn(suggestion).flatMap(aliasesOf)} />
            <div class="row">
              <Button small shortcut="Y" onClick={() => accept(suggestion)}>
                {t.yes}
              </Button>
              <Button small shortcut="N" onClick={() => reject(suggestion)}>
                {t.no}
              </Button>
              {suggestion.kind === "relation" && (
                <Button small variant="quiet" shortcut="E" onClick={() => setAmending(suggestion)}>
                  {t.anotherTie}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
      {amending && <AmendDialog suggestion={amending} onClose={() => setAmending(undefined)} />}
    </>
  );
}

/** A guess often has the right two people and the wrong tie. */
function AmendDialog({ suggestion: { id, name, other = "" }, onClose }: Closable & { suggestion: Suggestion }) {
  const asOf = useAsOf();
  const save = (form: FormData) => graph.suggestionUpdate({ id, accept: true, type: textOf(form, "type"), asOf });
  return (
    <FactDialog title={t.whatTie({ name, other })} onSave={save} onClose={onClose}>
      <Field label={query.relation}>
        <input name="type" placeholder={query.relationExample} required />
      </Field>
    </FactDialog>
  );
}

const namesIn = ({ name, other }: Suggestion): string[] => (other ? [name, other] : [name]);

function Question({ suggestion, aliases }: { suggestion: Suggestion; aliases: string[] }) {
  const { kind, value = "", evidence } = suggestion;
  const names = namesIn(suggestion);
  return (
    <>
      <div class="row finding-head">
        <span class="badge">{suggestionKinds[kind]}</span>
        <h2 class="grow">{questionOf(suggestion)}</h2>
        <small class="row">
          {names.map((one) => (
            <NameLink key={one} name={one} />
          ))}
        </small>
      </div>
      {evidence.slice(0, SENTENCES_SHOWN).map((source, i) => (
        <Quote key={i} source={source} words={[...names, ...aliases, value]} />
      ))}
    </>
  );
}

function questionOf({ kind, name, other = "", key = "", value = "" }: Suggestion): string {
  switch (kind) {
    case "alias":
      return t.askAlias({ name, other });
    case "relation": {
      // The book's word may be a verb, so the question takes the plain one.
      const word = tieWord(key);
      if (!word) return `${name} — ${value} → ${other}?`;
      return t.askRelation({ name, other, value: word === value ? word : tieMarks.glossed({ word, value }) });
    }
    case "death":
      return t.askDeath({ name });
    default:
      return t.askValue({ name, key: wordFor(kind === "state" ? stateNames : traitNames, key), value });
  }
}
