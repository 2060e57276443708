import { chapterName } from "../story/index.ts";
import "./projects.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { go, href, useAsOf } from "../app/route.ts";
import { listProjects } from "../engine/client.ts";
import { graph, useProject, useRead } from "../engine/index.ts";
import { newPlace, openProject } from "../engine/project.ts";
import type { Place } from "../engine/protocol.ts";
import { isSite } from "../offline/update.ts";
import { common, Menu, type MenuItem, toastError } from "../ui/index.ts";
import { useLastBackup } from "./BackupStatus.tsx";
import { copyProjectTo } from "./copy.ts";
import { deleted } from "./deletion.tsx";
import { DeleteDialog, EndpointDialog, NameDialog } from "./dialogs.tsx";
import { download, exportAs, type Format } from "./files.ts";
import { ImportDialog } from "./ImportDialog.tsx";
import { keyOf, projectLabels, relabel } from "./labels.ts";
import { canLinkFile, link, linkFile, unlinkFile } from "./linked-file.ts";
import { t } from "./strings.ts";

const OTHER_FORMATS = ["text", "markdown", "obsidian", "sillytavern", "csv"] as const satisfies Format[];

/** The open project's name, with the menus for changing project and for files. */
export function ProjectBar() {
  const { place, revision } = useProject();
  const { data: status } = useRead(() => graph.status({}), []);
  const [dialog, show] = useState<ComponentChildren>();
  const close = () => show(undefined);
  const items = useProjectItems(show, close, [place, revision]);
  const fileItems = useFileItems(place);
  const gone = deleted.use();
  const hasText = !!status?.docs;

  useEffect(() => {
    if (place && status && gone === undefined) relabel(place, { name: status.name });
  }, [status]);
  useEffect(() => {
    // The browser may then keep the book through a shortage of space. It is free to refuse.
    if (hasText) void navigator.storage?.persist?.();
  }, [hasText]);

  const name = gone || status?.name || common.untitled;
  const local = place && "indexedDB" in place ? place : undefined;
  return (
    <div class="project-bar">
      <Menu
        variant="quiet"
        icon="down"
        aria-label={t.projectMenu({ name })}
        items={[
          ...items,
          "separator",
          { label: t.rename, onSelect: () => show(<NameDialog name={status?.name ?? ""} onClose={close} />) },
          local
            ? { label: t.copyToEndpoint, onSelect: () => show(<EndpointDialog copy onClose={close} />) }
            : { label: t.copyToBrowser, onSelect: () => copyProjectTo(newPlace()).catch(toastError) },
          !!local && {
            label: t.deleteProject,
            danger: true,
            onSelect: () => show(<DeleteDialog place={local} name={name} onClose={close} />),
          },
        ]}
      >
        <span class="clipped">{name}</span>
      </Menu>
      <Menu
        variant="quiet"
        icon="download"
        label={t.files}
        items={[
          ...fileItems,
          "separator",
          { label: t.import, detail: t.importKinds, onSelect: () => show(<ImportDialog onClose={close} />) },
          isSite && {
            label: t.oneFile,
            detail: t.oneFileHint,
            onSelect: () => download("mnemograph.html", "mnemograph.html"),
          },
        ]}
      />
      {dialog}
    </div>
  );
}

function useProjectItems(show: (dialog: ComponentChildren) => void, close: () => void, deps: unknown[]): MenuItem[] {
  const { place } = useProject();
  const labels = projectLabels.use();
  const [stored, setStored] = useState<string[]>([]);
  useEffect(() => {
    listProjects().then((projects) => setStored(projects.map(({ name }) => name)), toastError);
  }, [labels, ...deps]);

  const isOpen = (key: string): boolean => !!place && keyOf(place) === key;
  const enter = (indexedDB: string): void => {
    go(href("ingest", { asOf: undefined }));
    openProject({ indexedDB }).catch(() => {}); // the banner tells why
  };
  return [
    { heading: t.projects },
    ...stored.map((key) => ({
      label: labels[key]?.name || common.untitled,
      checked: isOpen(key),
      onSelect: () => enter(key),
    })),
    ...Object.entries(labels).map(
      ([key, { name, endpoint }]) =>
        !!endpoint && {
          label: name || endpoint.graph,
          detail: endpoint.url,
          checked: isOpen(key),
          onSelect: () => show(<EndpointDialog known={endpoint} onClose={close} />),
        },
    ),
    { label: t.newProject, onSelect: () => show(<NameDialog onClose={close} />) },
    { label: t.openEndpoint, onSelect: () => show(<EndpointDialog onClose={close} />) },
  ];
}

function useFileItems(place: Place | undefined): MenuItem[] {
  const asOf = useAsOf();
  const linked = link.use();
  const lastBackup = useLastBackup();
  return [
    { label: t.backUp, detail: lastBackup, onSelect: () => exportAs("json") },
    !!place &&
      canLinkFile() &&
      (linked
        ? { label: t.unlink, detail: linked.handle.name, onSelect: () => unlinkFile(place).catch(toastError) }
        : { label: t.link, detail: t.linkHint, onSelect: () => linkFile(place).catch(toastError) }),
    "separator",
    { heading: asOf === undefined ? t.export : t.exportAsOf({ chapter: chapterName(asOf) }) },
    asOf !== undefined && { label: t.json, onSelect: () => exportAs("json", asOf) },
    ...OTHER_FORMATS.map((format) => ({ label: t[format], onSelect: () => exportAs(format, asOf) })),
  ];
}
