// Dialogue coloured by speaker.
import { type Chapter, NameLink, tally } from "../story/index.ts";
import { createPreference } from "../ui/index.ts";
import { t } from "./strings.ts";

export type Speech = Chapter["quotes"][number];

export const colouring = createPreference("voices", ["on", "off"], "off", () => {});

/** More tints than this cannot be told apart, so those who speak least share a grey. */
const TINTS = 7;

/** Each speaker's tint, from 1 for the one who speaks most, and 0 for grey. */
export function voicesOf({ quotes }: Chapter): Map<string, number> {
  const speakers = tally(quotes.flatMap(({ speaker }) => speaker ?? []));
  return new Map(speakers.map(([name], rank) => [name, rank < TINTS ? rank + 1 : 0]));
}

export function Voices({ chapter }: { chapter: Chapter }) {
  return (
    <div class="voices">
      <ul class="row" aria-label={t.speakers}>
        {[...voicesOf(chapter)].map(([name, tint]) => (
          <li key={name} data-voice={tint}>
            <NameLink name={name} />
          </li>
        ))}
      </ul>
      <small>{t.speakersHint}</small>
    </div>
  );
}

/** The name is drawn by the style sheet, so that it is never selected or copied with the text. */
export function SpeakerTag({
  speech,
  tint,
  onPress,
}: {
  speech: Speech;
  tint: number | undefined;
  onPress?(speech: Speech): void;
}) {
  const name = speech.speaker ?? "?";
  return (
    <button
      type="button"
      class={speech.corrected ? "speaker-tag corrected" : "speaker-tag"}
      aria-label={t.saidBy({ name })}
      data-name={name}
      data-voice={tint}
      onClick={() => onPress?.(speech)}
    />
  );
}
