// The key of a trait or a state, which the page shows in her language and the engine knows in its own.
import { useId } from "preact/hooks";
import { textOf } from "../ui/index.ts";

type Names = Readonly<Record<string, string>>;

export function KeyInput({ names, id }: { names: Names; id?: string }) {
  const list = useId();
  return (
    <>
      <input id={id} name="key" list={list} autocomplete="off" required />
      <datalist id={list}>
        {Object.values(names).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

export function keyOf(form: FormData, names: Names): string {
  const typed = textOf(form, "key");
  return Object.keys(names).find((key) => names[key]?.toLowerCase() === typed.toLowerCase()) ?? typed;
}
