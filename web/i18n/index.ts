import { type Language, language } from "./language.ts";

export { explain, inWords, warningsOf } from "./errors.ts";
export { LANGUAGE_NAMES, LANGUAGES, type Language, language, scriptOf } from "./language.ts";

/** One string in every language. `{name}` is a blank, and `{n|page|pages}` is the word that agrees with `n`. */
type Phrase = Record<Language, string>;

type Blanks<Text> = Text extends `${string}{${infer Blank}}${infer Rest}`
  ? (Blank extends `${infer Name}|${string}` ? Name : Blank) | Blanks<Rest>
  : never;

type Values = Record<string, string | number>;

type Worded<Text> = [Blanks<Text>] extends [never] ? string : (values: Record<Blanks<Text>, string | number>) => string;

/**
 * Makes a folder's table of strings. Each entry reads in the current language:
 * `t.save` is a string, and one with blanks is a function, as in `t.chars({ n: 3 })`.
 */
export function strings<const Table extends Record<string, Phrase>>(
  table: Table,
): { readonly [Key in keyof Table]: Worded<Table[Key]["en"]> } {
  const entries = Object.entries(table).map(([key, phrase]) => {
    const text = () => phrase[language.get()];
    const get = phrase.en.includes("{") ? () => (values: Values) => fill(text(), values) : text;
    return [key, { get, enumerable: true }];
  });
  return Object.create(null, Object.fromEntries(entries));
}

function fill(text: string, values: Values): string {
  return text.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name: string, one?: string, many?: string) => {
    const value = values[name] ?? "";
    if (one !== undefined && many !== undefined) return value === 1 ? one : many;
    return typeof value === "number" ? formatNumber(value) : String(value);
  });
}

export function formatNumber(value: number): string {
  return value.toLocaleString(language.get());
}

export function formatList(items: readonly string[]): string {
  return items.join(language.get() === "en" ? ", " : "、");
}
