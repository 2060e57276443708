import "./app.css";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { CheckView } from "../check/CheckView.tsx";
import { useProject } from "../engine/index.ts";
import { language } from "../i18n/index.ts";
import { DropOverlay } from "../ingest/DropZone.tsx";
import { IngestView } from "../ingest/IngestView.tsx";
import { Banners } from "../projects/Banners.tsx";
import { Deleted, deleted } from "../projects/deletion.tsx";
import { QueryView } from "../query/QueryView.tsx";
import { PassagePane, Reader } from "../reader/Reader.tsx";
import { contents, WithStory } from "../story/index.ts";
import { TimelineView } from "../timeline/TimelineView.tsx";
import { Loading, Problem, Toasts } from "../ui/index.ts";
import { Header } from "./Header.tsx";
import { startAfresh, useRoute, type View } from "./route.ts";
import { t } from "./strings.ts";

const STORY_VIEWS = { query: QueryView, timeline: TimelineView, check: CheckView, read: Reader };

export function App() {
  const { view, params } = useRoute();
  const main = useRef<HTMLElement>(null);
  const opened = useProjectsOpened();
  language.use();
  contents.use();
  useEffect(() => {
    document.title = [view === "query" && params.name, t[view], "Mnemograph"].filter(Boolean).join(" · ");
  });
  return (
    <>
      <button type="button" class="button skip" onClick={() => main.current?.focus()}>
        {t.skip}
      </button>
      <Header />
      <div class="banners">
        <Banners />
      </div>
      <div class="workspace" key={opened}>
        <main key={view} ref={main} tabIndex={-1}>
          <CurrentView view={view} />
        </main>
        {view !== "read" && params.at !== undefined && <PassagePane />}
      </div>
      <DropOverlay />
      <Toasts />
    </>
  );
}

/** A view that fails says so, and leaves the header and its exports within reach. */
function CurrentView({ view }: { view: View }) {
  const [error] = useErrorBoundary((cause) => reportError(cause));
  const gone = deleted.use();
  const { place, error: unopened } = useProject();
  if (!place && !unopened) return <Loading />; // views start from what was typed in their project
  if (gone !== undefined) return <Deleted name={gone} />;
  if (error) return <Problem error={error} />;
  if (view === "ingest") return <IngestView />;
  const StoryView = STORY_VIEWS[view];
  return (
    <WithStory>
      <StoryView />
    </WithStory>
  );
}

/** Counts the switches of project. Names and chapters in the address belong to the one before, so they go. */
function useProjectsOpened(): number {
  const place = JSON.stringify(useProject().place);
  const seen = useRef({ place, switches: 0 }).current;
  if (seen.place !== undefined && seen.place !== place) seen.switches++;
  seen.place = place;
  useEffect(() => {
    if (seen.switches > 0) startAfresh();
  }, [seen.switches]);
  return seen.switches;
}
