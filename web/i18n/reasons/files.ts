// Manuscripts, backups and cast lists that cannot be read, or not wholly.
import type { Translations } from "./translation.ts";

export const files: Translations = {
  pdf: {
    zh: "PDF 保存的是排好版的页面，不是稿件。请把原稿导出为 .docx 或 .txt，或复制文字后粘贴。",
    ja: "PDF は組版済みのページで、原稿としては読めません。元の原稿を .docx か .txt で書き出すか、文章をコピーして貼り付けてください。",
  },
  old_word: {
    zh: "这是旧版 Word 或 WPS 文件（.doc），或设有密码。请打开它，另存为不带密码的 .docx 或 .txt。",
    ja: "古い Word 形式（.doc）か、パスワード付きのファイルです。開いて、パスワードなしの .docx か .txt で保存し直してください。",
  },
  damaged_archive: {
    zh: "文件已损坏或不完整。请重新下载或导出，或另存为 .txt。",
    ja: "ファイルが壊れているか、途中で切れています。ダウンロードか書き出しをやり直すか、.txt で保存してください。",
  },
  "other_archive nested_archive locked_archive": {
    zh: "无法直接打开这个压缩包。请先解压，再选择其中的文件。",
    ja: "この圧縮ファイルは直接開けません。展開してから、中のファイルを選んでください。",
  },
  "kindle drm": {
    zh: "无法读取 Kindle 格式或带 DRM 的电子书。请使用不带 DRM 的 EPUB，或原稿的 .docx、.txt。",
    ja: "Kindle 形式や DRM 付きの電子書籍は読めません。DRM のない EPUB か、元の .docx・.txt を使ってください。",
  },
  pages: {
    zh: "这是 Pages 文稿。请在 Pages 中选择“文件 > 导出为 > Word”，再使用导出的文件。",
    ja: "Pages の書類です。Pages で「ファイル > 書き出す > Word」を選び、そのファイルを使ってください。",
  },
  "picture spreadsheet no_manuscript": {
    zh: "这不是稿件。请选择 .txt、.md、.docx 或 .epub 文件。",
    ja: "原稿ではないようです。.txt、.md、.docx、.epub のいずれかを選んでください。",
  },
  "database foreign_xml foreign_json": {
    zh: "这是其他软件自己的格式。请在该软件中打开，导出为 .docx 或 .txt。",
    ja: "ほかのソフト独自の形式です。そのソフトで開き、.docx か .txt で書き出してください。",
  },
  "deep_docx deep_html deep_binder": {
    zh: "文件的结构嵌套过深。请在原软件中打开，复制文字后粘贴，或另存为 .txt。",
    ja: "ファイルの入れ子が深すぎます。元のソフトで開いて文章を貼り付けるか、.txt で保存してください。",
  },
  "scrivener_without_binder scrivener_without_texts": {
    zh: "这只是 Scrivener 项目的一部分。请添加整个 .scriv 文件夹，或它的 zip 压缩包。",
    ja: "Scrivener プロジェクトの一部だけです。.scriv フォルダー全体か、その zip を追加してください。",
  },
  damaged_binder: {
    zh: "Scrivener 项目的活页夹已损坏。请在 Scrivener 中打开并重新保存。",
    ja: "Scrivener プロジェクトのバインダーが壊れています。Scrivener で開いて保存し直してください。",
  },
  manuskript_without_folder: {
    zh: "Manuskript 项目的正文在同名文件夹中。请添加该文件夹，或它的 zip 压缩包。",
    ja: "Manuskript の本文は同名のフォルダーにあります。そのフォルダーか、その zip を追加してください。",
  },
  "graph_as_manuscript lorebook_as_manuscript memory_as_manuscript": {
    zh: "这是备份或设定数据，不是稿件。请使用“导入文件”。",
    ja: "バックアップや設定のデータで、原稿ではありません。「ファイルを読み込む」を使ってください。",
  },
  not_text: {
    zh: "这不是文本，或无法识别其编码。请另存为 UTF-8 纯文本，或手动选择编码。",
    ja: "テキストではないか、文字コードを判定できません。UTF-8 のテキストで保存し直すか、文字コードを選んでください。",
  },
  unknown_encoding: {
    zh: "不认识编码“{encoding}”。请另选一种，或使用自动识别。",
    ja: "文字コード「{encoding}」は使えません。別のものを選ぶか、自動判定にしてください。",
  },
  doubtful_encoding: {
    zh: "无法确定编码，已按 {encoding} 读取。如果“{sample}”是乱码，请另选编码，或将文件另存为 UTF-8。",
    ja: "文字コードを特定できず、{encoding} として読みました。「{sample}」が文字化けしている場合は、文字コードを選ぶか UTF-8 で保存し直してください。",
  },
  bad_bytes: {
    zh: "有{count}处无法按 {encoding} 读取，已替换为“{mark}”，第一处在第{line}行。如有乱码，请另选编码。",
    ja: "{encoding} として読めない{count}か所を「{mark}」に置き換えました。最初は{line}行目です。文字化けする場合は別の文字コードを選んでください。",
  },
  "empty_manuscript empty_import": {
    zh: "文件里没有文字。请选择其他文件。",
    ja: "ファイルに文章がありません。別のファイルを選んでください。",
  },
  "large_manuscript large_archive large_import large_request": {
    zh: "内容超过了 {megabytes} MB 的上限。请分成几部分再试。",
    ja: "上限の {megabytes} MB を超えています。いくつかに分けて試してください。",
  },
  "many_files many_chapters many_rows many_names many_items many_cuts": {
    zh: "数量超过了上限（{most}）。请分成几部分再试。",
    ja: "数が上限（{most}）を超えています。いくつかに分けて試してください。",
  },
  "not_importable foreign_import no_names json_list conversation_json": {
    en: "This is neither a backup nor a cast list. Save a cast list as CSV, with a column headed “name”. A manuscript goes on the Ingest view.",
    zh: "这不是备份，也不是人物表。人物表请另存为 CSV，首行要有“姓名”一列；稿件请拖到“导入”页。",
    ja: "バックアップでも人物一覧でもありません。人物一覧は先頭行に「名前」の列を置いて CSV で保存し、原稿は「取り込み」にドロップしてください。",
  },
  yaml_import: {
    zh: "这是 YAML 或带元数据的 Markdown。人物设定请在“导入”页作为笔记添加。",
    ja: "YAML か、フロントマター付きの Markdown です。人物設定は「取り込み」でノートとして追加してください。",
  },
  text_before_json: {
    zh: "JSON 前面还有其他文字。请删去第一个大括号之前的所有内容。",
    ja: "JSON の前に別の文章があります。最初の波括弧より前をすべて削除してください。",
  },
  "empty_lorebook keyless_lorebook card_without_lorebook": {
    zh: "这个 SillyTavern 文件中没有已启用且带标题或关键词的条目。请导出世界书（World Info）文件。",
    ja: "この SillyTavern ファイルには、有効でタイトルかキーのある項目がありません。World Info を書き出してください。",
  },
  lorebook_damaged: {
    zh: "这个 SillyTavern 世界书不是有效的 JSON（第{line}行）。请修正或重新导出。",
    ja: "この SillyTavern の World Info は正しい JSON ではありません（{line}行目）。修正するか、書き出し直してください。",
  },
  open_quotation: {
    zh: "第{line}行的引号没有闭合。请补上或删去它。",
    ja: "{line}行目の引用符が閉じていません。閉じるか削除してください。",
  },
  many_columns: {
    zh: "第{line}行超过了{most}列。请每行只写一个名称。",
    ja: "{line}行目が{most}列を超えています。名前は一行に一つにしてください。",
  },
  bad_record: {
    zh: "文件中有一条记录无法读取（{cause}）。请修正或删去它。",
    ja: "読めないレコードがあります（{cause}）。直すか削除してください。",
  },
  headers_down: {
    zh: "表头位于第一列，因此其余每一列都按一个人物读取。",
    ja: "見出しが最初の列にあるため、残りの各列を一人の人物として読みました。",
  },
  no_header: {
    zh: "表格没有表头，各列的含义是推测的。如有错误，请撤销，并在首行加上“姓名,别名,类型”之类的表头。",
    ja: "見出し行がないため、各列の意味を推測しました。違っていれば元に戻し、先頭行に「名前,別名,種類」などを加えてください。",
  },
  skipped_rows: {
    zh: "已跳过没有名称的行：{rows}。",
    ja: "名前のない行を省略しました：{rows}。",
  },
  skipped_entries: {
    zh: "已跳过未启用或没有名称的条目：{entries}。",
    ja: "無効または名前のない項目を省略しました：{entries}。",
  },
  "unreadable_file unreadable_salvage unreadable_message unreadable_upload": {
    zh: "文件已损坏，或来自更新的版本，未作任何改动（{cause}）",
    ja: "ファイルが壊れているか、新しい版のものです。何も変更していません（{cause}）",
  },
  bad_syntax: {
    zh: "第{line}行的 JSON 有误。请修复它，或使用较早的备份。",
    ja: "{line}行目の JSON が正しくありません。直すか、以前のバックアップを使ってください。",
  },
  "newer_format newer_storage": {
    zh: "它来自更新的版本。请更新 Mnemograph。",
    ja: "新しい版で作られています。Mnemograph を更新してください。",
  },
  "not_a_graph graph_not_text empty_graph empty_graph_file disordered_messages": {
    zh: "这不是可用的备份。请选择由 Mnemograph 导出的文件。",
    ja: "使えるバックアップではありません。Mnemograph から書き出したファイルを選んでください。",
  },
  chapters_kept: {
    zh: "文件中没有章节，因此保留了现有章节，只替换了条目及其关系。",
    ja: "ファイルに章がないため、今の章は残し、項目と関係だけを置き換えました。",
  },
  text_gone: {
    zh: "文件中没有章节，因此现有的{count}个章节和笔记已被移除。撤销即可找回。",
    ja: "ファイルに章がないため、保存されていた章とノート{count}件はなくなりました。「元に戻す」で復元できます。",
  },
  clash: {
    zh: "两份副本的“{name}”不一致：保留了“{kept}”，文件中是“{other}”。",
    ja: "「{name}」が食い違っています。「{kept}」を残しました。ファイルでは「{other}」です。",
  },
  clash_taken: {
    zh: "两份副本的“{name}”不一致：文件中的“{kept}”取代了“{other}”。",
    ja: "「{name}」が食い違っています。「{other}」をファイルの「{kept}」に置き換えました。",
  },
  clash_cut: {
    zh: "“{name}”已从本书删去，文件中的文本另存为一个版本。",
    ja: "「{name}」はこの作品から削除済みのため、ファイルの文章は別の版として保管しました。",
  },
  clash_text: {
    zh: "文件中的“{name}”是另一份文本，已另存为一个版本。",
    ja: "ファイルの「{name}」は文章が異なるため、別の版として保管しました。",
  },
  clash_newer_text: {
    zh: "文件中的“{name}”较新，原有文本已另存为一个版本。",
    ja: "ファイルの「{name}」の方が新しいため、今の文章は別の版として保管しました。",
  },
};
