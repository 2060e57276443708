// A model's failures, and what was dropped from its replies.
import type { Translations } from "./translation.ts";

export const models: Translations = {
  model_cors: {
    zh: "浏览器无法连接该模型：服务未启动，或不允许本页面访问（CORS）。请在服务端放行（Ollama 用 OLLAMA_ORIGINS；从文件打开的页面写 null*），或改用复制粘贴。",
    ja: "モデルに接続できません。サーバーが止まっているか、このページからの要求（CORS）を許可していません。サーバー側で許可する（Ollama は OLLAMA_ORIGINS。ファイルから開いたページでは null*）か、コピー＆ペーストを使ってください。",
  },
  "model_unreachable model_connection_lost": {
    zh: "与模型的连接失败或中断。请检查地址和网络后重试。",
    ja: "モデルとの接続に失敗したか、途切れました。アドレスとネットワークを確認して、もう一度試してください。",
  },
  "no_model bad_model_setting": {
    zh: "模型的设置不完整或有误。请检查地址、模型名称和密钥。",
    ja: "モデルの設定が足りないか、誤っています。アドレス、モデル名、キーを確かめてください。",
  },
  "not_a_model model_redirects model_not_found": {
    zh: "这个地址上找不到该模型。请检查模型名称和地址，地址通常以 /v1 结尾。",
    ja: "このアドレスにそのモデルがありません。モデル名とアドレスを確かめてください。アドレスはたいてい /v1 で終わります。",
  },
  "model_key model_forbidden": {
    zh: "模型服务不接受这个密钥，或它无权使用该模型。",
    ja: "キーが受け付けられないか、そのモデルを使う権限がありません。",
  },
  unfit_vectors: {
    zh: "嵌入模型给出的向量与之前的不一致。换了模型时，请同时换一个名称。",
    ja: "埋め込みモデルのベクトルが以前のものと合いません。モデルを替えたときは名前も替えてください。",
  },
  words_only: {
    zh: "嵌入模型出错，本次只按字词搜索。请检查地址、模型名称和密钥，以及服务是否允许跨域访问（CORS）。",
    ja: "埋め込みモデルが失敗したため、語句だけで検索しました。アドレス、モデル名、キー、CORS の許可を確認してください。",
  },
  still_embedding: {
    zh: "还有约{count}条内容暂时只能按字词搜索，每次搜索都会继续处理。",
    ja: "約{count}件はまだ語句でしか検索できません。検索のたびに処理が進みます。",
  },
  vectors_not_erased: {
    zh: "内容已清除，但向量缓存未能删除。",
    ja: "内容は消去しましたが、ベクトルのキャッシュを削除できませんでした。",
  },
  not_distilled: {
    zh: "消息已保存，但模型未能从中提取事实。",
    ja: "メッセージは保存しましたが、モデルは事実を取り出せませんでした。",
  },
  model_credit: {
    zh: "模型账户的余额不足。请充值后重试。",
    ja: "モデルの残高が足りません。チャージしてから試してください。",
  },
  "model_busy model_server_failed": {
    zh: "模型服务繁忙或出错。请稍后再试。",
    ja: "モデルのサーバーが混んでいるか、エラーを返しました。しばらくしてから試してください。",
  },
  model_refused: {
    zh: "模型服务拒绝了请求。请检查模型名称和设置。",
    ja: "モデルのサーバーが要求を拒否しました。モデル名と設定を確かめてください。",
  },
  model_declined: {
    zh: "模型拒绝处理这段文字。请换一个模型。",
    ja: "モデルがこの文章の処理を断りました。別のモデルを試してください。",
  },
  "model_timed_out model_endless": {
    zh: "模型迟迟没有答完。请换一个更快的模型。",
    ja: "モデルの返答が終わりません。もっと速いモデルを使ってください。",
  },
  "model_out_of_tokens reply_cut_short": {
    zh: "回答在第一项写完之前就中断了。请允许模型写得更长，或复制完整的回答。",
    ja: "返答が最初の項目の前で切れています。出力の上限を上げるか、返答の全体をコピーしてください。",
  },
  "empty_reply reply_empty reply_says_nothing": {
    zh: "模型的回答是空的。请再问一次。",
    ja: "モデルの返答が空です。もう一度尋ねてください。",
  },
  "reply_not_json reply_lacks_fields reply_too_deep no_answer bad_extraction": {
    zh: "回答不是提示词所要求的格式。请再问一次。",
    ja: "返答がプロンプトの求める形式ではありません。もう一度尋ねてください。",
  },
  reply_not_of_chapter: {
    zh: "回答中的内容都不在这一章里。请确认它对应的是这段提示词。",
    ja: "返答の内容がこの章に見当たりません。このプロンプトへの返答か確かめてください。",
  },
  "stale_chunk changed_while_sent": {
    zh: "这一章在此期间被改动或删除，回答未被保存。",
    ja: "その間に章が変更か削除されたため、返答は保存していません。",
  },
  reply_cut_off: {
    zh: "回答中途中断，已保留中断之前的各项。",
    ja: "返答が途中で切れています。それより前の項目は保存しました。",
  },
  "items_incomplete replies_unreadable": {
    zh: "已跳过{count}项不完整的内容。",
    ja: "不完全な{count}件を省略しました。",
  },
  "model_names_dropped model_relations_dropped": {
    zh: "已舍弃书中没有其名称的内容：{items}。",
    ja: "本文にない名前を含むものを除きました：{items}。",
  },
  "model_quotes_dropped model_untold_dropped model_conflicts_dropped": {
    zh: "已舍弃在正文中找不到依据的内容：{items}。",
    ja: "本文に根拠のないものを除きました：{items}。",
  },
  model_failed: {
    zh: "模型读取失败，已按规则读取，可稍后重试：{cause}",
    ja: "モデルが失敗したため規則で読みました。あとで再試行できます：{cause}",
  },
  model_stopped: {
    zh: "模型已停止，还有{count}章只按规则读取：{cause}",
    ja: "モデルが止まり、{count}章は規則だけで読みました：{cause}",
  },
  "model_context small_context draft_over_context": {
    zh: "内容超出了模型的上下文长度。请调大它（Ollama 用 OLLAMA_CONTEXT_LENGTH）。",
    ja: "プロンプトがモデルのコンテキストに収まりません。大きくしてください（Ollama は OLLAMA_CONTEXT_LENGTH）。",
  },
  prompts_fitted: {
    zh: "模型的上下文较小，提示词已缩短到{context}个词元以内。",
    ja: "モデルのコンテキストが小さいため、プロンプトを{context}トークンに収めました。",
  },
  reply_to_another: {
    zh: "这份回答对应的是另一章（{chapter}）。请复制针对这段提示词的回答。",
    ja: "別の章（{chapter}）への返答です。このプロンプトへの返答をコピーしてください。",
  },
  answer_misquotes: {
    zh: "模型的引文中有{count}处不在目前的正文里，已略去。",
    ja: "モデルの引用のうち{count}件はここまでの本文にないため、省略しました。",
  },
  answer_unsupported: {
    zh: "模型的回答没有引用目前正文中的任何内容，已略去。",
    ja: "モデルの答えはここまでの本文を引用していないため、省略しました。",
  },
  left_unread: { zh: "{chapter}仍未读取：{cause}", ja: "{chapter}は未読のままです：{cause}" },
  more_on_replies: {
    zh: "其余关于模型回答的说明已略去。",
    ja: "返答についての残りの注記は省略しました。",
  },
};
