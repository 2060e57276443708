import { deleteProject } from "../engine/client.ts";
import { graph, newPlace, openLatestProject, openProject } from "../engine/project.ts";
import type { Place } from "../engine/protocol.ts";
import { Button, type Closable, common, Dialog, Field, textOf } from "../ui/index.ts";
import { copyProjectTo, openEndpoint } from "./copy.ts";
import { exportAs } from "./files.ts";
import { type Label, relabel } from "./labels.ts";
import { unlinkFile } from "./linked-file.ts";
import { t } from "./strings.ts";
import { forgetTyping } from "./typing.ts";

/** Renames the open project or, given no name to start from, makes a new one. */
export function NameDialog({ name, onClose }: Closable & { name?: string }) {
  async function submit(form: FormData) {
    if (name === undefined) await openProject(newPlace());
    await graph.init({ name: textOf(form, "name") });
  }
  return (
    <Dialog title={name === undefined ? t.newProject : t.rename} onClose={onClose} onSubmit={submit}>
      <Field label={t.bookTitle}>
        <input name="name" defaultValue={name} required pattern=".*\S.*" maxLength={200} />
      </Field>
    </Dialog>
  );
}

export function DeleteDialog({ place, name, onClose }: Closable & { place: { indexedDB: string }; name: string }) {
  async function submit() {
    await unlinkFile(place);
    await deleteProject(place.indexedDB);
    relabel(place);
    forgetTyping(place);
    await openLatestProject();
  }
  return (
    <Dialog
      title={t.deleteTitle({ name })}
      danger
      submitLabel={common.delete}
      onClose={onClose}
      onSubmit={submit}
      actions={<Button onClick={() => exportAs("json")}>{t.backUpFirst}</Button>}
    >
      <p>{t.deleteWarning}</p>
    </Dialog>
  );
}

export function EndpointDialog({ known, copy, onClose }: Closable & { known?: Label["endpoint"]; copy?: boolean }) {
  async function submit(form: FormData) {
    const endpoint = { url: textOf(form, "url"), graph: textOf(form, "graph") };
    const place: Place = { ...endpoint, apiKey: textOf(form, "key") };
    await (copy ? copyProjectTo(place) : openEndpoint(place));
    relabel(place, { endpoint });
  }
  return (
    <Dialog
      title={copy ? t.copyToEndpoint : t.openEndpoint}
      submitLabel={copy ? common.copy : t.open}
      onClose={onClose}
      onSubmit={submit}
    >
      <p class="muted">{copy ? t.copyHint : t.endpointHint}</p>
      <Field label={t.address}>
        <input type="url" name="url" required defaultValue={known?.url} placeholder="https://" />
      </Field>
      <Field label={t.graphName}>
        <input name="graph" required defaultValue={known?.graph} />
      </Field>
      <Field label={t.apiKey} hint={t.keyHint}>
        <input type="password" name="key" required autocomplete="off" />
      </Field>
    </Dialog>
  );
}
