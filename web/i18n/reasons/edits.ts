// Corrections and questions that the book refuses.
import type { Translations } from "./translation.ts";

export const edits: Translations = {
  name_taken: {
    en: "Something else already has that name. Merge the two, or choose another name.",
    zh: "已有同名条目。请合并两者，或换一个名称。",
    ja: "同じ名前の項目があります。統合するか、別の名前にしてください。",
  },
  concept_taken: {
    zh: "已有名为“{name}”的概念。请修改那一个，或换一个名称。",
    ja: "「{name}」という用語がすでにあります。そちらを直すか、別の名前にしてください。",
  },
  unknown_name: {
    en: "Nothing in the book is called “{name}”.",
    zh: "书中没有“{name}”这个名称。",
    ja: "「{name}」という名前は見つかりません。",
  },
  misspelt_name: {
    en: "Nothing in the book is called “{name}”. Did you mean {near}?",
    zh: "书中没有“{name}”这个名称。是不是{near}？",
    ja: "「{name}」という名前は見つかりません。{near}のことですか？",
  },
  name_skipped: { en: "{cause}", zh: "{cause}", ja: "{cause}" },
  outline_names_nobody: {
    zh: "大纲里没有书中的人物，因此使用最新一章的人物。",
    ja: "プロットに作中の人物が出てこないため、最新の章の人物を使います。",
  },
  time_not_read: {
    en: "“{time}” is not read as a time, so the event stays where it is told.",
    zh: "无法把“{time}”识别为时间，该事件仍按叙述位置排列。",
    ja: "「{time}」は日時として読めないため、語られた位置のままになります。",
  },
  time_partly_read: {
    en: "Of “{time}”, only “{read}” is read as a time.",
    zh: "“{time}”中只有“{read}”被识别为时间。",
    ja: "「{time}」のうち、日時として読めるのは「{read}」だけです。",
  },
  no_such_date: {
    en: "The calendar has no “{time}”.",
    zh: "日历上没有“{time}”这一天。",
    ja: "「{time}」という日は暦にありません。",
  },
  "already_one same_ends": {
    en: "Those are two names for the same thing. Choose another.",
    zh: "这两个名称指的是同一个条目。请另选一个。",
    ja: "二つの名前は同じ項目を指しています。別のものを選んでください。",
  },
  no_alias: {
    zh: "{name}没有别名“{alias}”。",
    ja: "{name}に「{alias}」という別名はありません。",
  },
  no_chapter: {
    en: "There is no chapter {ch}.",
    zh: "没有第{ch}章。",
    ja: "第{ch}章はありません。",
  },
  "no_such_fact no_such_trait no_such_suggestion no_chapter_id no_event no_fact no_finding no_line no_row no_step no_thread no_version":
    {
      en: "That is no longer there. It may have been changed or deleted.",
      zh: "找不到这一项，它可能已被改动或删除。",
      ja: "見つかりません。変更か削除された可能性があります。",
    },
  "blank_parameter blank_reason missing_ch no_input no_import_file insert_needs_ch": {
    zh: "还有必填的内容没有填写。",
    ja: "必要な項目が入力されていません。",
  },
  "long_name long_listed_name": {
    zh: "名称太长，最多{most}个字。",
    ja: "名前が長すぎます。{most}文字までにしてください。",
  },
  long_query: {
    zh: "搜索内容太长。请只保留关键的部分。",
    ja: "検索語が長すぎます。大事な部分だけにしてください。",
  },
  "bad_ch negative_as_of": {
    zh: "{ch}不是有效的章节序号。",
    ja: "{ch}は章番号として使えません。",
  },
  bad_confidence: {
    zh: "可信度应在0到1之间。",
    ja: "確からしさは0から1の間で指定してください。",
  },
  ends_before_start: {
    zh: "结束不能早于开始。",
    ja: "終わりを始まりより前にはできません。",
  },
  quote_not_found: {
    zh: "这一章里没有“{quote}”。请照原文复制。",
    ja: "この章に「{quote}」はありません。本文のとおりに写してください。",
  },
  "notes_unordered stray_ch": {
    zh: "笔记不在章节顺序之内，没有序号。",
    ja: "ノートは章の並びの外にあり、番号を持ちません。",
  },
  replaced_twice: {
    zh: "有两行都要替换“{title}”。请合并它们，或把其中一行作为新章添加。",
    ja: "二つの行が「{title}」を置き換えようとしています。つなげるか、一方を新しい章として追加してください。",
  },
  nothing_to_undo: {
    en: "Nothing left to undo",
    zh: "没有可撤销的操作",
    ja: "元に戻せる操作はありません",
  },
  nothing_to_redo: {
    en: "Nothing to redo",
    zh: "没有可重做的操作",
    ja: "やり直せる操作はありません",
  },
  "anothers_write anothers_undo": {
    en: "That step was made in another tab or by another program",
    zh: "这一步来自其他标签页或其他程序",
    ja: "その操作は、別のタブか別のプログラムで行われました",
  },
  step_not_latest: {
    en: "Something else has changed since, so nothing was undone",
    zh: "此后又有其他改动，因此未撤销",
    ja: "その後に別の変更があったため、元に戻していません",
  },
  "bad_parameters bad_json bad_request bad_option bad_writer unknown_action misspelt_action unknown_tool_set not_offered reply_needs_draft several_inputs remove_needs_id type_needs_relation fates_with_place negative_hops negative_limit negative_offset negative_tokens":
    {
      zh: "无法使用这些内容，未作任何改动。请检查所填的值。",
      ja: "この内容は使えません。何も変更していません。入力した値を確かめてください。",
    },
};
