import { report } from "../app/write.ts";
import { graph, useRead } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import { FactDialog, type Line, NameInput, type ParamsOf, unwrapped } from "../story/index.ts";
import { Button, type Closable, Field, textOf } from "../ui/index.ts";
import { t } from "./strings.ts";

interface SpeakerDialogProps extends Closable {
  line: Line;
  /** Names at hand. Those that are characters take one click. */
  likely?: string[];
}

export function SpeakerDialog({ line, likely = [], onClose }: SpeakerDialogProps) {
  const { ch, start, quote, speaker, corrected } = line;
  const { data: people } = useRead(() => graph.entities({ names: likely, type: "character" }), []);
  const offered = likely.filter((name) => name !== speaker && people?.entities.some((one) => one.name === name));
  const update = (change: Pick<ParamsOf<"speaker_update">, "speaker" | "remove">) =>
    graph.speakerUpdate({ ch: ch ?? 0, start, quote, ...change });
  const choice = (label: string, change: Parameters<typeof update>[0]) => (
    <Button
      key={label}
      small
      onClick={() => {
        onClose();
        report(update(change));
      }}
    >
      {label}
    </Button>
  );
  return (
    <FactDialog title={t.whoSays} onSave={(form) => update({ speaker: textOf(form, "speaker") })} onClose={onClose}>
      <blockquote class="quote prose clamped" lang={scriptOf(quote)}>
        {unwrapped(quote)}
      </blockquote>
      <Field label={t.speaker}>
        <NameInput name="speaker" placeholder={speaker ?? ""} required />
      </Field>
      <div class="row">
        {offered.map((name) => choice(name, { speaker: name }))}
        {speaker !== null && choice(t.nobody, {})}
        {corrected && choice(t.asGuessed, { remove: true })}
      </div>
    </FactDialog>
  );
}
