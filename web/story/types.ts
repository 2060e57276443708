import type { Actions } from "mnemograph";

export type Result<Action extends keyof Actions> = Actions[Action]["result"];
export type ParamsOf<Action extends keyof Actions> = Actions[Action]["params"];

export type Profile = Result<"query">;
export type Entity = Profile["entity"];
export type EntitySummary = Result<"entities">["entities"][number];
export type Relation = Profile["relations"][number];
export type Evidence = Relation["evidence"][number];
export type StoryEvent = Result<"timeline">["events"][number];
export type CausalLink = Result<"causes">["effects"][number];
export type Chapter = Result<"chapter">;
export type ChapterSummary = Result<"chapters">["chapters"][number];
export type Impact = Result<"ingest">["impact"][number];
export type Finding = Result<"check">["findings"][number];
export type State = Profile["states"][number];
export type Line = Result<"dialogue">["lines"][number];
