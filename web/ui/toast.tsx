import { explain } from "../i18n/index.ts";
import { Button } from "./Button.tsx";
import { createStore } from "./store.ts";
import { common } from "./strings.ts";

interface Toast {
  message: string;
  error?: boolean;
  action?: { label: string; run(): void };
}

const SHOWN_FOR_MS = 6000;

const current = createStore<Toast | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a short message in place of the last one. An error stays until it is closed. */
export function toast(message: string, options: Omit<Toast, "message"> = {}): void {
  clearTimeout(timer);
  current.set({ message, ...options });
  if (!options.error) timer = setTimeout(expire, SHOWN_FOR_MS);
}

/** A toast does not vanish from under the pointer or the keyboard. */
function expire(): void {
  if (document.querySelector(".toast:hover, .toast:focus-within")) timer = setTimeout(expire, SHOWN_FOR_MS);
  else current.set(undefined);
}

export function toastError(error: unknown): void {
  toast(explain(error), { error: true });
}

export function copyText(text: string): Promise<void> {
  return navigator.clipboard.writeText(text).then(() => toast(common.copied), toastError);
}

export function Toasts() {
  const shown = current.use();
  const close = () => current.set(undefined);
  const act = () => {
    close();
    shown?.action?.run();
  };
  return (
    <div class="toasts" role="status">
      {shown && (
        <div class={shown.error ? "toast error" : "toast"}>
          <span>{shown.message}</span>
          {shown.action && (
            <Button variant="quiet" small onClick={act}>
              {shown.action.label}
            </Button>
          )}
          <Button variant="quiet" small icon="close" label={common.close} onClick={close} />
        </div>
      )}
    </div>
  );
}
