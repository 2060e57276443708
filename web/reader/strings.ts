import { strings } from "../i18n/index.ts";

export const t = strings({
  passage: { en: "Passage", zh: "原文", ja: "本文" },
  goTo: { en: "Go to chapter", zh: "跳转章节", ja: "章へ移動" },
  previous: { en: "Previous chapter", zh: "上一章", ja: "前の章" },
  next: { en: "Next chapter", zh: "下一章", ja: "次の章" },
  correct: { en: "Correct", zh: "修改", ja: "修正" },
  text: { en: "Text of the chapter", zh: "章节正文", ja: "章の本文" },
  title: { en: "Title", zh: "标题", ja: "題名" },
  discardTitle: { en: "Discard what you have typed?", zh: "放弃这些修改吗？", ja: "入力した内容を破棄しますか？" },
  discard: { en: "Discard", zh: "放弃", ja: "破棄" },
  corrected: { en: "Correction saved", zh: "修改已保存", ja: "修正を保存しました" },
  correctHint: {
    en: "This changes the copy kept here, not your own file.",
    zh: "只修改这里保存的副本，不会改动你的原文件。",
    ja: "ここに保存された写しだけが変わり、元のファイルは変わりません。",
  },
  changedMeanwhile: {
    en: "This chapter has changed since you began. Saving replaces that change.",
    zh: "你开始修改后，本章又有变动。保存会覆盖那些变动。",
    ja: "編集を始めた後にこの章が変更されました。保存するとその変更は上書きされます。",
  },
  inChapter: { en: "In this chapter", zh: "本章出场", ja: "この章の登場" },
  colourSpeech: { en: "Colour dialogue by speaker", zh: "按说话人给对话着色", ja: "台詞を話者ごとに色分け" },
  speakers: { en: "Speakers", zh: "说话人", ja: "話者" },
  speakersHint: {
    en: "Each is the likeliest speaker, and may be wrong. Lines left open stay plain.",
    zh: "标出的是最可能的说话人，可能有误。无法判断的不着色。",
    ja: "最も可能性の高い話者で、誤ることもあります。不明な台詞には色を付けません。",
  },
  missing: { en: "This chapter is not here", zh: "找不到这一章", ja: "この章はありません" },
  missingHint: {
    en: "It may have been moved or deleted, or come after the as-of chapter.",
    zh: "它可能已被移动或删除，或在“截至”章节之后。",
    ja: "移動・削除されたか、指定した時点より後の章です。",
  },
  selection: { en: "Selected text", zh: "所选文字", ja: "選択した文字" },
  makeEntity: { en: "New entity", zh: "新建条目", ja: "項目を作成" },
  makeAlias: { en: "Alias", zh: "设为别名", ja: "別名にする" },
  makeThread: { en: "Thread", zh: "记为伏笔", ja: "伏線にする" },
  aliasOf: { en: "Another name for", zh: "是谁的别名", ja: "誰の別名か" },
});
