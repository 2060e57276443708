import { MnemographError } from "mnemograph";
import { currentAsOf } from "../app/route.ts";
import { graph } from "../engine/index.ts";
import { explain } from "../i18n/index.ts";
import { Doubt, isMeant, textOf } from "../ui/index.ts";
import { t } from "./strings.ts";

/** Stops a form whose fields name someone unknown, which may be a typo, until she says that it is someone new. */
export async function expectKnown(form: FormData, ...fields: string[]): Promise<void> {
  if (isMeant(form)) return;
  const unknown: string[] = [];
  for (const field of fields) {
    await graph.states({ name: textOf(form, field), asOf: currentAsOf(), limit: 0 }).catch((error: unknown) => {
      if (!(error instanceof MnemographError && error.code === "not_found")) throw error;
      unknown.push(explain(error));
    });
  }
  if (unknown.length > 0) throw new Doubt(unknown.join(" "), t.addAsNew);
}
