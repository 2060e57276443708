import { literal } from "../story/index.ts";

export interface Extent {
  start: number;
  end: number;
}

/**
 * Finds a quote in a chapter, at `from` if it is still there.
 * Search results come unwrapped, so white space need not agree.
 */
export function locate(text: string, quote: string | undefined, from = 0): Extent | undefined {
  if (!quote?.trim()) return undefined;
  const exact = text.startsWith(quote, from) ? from : text.indexOf(quote);
  if (exact >= 0) return { start: exact, end: exact + quote.length };
  const letters = [...quote.replace(/\s/g, "")].map(literal);
  const loose = new RegExp(letters.join("\\s*")).exec(text);
  return loose ? { start: loose.index, end: loose.index + loose[0].length } : undefined;
}
