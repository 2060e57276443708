// Results as lines for a person to read.
import type {
  CheckResult,
  EntitiesResult,
  IngestResult,
  QueryResult,
  StatusResult,
  ThreadsResult,
  TimelineResult,
} from "../generated/actions.js";
import { chapterName, shortLabel } from "./chapters.js";

type Relation = QueryResult["relations"][number];
type Entity = EntitiesResult["entities"][number];
type Counts = IngestResult["added"];

/** How many of a long ingest's chapters are listed at each end. */
const CHAPTERS_AT_EACH_END = 5;

const UNSPACED = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\uff00-\uffef]/u;

/** Undoes hard wraps. Chinese and Japanese are wrapped inside words, so they get no space. */
const oneLine = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .reduce((joined, line) => joined + (UNSPACED.test(line) ? "" : " ") + line);
const spaced = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");
const inChapter = (ch: number | null | undefined) => (ch == null ? "" : `(${chapterName(ch)})`);
const retiredMark = (reason: string | undefined) => (reason ? `[retired: ${reason}]` : "[retired]");

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
}

/** The lines of a list, and how to get the part that was left out. */
export function listing(items: string[][], total: number, whenEmpty: string): string[] {
  if (total === 0) return [whenEmpty];
  const rest =
    items.length < total ? [`${items.length} of ${total} shown; use --limit and --offset for the rest.`] : [];
  return [...items.flat(), ...rest];
}

export function showCounts({ entities, relations, events, causal, concepts }: Counts): string {
  return `entities ${entities}, relations ${relations}, events ${events}, causal links ${causal}, concepts ${concepts}`;
}

export function showStatus(status: StatusResult, retired: Entity[]): string[] {
  return [
    status.name || "(no name)",
    `chapters and notes ${status.docs}, messages ${status.messages}`,
    showCounts(status),
    ...section("Retired", retired.map(showEntity)),
  ];
}

export function showEntity({ name, type, status, retiredReason }: Entity): string {
  return spaced(name, `(${type})`, status === "retired" && retiredMark(retiredReason));
}

export function showCastMember(entity: Entity): string {
  const aliases = entity.aliases.length > 0 && `also ${entity.aliases.join(", ")};`;
  return spaced(showEntity(entity), aliases, `mentions ${entity.mentions}`);
}

function showRelation({ from, type, to, note, ch, retired, retiredReason }: Relation): string {
  return spaced(`${from} -${type}-> ${to}`, inChapter(ch), oneLine(note), retired && retiredMark(retiredReason));
}

export function showEvent({ time, event, ch }: TimelineResult["events"][number]): string {
  return spaced(inChapter(ch), time && `[${time}]`, oneLine(event));
}

export function showQuery({ entity, relations, hops, events, together, truncated }: QueryResult): string[] {
  const showTrait = ([key, value]: [string, unknown]) =>
    `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`;
  const [first, last] = [chapterName(entity.firstSeen ?? 0), chapterName(entity.lastSeen ?? 0)];
  const seen = `mentions ${entity.mentions}, from ${first} to ${last}`;
  return [
    showEntity(entity),
    ...(entity.mentions > 0 ? [seen] : []),
    ...section("Traits", Object.entries(entity.tags).map(showTrait)),
    ...section("Aliases", entity.aliases),
    ...section("Relations", relations.map(showRelation)),
    ...hops.slice(1).flatMap((level, i) => section(`Relations ${i + 2} hops away`, level.map(showRelation))),
    ...section("Events", events.map(showEvent)),
    ...section(
      "Shares scenes with",
      together.map(({ name, count }) => `${name} (${count})`),
    ),
    ...(truncated ? ["", "Some lists were cut short; raise --limit for more."] : []),
  ];
}

export function showIngest({ chapters, missing, added, encoding, impact }: IngestResult): string[] {
  const lines = chapters.map(({ label, title, change }) =>
    spaced(change.padEnd(9), label && label !== title && `(${shortLabel(label)})`, title),
  );
  const gone = missing.map(({ id, title, removed }) =>
    spaced((removed ? "removed" : "missing").padEnd(9), title || id),
  );
  const hidden = lines.length - 2 * CHAPTERS_AT_EACH_END;
  if (hidden > 1) lines.splice(CHAPTERS_AT_EACH_END, hidden, `... and ${hidden} more ...`);
  const count = (change: string) => `${chapters.filter((chapter) => chapter.change === change).length} ${change}`;
  return [
    ...lines,
    ...gone,
    ...(missing.some(({ removed }) => !removed) ? ["To delete what is missing, add --remove-missing."] : []),
    `Chapters: ${["added", "replaced", "unchanged"].map(count).join(", ")} (read as ${encoding}).`,
    `New: ${showCounts(added)}.`,
    ...section("Gone from the revised text", impact.map(showImpact)),
  ];
}

function showImpact({ kind, name, label, later }: IngestResult["impact"][number]): string {
  const what = {
    first_appearance: "the first appearance of",
    fact: "the fact",
    thread: "the planting of",
    cause: "the cause",
  }[kind];
  return spaced(
    `(${shortLabel(label)})`,
    what,
    oneLine(name),
    later.length > 0 && `(needed by ${later.map((one) => shortLabel(one.label)).join(", ")})`,
  );
}

export function showCheck({ findings, total, notChecked }: CheckResult): string[] {
  const items = findings.map(({ id, kind, severity, message, evidence }) => [
    `${severity}: ${message} [${kind} ${id}]`,
    ...evidence.map(({ ch, quote }) => `  ${spaced(inChapter(ch), oneLine(quote))}`),
  ]);
  return [...listing(items, total, "No findings."), ...section("Not checked", notChecked)];
}

export function showThread({
  name,
  state,
  due,
  overdue,
  silentFor,
  steps,
}: ThreadsResult["threads"][number]): string[] {
  const deadline = due != null && `${overdue ? "was due" : "due"} by ${chapterName(due)}`;
  const facts = [state, deadline, silentFor && `chapters silent ${silentFor}`];
  return [
    `${name} (${facts.filter(Boolean).join(", ")})`,
    ...steps.map((step) => `  ${spaced(inChapter(step.ch), step.state, oneLine(step.quote), step.note)}`),
  ];
}
