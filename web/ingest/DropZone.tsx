import { useRef, useState } from "preact/hooks";
import { ImportDialog } from "../projects/ImportDialog.tsx";
import { Button, Icon } from "../ui/index.ts";
import { picked } from "./folders.ts";
import { importing, previewFiles, useFileDrop } from "./incoming.ts";
import { PasteDialog } from "./PasteDialog.tsx";
import { t } from "./strings.ts";

export function DropZone({ first = false }: { first?: boolean }) {
  const picker = useRef<HTMLInputElement>(null);
  const [pasting, setPasting] = useState(false);
  function pick(folder: boolean) {
    picker.current?.toggleAttribute("webkitdirectory", folder);
    picker.current?.click();
  }
  async function choose(input: HTMLInputElement) {
    if (input.files?.length) await previewFiles(picked(input.files));
    input.value = ""; // so that the same file, revised, can be chosen again
  }
  return (
    <div class="drop-zone">
      <Icon name="upload" />
      <p>
        <strong>{first ? t.dropBook : t.dropMore}</strong>
        <small>{t.formats}</small>
      </p>
      <div class="row">
        <Button variant={first ? "primary" : "plain"} onClick={() => pick(false)}>
          {t.choose}
        </Button>
        <Button onClick={() => pick(true)}>{t.chooseFolder}</Button>
        <Button onClick={() => setPasting(true)}>{t.paste}</Button>
      </div>
      <input ref={picker} type="file" multiple hidden onChange={(event) => choose(event.currentTarget)} />
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </div>
  );
}

/** Covers the page while files are dragged over it, in any view, and asks what to do with a dropped backup. */
export function DropOverlay() {
  const dragging = useFileDrop();
  const file = importing.use();
  if (file) return <ImportDialog file={file} onClose={() => importing.set(undefined)} />;
  return dragging ? <div class="drop-overlay">{t.dropBook}</div> : null;
}
