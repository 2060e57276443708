import "./reader.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { go, hrefHere, useAsOf, useRoute, wholeNumber } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { NoBook, readPages } from "../story/index.ts";
import { Button, common, EmptyState, Loading, Problem, useKeys } from "../ui/index.ts";
import { ChapterBody } from "./ChapterBody.tsx";
import { Contents } from "./Contents.tsx";
import { t } from "./strings.ts";

/** The reader beside another view, open at the sentence that a fact came from. */
export function PassagePane() {
  const pane = useRef<HTMLElement>(null);
  const close = () => go(hrefHere({ at: undefined, quote: undefined, start: undefined, edit: undefined }));
  useKeys({ escape: close });
  useLayoutEffect(() => {
    const opener = document.activeElement;
    pane.current?.focus();
    return () => void (opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return (
    <aside ref={pane} class="passage-pane" aria-label={t.passage} tabIndex={-1}>
      <Reader tools={<Button variant="quiet" icon="close" label={common.close} onClick={close} />} />
    </aside>
  );
}

export function Reader({ tools }: { tools?: ComponentChildren }) {
  const { at, edit } = useRoute().params;
  const asOf = useAsOf();
  const { data: contents } = useRead(
    () => readPages((page) => graph.chapters({ ...page, asOf }).then(({ chapters, total }) => [chapters, total])),
    [asOf],
  );
  const chapters = contents?.items ?? [];
  const [first] = chapters;
  const ch = wholeNumber(at);
  const id = ch === undefined ? (at ?? first?.id) : undefined;
  const { data: chapter, error } = useRead(
    async () => ((ch ?? id) === undefined ? undefined : graph.chapter({ ch, id, asOf })),
    [ch, id, asOf],
  );

  if (contents && !first && at === undefined) return <NoBook />;
  const index = chapters.findIndex(({ id }) => id === chapter?.id);
  return (
    <div class="reader">
      <div class="reader-bar">
        <Contents chapters={chapters} index={index} other={chapter?.title} />
        {chapter && edit === undefined && (
          <Button variant="quiet" icon="edit" onClick={() => go(hrefHere({ edit: 1 }), { replace: true })}>
            {t.correct}
          </Button>
        )}
        {tools}
      </div>
      {chapter && <ChapterBody key={chapter.id} chapter={chapter} next={index < 0 ? undefined : chapters[index + 1]} />}
      {error?.code === "not_found" && <EmptyState icon="page" title={t.missing} hint={t.missingHint} />}
      {error && error.code !== "not_found" && <Problem error={error} />}
      {!chapter && !error && <Loading />}
    </div>
  );
}
