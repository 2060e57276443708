import "./check.css";
import { useAsOf, useRoute } from "../app/route.ts";
import { graph, useRead } from "../engine/index.ts";
import { Tabs } from "../story/index.ts";
import { Brief } from "./Brief.tsx";
import { Draft } from "./Draft.tsx";
import { Findings } from "./Findings.tsx";
import { Review } from "./Review.tsx";
import { t } from "./strings.ts";
import { Threads } from "./Threads.tsx";

const PARTS = { findings: Findings, suggestions: Review, threads: Threads, draft: Draft, brief: Brief };
const TABS = ["findings", "suggestions", "threads", "draft", "brief"] as const;

export function CheckView() {
  const { params } = useRoute();
  const asOf = useAsOf();
  const tab = TABS.find((id) => id === params.tab) ?? "findings";
  const { data: open } = useRead(() => graph.threads({ asOf, state: "open", limit: 0 }), [asOf]);
  const { data: doubts } = useRead(() => graph.suggestions({ asOf, limit: 0 }), [asOf]);
  const counts: Record<string, number | undefined> = { threads: open?.total, suggestions: doubts?.total };
  const Part = PARTS[tab];
  return (
    <div class="page check">
      <h1>{t.title}</h1>
      <Tabs label={t.title} current={tab} tabs={TABS.map((id) => ({ id, label: t[id], count: counts[id] }))} />
      <Part />
    </div>
  );
}
