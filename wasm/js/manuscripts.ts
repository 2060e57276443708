/** "~$" starts Word's lock files. */
const MANUSCRIPT = /^(?!\.|~\$).*\.(txt|text|md|markdown|docx|epub|f?odt|rtf|html?|xhtml|fountain|spmd|scrivx)$/i;

/** Whether a file of this name, found in a folder, is one to give to `ingest`. */
export const isManuscriptName = (name: string): boolean => MANUSCRIPT.test(name);
