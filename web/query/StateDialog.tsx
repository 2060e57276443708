import { useId } from "preact/hooks";
import { currentAsOf } from "../app/route.ts";
import { graph } from "../engine/index.ts";
import { ChapterField, FactDialog, NameInput, type State } from "../story/index.ts";
import { type Closable, Field, numberOf, textOf } from "../ui/index.ts";
import { KeyInput, keyOf } from "./KeyInput.tsx";
import { stateNames, t } from "./strings.ts";

interface StateDialogProps extends Closable {
  /** One with no key asks for it. */
  state: Partial<State>;
  /** Values to offer. */
  values?: string[];
}

export function StateDialog({ state: { id, who, key, value, ch }, values = [], onClose }: StateDialogProps) {
  const list = useId();
  const save = (form: FormData) =>
    graph.stateUpdate({
      id,
      who: textOf(form, "who"),
      key: key ?? keyOf(form, stateNames),
      value: textOf(form, "value"),
      ch: numberOf(form, "ch"),
      undate: id !== undefined && numberOf(form, "ch") === undefined,
    });
  return (
    <FactDialog
      title={key === "knows" ? t.secret : t.addState}
      onSave={save}
      onRemove={id ? () => graph.stateUpdate({ id, remove: true }) : undefined}
      onClose={onClose}
    >
      <div class="fields">
        <Field label={t.from}>
          <NameInput name="who" initial={who} required />
        </Field>
        {!key && (
          <Field label={t.state}>
            <KeyInput names={stateNames} />
          </Field>
        )}
      </div>
      <Field label={key === "knows" ? stateNames.knows : t.value}>
        <input name="value" list={list} autocomplete="off" defaultValue={value} required />
      </Field>
      <datalist id={list}>
        {values.map((offered) => (
          <option key={offered} value={offered} />
        ))}
      </datalist>
      <ChapterField label={t.fromChapter} hint={id ? undefined : t.fromChapterHint} ch={id ? ch : currentAsOf()} />
    </FactDialog>
  );
}
