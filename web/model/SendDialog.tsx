import { useState } from "preact/hooks";
import { type Closable, Dialog, Field, remember, remembered, textOf } from "../ui/index.ts";
import { type Settings, startRun } from "./run.ts";
import { t } from "./strings.ts";

/** Each key under the address that it was typed for. They live here alone, and reach no storage and no export. */
const keys = new Map<string, string>();

/** Services may share a host and differ only in their path, so all of the address counts. */
const keyName = (address: string): string => address.trim().replace(/\/+$/, "");

/** Says what will be sent where, and only then sends it. */
export function SendDialog({ requests, tokens, onClose }: Closable & { requests: number; tokens: number }) {
  const saved = remembered<Omit<Settings, "apiKey">>("model");
  const [address, setAddress] = useState(saved?.baseUrl ?? "");
  const [typed, setTyped] = useState<{ key: string; address: string }>();
  const apiKey =
    typed && [keyName(address), ""].includes(typed.address) ? typed.key : (keys.get(keyName(address)) ?? "");
  const host = URL.canParse(address) ? new URL(address).host : "…";
  function submit(form: FormData) {
    const settings = { baseUrl: address.trim(), model: textOf(form, "model") };
    remember("model", settings);
    keys.set(keyName(address), apiKey);
    void startRun({ ...settings, apiKey }, requests);
  }
  return (
    <Dialog title={t.send} submitLabel={t.sendNow} onClose={onClose} onSubmit={submit}>
      <Field label={t.address} hint={t.addressHint}>
        <input type="url" required value={address} onInput={(event) => setAddress(event.currentTarget.value)} />
      </Field>
      <Field label={t.model}>
        <input name="model" required defaultValue={saved?.model} />
      </Field>
      <Field label={t.key} hint={t.keyHint}>
        <input
          type="password"
          autocomplete="off"
          value={apiKey}
          onInput={(event) => setTyped({ key: event.currentTarget.value, address: keyName(address) })}
        />
      </Field>
      <p class="callout">{t.whatIsSent({ host, requests, tokens })}</p>
    </Dialog>
  );
}
