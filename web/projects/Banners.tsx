import type { ComponentChildren } from "preact";
import { useProject } from "../engine/index.ts";
import { dismissWarnings, newPlace, openProject } from "../engine/project.ts";
import { explain, inWords } from "../i18n/index.ts";
import { switchTo, waitingVersion } from "../offline/update.ts";
import { contents } from "../story/index.ts";
import { Button, common, Icon } from "../ui/index.ts";
import { exportAs } from "./files.ts";
import { keyOf, projectLabels } from "./labels.ts";
import { link, resumeLink } from "./linked-file.ts";
import { storageGoesByPath } from "./OpenBackup.tsx";
import { t } from "./strings.ts";

/** What the writer must know whatever view she is in. */
export function Banners() {
  const { error, ready, warnings, place } = useProject();
  const backedUp = projectLabels.use()[place ? keyOf(place) : ""]?.backedUp;
  const hasWork = contents.use().chapters.length > 0;
  const linked = link.use();
  const version = waitingVersion.use();
  return (
    <>
      {error && ready && (
        <Banner error message={t.notStored} detail={explain(error)} action={t.backUp} run={() => exportAs("json")} />
      )}
      {error && !ready && (
        <Banner
          error
          message={t.notOpened}
          detail={explain(error)}
          action={t.newProject}
          run={() => openProject(newPlace())}
        />
      )}
      {warnings.length > 0 && (
        <Banner message={warnings.map(inWords).join(" ")} action={common.close} run={dismissWarnings} />
      )}
      {linked?.stalled && (
        <Banner
          message={t.linkStalled({ name: linked.handle.name })}
          detail={linked.stalled.reason}
          action={t.resume}
          run={resumeLink}
        />
      )}
      {storageGoesByPath && !backedUp && hasWork && (
        <Banner message={t.byPath} action={t.backUp} run={() => exportAs("json")} />
      )}
      {version && <Banner message={t.newVersion} action={t.reload} run={() => switchTo(version)} />}
    </>
  );
}

interface BannerProps {
  message: string;
  detail?: ComponentChildren;
  error?: boolean;
  action: string;
  run(): unknown;
}

function Banner({ message, detail, error, action, run }: BannerProps) {
  return (
    <div class={error ? "callout error banner" : "callout banner"} role={error ? "alert" : "status"}>
      <Icon name="alert" />
      <p class="grow">
        {message} {detail && <small>{detail}</small>}
      </p>
      <Button small onClick={run}>
        {action}
      </Button>
    </div>
  );
}
