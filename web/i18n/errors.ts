// The engine explains a failure or a warning in English, to a programmer. This says it to a writer, in her language.
import { type Message, MnemographError } from "mnemograph";
import { language } from "./language.ts";
import { edits } from "./reasons/edits.ts";
import { files } from "./reasons/files.ts";
import { models } from "./reasons/models.ts";
import { storage } from "./reasons/storage.ts";

const TRANSLATIONS = new Map(
  Object.entries({ ...files, ...edits, ...models, ...storage }).flatMap(([reasons, translation]) =>
    reasons.split(" ").map((reason) => [reason, translation] as const),
  ),
);

/** A reason that has no translation here is one that the engine words in her language, or one of a newer deployment. */
export function inWords({ message, reason, args = {} }: Message): string {
  const translation = TRANSLATIONS.get(reason)?.[language.get()];
  if (translation === undefined) return message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
  const said = translation.replace(/\{(\w+)\}/g, (_, name: string) => shown(args[name]));
  // Any message may say which file it is about, and a model's which chapter.
  const about = args.file ?? ("ch" in args && "title" in args ? args.title || args.ch : undefined);
  return about == null ? said : `“${about}”: ${said}`;
}

function shown(arg: unknown): string {
  return typeof arg === "object" && arg !== null && "reason" in arg ? inWords(arg as Message) : String(arg ?? "");
}

export function explain(error: unknown): string {
  if (error instanceof MnemographError) return inWords(error);
  return error instanceof Error ? error.message : String(error);
}

export function warningsOf({ warningDetails = [] }: { warningDetails?: readonly Message[] | undefined }): string[] {
  return warningDetails.map(inWords);
}
