import { strings } from "../i18n/index.ts";

export const t = strings({
  projects: { en: "Projects", zh: "作品", ja: "作品" },
  projectMenu: { en: "Project: {name}", zh: "作品：{name}", ja: "作品：{name}" },
  bookTitle: { en: "Title", zh: "书名", ja: "作品名" },
  newProject: { en: "New project", zh: "新建作品", ja: "新しい作品" },
  rename: { en: "Rename", zh: "重命名", ja: "名前を変更" },
  deleteProject: { en: "Delete project", zh: "删除作品", ja: "作品を削除" },
  deleteTitle: { en: "Delete “{name}”?", zh: "删除《{name}》？", ja: "「{name}」を削除しますか？" },
  deleteWarning: {
    en: "Its chapters, cast and corrections will be erased from this browser. This cannot be undone.",
    zh: "章节、人物和你做过的修正都会从这个浏览器中清除，且无法撤销。",
    ja: "章・登場人物・修正内容がこのブラウザから消去されます。元には戻せません。",
  },
  backUpFirst: { en: "Back up first", zh: "先备份", ja: "先にバックアップ" },

  files: { en: "Export and import", zh: "导出与导入", ja: "書き出しと読み込み" },
  backUp: { en: "Download a backup", zh: "下载备份", ja: "バックアップを保存" },
  lastBackup: { en: "Last backup: {when}", zh: "上次备份：{when}", ja: "前回のバックアップ：{when}" },
  noBackup: { en: "Never backed up", zh: "尚未备份", ja: "バックアップはまだありません" },
  link: { en: "Keep a file up to date", zh: "自动保存到文件", ja: "ファイルに自動保存" },
  linkHint: { en: "Saved after every change", zh: "每次改动后写入", ja: "変更のたびに書き込みます" },
  unlink: { en: "Stop updating the file", zh: "停止自动保存", ja: "自動保存をやめる" },
  linkStalled: {
    en: "{name} is not being kept up to date.",
    zh: "{name} 的自动保存已暂停。",
    ja: "{name} への自動保存が止まっています。",
  },
  resume: { en: "Resume", zh: "继续", ja: "再開" },
  export: { en: "Export", zh: "导出", ja: "書き出し" },
  exportAsOf: { en: "Export as of {chapter}", zh: "导出（截至{chapter}）", ja: "書き出し（{chapter}時点）" },
  json: { en: "The whole project (JSON)", zh: "完整作品（JSON）", ja: "作品全体（JSON）" },
  text: { en: "Manuscript (text)", zh: "正文（文本）", ja: "原稿（テキスト）" },
  markdown: { en: "Story bible (Markdown)", zh: "设定集（Markdown）", ja: "設定資料（Markdown）" },
  obsidian: { en: "Obsidian vault", zh: "Obsidian 仓库", ja: "Obsidian の保管庫" },
  sillytavern: { en: "SillyTavern World Info", zh: "SillyTavern 世界书", ja: "SillyTavern ワールド情報" },
  csv: { en: "Timeline (CSV)", zh: "时间线（CSV）", ja: "年表（CSV）" },
  oneFile: { en: "Download Mnemograph", zh: "下载 Mnemograph", ja: "Mnemograph をダウンロード" },
  oneFileHint: {
    en: "One file that runs by double-click",
    zh: "单个文件，双击即可使用",
    ja: "ダブルクリックで動く1つのファイル",
  },

  import: { en: "Import a file", zh: "导入文件", ja: "ファイルを読み込む" },
  importNow: { en: "Import", zh: "导入", ja: "読み込む" },
  importKinds: { en: "A backup or a cast list", zh: "备份或人物表", ja: "バックアップまたは人物一覧" },
  importHint: {
    en: "A memory_graph.json, or a cast list saved from a spreadsheet as CSV or TSV.",
    zh: "memory_graph.json，或从表格软件另存的 CSV、TSV 人物表。",
    ja: "memory_graph.json、または表計算ソフトで保存した CSV・TSV の人物一覧。",
  },
  file: { en: "File", zh: "文件", ja: "ファイル" },
  importMode: { en: "Where it goes", zh: "导入方式", ja: "読み込み方" },
  merge: { en: "Add", zh: "合并", ja: "追加" },
  replace: { en: "Replace", zh: "替换", ja: "置き換え" },
  newHint: { en: "Opens it as a project of its own.", zh: "作为一部单独的作品打开。", ja: "別の作品として開きます。" },
  replaceHint: {
    en: "Everything in this project, chapters included, gives way to the file. You can undo it.",
    zh: "当前作品的全部内容（包括正文）都会被文件取代。可以撤销。",
    ja: "本文を含め、この作品の内容をすべてファイルで置き換えます。元に戻せます。",
  },
  mergeHint: {
    en: "Adds what this project lacks. Newer work is never overwritten.",
    zh: "把当前作品还没有的内容加进来，不会覆盖较新的内容。",
    ja: "この作品にない内容を追加します。新しい内容は上書きされません。",
  },
  holdsBook: {
    en: "This is a backup of “{name}”.",
    zh: "这是《{name}》的备份。",
    ja: "「{name}」のバックアップです。",
  },
  anotherBook: {
    en: "This is a backup of another book, “{name}”.",
    zh: "这是另一部作品《{name}》的备份。",
    ja: "別の作品「{name}」のバックアップです。",
  },
  clashes: {
    en: "The two copies differ in {n} {n|place|places}.",
    zh: "两份内容有{n}处不同。",
    ja: "二つの内容は{n}か所で異なります。",
  },
  keepsText: {
    en: "The text here stays. The file's is set aside.",
    zh: "保留这里的正文，文件中的版本另行存放。",
    ja: "ここの本文を残し、ファイルの版は別に保管します。",
  },
  takesNewerText: {
    en: "The file's text is later. The one here is set aside.",
    zh: "文件中的正文较新，这里的版本另行存放。",
    ja: "ファイルの本文が新しいため、ここの版は別に保管します。",
  },
  staysCut: {
    en: "You cut this chapter. Its text is set aside.",
    zh: "这一章已被你删去，正文另行存放。",
    ja: "削除済みの章です。本文は別に保管します。",
  },
  keepsValue: {
    en: "Kept: {kept}. The other copy: {other}.",
    zh: "保留：{kept}。另一份：{other}。",
    ja: "採用：{kept}。もう一方：{other}。",
  },
  nothing: { en: "nothing", zh: "无", ja: "なし" },
  openBackup: { en: "Open a backup", zh: "打开备份", ja: "バックアップを開く" },
  byPath: {
    en: "Firefox ties your work to this file's name and folder. Download a backup before you move or rename it.",
    zh: "Firefox 按这个文件的名称和位置保存你的作品。移动或改名之前，请先下载备份。",
    ja: "Firefox はこのファイルの名前と場所ごとに作品を保存します。移動や名前の変更の前に、バックアップを保存してください。",
  },
  movedAlready: {
    en: "If you have moved it and your book is gone, put the file back as it was, or open your backup.",
    zh: "如果移动后作品不见了，请把文件放回原处并改回原名，或打开你的备份。",
    ja: "移動して作品が見当たらない場合は、ファイルを元の場所と名前に戻すか、バックアップを開いてください。",
  },
  deletedElsewhere: {
    en: "“{name}” was deleted in another tab",
    zh: "《{name}》已在另一个标签页中删除",
    ja: "「{name}」は別のタブで削除されました",
  },
  deletedHint: {
    en: "If you have a backup, drop it on the page to bring the book back.",
    zh: "如果有备份，拖到页面上即可恢复。",
    ja: "バックアップがあれば、このページにドロップすると戻せます。",
  },
  openAnother: { en: "Open another project", zh: "打开其他作品", ja: "別の作品を開く" },
  imported: {
    en: "Imported {docs} {docs|chapter|chapters} and {entities} {entities|name|names}.",
    zh: "已导入{docs}章、{entities}个名称。",
    ja: "{docs}章と{entities}件の名前を読み込みました。",
  },

  openEndpoint: { en: "Open from a server", zh: "从服务器打开", ja: "サーバーから開く" },
  copyToEndpoint: { en: "Copy to a server", zh: "复制到服务器", ja: "サーバーにコピー" },
  copyToBrowser: { en: "Copy to this browser", zh: "复制到本浏览器", ja: "このブラウザにコピー" },
  open: { en: "Open", zh: "打开", ja: "開く" },
  endpointHint: {
    en: "All that you add to this project is sent to the Mnemograph server at this address.",
    zh: "你加入这部作品的所有内容都会发送到该地址的 Mnemograph 服务器。",
    ja: "この作品に加えた内容はすべて、このアドレスの Mnemograph サーバーに送られます。",
  },
  copyHint: {
    en: "The whole project, with its text, is sent to the Mnemograph server at this address.",
    zh: "整部作品连同正文都会发送到该地址的 Mnemograph 服务器。",
    ja: "本文を含む作品全体が、このアドレスの Mnemograph サーバーに送られます。",
  },
  address: { en: "Address", zh: "地址", ja: "アドレス" },
  graphName: { en: "Name on the server", zh: "服务器上的名称", ja: "サーバー上の名前" },
  apiKey: { en: "Key", zh: "密钥", ja: "キー" },
  keyHint: {
    en: "Kept only until this tab closes.",
    zh: "仅保留到本标签页关闭。",
    ja: "このタブを閉じるまでのみ保持されます。",
  },
  targetInUse: {
    en: "That name already holds a project. Choose another name.",
    zh: "该名称下已有作品，请换一个名称。",
    ja: "その名前にはすでに作品があります。別の名前にしてください。",
  },

  notStored: {
    en: "Your last change was not saved. Everything before it is safe.",
    zh: "刚才的改动未能保存。此前的内容都还在。",
    ja: "直前の変更を保存できませんでした。それ以前の内容は無事です。",
  },
  notOpened: {
    en: "This project could not be opened. Nothing was changed.",
    zh: "无法打开这部作品。数据未作任何改动。",
    ja: "この作品を開けませんでした。データは変更されていません。",
  },
  newVersion: {
    en: "A new version of Mnemograph is ready.",
    zh: "Mnemograph 新版本已就绪。",
    ja: "Mnemograph の新しい版を利用できます。",
  },
  reload: { en: "Reload", zh: "重新载入", ja: "再読み込み" },
});

/** The engine's words for how a fact stands. */
export const clashWords = strings({
  active: { en: "holds", zh: "有效", ja: "有効" },
  superseded: { en: "replaced", zh: "已被取代", ja: "置き換え済み" },
  deleted: { en: "deleted", zh: "已删除", ja: "削除済み" },
  retired: { en: "retired", zh: "已废弃", ja: "没設定" },
});
