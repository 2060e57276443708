interface Flag {
  /** What its value is called in the help. Absent for a switch. */
  value?: string;
  short?: string;
  help: string;
}

/** Every flag. One that is named like a parameter of the command's action is passed on as that parameter. */
export const FLAGS = {
  dir: { value: "DIR", help: "the folder of memory_graph.json (default ./memory_graph_data)" },
  json: { help: "print the envelope as JSON" },
  help: { short: "h", help: "show the help of the program or of a command" },
  version: { help: "show the version" },

  "as-of": { value: "N", help: "hide all that is first known after this chapter: its number or its title" },
  ch: { value: "N", help: "for scripts, instead of --chapter: its place in the book, interludes included" },
  chapter: { value: "N", help: "the chapter: its number or its title" },
  draft: { value: "FILE", help: "test this unsaved text as the next chapter" },
  "dry-run": { help: "report what would happen, and store nothing" },
  encoding: { value: "NAME", help: "the text's encoding, if it is detected wrongly" },
  entities: { value: '"a,b"', help: "names of characters, which count as confirmed" },
  entity: { value: "NAME", help: "only events with this entity" },
  format: { value: "F", help: "what to write (default json)" },
  hops: { value: "N", help: "how many relations away to look (default 1)" },
  insert: { help: "with --chapter, move that chapter and later ones up instead of replacing it" },
  kind: { value: "KIND", help: "story (default) or notes" },
  kinds: { value: '"a,b"', help: "only these kinds" },
  language: { value: "LANG", help: "en, zh or ja (default: the book's)" },
  limit: { value: "N", help: "the most to list" },
  "max-tokens": { value: "N", help: "the longest that the text may be" },
  mode: { value: "MODE", help: "merge (default) or replace" },
  name: { value: "NAME", help: "the name of the book or the memory" },
  "no-llm": { help: "read by rules alone, even if a model is set" },
  offset: { value: "N", help: "how many to skip" },
  order: { value: "ORDER", help: "reading (default) or story" },
  outline: { value: "TEXT", help: "the plan of the next chapter" },
  output: { value: "FILE", short: "o", help: "write to this file instead of standard output" },
  reason: { value: "TEXT", help: "why" },
  "remove-missing": { help: "delete the chapters that a whole manuscript no longer holds" },
  state: { value: "STATE", help: "open, planted, advanced, paid or abandoned" },
  strict: { help: "exit with 1 if there is a finding of severity error" },
  title: { value: "TEXT", help: "the chapter's title" },
  type: { value: "TYPE", help: "character, location, object, faction or concept" },

  "agent-id": { value: "ID", help: "the agent whose memories these are" },
  "add-enabled": { value: "BOOL", help: "false stores nothing" },
  "memory-limit": { value: "N", help: "the same as --limit" },
  "recall-enabled": { value: "BOOL", help: "false returns nothing" },
  "user-id": { value: "ID", help: "the user's graph on the deployment" },
  "min-score": { value: "X", help: "leave out matches below this score, from 0 to 1" },
  scenario: { value: "NAME", help: "the scenario that they belong to" },
  "session-id": { value: "ID", help: "the conversation that they belong to" },
  distill: { help: "have the model of the LLM_ variables take facts from saved messages" },
  tools: { value: "SET", help: "agent (default), story or all" },
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

export type Flags = { [Name in FlagName]?: (typeof FLAGS)[Name] extends { value: string } ? string : true };

export const GLOBAL_FLAGS: readonly FlagName[] = ["dir", "json", "help", "version"];

export function flagNamed(name: FlagName): Flag {
  return FLAGS[name];
}
