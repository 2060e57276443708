import { isManuscriptName } from "mnemograph";

/** A file, and its path from the folder that was given, since subfolders are volumes and chapters. */
export interface Chosen {
  file: File;
  path: string;
}

const isHidden = (name: string): boolean => name.startsWith(".");

/** What a picker gave. Of a folder, only the manuscripts count. */
export function picked(files: Iterable<File>): Chosen[] {
  return [...files]
    .filter(
      ({ name, webkitRelativePath: path }) => !path || (isManuscriptName(name) && !path.split("/").some(isHidden)),
    )
    .map((file) => ({ file, path: file.webkitRelativePath || file.name }));
}

/** What was dropped, with the manuscripts in each folder and below it. Call it during the event. */
export async function dropped(transfer: DataTransfer): Promise<Chosen[]> {
  const items = [...transfer.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const found = items.map(([entry, file]) =>
    entry?.isDirectory ? manuscriptsIn(entry as FileSystemDirectoryEntry) : picked(file ? [file] : []),
  );
  return (await Promise.all(found)).flat();
}

async function manuscriptsIn(folder: FileSystemDirectoryEntry): Promise<Chosen[]> {
  const found: Chosen[] = [];
  const reader = folder.createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch.filter(({ name }) => !isHidden(name))) {
      if (entry.isDirectory) found.push(...(await manuscriptsIn(entry as FileSystemDirectoryEntry)));
      else if (isManuscriptName(entry.name)) {
        const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
        found.push({ file, path: entry.fullPath.slice(1) });
      }
    }
  }
  return found;
}
