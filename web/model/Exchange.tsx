import type { CallOptions } from "mnemograph";
import { useState } from "preact/hooks";
import { useRead } from "../engine/index.ts";
import { useTyping } from "../projects/typing.ts";
import { Button, type Closable, copyText, Dialog, Field, Loading, Problem } from "../ui/index.ts";
import { SendDialog } from "./SendDialog.tsx";
import { t } from "./strings.ts";

/** A prompt to copy out, and a place to paste the reply in. The reply stays until `onReply` has taken it. */
export function CopyAndPaste({
  topic,
  label,
  prompt,
  onReply,
}: {
  /** Keeps a reply that is not added yet apart from those to other kinds of prompt. */
  topic: string;
  label: string;
  prompt: string;
  onReply(reply: string): Promise<unknown>;
}) {
  const [reply = "", setReply] = useTyping<string>(`reply ${topic}`);
  const [problem, setProblem] = useState<unknown>();
  async function submit() {
    try {
      await onReply(reply);
      setReply(undefined);
      setProblem(undefined);
    } catch (error) {
      setProblem(error);
    }
  }
  return (
    <>
      <Field label={label} hint={t.promptHint}>
        <textarea readOnly rows={5} value={prompt} />
      </Field>
      <div class="row">
        <Button icon="copy" onClick={() => copyText(prompt)}>
          {t.copyPrompt}
        </Button>
      </div>
      <Field label={t.reply}>
        <textarea rows={5} value={reply} onInput={(event) => setReply(event.currentTarget.value)} />
      </Field>
      {problem !== undefined && <Problem error={problem} />}
      <div class="row">
        <Button variant="primary" disabled={!reply.trim()} onClick={submit}>
          {t.storeReply}
        </Button>
      </div>
    </>
  );
}

interface ExchangeProps {
  topic: string;
  prompt(): Promise<string | undefined>;
  /** Makes the call, with a pasted reply or with a model to ask. */
  run(reply: string | undefined, options: Pick<CallOptions, "model">): Promise<unknown>;
}

/** The two ways to have a model answer one prompt. */
export function Exchange({ disabled, ...exchange }: ExchangeProps & { disabled: boolean }) {
  const [dialog, setDialog] = useState<"send" | "paste">();
  const close = () => setDialog(undefined);
  return (
    <>
      <Button disabled={disabled} onClick={() => setDialog("send")}>
        {t.send}
      </Button>
      <Button disabled={disabled} onClick={() => setDialog("paste")}>
        {t.byHand}
      </Button>
      {dialog === "send" && (
        <SendDialog
          whatIsSent={(host) => t.oneRequest({ host })}
          onSend={(model) => exchange.run(undefined, { model })}
          onClose={close}
        />
      )}
      {dialog === "paste" && <PasteDialog {...exchange} onClose={close} />}
    </>
  );
}

function PasteDialog({ topic, prompt, run, onClose }: ExchangeProps & Closable) {
  const { data, error } = useRead(prompt, []);
  return (
    <Dialog title={t.byHand} wide onClose={onClose}>
      {error ? <Problem error={error} /> : data === undefined && <Loading />}
      {data && (
        <CopyAndPaste
          topic={topic}
          label={t.onePrompt}
          prompt={data}
          onReply={(reply) => run(reply, {}).then(onClose)}
        />
      )}
    </Dialog>
  );
}
