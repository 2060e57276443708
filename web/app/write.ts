import { MnemographError } from "mnemograph";
import { graph } from "../engine/index.ts";
import { latestStep } from "../engine/project.ts";
import { explain } from "../i18n/index.ts";
import { common, toast, toastError } from "../ui/index.ts";
import { changesInWords } from "./changes.ts";
import { t } from "./strings.ts";

/** Takes back the latest write, or else only the one with this step. */
export async function undo(params: { step?: string; force?: boolean } = {}): Promise<void> {
  try {
    const { changes } = await graph.undo(params);
    if (changes.length === 0) toast(t.nothingChanged);
    else toast(t.undone({ what: changesInWords(changes) }), { action: { label: t.redo, run: () => redo() } });
  } catch (error) {
    refused(error, { label: t.undoAnyway, run: () => undo({ force: true }) });
  }
}

export async function redo(params: { force?: boolean } = {}): Promise<void> {
  try {
    const { changes } = await graph.redo(params);
    announce(t.redone({ what: changesInWords(changes) }));
  } catch (error) {
    refused(error, { label: t.redoAnyway, run: () => redo({ force: true }) });
  }
}

function refused(error: unknown, anyway: { label: string; run(): void }): void {
  const reason = error instanceof MnemographError && error.reason;
  if (reason === "nothing_to_undo" || reason === "nothing_to_redo") toast(explain(error));
  else if (reason === "anothers_write" || reason === "anothers_undo") toast(explain(error), { action: anyway });
  else toastError(error);
}

/** Gives the function that takes back the write that has just finished, and no other, if it changed something. */
export function undoOfLatest(): (() => void) | undefined {
  const step = latestStep();
  return step === undefined ? undefined : () => undo({ step });
}

/** Tells of a write that has just finished, and offers to take it back. */
export function announce(message: string): void {
  const run = undoOfLatest();
  toast(message, run && { action: { label: common.undo, run } });
}

/** Waits for a write and tells how it went. It resolves with whether it was stored, and never rejects. */
export async function report(write: Promise<unknown>, message: string = common.saved): Promise<boolean> {
  try {
    await write;
    announce(message);
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}
