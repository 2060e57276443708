import type { ModelSettings } from "mnemograph";
import { useState } from "preact/hooks";
import { type Closable, Dialog, Field, numberOf, remember, remembered, textOf } from "../ui/index.ts";
import { t } from "./strings.ts";

/** Each key under the address that it was typed for. They live here alone, and reach no storage and no export. */
const keys = new Map<string, string>();

/** Services may share a host and differ only in their path, so all of the address counts. */
const keyName = (address: string): string => address.trim().replace(/\/+$/, "");

interface SendDialogProps extends Closable {
  /** Each has its own address and model. */
  service?: "model" | "embeddings";
  whatIsSent(host: string): string;
  onSend(model: ModelSettings): unknown;
}

/** Says what will be sent where, and only then sends it. */
export function SendDialog({ service = "model", whatIsSent, onSend, onClose }: SendDialogProps) {
  const saved = remembered<ModelSettings>(service);
  const [address, setAddress] = useState(saved?.baseUrl ?? "");
  const [typed, setTyped] = useState<{ key: string; address: string }>();
  // A key typed before any address is for the first one that she gives.
  const typedHere = typed && [keyName(address), ""].includes(typed.address);
  const apiKey = typedHere ? typed.key : (keys.get(keyName(address)) ?? "");
  function submit(form: FormData) {
    const settings = { baseUrl: address.trim(), model: textOf(form, "model"), context: numberOf(form, "context") };
    remember(service, settings);
    keys.set(keyName(address), apiKey);
    setTyped(undefined);
    return onSend({ ...settings, apiKey });
  }
  return (
    <Dialog
      title={service === "model" ? t.send : t.byMeaning}
      submitLabel={t.sendNow}
      onClose={onClose}
      onSubmit={submit}
    >
      <Field label={t.address} hint={t.addressHint}>
        <input type="url" required value={address} onInput={(event) => setAddress(event.currentTarget.value)} />
      </Field>
      <div class="fields">
        <Field label={t.model} hint={service === "embeddings" ? t.embedderHint : undefined}>
          <input name="model" required defaultValue={saved?.model} />
        </Field>
        {service === "model" && (
          <Field label={t.context} hint={t.contextHint}>
            <input name="context" type="number" min={2048} defaultValue={String(saved?.context ?? "")} />
          </Field>
        )}
      </div>
      <Field label={t.key} hint={t.keyHint}>
        <input
          type="password"
          autocomplete="off"
          value={apiKey}
          onInput={(event) => setTyped({ key: event.currentTarget.value, address: keyName(address) })}
        />
      </Field>
      <p class="callout">{whatIsSent(URL.canParse(address) ? new URL(address).host : "…")}</p>
    </Dialog>
  );
}
