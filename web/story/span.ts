import { contents } from "./chapters.ts";

/** The ch of the first and the last chapter, once there are any. */
export function useChapterSpan(asOf?: number): { min: number; max: number } | undefined {
  const { chapters } = contents.use();
  const [first, last] = [chapters[0], chapters.findLast(({ ch }) => asOf === undefined || ch <= asOf)];
  return first && last && { min: first.ch, max: last.ch };
}
