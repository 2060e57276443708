import { useState } from "preact/hooks";
import { useAsOf } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { LARGEST_PAGE, titleOf } from "../story/index.ts";
import { Button, common, copyText, Dialog, Field, Problem, toast } from "../ui/index.ts";
import { t } from "./strings.ts";

/** Walks through the unread parts one at a time: copy the prompt out, paste the reply in. */
export function ReplyDialog({ onClose }: { onClose(): void }) {
  const asOf = useAsOf();
  const [chosen, choose] = useState<string>();
  const [reply, setReply] = useState("");
  const [problem, setProblem] = useState<unknown>();
  const { data } = useRead(async () => {
    const { chapters } = await graph.modelPending({ asOf, limit: LARGEST_PAGE });
    const id = (chapters.find(({ id }) => id === chosen) ?? chapters[0])?.id;
    return { chapters, id, next: id === undefined ? undefined : (await graph.modelPrompts({ id, asOf })).prompts[0] };
  }, [chosen, asOf]);
  const { chapters = [], id, next } = data ?? {};

  async function store() {
    try {
      const { warnings } = await graph.modelReply({ id, chunk: next?.chunk, reply });
      toast([t.replyStored, ...warnings].join(" "));
      setReply("");
      setProblem(undefined);
    } catch (error) {
      setProblem(error);
    }
  }

  return (
    <Dialog title={t.byHand} wide onClose={onClose}>
      {data && !next && <p>{t.allRead}</p>}
      {next && (
        <>
          <Field label={common.chapterNumber}>
            <select value={id} onChange={(event) => choose(event.currentTarget.value)}>
              {chapters.map((chapter) => (
                <option key={chapter.id} value={chapter.id}>
                  {titleOf(chapter)}
                </option>
              ))}
            </select>
          </Field>
          <Field label={t.prompt({ part: next.part })} hint={t.promptHint}>
            <textarea readOnly rows={5} value={next.prompt} />
          </Field>
          <div class="row">
            <Button icon="copy" onClick={() => copyText(next.prompt)}>
              {t.copyPrompt}
            </Button>
          </div>
          <Field label={t.reply}>
            <textarea rows={5} value={reply} onInput={(event) => setReply(event.currentTarget.value)} />
          </Field>
          {problem !== undefined && <Problem error={problem} />}
          <div class="row">
            <Button variant="primary" disabled={!reply.trim()} onClick={store}>
              {t.storeReply}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
