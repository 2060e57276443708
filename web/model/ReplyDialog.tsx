import { useState } from "preact/hooks";
import { useAsOf } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { warningsOf } from "../i18n/index.ts";
import { LARGEST_PAGE, Remarks, titleOf } from "../story/index.ts";
import { type Closable, common, Dialog, Field, remember, remembered, toast } from "../ui/index.ts";
import { CopyAndPaste } from "./Exchange.tsx";
import { t } from "./strings.ts";

const SPANS = [1, 3, 5, 10, 20];

/** Walks through the unread chapters, several at a time: copy the prompt out, paste the reply in. */
export function ReplyDialog({ onClose }: Closable) {
  const asOf = useAsOf();
  const [chosen, choose] = useState<string>();
  const [span, setSpan] = useState(remembered<number>("span") ?? 10);
  const [notes, setNotes] = useState<string[]>([]);
  const { data } = useRead(async () => {
    const { chapters } = await graph.modelPending({ asOf, limit: LARGEST_PAGE });
    const id = (chapters.find(({ id }) => id === chosen) ?? chapters[0])?.id;
    const prompts = id === undefined ? [] : (await graph.modelPrompts({ id, asOf, chapters: span })).prompts;
    return { chapters, id, next: prompts[0] };
  }, [chosen, asOf, span]);
  const { chapters = [], id, next } = data ?? {};

  async function store(reply: string) {
    const { read, added, conflicts, warningDetails } = await graph.modelReply({ chunk: next?.chunk, reply });
    toast(t.added({ ...added, chapters: read.length, conflicts }));
    setNotes(warningsOf({ warningDetails }));
  }

  function chooseSpan(chapters: number) {
    remember("span", chapters);
    setSpan(chapters);
  }

  return (
    <Dialog title={t.byHand} wide onClose={onClose}>
      {data && !next && <p>{t.allRead}</p>}
      {next && (
        <>
          <div class="fields">
            <Field label={common.chapterNumber}>
              <select value={id} onChange={(event) => choose(event.currentTarget.value)}>
                {chapters.map((chapter) => (
                  <option key={chapter.id} value={chapter.id}>
                    {titleOf(chapter)}
                  </option>
                ))}
              </select>
            </Field>
            <Field label={t.span} hint={t.spanHint}>
              <select value={span} onChange={(event) => chooseSpan(Number(event.currentTarget.value))}>
                {SPANS.map((option) => (
                  <option key={option}>{option}</option>
                ))}
              </select>
            </Field>
          </div>
          <CopyAndPaste
            topic={`chapter ${id}`}
            label={t.prompt({ chapters: next.chapters.length, tokens: next.tokens })}
            prompt={next.prompt}
            onReply={store}
          />
        </>
      )}
      <Remarks title={t.remarks({ n: notes.length })} lines={notes} open />
    </Dialog>
  );
}
