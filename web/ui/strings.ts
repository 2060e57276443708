import { strings } from "../i18n/index.ts";

/** Words that any view may need. */
export const common = strings({
  cancel: { en: "Cancel", zh: "取消", ja: "キャンセル" },
  close: { en: "Close", zh: "关闭", ja: "閉じる" },
  copy: { en: "Copy", zh: "复制", ja: "コピー" },
  copied: { en: "Copied", zh: "已复制", ja: "コピーしました" },
  delete: { en: "Delete", zh: "删除", ja: "削除" },
  loading: { en: "Loading…", zh: "正在载入…", ja: "読み込み中…" },
  name: { en: "Name", zh: "名称", ja: "名前" },
  note: { en: "Note", zh: "备注", ja: "メモ" },
  save: { en: "Save", zh: "保存", ja: "保存" },
  saved: { en: "Saved", zh: "已保存", ja: "保存しました" },
  undo: { en: "Undo", zh: "撤销", ja: "元に戻す" },
  showMore: { en: "Show more", zh: "显示更多", ja: "さらに表示" },
  actionsFor: { en: "Actions for {name}", zh: "{name}的操作", ja: "{name}の操作" },
  editThing: { en: "Edit {name}", zh: "编辑{name}", ja: "{name}を編集" },
  removeThing: { en: "Remove {name}", zh: "移除{name}", ja: "{name}を削除" },
  chapterNumber: { en: "Chapter", zh: "章节", ja: "章" },
  escapeAgain: {
    en: "This is not saved. Press Esc again to discard it.",
    zh: "内容尚未保存。再按一次 Esc 即放弃。",
    ja: "まだ保存されていません。もう一度 Esc を押すと破棄します。",
  },
  untitled: { en: "Untitled book", zh: "未命名作品", ja: "無題の作品" },
  notes: { en: "Notes", zh: "设定笔记", ja: "設定ノート" },
});
