import type { ExportParams } from "mnemograph";
import { graph, project } from "../engine/project.ts";
import { toastError } from "../ui/index.ts";
import { keyOf, projectLabels, relabel } from "./labels.ts";

export type Format = NonNullable<ExportParams["format"]>;

/** Time for the browser to start reading a download before its address is released. */
const DOWNLOAD_GRACE_MS = 60_000;

export function download(href: string, filename: string): void {
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

/** What to call the project's file. The browser removes what a file's name cannot hold. */
export function fileTitle(): string {
  const { place } = project.get();
  return (place && projectLabels.get()[keyOf(place)]?.name) || "memory_graph";
}

/** Downloads an export. Only the whole JSON file counts as a backup. */
export async function exportAs(format: Format, asOf?: number): Promise<void> {
  try {
    const { filename, text, bytes } = await graph.export({ format, asOf });
    const href = URL.createObjectURL(new Blob([bytes ? new Uint8Array(bytes) : (text ?? "")]));
    const today = new Date().toLocaleDateString("sv"); // as 2031-05-09
    download(href, format === "json" ? `${fileTitle()} ${today}.json` : filename);
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
    if (format === "json" && asOf === undefined) noteBackup();
  } catch (error) {
    toastError(error);
  }
}

export function noteBackup(): void {
  const { place } = project.get();
  if (place) relabel(place, { backedUp: Date.now() });
}
