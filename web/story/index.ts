// What several views share: names, quotes, long lists and the forms that correct a fact.
import "./story.css";

export { ChapterInput } from "./ChapterInput.tsx";
export {
  capitalised,
  chapterName,
  chapterNumber,
  contents,
  keepContentsCurrent,
  shortChapterName,
} from "./chapters.ts";
export { addAlias, ChapterField, datingOf, FactDialog, MergeDialog, Orphaned } from "./dialogs.tsx";
export { hasAgentMemory, isEmpty, NoBook, WithStory } from "./empty.tsx";
export { ImpactList } from "./ImpactList.tsx";
export { expectKnown } from "./known.ts";
export { Remarks, Section, Tabs } from "./layout.tsx";
export { NameLink, presenceOf, RetiredBadge, spanInWords, TypeDot, TypeOptions } from "./Name.tsx";
export { LARGEST_PAGE, ListEnd, type Paged, readPages, usePaged } from "./paged.tsx";
export { inText, numberedTitle, passageHref, placeOf, Quote, SourceLinks, titleOf } from "./Quote.tsx";
export { EventInput, NameInput, ThreadInput } from "./SuggestInput.tsx";
export { useChapterSpan } from "./span.ts";
export { ENTITY_TYPES, t as story, typeName, wordFor } from "./strings.ts";
export { grouped, tally } from "./tally.ts";
export { literal, marked, unwrapped } from "./text.tsx";
export { endOf, tieInWords, tieMarks, tieWord } from "./ties.ts";
export type * from "./types.ts";
export { KeyHints, useWorklist } from "./worklist.tsx";
