import type { ComponentProps } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAsOf } from "../app/route.ts";
import { formatList } from "../i18n/index.ts";
import { capitalised, chapterName, chapterNumber, contents } from "./chapters.ts";
import { t } from "./strings.ts";

type Passed = Pick<ComponentProps<"input">, "id" | "required" | "placeholder" | "aria-label" | "aria-describedby">;

interface ChapterInputProps extends Passed {
  /** The form gets the chapter's ch under this name, or a blank. */
  name?: string;
  ch: number | null | undefined;
  /** Refuses a chapter that is not written yet. */
  written?: boolean;
  /** Offers the chapters after "as of" too. */
  wholeBook?: boolean;
  /** Called when she has finished typing a chapter, or has cleared the field. A mistake is shown instead. */
  onChoose?(ch: number | undefined): void;
}

const shown = (ch: number | null | undefined): string =>
  ch == null ? "" : (chapterNumber(ch) ?? capitalised(chapterName(ch)));

/** Asks for a chapter by her own number, or by its title or volume where a number is not enough. */
export function ChapterInput({ name, ch, written, wholeBook, onChoose, ...passed }: ChapterInputProps) {
  const book = contents.use();
  const asOf = useAsOf();
  const list = useId();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  useLayoutEffect(() => setTyped(undefined), [ch]);

  function resolve(field: HTMLInputElement): { ch?: number | undefined; problem: string } {
    if (field.value.trim() === "") return { problem: field.validity.badInput ? t.noSuchChapter : "" };
    const found = book.find(field.value).filter((one) => !written || book.at(one));
    if (found.length === 1) return { ch: found[0], problem: "" };
    const choices = formatList(found.slice(0, 3).map(chapterName));
    return { problem: found.length === 0 ? t.noSuchChapter : t.whichChapter({ choices }) };
  }

  function onInput(field: HTMLInputElement) {
    field.setCustomValidity(resolve(field).problem);
    setTyped(field.value);
  }

  useLayoutEffect(() => {
    if (typed === undefined) input.current?.setCustomValidity("");
  }, [typed]);

  const numeric = book.chapters.every((chapter) => chapter.ch === 0 || /^\d+$/.test(chapterNumber(chapter.ch) ?? ""));
  const offered = book.chapters.filter((chapter) => wholeBook || asOf === undefined || chapter.ch <= asOf);
  const chosen = typed === undefined || !input.current ? ch : resolve(input.current).ch;
  return (
    <>
      <input
        {...passed}
        ref={input}
        {...(numeric ? { type: "number" as const, min: 0 } : { type: "text" as const, list })}
        autocomplete="off"
        value={typed ?? (numeric && ch === 0 ? "0" : shown(ch))}
        onInput={(event) => onInput(event.currentTarget)}
        onChange={({ currentTarget: field }) => onChoose && field.reportValidity() && onChoose(resolve(field).ch)}
      />
      {!numeric && (
        <datalist id={list}>
          {offered.map((chapter) => (
            <option key={chapter.id} value={capitalised(chapter.label)} label={chapter.title} />
          ))}
        </datalist>
      )}
      {name && <input type="hidden" name={name} value={chosen ?? ""} />}
    </>
  );
}
