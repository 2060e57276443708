import { go, hrefHere, useAsOf, useRoute } from "../app/route.ts";
import { CastReview } from "../ingest/CastReview.tsx";
import { Segmented } from "../ui/index.ts";
import { Aliases } from "./Aliases.tsx";
import { Rejected } from "./Rejected.tsx";
import { Suggestions } from "./Suggestions.tsx";
import { queues, t } from "./strings.ts";

const QUEUES = { guesses: Suggestions, names: CastReview, aliases: Aliases, rejected: Rejected };
const IDS = Object.keys(QUEUES) as (keyof typeof QUEUES)[];

/** All that waits for her word, and the way back from a wrong one. */
export function Review() {
  const { params } = useRoute();
  const queue = IDS.find((id) => id === params.queue) ?? "guesses";
  const Queue = QUEUES[queue];
  return (
    <>
      <Segmented
        label={t.suggestions}
        value={queue}
        options={IDS.map((id) => [id, queues[id]])}
        onChange={(id) => go(hrefHere({ queue: id }))}
      />
      <Queue key={useAsOf()} />
    </>
  );
}
