// Firefox keeps the storage of a page on the disk under the file's path, so a moved or renamed page starts empty.
import { useState } from "preact/hooks";
import { Button } from "../ui/index.ts";
import { ImportDialog } from "./ImportDialog.tsx";
import { t } from "./strings.ts";

/** No feature tells of this, so it goes by the browser's name. */
export const storageGoesByPath = location.protocol === "file:" && navigator.userAgent.includes("Firefox/");

/** For the first screen, which is also what she sees if her work has been left behind. */
export function OpenBackup() {
  const [importing, setImporting] = useState(false);
  return (
    <>
      {storageGoesByPath && (
        <p class="callout warning" role="note">
          {t.byPath} {t.movedAlready}
        </p>
      )}
      <Button variant={storageGoesByPath ? "plain" : "quiet"} onClick={() => setImporting(true)}>
        {t.openBackup}
      </Button>
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </>
  );
}
