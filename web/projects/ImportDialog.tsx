import { useState } from "preact/hooks";
import { announce } from "../app/write.ts";
import { deleteProject, openGraph } from "../engine/client.ts";
import { useRead } from "../engine/index.ts";
import { graph, newPlace, openProject } from "../engine/project.ts";
import { warningsOf } from "../i18n/index.ts";
import { type Result, wordFor } from "../story/index.ts";
import { type Closable, Dialog, Field, Loading, Problem, Segmented } from "../ui/index.ts";
import { clashWords, t } from "./strings.ts";

type Mode = "new" | "merge" | "replace";
type Imported = Result<"import">;

/** Says which book a file holds and what importing it would do, before it does. */
export function ImportDialog({ file: given, onClose }: Closable & { file?: File }) {
  const [file, setFile] = useState(given);
  const [chosen, setMode] = useState<Mode>();
  const { data: trial, error, loading } = useRead(async () => file && tryMerging(file), [file]);
  const [submitted, setSubmitted] = useState<File>(); // the dialog then shows the same error itself
  const mode = chosen ?? (trial?.isAnotherBook ? "new" : "merge");

  async function submit() {
    if (!file) return;
    setSubmitted(file);
    // She may be quicker than the trial, and another book must not be mixed into this one by default.
    const how = chosen ?? ((trial?.file === file ? trial : await tryMerging(file)).isAnotherBook ? "new" : "merge");
    const bytes = await bytesOf(file);
    const done = await (how === "new" ? importAsNew(bytes) : graph.import({ bytes, mode: how }));
    const remarks = done.clashes.length > 0 ? [t.clashes({ n: done.clashes.length })] : warningsOf(done);
    announce([t.imported({ docs: done.docs, entities: done.entities }), ...remarks].join(" "));
  }

  const hints = { merge: t.mergeHint, new: t.newHint, replace: t.replaceHint };
  return (
    <Dialog
      keepsTyping
      title={t.import}
      submitLabel={t.importNow}
      danger={mode === "replace"}
      onClose={onClose}
      onSubmit={submit}
    >
      <Field label={t.file} hint={given ? undefined : t.importHint}>
        {given ? (
          <output>{given.name}</output>
        ) : (
          <input type="file" required onChange={(event) => setFile(event.currentTarget.files?.[0])} />
        )}
      </Field>
      {file && loading && <Loading />}
      {error && !loading && submitted !== file && <Problem error={error} />}
      {trial?.name && (
        <p class={trial.isAnotherBook ? "callout warning" : "callout"}>
          {trial.isAnotherBook ? t.anotherBook({ name: trial.name }) : t.holdsBook({ name: trial.name })}
        </p>
      )}
      <Segmented<Mode>
        label={t.importMode}
        value={mode}
        onChange={setMode}
        options={[
          ["merge", t.merge],
          ["new", t.newProject],
          ["replace", t.replace],
        ]}
      />
      <p class="muted">{hints[mode]}</p>
      {mode === "merge" && trial && <Clashes clashes={trial.clashes} />}
    </Dialog>
  );
}

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

async function tryMerging(file: File) {
  const { name, clashes } = await graph.import({ bytes: await bytesOf(file), dryRun: true });
  const own = (await graph.status()).name;
  return { file, name, clashes, isAnotherBook: !!name && !!own && name !== own };
}

function Clashes({ clashes }: Pick<Imported, "clashes">) {
  if (clashes.length === 0) return null;
  const inWords = (value: string) => (value ? wordFor(clashWords, value) : t.nothing);
  return (
    <section class="clashes" aria-label={t.clashes({ n: clashes.length })}>
      <strong>{t.clashes({ n: clashes.length })}</strong>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
      <ul tabIndex={0}>
        {clashes.map(({ kind, name, kept, other, taken }) => (
          <li key={`${kind} ${name} ${other}`}>
            <span class="prose">{name}</span>
            <small>
              {kind === "cut_chapter" && t.staysCut}
              {kind === "chapter" && (taken ? t.takesNewerText : t.keepsText)}
              {!kind.endsWith("chapter") && t.keepsValue({ kept: inWords(kept), other: inWords(other) })}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A file that cannot be read must not leave an empty project behind. */
async function importAsNew(bytes: Uint8Array): Promise<Imported> {
  const place = newPlace();
  const target = await openGraph(place);
  try {
    const counts = await target.import({ bytes }).finally(() => target.close());
    await openProject(place);
    return counts;
  } catch (error) {
    await deleteProject(place.indexedDB);
    throw error;
  }
}
