// The browser's storage, a deployment and the engine itself.
import type { Translations } from "./translation.ts";

export const storage: Translations = {
  browser_full: {
    zh: "浏览器的存储空间已满。请先下载备份，再清理空间或删除一部作品。",
    ja: "ブラウザの保存領域がいっぱいです。バックアップを保存してから、空きを作るか作品を削除してください。",
  },
  "browser_storage no_indexeddb": {
    zh: "无法使用浏览器的存储。请确认本网站可以保存数据。",
    ja: "ブラウザに保存できません。このサイトのデータ保存が許可されているか確認してください。",
  },
  "unreadable_log partly_missing missing_part unreadable_stored": {
    zh: "已保存的数据有损坏，未作任何改动。请从备份恢复。",
    ja: "保存されたデータが壊れています。何も変更していません。バックアップから復元してください。",
  },
  "contended other_log changed_while_read": {
    zh: "其他标签页或程序正在修改这部作品。请稍后再试。",
    ja: "別のタブかプログラムがこの作品を変更しています。少し待ってから試してください。",
  },
  fold_failed: {
    zh: "最新的改动已保存，但整理存储时出错：{cause}",
    ja: "最新の変更は保存済みですが、保存領域の整理に失敗しました：{cause}",
  },
  log_set_aside: {
    zh: "作品的数据被外部改动，最近有{count}次改动无法应用，已另行保存。",
    ja: "データが外部から変更され、最近の変更{count}件を適用できませんでした。別に保管してあります。",
  },
  set_aside_failed: {
    zh: "作品的数据被外部改动，且无法另存最近的改动：{cause}",
    ja: "データが外部から変更され、最近の変更を別に保管できませんでした：{cause}",
  },
  set_aside_not_erased: {
    zh: "较早的记录中可能仍留有已清除的内容：{cause}",
    ja: "以前の記録に、消去した内容が残っている可能性があります：{cause}",
  },
  "closed cancelled": {
    zh: "操作已取消，或作品已关闭。",
    ja: "操作が取り消されたか、作品が閉じられました。",
  },
  "out_of_memory no_room many_archived": {
    zh: "内存不足。请分成几部分再试。",
    ja: "メモリが足りません。いくつかに分けて試してください。",
  },
  engine_not_loaded: {
    zh: "程序未能加载。请刷新页面。",
    ja: "プログラムを読み込めませんでした。ページを再読み込みしてください。",
  },
  "bug panic engine_stopped": {
    zh: "Mnemograph 出错了，未作任何改动。",
    ja: "Mnemograph の不具合です。何も変更していません。",
  },
  "bad_deployment_url password_in_url not_a_deployment": {
    zh: "这不是 Mnemograph 服务器的地址。地址应以 https:// 开头，且不含用户名和密码。",
    ja: "Mnemograph のサーバーのアドレスではありません。https:// で始まり、ユーザー名やパスワードを含まないものを指定してください。",
  },
  "unreachable timed_out restarted object_storage unread_copy unlisted broke_off": {
    zh: "暂时无法连接。请检查地址和网络后重试。",
    ja: "接続できません。アドレスとネットワークを確認して、もう一度試してください。",
  },
  "overloaded rate_limited": {
    zh: "请求过于频繁。请过一分钟再试。",
    ja: "要求が多すぎます。一分ほど待ってから試してください。",
  },
  "no_key bad_key unknown_key key_not_valid": {
    zh: "服务器不接受这个密钥。它可能有误、已过期或已被撤销。",
    ja: "サーバーがこのキーを受け付けません。誤っているか、期限切れか、取り消されています。",
  },
  read_only_key: {
    zh: "这个密钥只能阅读，不能修改。",
    ja: "このキーは閲覧専用で、変更はできません。",
  },
  one_graph_key: {
    zh: "这个密钥只能打开为其签发的那部作品。",
    ja: "このキーで開けるのは、発行された作品だけです。",
  },
  "no_keys shared_key bad_setting": {
    zh: "服务器的设置有误。请联系它的管理员。",
    ja: "サーバーの設定に誤りがあります。管理者に連絡してください。",
  },
  bad_graph_name: {
    zh: "作品在服务器上的名称不能为空，也不能太长。",
    ja: "サーバー上の作品名は、空にも長すぎるものにもできません。",
  },
  "graph_full much_text archive_full": {
    zh: "超过了服务器的容量上限（{limit}）。请删去一些内容，或另建一部作品。",
    ja: "サーバーの上限（{limit}）を超えます。一部を削除するか、別の作品に分けてください。",
  },
  "replace_archived export_archived": {
    zh: "这部作品太大，无法在页面中整体替换或导出。请联系服务器的管理员。",
    ja: "大きすぎて、ページからは全体の置き換えや書き出しができません。サーバーの管理者に連絡してください。",
  },
  "key_reused reply_gone": {
    zh: "这次改动可能已经保存。请先查看，再决定是否重做。",
    ja: "この変更は保存済みかもしれません。確かめてからやり直してください。",
  },
};
