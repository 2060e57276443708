import { useAsOf } from "../app/route.ts";
import { report } from "../app/write.ts";
import { graph } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import { ListEnd, type Result, usePaged } from "../story/index.ts";
import { Button, common, copyText } from "../ui/index.ts";
import { preview } from "./incoming.ts";
import { t } from "./strings.ts";

type Version = Result<"versions">["versions"][number];

/** The texts that a merge set aside, to read, use or drop. */
export function Versions() {
  const asOf = useAsOf();
  const list = usePaged<Version>(
    (page) => graph.versions({ ...page, asOf }).then(({ versions, total }) => [versions, total]),
    [asOf],
  );
  const use = ({ of, title, text }: Version) => preview({ label: title || t.versions, input: { id: of, title, text } });
  return (
    <div class="stack">
      <small>{t.versionsHint}</small>
      {list.items?.map((version) => (
        <details key={version.id} class="card version">
          <summary>
            <span class="prose" lang={scriptOf(version.title)}>
              {version.title || t.versions}
            </span>{" "}
            <span class="badge">{version.of ? t.otherText : t.cut}</span>
          </summary>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
          <p class="prose" lang={scriptOf(version.text)} tabIndex={0}>
            {version.text}
          </p>
          <div class="row">
            <Button small onClick={() => use(version)}>
              {t.useVersion}
            </Button>
            <Button small icon="copy" onClick={() => copyText(version.text)}>
              {common.copy}
            </Button>
            <Button
              small
              variant="quiet"
              onClick={() => report(graph.versionDelete({ id: version.id }), t.deleted(version))}
            >
              {common.delete}
            </Button>
          </div>
        </details>
      ))}
      <ListEnd list={list} />
    </div>
  );
}
