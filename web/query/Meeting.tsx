import { go, hrefHere, useAsOf, useRoute } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { NameInput, type Profile, Quote, Section } from "../story/index.ts";
import { Form, Problem, textOf } from "../ui/index.ts";
import { t } from "./strings.ts";

/** Her first scene with anyone. Until she names someone, it is with the one who shares most scenes. */
export function Meeting({ profile: { entity, together } }: { profile: Profile }) {
  const asOf = useAsOf();
  const { with: other = together[0]?.name } = useRoute().params;
  const { name } = entity;
  const { data, error } = useRead(
    async () => (other ? graph.meeting({ name, other, asOf }) : undefined),
    [name, other, asOf],
  );
  if (!other) return null;
  const chooser = (
    <Form class="path-form" onSubmit={(form) => go(hrefHere({ with: textOf(form, "with") }), { replace: true })}>
      <NameInput key={other} name="with" aria-label={t.meeting} initial={other} />
    </Form>
  );
  const words = [name, other].flatMap((one) => one.split(" ")).filter((word) => !word.endsWith("."));
  return (
    <Section title={t.meeting} tools={chooser}>
      {error && <Problem error={error} />}
      {data && (
        <div class="entity-facts first-scene">
          <div>
            <h3 class="tie-group">{t.firstNamed}</h3>
            {data.named.length === 0 && <p class="muted">{t.neverNamed}</p>}
            {data.named.map((source) => (
              <Quote key={source.quote} source={source} words={words} />
            ))}
          </div>
          <div>
            <h3 class="tie-group">{t.firstExchange}</h3>
            {data.exchange.length === 0 && <p class="muted">{t.noExchange}</p>}
            {data.exchange.map((line) => (
              <Quote key={line.start} source={line} caption={line.speaker} />
            ))}
          </div>
        </div>
      )}
    </Section>
  );
}
