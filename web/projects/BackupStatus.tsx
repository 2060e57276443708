import { useProject } from "../engine/index.ts";
import { language } from "../i18n/index.ts";
import { Button } from "../ui/index.ts";
import { exportAs } from "./files.ts";
import { keyOf, projectLabels } from "./labels.ts";
import { t } from "./strings.ts";

/** When the open project was last backed up, in words. */
export function useLastBackup(): string {
  const { place } = useProject();
  const backedUp = projectLabels.use()[place ? keyOf(place) : ""]?.backedUp;
  if (!backedUp) return t.noBackup;
  const when = new Date(backedUp).toLocaleString(language.get(), { dateStyle: "medium", timeStyle: "short" });
  return t.lastBackup({ when });
}

export function BackupStatus() {
  return (
    <Button small variant="quiet" icon="download" title={t.backUp} onClick={() => exportAs("json")}>
      {useLastBackup()}
    </Button>
  );
}
