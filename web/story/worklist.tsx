import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { report } from "../app/write.ts";
import { useKeys } from "../ui/index.ts";
import { t } from "./strings.ts";

/**
 * A list that is worked through from the keyboard. A settled item leaves at once, without waiting for its
 * write, so that a quick second key reaches the next item.
 */
export function useWorklist<Item>(all: Item[] | undefined, idOf: (item: Item) => string) {
  const list = useRef<HTMLUListElement>(null);
  // Each hidden id maps to nothing while it is written, then to the list that is out of date.
  const hidden = useRef(new Map<string, Item[] | undefined>()).current;
  const latest = useRef(all);
  const cursor = useRef(0);
  const [moves, setMoves] = useState(0);
  latest.current = all;
  for (const [id, stale] of hidden) if (stale && stale !== all) hidden.delete(id);

  const visible = () => (latest.current ?? []).filter((item) => !hidden.has(idOf(item)));
  const current = () => visible()[Math.min(cursor.current, visible().length - 1)];

  function moveTo(index: number) {
    cursor.current = Math.max(0, Math.min(index, visible().length - 1));
    setMoves((count) => count + 1);
  }

  async function settle(item: Item, write: Promise<unknown>, message: string) {
    const at = visible().indexOf(item);
    hidden.set(idOf(item), undefined);
    moveTo(at);
    if (await report(write, message)) hidden.set(idOf(item), latest.current);
    else hidden.delete(idOf(item));
    moveTo(cursor.current);
  }

  const step = (by: number) => () => moveTo(Math.min(cursor.current, visible().length - 1) + by);
  useKeys({ j: step(1), k: step(-1), arrowdown: step(1), arrowup: step(-1) });

  const items = visible();
  const shown = current();
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>(":scope > [aria-current]");
    if (moves === 0 || !row) return;
    row.scrollIntoView({ block: "nearest" });
    if (!row.contains(document.activeElement) && !document.activeElement?.closest("dialog, aside, input"))
      row.focus({ preventScroll: true });
  }, [moves > 0, shown && idOf(shown)]);

  return {
    list,
    items,
    current: shown,
    settle,
    /** Makes a key's handler, which acts on whichever item is current when the key is pressed: once, if it is held. */
    onCurrent: (act: (item: Item) => unknown) => (event: Event) => {
      const item = current();
      const held = event instanceof KeyboardEvent && event.repeat;
      if (item && !held) act(item);
    },
    /** The attributes of an item's `li`. */
    row: (item: Item, index: number) => ({
      "aria-current": item === shown ? true : undefined,
      tabIndex: -1,
      onFocusIn: () => item !== shown && moveTo(index),
    }),
  };
}

export function KeyHints({ keys }: { keys: [key: string, does: string][] }) {
  return (
    <p class="key-hints">
      {[["↑↓", t.move] as const, ...keys].map(([key, does]) => (
        <span key={key}>
          <kbd>{key}</kbd> {does}
        </span>
      ))}
    </p>
  );
}
