import type { EmbeddingsEndpoint } from "mnemograph";
import { useState } from "preact/hooks";
import { openProject, project } from "../engine/project.ts";
import { Button } from "../ui/index.ts";
import { embedding } from "./meaning.ts";
import { SendDialog } from "./SendDialog.tsx";
import { t } from "./strings.ts";

/** Turns search by meaning on and off, for this project until the tab is closed. A deployment has its own setting. */
export function ByMeaning() {
  const { place, embeddings } = project.use();
  const progress = embedding.use();
  const [asking, setAsking] = useState(false);
  if (!place || "url" in place) return null;
  const use = (endpoint?: EmbeddingsEndpoint) => void openProject(place, endpoint);
  return (
    <div class="row">
      {embeddings ? (
        <>
          <span class="muted" role="status">
            {progress ? t.embedding(progress) : t.meaningOn({ host: new URL(embeddings.baseUrl).host })}
          </span>
          {progress && <progress class="grow" aria-label={t.byMeaning} value={progress.done} max={progress.total} />}
          <Button variant="quiet" onClick={() => use()}>
            {t.meaningOff}
          </Button>
        </>
      ) : (
        <Button variant="quiet" onClick={() => setAsking(true)}>
          {t.byMeaning}
        </Button>
      )}
      {asking && (
        <SendDialog
          service="embeddings"
          whatIsSent={(host) => t.whatIsEmbedded({ host })}
          onSend={({ baseUrl, apiKey, model }) => use({ baseUrl, apiKey, model })}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
