import "./ingest.css";
import { go, hrefHere, useAsOf, useRoute } from "../app/route.ts";
import { report } from "../app/write.ts";
import { graph, useRead } from "../engine/index.ts";
import { scriptOf } from "../i18n/index.ts";
import { ModelPanel } from "../model/ModelPanel.tsx";
import { BackupStatus } from "../projects/BackupStatus.tsx";
import { OpenBackup } from "../projects/OpenBackup.tsx";
import { SampleButton } from "../sample/SampleButton.tsx";
import { chapterName, contents, isEmpty, Tabs } from "../story/index.ts";
import { Button, common, InPlace, Loading, Problem } from "../ui/index.ts";
import { CastReview } from "./CastReview.tsx";
import { ChapterList } from "./ChapterList.tsx";
import { DropZone } from "./DropZone.tsx";
import { incoming } from "./incoming.ts";
import { Preview } from "./Preview.tsx";
import { t } from "./strings.ts";
import { Versions } from "./Versions.tsx";

export function IngestView() {
  const source = incoming.use();
  const { data: empty, error } = useRead(isEmpty, []);
  if (error) {
    return (
      <div class="page">
        <Problem error={error} />
      </div>
    );
  }
  if (empty === undefined) return <Loading />;
  if (source) return <Preview key={source.input} source={source} />;
  return empty ? <Welcome /> : <Book />;
}

function Welcome() {
  return (
    <div class="welcome">
      <h1>{t.welcome}</h1>
      <p class="prose muted">{t.welcomeHint}</p>
      <DropZone first />
      <SampleButton />
      <OpenBackup />
      <small>{t.privacy}</small>
    </div>
  );
}

function Book() {
  const { tab = "chapters" } = useRoute().params;
  const asOf = useAsOf();
  const { data } = useRead(async () => {
    const counting = { asOf, limit: 0 };
    const [status, chapters, notes, found, versions] = await Promise.all([
      graph.status({ asOf }),
      graph.chapters(counting),
      graph.chapters({ ...counting, kind: "notes" }),
      graph.entities({ ...counting, confirmed: false }),
      graph.versions(counting),
    ]);
    return { status, chapters: chapters.total, notes: notes.total, found: found.total, versions: versions.total };
  }, [asOf]);
  if (!data) return <Loading />;
  const { name, entities, relations, events } = data.status;
  return (
    <div class="page">
      <header>
        <h1 lang={scriptOf(name || common.untitled)}>
          <InPlace
            label={common.editThing({ name: name || common.untitled })}
            value={name}
            onSave={(name) => report(graph.init({ name }))}
          >
            {name || common.untitled}
          </InPlace>
        </h1>
        <div class="row muted">
          <p class="totals">{t.totals({ entities, relations, events })}</p>
          <BackupStatus />
        </div>
      </header>
      <div class="with-side book">
        <DropZone />
        <div class="stack">
          <Tabs
            label={t.parts}
            current={tab}
            tabs={[
              { id: "chapters", label: t.chapters, count: data.chapters },
              { id: "cast", label: t.review, count: data.found },
              { id: "notes", label: common.notes, count: data.notes },
              (data.versions > 0 || tab === "versions") && { id: "versions", label: t.versions, count: data.versions },
            ]}
          />
          {asOf !== undefined && <HiddenChapters asOf={asOf} />}
          {tab === "cast" ? (
            <CastReview />
          ) : tab === "versions" ? (
            <Versions />
          ) : (
            <ChapterList key={tab} kind={tab === "notes" ? "notes" : "story"} />
          )}
        </div>
        <ModelPanel />
      </div>
    </div>
  );
}

/** Says why a chapter that she has just added is not listed. */
function HiddenChapters({ asOf }: { asOf: number }) {
  const n = contents.use().chapters.filter(({ ch }) => ch > asOf).length;
  if (n === 0) return null;
  return (
    <div class="callout hidden-chapters" role="note">
      <p class="grow">{t.hidden({ n, chapter: chapterName(asOf) })}</p>
      <Button small onClick={() => go(hrefHere({ asOf: undefined }), { replace: true })}>
        {t.showWhole}
      </Button>
    </div>
  );
}
