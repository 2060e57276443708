import { strings } from "../i18n/index.ts";

export const t = strings({
  retired: { en: "Retired", zh: "已废弃", ja: "没設定" },
  type: { en: "Type", zh: "类型", ja: "種類" },
  untyped: { en: "Other", zh: "其他", ja: "その他" },
  mentions: { en: "{n} {n|mention|mentions}", zh: "出现{n}次", ja: "{n}回登場" },
  chapterSpan: { en: "chapters {from}–{to}", zh: "第{from}–{to}章", ja: "第{from}〜{to}章" },
  labelSpan: { en: "{from} – {to}", zh: "{from}–{to}", ja: "{from}〜{to}" },
  noSuchChapter: { en: "There is no such chapter.", zh: "没有这一章。", ja: "その章はありません。" },
  whichChapter: {
    en: "Several chapters fit. Choose one, such as {choices}.",
    zh: "有多章符合，请选择其一，如{choices}。",
    ja: "該当する章が複数あります。{choices}などから選んでください。",
  },
  openPassage: { en: "Open in the text", zh: "在原文中打开", ja: "本文で開く" },
  orphaned: { en: "Its text is gone", zh: "原文已删", ja: "本文から消えました" },
  orphanedHint: {
    en: "You corrected this where the book said: {quote}",
    zh: "这条修改对应的原文是：{quote}",
    ja: "この修正の元の本文：{quote}",
  },
  noBook: { en: "No manuscript yet", zh: "还没有稿件", ja: "原稿がまだありません" },
  noBookHint: {
    en: "Add a chapter or a whole book, and this fills in by itself.",
    zh: "导入一章或整本书，这里就会自动生成。",
    ja: "一章でも一冊でも取り込めば、ここは自動で埋まります。",
  },
  addManuscript: { en: "Add a manuscript", zh: "导入稿件", ja: "原稿を取り込む" },
  mergeTitle: { en: "Merge {name}", zh: "合并“{name}”", ja: "「{name}」を統合" },
  merge: { en: "Merge", zh: "合并", ja: "統合" },
  mergeInto: { en: "Is the same as", zh: "合并到", ja: "統合先" },
  revealedIn: { en: "Revealed in chapter", zh: "揭晓章节", ja: "正体が明かされる章" },
  revealedHint: {
    en: "Leave this blank unless it is a secret. Before that chapter the two stay apart.",
    zh: "不是隐藏身份就留空。在此章之前，两者仍各自独立。",
    ja: "秘密でなければ空欄に。この章より前では別々のままです。",
  },
  merged: {
    en: "Merged {name} into {into}",
    zh: "已将“{name}”并入“{into}”",
    ja: "「{name}」を「{into}」に統合しました",
  },
  reject: { en: "Not a name", zh: "不是名称", ja: "名前ではない" },
  rejected: { en: "{name} will not be listed again", zh: "不再列出“{name}”", ja: "「{name}」は今後表示しません" },
  confirm: { en: "Confirm", zh: "确认", ja: "確定" },
  confirmed: { en: "Confirmed {name}", zh: "已确认“{name}”", ja: "「{name}」を確定しました" },
  removed: { en: "Removed", zh: "已删除", ja: "削除しました" },
  impact: { en: "Later chapters relied on this", zh: "后文依赖这些内容", ja: "後の章が前提にしている内容" },
  fact: {
    en: "No longer said in {chapter}: {name}",
    zh: "{chapter}不再有这条设定：{name}",
    ja: "{chapter}から次の設定がなくなりました：{name}",
  },
  first_appearance: {
    en: "{name} was introduced in {chapter}",
    zh: "“{name}”在{chapter}首次登场",
    ja: "「{name}」の初登場は{chapter}でした",
  },
  thread: {
    en: "The thread “{name}” was planted in {chapter}",
    zh: "伏笔“{name}”埋在{chapter}",
    ja: "伏線「{name}」は{chapter}で張られていました",
  },
  cause: {
    en: "“{name}” in {chapter} is a cause",
    zh: "{chapter}的“{name}”是后文的起因",
    ja: "{chapter}の「{name}」は後の出来事の原因です",
  },
  addAsNew: { en: "Add it as a new name", zh: "作为新名称添加", ja: "新しい名前として追加する" },
  move: { en: "move", zh: "移动", ja: "移動" },
});

const typeNames = strings({
  character: { en: "Character", zh: "人物", ja: "人物" },
  location: { en: "Place", zh: "地点", ja: "場所" },
  object: { en: "Object", zh: "物品", ja: "物" },
  faction: { en: "Group", zh: "势力", ja: "組織" },
  concept: { en: "Concept", zh: "概念", ja: "概念" },
});

export const ENTITY_TYPES = Object.keys(typeNames);

/** A type of the author's own is shown as she typed it. The engine calls a name of no known type "entity". */
export const typeName = (type: string): string => (type === "entity" ? t.untyped : wordFor(typeNames, type));

/** Looks up a word that the engine chose, and falls back on the word itself. */
export function wordFor(table: Readonly<Record<string, string>>, key: string): string {
  return table[key] ?? key;
}
