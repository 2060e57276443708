import { useLayoutEffect, useRef } from "preact/hooks";

/** Safari ends composition before the keydown that confirms it, which then carries only this code. */
const IME_KEY_CODE = 229;

export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest("input, textarea, select, dialog, [role=menu]") !== null;
}

/** Handlers by `event.key` in lower case, with `mod+` for Ctrl or ⌘. */
type Keys = Record<string, ((event: KeyboardEvent) => void) | undefined>;

/** Runs the handler for a key, unless the key was meant for a field, a menu or a dialog. */
function pressKey(event: KeyboardEvent, keys: Keys): void {
  if (event.defaultPrevented || event.altKey || isComposing(event) || isTyping(event)) return;
  const modified = event.ctrlKey || event.metaKey;
  // In a side pane, plain keys scroll its text and leave the view behind it alone.
  if (!modified && event.key !== "Escape" && document.activeElement?.closest("aside")) return;
  const handler =
    keys[`${modified ? "mod+" : ""}${modified && event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`];
  if (handler) {
    event.preventDefault();
    handler(event);
  }
}

/** Listens on the whole page while the component is shown. */
export function useKeys(keys: Keys): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => pressKey(event, latest.current);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
