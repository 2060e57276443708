// Notices that another tab has deleted the open project, which would otherwise just read as empty.
import { listProjects } from "../engine/client.ts";
import { openLatestProject, project } from "../engine/project.ts";
import { Button, common, createStore, EmptyState } from "../ui/index.ts";
import { keyOf, projectLabels } from "./labels.ts";
import { t } from "./strings.ts";

/** The name that the open project had, once it is gone. */
export const deleted = createStore<string | undefined>(undefined);

export function watchForDeletion(): void {
  let stored: { key: string; name: string } | undefined;
  async function look() {
    const { place, ready } = project.get();
    if (!ready || !place || !("indexedDB" in place)) return;
    const key = keyOf(place);
    const name = projectLabels.get()[key]?.name;
    const exists = (await listProjects()).some((one) => one.name === key);
    if (project.get().place !== place || !project.get().ready) return;
    if (exists) stored = { key, name: name || (stored?.key === key ? stored.name : "") };
    deleted.set(!exists && stored?.key === key ? stored.name || common.untitled : undefined);
  }
  const lookQuietly = () => look().catch(() => {}); // a storage failure has its own banner
  project.watch((now, before) => {
    if (now.place !== before.place) {
      stored = undefined;
      deleted.set(undefined);
    }
    if (now.revision !== before.revision || now.ready !== before.ready) lookQuietly();
  });
  projectLabels.watch(lookQuietly);
}

export function Deleted({ name }: { name: string }) {
  return (
    <div role="alert">
      <EmptyState icon="alert" title={t.deletedElsewhere({ name })} hint={t.deletedHint}>
        <Button variant="primary" onClick={() => openLatestProject().catch(() => {})}>
          {t.openAnother}
        </Button>
      </EmptyState>
    </div>
  );
}
