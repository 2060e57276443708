import { Icon } from "../ui/index.ts";
import { chapterName } from "./chapters.ts";
import { SourceLinks } from "./Quote.tsx";
import { t } from "./strings.ts";
import type { Impact } from "./types.ts";

/** What a revision takes away that later chapters build on. */
export function ImpactList({ impact }: { impact: Impact[] }) {
  if (impact.length === 0) return null;
  return (
    <div class="callout warning impact">
      <Icon name="alert" />
      <div>
        <strong>{t.impact}</strong>
        <ul>
          {impact.map(({ kind, name, ch, chapters }) => (
            <li key={`${kind} ${name}`}>
              {t[kind]({ name, chapter: chapterName(ch) })}{" "}
              {chapters.map((later) => (
                <SourceLinks key={later} evidence={[]} ch={later} />
              ))}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
