import { hrefHere } from "../app/route.ts";
import { Icon } from "../ui/index.ts";
import { capitalised, shortened } from "./chapters.ts";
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
          {impact.map(({ kind, name, label, later }) => (
            <li key={`${kind} ${name}`}>
              {t[kind]({ name, chapter: label })}{" "}
              <span class="sources">
                {later.map(({ id, label }) => (
                  <a key={id} class="source" href={hrefHere({ at: id, quote: undefined })} title={t.openPassage}>
                    {capitalised(shortened(label))}
                  </a>
                ))}
              </span>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
