import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isComposing } from "./keys.ts";

interface InPlaceProps {
  label: string;
  value: string;
  onSave(value: string): void;
  children?: ComponentChildren;
}

/** Text that turns into a field when pressed. Enter or leaving saves it, and Escape does not. */
export function InPlace({ label, value, onSave, children }: InPlaceProps) {
  const [editing, setEditing] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const endedBy = useRef<string>(undefined);

  useLayoutEffect(() => {
    if (editing) input.current?.select();
    else if (endedBy.current && endedBy.current !== "blur") button.current?.focus();
  }, [editing]);

  function finish(by: string) {
    if (endedBy.current) return;
    endedBy.current = by;
    const typed = input.current?.value.trim();
    setEditing(false);
    if (by !== "Escape" && typed && typed !== value) onSave(typed);
  }

  // Going back, or any other change of view that takes no focus, is leaving too.
  useLayoutEffect(() => (editing ? () => finish("blur") : undefined), [editing]);

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event) || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    finish(event.key);
  }

  if (editing) {
    return (
      <input
        ref={input}
        class="in-place"
        aria-label={label}
        defaultValue={value}
        onKeyDown={onKeyDown}
        onBlur={() => finish("blur")}
      />
    );
  }
  const start = () => {
    endedBy.current = undefined;
    setEditing(true);
  };
  return (
    <button ref={button} type="button" class="in-place" title={label} onClick={start}>
      {children ?? value}
    </button>
  );
}
