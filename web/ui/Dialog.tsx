import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import { Checkbox } from "./Field.tsx";
import { Form } from "./Form.tsx";
import { Problem } from "./feedback.tsx";
import { common } from "./strings.ts";

export interface Closable {
  onClose(): void;
}

/** Thrown on submitting what may be a slip. The dialog stays open, with a box to tick if she means it. */
export class Doubt extends Error {
  readonly consent: string;
  constructor(message: string, consent: string) {
    super(message);
    this.consent = consent;
  }
}

const MEANT = "meant";

export const isMeant = (form: FormData): boolean => form.has(MEANT);

interface DialogProps extends Closable {
  title: string;
  /** Adds Cancel and a submit button. The dialog closes when this resolves, and shows the error if it rejects. */
  onSubmit?(form: FormData): unknown;
  submitLabel?: string;
  danger?: boolean;
  wide?: boolean;
  /** Closing it loses nothing that was typed. Otherwise the first Escape after typing only warns. */
  keepsTyping?: boolean;
  /** More buttons for the footer. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog(props: DialogProps) {
  const { title, onClose, onSubmit, submitLabel, danger, wide, keepsTyping, actions, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<unknown>();
  const [typing, setTyping] = useState<"none" | "unsaved" | "warned">("none");

  useLayoutEffect(() => {
    const opener = document.activeElement;
    const shown = dialog.current;
    shown?.showModal();
    return () => {
      shown?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  async function submit(form: FormData) {
    if (!onSubmit || busy) return;
    setBusy(true);
    try {
      await onSubmit(form);
      onClose();
    } catch (error) {
      setProblem(error);
    } finally {
      setBusy(false);
    }
  }

  function onInput({ target }: Event) {
    setTyping("unsaved");
    // Her consent was to what the form said before.
    if (problem instanceof Doubt && (target as HTMLInputElement).name !== MEANT) setProblem(undefined);
  }

  function onCancel(event: Event) {
    if (event.target !== dialog.current) return; // a file picker's
    if (typing !== "unsaved" || keepsTyping || !onSubmit || !event.cancelable) return onClose();
    event.preventDefault();
    setTyping("warned");
  }

  return (
    <dialog ref={dialog} class={wide ? "dialog wide" : "dialog"} aria-labelledby={titleId} onCancel={onCancel}>
      <Form onSubmit={submit} onInput={onInput}>
        <h2 id={titleId}>{title}</h2>
        <div class="stack">{children}</div>
        {problem instanceof Doubt ? (
          <div class="callout warning doubt" role="alert">
            <p>{problem.message}</p>
            <Checkbox name={MEANT} label={problem.consent} />
          </div>
        ) : (
          problem !== undefined && <Problem error={problem} />
        )}
        {typing === "warned" && (
          <p class="callout warning" role="alert">
            {common.escapeAgain}
          </p>
        )}
        <footer>
          {actions && <div class="row grow">{actions}</div>}
          <Button onClick={onClose}>{onSubmit ? common.cancel : common.close}</Button>
          {onSubmit && (
            <Button type="submit" variant={danger ? "danger" : "primary"} aria-busy={busy}>
              {submitLabel ?? common.save}
            </Button>
          )}
        </footer>
      </Form>
    </dialog>
  );
}
