import { manuscriptExtensions } from "./generated/actions.js";

/** Hidden files, and Word's lock files. */
const NOT_THE_AUTHORS = /^(\.|~\$)/;

/** Whether a file of this name, found in a folder, is one to give to `ingest`. */
export function isManuscriptName(name: string): boolean {
  return (
    !NOT_THE_AUTHORS.test(name) && manuscriptExtensions.some((extension) => name.toLowerCase().endsWith(extension))
  );
}
