package cast

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mnemograph/core/internal/lang"
)

func story(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func castOf(chapters ...string) []Member {
	var tally Tally
	for _, chapter := range chapters {
		tally.Add(Take(chapter))
	}
	return tally.Members()
}

// listing writes a cast in a fixed order, as "Name=Alias=Alias" for people and
// "Name:type" for the rest.
func listing(cast []Member) string {
	var entries []string
	for _, m := range cast {
		entry := strings.Join(append([]string{m.Name}, slices.Sorted(slices.Values(m.Aliases))...), "=")
		if m.Type != "character" {
			entry += ":" + m.Type
		}
		entries = append(entries, entry)
	}
	slices.Sort(entries)
	return strings.Join(entries, ", ")
}

func find(t *testing.T, cast []Member, form string) Member {
	t.Helper()
	for _, m := range cast {
		if m.Name == form || slices.Contains(m.Aliases, form) {
			return m
		}
	}
	t.Fatalf("%s is not in the cast: %s", form, listing(cast))
	return Member{}
}

// stories gives the whole cast that the rules find in each story in testdata.
var stories = map[string]string{
	"en_levels": "Azure Cloud Sect:faction, Dawnbreaker:object, Elder Mo, Fireball:object, Goblin King, Hall of Echoes:location, House Veyra:faction, " +
		"Kang Min-jun=Min-jun, Lin Feng, Lin Mei, Mana Shield:object, O'Malley, Senior Brother Lin, Shattered Isles:location, " +
		"T'Kara, Xiao Yu, Zhao Tianming=Master Zhao",
	"en_romance": "Jaxon Thorne=Jax=Jaxon, Jenna Thorne=Jenna, Katherine Doyle=Kate, Mr. Pruitt, Mrs. Pruitt, Portland:location, " +
		"Will Abara=Will, Willow Creek:location",
	"en_space": "Brakk, Dusk Crown:object, Imre Valdane=Captain Imre Valdane=Valdane, " +
		"Khorun:location, Meridian Syndicate:faction, Solveig Reyl=Dr. Reyl=Dr. Solveig Reyl=Solveig, " +
		"Tarsis Station:location, Torben Reyl=Reyl=Torben=Wraith, Zephyrine Okoro=Zeph=Zephyrine",
	"ja_isekai": "アルディア王国:location, ガルド=ガルドさん, グランディア:object, " +
		"ノクス=セシル=セシル王子, ベルカ:location, ミーシャ=ミーシャちゃん, " +
		"ユグノの森:location, リリアナ・フォルテ=リリ=リリアナ, 白狼騎士団:faction, " +
		"黒瀬悠真=悠真=悠真さん=黒瀬",
	"ja_library": "ひより, エリカ, 九十九蓮=蓮, 健太, 白鷺院麗華=白鷺院=白鷺院さん=麗華, 相沢湊=湊=湊くん=相沢",
	"ja_office": "早瀬拓海=拓海=拓海くん=早瀬=早瀬くん, 星ヶ丘駅:location, 東京:location, 東邦物産:faction, " +
		"桃井さくら=さくら, 篠宮葵=篠宮=篠宮さん=葵, 郷田誠司=郷田=郷田課長",
	"zh_city": "Linda, 东海市:location, 叶倾城, 叶震南, 林雪, 王胖子, 秦风=风哥, 苏婉儿=婉儿, 龙王殿:faction",
	"zh_romance": "傅司珩=傅总=司珩, 傅司远, 傅夫人, 唐棠, 宋小满, 星澜传媒:faction, 梧桐巷:location, " +
		"江城:location, 温以宁=以宁=温小姐, 盛远集团:faction",
	"zh_western": "卡西恩, 格魯姆, 洛蘭城:location, 灰燼山脈:location, 艾德琳·霍爾=艾德琳, " +
		"銀鬃傭兵團:faction, 陳伯庸=老陳",
	"zh_xianxia": "万兽谷:location, 厉无咎, 慕容清漪=慕容师姐=清漪, 枯荣真人, 沈墨川=墨川=沈师兄, " +
		"照影剑:object, 玄霜宗:faction, 石大柱=大柱=大柱哥, 莫长老, 落霞峰:location, 血河教:faction, 阿萝, 青石镇:location",
}

func TestStories(t *testing.T) {
	for name, want := range stories {
		if got := listing(castOf(story(t, name))); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestShortTexts(t *testing.T) {
	for prose, want := range map[string]string{
		"": "",
		"It rained on Monday. Nobody came, and Hope is not a plan.":      "",
		"Water boiled. Boots rang on the stairs. THE END":                "",
		"Alice smiled at Mr. Quill. They met in Lisbon.":                 "Alice, Lisbon:location, Mr. Quill",
		"On 10 April Nora left. Nora smiled. In June it rained.":         "Nora",
		"Nora smiled. She told Ada Nora had gone. In Lisbon Nora slept.": "Ada, Lisbon:location, Nora",
		"Then April Quill nodded. \"No,\" April said.":                   "April Quill=April",
		"众谋士说：“走。”众谋士笑道：“好。”众人看着众谋士。他和太太说：“走。”":                          "",
		"车夫王五说：“走。”王五笑了。王五点头。":                                           "王五",
		"他拜入幽冥宗。幽冥宗在重庆。":                                                 "幽冥宗:faction, 重庆:location",
		"二人は港町トルカに住んでいた。":                                                "トルカ:location",
		"他高兴地点了点头。周围一片安静，马上就要下雨了。":                                       "",
		"老板说今天不开门。白色的方向盘很脏，众人笑道：“算了。”":                                   "",
		"林晚晴走进教室。窗外下着雨。":                                                 "林晚晴",
		"今日は雨だった。先生が黒板の前で笑った。":                                           "",
		"店員さんが言った。たくさんの人がテーブルを見た。":                                       "",
		"They met at Tanner's Rest. The Weavers' Guild owns it.":         "Tanner's Rest:location, Weavers' Guild:faction",
		"She wrote to Finch & Daley. They rode out of Eldermoor.":        "Eldermoor:location, Finch & Daley:faction",
		"他回到K市，住在翠柳巷。他掉进了怀里。":                                            "K市:location, 翠柳巷:location",
		"二人はひだまり食堂で会い、常闇の森へ向かった。ひだまり食堂は常闇の森に近い。":                         "ひだまり食堂:location, 常闇の森:location",
		"平安客栈在城外。他们在平安客栈住下。":                                             "平安客栈:location",
		"迷いの森は深い。二人は迷いの森へ入った。":                                           "迷いの森:location",
		"She came from Tres Piedras. He rode to Tres Piedras.":           "Tres Piedras:location",
		"赵云谷走进来。赵云谷把信放下。赵云谷在等人。":                                         "赵云谷",
		"高梨さんが笑った。外は雨だった。":                                               "高梨=高梨さん",
	} {
		if got := listing(castOf(prose)); got != want {
			t.Errorf("%s\n got %q\nwant %q", prose, got, want)
		}
	}
}

func TestWhoIsJoined(t *testing.T) {
	rain := strings.Repeat("窗外的雨下了很久。", 30)
	amongMisses := strings.Repeat("Miss Vance smiled. Then Nora Quill nodded. ", 30) + "Mrs. Quill sighed."
	for _, c := range []struct {
		why, prose, a, b string
		same             bool
	}{
		{"husband and wife", `Mr. Quill nodded. Mrs. Quill sighed.`, "Mr. Quill", "Mrs. Quill", false},
		{"a wife under his name", `Then Peter Quill nodded. Then Mrs. Peter Quill sighed.`, "Peter Quill", "Mrs. Peter Quill", false},
		{"mother and daughter", `Then Nora Quill nodded. Mrs. Quill sighed.`, "Nora Quill", "Mrs. Quill", false},
		{"two sisters", `Then Nora Quill met Ada Quill. Miss Quill sighed.`, "Nora Quill", "Miss Quill", false},
		{"names met together", `"No," Tam said. "Yes," Tamsin said. So Tam and Tamsin left.`, "Tam", "Tamsin", false},
		{"a telephone call", `Then Nora called Ada. Nora smiled. Ada smiled.`, "Nora", "Ada", false},
		{"a listed nickname", `Then Margaret Quill nodded. "No," Peggy said.`, "Margaret Quill", "Peggy", true},
		{"a wrapped name", "The rain had not stopped for a week when Nora\nQuill came home. Nora smiled.", "Nora Quill", "Nora", true},
		{"a mother", "顾长风说：“走。”顾长风笑了。顾夫人说：“不行。”", "顾长风", "顾夫人", false},
		{"two narrated", strings.Repeat("林远舟说：“走。”林队长笑道：“好。”", 4), "林远舟", "林队长", false},
		{"a name inside another", strings.Repeat("林雨说：“走。”林雨桐笑道：“好。”", 4), "林雨", "林雨桐", false},
		{"a courtesy name", "此人姓韩，名岳，字子安。韩岳笑道：“请。”众人看着韩岳。子安说：“好。”", "韩岳", "子安", true},
		{"brother and sister", "高梨翔太が言った。高梨美咲が笑った。翔太は頷いた。美咲は黙った。", "翔太", "美咲", false},
		{"a styled name", "青阳真人说：“走。”青阳真人笑了。众人看着青阳。青阳道：“好。”青阳点头。", "青阳真人", "青阳", true},
		{"a nickname in katakana", "マルガレーテは笑った。マルガレーテは頷いた。「マル、行くよ」マルは黙った。マルは答えた。", "マルガレーテ", "マル", true},
		{"katakana names met together", "マルガレーテは笑った。マルガレーテは頷いた。「マル、行くよ」マルは黙った。マルはマルガレーテを見た。", "マルガレーテ", "マル", false},
		{"a pet name", "高梨健吾が言った。健吾は頷いた。「健ちゃん、待って」", "高梨健吾", "健ちゃん", true},
		{"an aunt's nickname", `Then Margaret Quill nodded. "No," said Aunt Peggy.`, "Margaret Quill", "Aunt Peggy", true},
		{"a title after two forms of a name", `Then Peter Quill nodded. Then Pete Quill sighed. Mr. Quill smiled.`, "Peter Quill", "Mr. Quill", true},
		{"a full name that does nothing", `Then Captain Ashby nodded. Orsolya Ashby had a boat.`, "Orsolya Ashby", "Captain Ashby", true},
		{"a doubled pet name", "周雨桐说：“走。”周雨桐笑了。“桐桐，等等。”", "周雨桐", "桐桐", true},
		{"a title after a foreign name", "格雷点头。众人看着格雷。“格雷博士，请。”", "格雷", "格雷博士", true},
		{"a surname that is also a verb", "谢婉清回到家。婉清说：“好。”婉清笑了。众人看着婉清。婉清点头。", "谢婉清", "婉清", true},
		{"the namesake who is in the scene", "陶景明说：“走。”陶景明笑了。" + rain + "陶景安点头。“陶队，请。”陶景安笑道：“好。”", "陶景安", "陶队", true},
		{"the namesake who is elsewhere", "陶景明说：“走。”陶景明笑了。" + rain + "陶景安点头。“陶队，请。”陶景安笑道：“好。”", "陶景明", "陶队", false},
		{"a rare surname with an honorific", "鯨井修が言った。「鯨井警部、どうぞ」鯨井は頷いた。", "鯨井修", "鯨井警部", true},
		{"the tail of a name", `Then Rosalinda Fay nodded. "Linda, wait."`, "Rosalinda Fay", "Linda", true},
		{"the one who has no other name", `Then Ivo Marsk nodded. Then Yelka Marsk left. Yelka sighed. Yelka wept. Marsk smiled. "No," Marsk said.`, "Ivo Marsk", "Marsk", true},
		{"a surname that is also an adverb", "何慕青走进来。何慕青笑了。“慕青，坐。”慕青点头。慕青说：“好。”", "何慕青", "慕青", true},
		{"a father met with his son", `Then Peter Quill nodded. Mr. Quill frowned at Peter. Peter sighed.`, "Peter Quill", "Mr. Quill", false},
		{"a son named for his father", `Then Peter Quill met Pete Quill. ` +
			strings.Repeat(`"Go," Mr. Quill said to Peter. "No," Pete said. `, 3), "Pete", "Mr. Quill", false},
		{"the eldest daughter", strings.Repeat(`Then Nora Quill nodded. Then Miss Ada Quill sighed. `, 10) +
			`Miss Quill wept.`, "Nora Quill", "Miss Quill", true},
		{"a namesake far away", strings.Repeat(`Nora nodded. `, 12) + strings.Repeat("It rained on. ", 120) +
			`Then Nora Vance sighed.`, "Nora", "Nora Vance", false},
		{"a famous name in passing", `Albertine nodded. Albertine sighed. Then Al Jolson smiled.`, "Albertine", "Al Jolson", false},
		{"a pet name ending in -es", `Then Bartosz nodded. Bartosz sighed. "No, Bartes." "Go, Bartes."`, "Bartosz", "Bartes", true},
		{"a married name", `Nora smiled. In May Nora married Peter Quill. Peter nodded. Later Mrs. Quill sighed.`, "Nora", "Mrs. Quill", true},
		{"a marriage that is supposed", `Nora smiled. If Nora married Peter Quill, who would mind? Peter nodded. Mrs. Quill sighed.`, "Nora", "Mrs. Quill", false},
		{"a marriage after a sentence that supposes", `Nora smiled, as you may imagine. Nora married Peter Quill. Peter nodded. Later Mrs. Quill sighed.`, "Nora", "Mrs. Quill", true},
		{"a lady's name without her title",
			strings.Repeat(`Then Lady Margaret Quill nodded. Lady Margaret sighed. "No," Peggy said. `, 5) +
				`Then Margaret ran.`, "Peggy", "Margaret", true},
		{"a mother-in-law", `Nora smiled. In May Nora married Peter Quill. Peter nodded. Mrs. Quill frowned at Nora.`, "Nora", "Mrs. Quill", false},
		{"a new surname", `Then Miss Nora Vance met Nora's aunt. Then Nora Vance smiled. Nora sighed. Then Nora Quill nodded. Mrs. Quill wept.`, "Nora Vance", "Mrs. Quill", true},
		{"never a Miss, where others are", amongMisses, "Nora Quill", "Mrs. Quill", true},
		{"a Miss by her given name", amongMisses + " Miss Nora wept.", "Nora Quill", "Mrs. Quill", false},
		{"a name that is taken", `Miss Vance smiled. Miss Vance, now Mrs. Quill, nodded.`, "Miss Vance", "Mrs. Quill", true},
		{"a rank", `Colonel Ashby nodded. "Go," said the Colonel. "Now," said the Colonel.`, "Colonel Ashby", "the Colonel", true},
		{"a role that answers to a name", "Ashby sighed.\n\"Well, Ashby?\"\n\"No,\" said the clerk.\nIt rained.\n\"Never,\" said the clerk.", "Ashby", "the clerk", true},
		{"a role alone", `Nora sighed. "Tea?" asked the housekeeper. "Now," said the housekeeper.`, "Nora", "the housekeeper", false},
		{"a spaced name", "高橋　美咲が笑った。美咲は黙って頷いた。", "高橋　美咲", "美咲", true},
	} {
		t.Run(c.why, func(t *testing.T) {
			cast := castOf(c.prose)
			if same := find(t, cast, c.a).Name == find(t, cast, c.b).Name; same != c.same {
				t.Errorf("joined is %v in %s", same, listing(cast))
			}
		})
	}
}

func TestDoubtfulFormsAreSuggested(t *testing.T) {
	got := find(t, castOf(story(t, "zh_romance"), "“傅总，请。”傅总笑道：“好。”"), "傅总").Maybe
	if want := []string{"傅司珩", "傅司远"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRevealsQuoteTheirChapter(t *testing.T) {
	const before = "雨下了一夜，到天亮也没有停。街上的人都知道，沈孤鸿，化名"
	for _, c := range []struct{ prose, alias, phrase string }{
		{story(t, "en_space"), "Wraith", "Wraith, whose real name was Torben Reyl"},
		{"Nora smiled. Nora married Peter Quill. Peter nodded. Later Mrs. Quill sighed.", "Mrs. Quill", "Mrs. Quill"},
		{story(t, "ja_isekai"), "セシル王子", "ノクスの正体はセシル"},
		{"沈孤鸿笑道：“走。”沈孤鸿说：“快。”" + before + "柳三，住在城外。", "柳三", "沈孤鸿，化名柳三"},
		{"沈孤鸿笑道：“走。”沈孤鸿说：“快。”" + before + "\n柳三，住在城外。", "柳三", "沈孤鸿，化名\n柳三"},
	} {
		reveals := find(t, castOf(c.prose), c.alias).Reveals
		if !slices.Contains(reveals, Reveal{c.alias, c.phrase}) || !strings.Contains(c.prose, c.phrase) {
			t.Errorf("%s is revealed by %q", c.alias, reveals)
		}
	}
}

func TestCoincidencesAreExcluded(t *testing.T) {
	for _, c := range []struct{ prose, name, exclude string }{
		{story(t, "ja_office"), "葵", "向日葵"},
	} {
		if got := find(t, castOf(c.prose), c.name).Exclude; !slices.Contains(got, c.exclude) {
			t.Errorf("%s excludes %q, want %s", c.name, got, c.exclude)
		}
	}
}

func TestGender(t *testing.T) {
	cast := castOf(story(t, "en_space"), story(t, "en_romance"), story(t, "zh_romance"), story(t, "ja_office"))
	for form, want := range map[string]lang.Gender{
		"Mr. Pruitt": lang.Male, "Kate": lang.Female, "Brakk": "", "温以宁": lang.Female, "拓海": lang.Male,
	} {
		if got := find(t, cast, form).Gender; got != want {
			t.Errorf("%s is %q, want %q", form, got, want)
		}
	}
}
