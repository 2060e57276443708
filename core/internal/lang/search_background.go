package lang

// SearchBackground are sentences about nothing in particular. How near a query is to them is how near
// an embedding model puts things that are unrelated, which differs widely from model to model.
var SearchBackground = map[Code][]string{
	English: {
		"The river is wide at this point.", "Please close the second drawer.", "I counted the chairs twice.", "Copper conducts heat well.",
		"What does this symbol stand for?", "They painted the fence on a whim.", "We waited until the bell rang.", "A triangle has three sides.",
	},
	Chinese: {
		"这一段河面很宽。", "请把第二个抽屉关上。", "我把椅子数了两遍。", "铜的导热性很好。",
		"这个符号代表什么？", "他们一时兴起刷了栅栏。", "我们一直等到铃响。", "三角形有三条边。",
	},
	Japanese: {
		"このあたりは川幅が広い。", "二番目の引き出しを閉めてください。", "私は椅子を二度数えました。", "銅は熱をよく伝える。",
		"この記号は何を表しますか。", "彼らは思いつきで柵を塗った。", "鐘が鳴るまで待ちました。", "三角形には辺が三つある。",
	},
}
