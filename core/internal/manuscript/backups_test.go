package manuscript

import "testing"

func TestSerialSiteBackups(t *testing.T) {
	const work = "【タイトル】\n潮の町\n\n【作者名】\n某\n\n【あらすじ】\n海辺の話。\n\n"
	runSplitCases(t, []splitCase{
		{
			"all episodes in one file",
			work + "------- エピソード1開始 -------\n【第1章】\n第一章　春\n\n【エピソードタイトル】\n１話　港\n\n【前書き】\nお待たせしました。\n\n" +
				"【本文】\n澪は走った。\n【鑑定】\n舟が見えた。\n\n【後書き】\nありがとう。\n\n【リアクション】\nいいね: 3件\n\n" +
				"------- エピソード2開始 -------\n【エピソードタイトル】\n２話　沖\n\n【本文】\n舟は出た。\n\n【免責事項】\n本テキストデータは…\n",
			"1|１話　港|澪は走った。\n【鑑定】\n舟が見えた。 // 2|２話　沖|舟は出た。", "serial site's backup",
		},
		{
			"the older wording, with titles that have no number",
			"----- 第1部分開始 -----\n【サブタイトル】\n港\n\n【本文】\n澪は走った。\n\n----- 第2部分開始 -----\n【サブタイトル】\n沖\n\n【本文】\n舟は出た。\n",
			"?|港|澪は走った。 // ?|沖|舟は出た。", "",
		},
		{"a story that only has such a rule", "澪は走った。\n----- エピソード2開始 -----\n舟は出た。", "?||澪は走った。\n----- エピソード2開始 -----\n舟は出た。", ""},
	})
	episode := func(title, story string) string {
		return "【タイトル】\n" + title + "\n\n【公開状態】\n公開済\n\n【本文（1行）】\n" + story
	}
	expect(t, []File{
		{Name: "about.txt", Text: work},
		{Name: "episode_0002.txt", Text: episode("沖", "舟は出た。")},
		{Name: "episode_0001.txt", Text: episode("港", "澪は走った。")},
	}, Options{}, "1|港|澪は走った。 // 2|沖|舟は出た。", "公開済")
}

func TestAParagraphThatCitesABookAndChapterIsText(t *testing.T) {
	const cited = "BOOK I. (Birds), CHAPTER I. (Gulls).—This bird, among the\nDutch of old, was little liked."
	runSplitCases(t, []splitCase{{
		"hard-wrapped", "Chapter 1\n\nMara left.\n\nChapter 2\n\nShe read.\n\n" + cited + "\n\nChapter 3\n\nShe slept.",
		"1|Chapter 1|Mara left. // 2|Chapter 2|She read.\n\n" + cited + " // 3|Chapter 3|She slept.", "",
	}})
}

func TestDownloadedSerials(t *testing.T) {
	runSplitCases(t, []splitCase{
		{"a named volume before each number", "正文卷 第1章 渡口\n沈舟走了。\nVIP卷 第2章 夜行\n他没有回头。", "1|正文卷 第1章 渡口|沈舟走了。 // 2|VIP卷 第2章 夜行|他没有回头。", ""},
		{"stars and no numbers", "☆、渡口\n沈舟走了。\n☆、夜行\n他没有回头。", "?|渡口|沈舟走了。 // ?|夜行|他没有回头。", ""},
		{"the unit first", "章一 渡口\n沈舟走了。\n章二 夜行\n他没有回头。", "1|章一 渡口|沈舟走了。 // 2|章二 夜行|他没有回头。", ""},
	})
}
