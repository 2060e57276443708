import { useState } from "preact/hooks";
import { useAsOf } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import { SpeakerDialog } from "../reader/SpeakerDialog.tsx";
import { t as reader } from "../reader/strings.ts";
import { type Entity, LARGEST_PAGE, type Line, Section, SourceLinks, unwrapped } from "../story/index.ts";
import { Button, common } from "../ui/index.ts";
import { t } from "./strings.ts";

const FIRST_SHOWN = 5;

/** What she says, the latest first: her voice as it is now. */
export function Lines({ entity: { name } }: { entity: Entity }) {
  const asOf = useAsOf();
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const [correcting, setCorrecting] = useState<Line>();
  const { data } = useRead(() => graph.dialogue({ name, asOf, limit }), [name, asOf, limit]);
  if (!data?.lines.length) return null;
  return (
    <Section title={t.lines} tools={<small>{t.linesHint}</small>}>
      <ol class="rows lines">
        {data.lines.map((line) => (
          <li key={`${line.ch} ${line.start}`}>
            <p class="prose grow" lang={scriptOf(line.quote)}>
              {unwrapped(line.quote)}
            </p>
            <SourceLinks evidence={[line]} ch={line.ch} />
            <Button small variant="quiet" icon="edit" label={reader.whoSays} onClick={() => setCorrecting(line)} />
          </li>
        ))}
      </ol>
      {data.truncated && limit < LARGEST_PAGE && (
        <Button variant="quiet" onClick={() => setLimit(4 * limit)}>
          {common.showMore}
        </Button>
      )}
      {correcting && <SpeakerDialog line={correcting} onClose={() => setCorrecting(undefined)} />}
    </Section>
  );
}
