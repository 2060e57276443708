// Says what an undo or a redo changed.
import type { UndoResult } from "mnemograph";
import { formatList, strings } from "../i18n/index.ts";

const kinds = strings({
  chapters: { en: "{n} {n|chapter|chapters}", zh: "{n}章", ja: "{n}章" },
  versions: { en: "{n} set-aside {n|text|texts}", zh: "{n}个另存的版本", ja: "保管した版{n}件" },
  entities: { en: "{n} {n|entry|entries}", zh: "{n}个条目", ja: "項目{n}件" },
  relations: { en: "{n} {n|relation|relations}", zh: "{n}条关系", ja: "関係{n}件" },
  events: { en: "{n} {n|event|events}", zh: "{n}个事件", ja: "出来事{n}件" },
  causes: { en: "{n} {n|cause|causes}", zh: "{n}条因果", ja: "因果{n}件" },
  concepts: { en: "{n} {n|concept|concepts}", zh: "{n}个概念", ja: "用語{n}件" },
  states: { en: "{n} {n|state|states}", zh: "{n}个状态", ja: "状態{n}件" },
  attributions: { en: "the speaker of {n} {n|line|lines}", zh: "{n}句话的说话人", ja: "台詞{n}件の話者" },
  threads: { en: "{n} {n|thread|threads}", zh: "{n}条伏笔", ja: "伏線{n}件" },
  dismissals: { en: "{n} dismissed {n|finding|findings}", zh: "{n}条已忽略的问题", ja: "無視した指摘{n}件" },
  extractions: {
    en: "a model’s reading of {n} {n|chapter|chapters}",
    zh: "模型对{n}章的解读",
    ja: "モデルによる{n}章分の読み取り",
  },
  messages: { en: "{n} {n|message|messages}", zh: "{n}条消息", ja: "メッセージ{n}件" },
  tasks: { en: "{n} {n|task|tasks}", zh: "{n}个任务", ja: "タスク{n}件" },
  other: { en: "{n} {n|decision|decisions}", zh: "{n}项设定", ja: "設定{n}件" },
});

const t = strings({
  meta: { en: "the book’s details", zh: "作品信息", ja: "作品の情報" },
  named: { en: "{what} ({names})", zh: "{what}（{names}）", ja: "{what}（{names}）" },
  added: { en: "added {what}", zh: "添加了{what}", ja: "{what}を追加" },
  removed: { en: "removed {what}", zh: "移除了{what}", ja: "{what}を削除" },
  changed: { en: "changed {what}", zh: "更改了{what}", ja: "{what}を変更" },
});

export function changesInWords(changes: UndoResult["changes"]): string {
  return formatList(
    changes.map(({ kind, change, count, names }) => {
      const what =
        kind === "meta" ? t.meta : kinds[kind in kinds ? (kind as keyof typeof kinds) : "other"]({ n: count });
      const listed = formatList(count > names.length ? [...names, "…"] : names);
      return t[change]({ what: names.length > 0 ? t.named({ what, names: listed }) : what });
    }),
  );
}
