import { useEffect, useState } from "preact/hooks";
import { href, useAsOf } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { warningsOf } from "../i18n/index.ts";
import { Remarks } from "../story/index.ts";
import { Button, common, Problem } from "../ui/index.ts";
import { ReplyDialog } from "./ReplyDialog.tsx";
import { run, startRun, stopRun } from "./run.ts";
import { SendDialog } from "./SendDialog.tsx";
import { t } from "./strings.ts";

/** The optional second reading by a language model, through an endpoint or by copy and paste. */
export function ModelPanel() {
  const asOf = useAsOf();
  const { data: pending } = useRead(() => graph.modelPending({ asOf }), [asOf]);
  const [dialog, setDialog] = useState<"send" | "paste">();
  const { progress, resumesAt, error, reading } = run.use();
  const notes = warningsOf(reading ?? {});
  if (!pending) return null;
  const close = () => setDialog(undefined);
  return (
    <section class="card stack" aria-label={t.title}>
      <h2>{t.title}</h2>
      <p class="muted">{t.why}</p>
      <p>{pending.total > 0 ? t.pending({ chapters: pending.total }) : t.allRead}</p>
      {progress ? (
        <div class="row">
          <progress class="grow" aria-label={t.title} value={progress.done} max={progress.total} />
          <Button onClick={stopRun}>{common.cancel}</Button>
        </div>
      ) : (
        pending.total > 0 && (
          <div class="row">
            <Button onClick={() => setDialog("send")}>{t.send}</Button>
            <Button onClick={() => setDialog("paste")}>{t.byHand}</Button>
          </div>
        )
      )}
      {resumesAt !== undefined && <Countdown until={resumesAt} />}
      {reading && (
        <p role="status">
          {t.added({ ...reading.added, chapters: reading.read, conflicts: reading.conflicts })}{" "}
          {reading.conflicts > 0 && <a href={href("check", { kind: "contradiction" })}>{t.seeConflicts}</a>}
        </p>
      )}
      {error !== undefined && <Problem error={error} />}
      <Remarks title={t.remarks({ n: notes.length })} lines={notes} />
      {dialog === "send" && (
        <SendDialog
          whatIsSent={(host) => t.whatIsSent({ host, requests: pending.unread, tokens: pending.tokens })}
          onSend={(model) => void startRun(model, pending.unread)}
          onClose={close}
        />
      )}
      {dialog === "paste" && <ReplyDialog onClose={close} />}
    </section>
  );
}

function Countdown({ until }: { until: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <p class="muted">{t.waiting({ seconds: Math.max(0, Math.ceil((until - Date.now()) / 1000)) })}</p>;
}
