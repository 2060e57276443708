package read

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

var households = []*scene.Name{
	{Form: "Una", Bearer: "Una Roe", Family: "Roe", Gender: lang.Female},
	{Form: "Davy", Bearer: "Davy Roe", Family: "Roe", Gender: lang.Male},
	{Form: "Orsolya", Bearer: "Orsolya Kemp", Family: "Kemp", Gender: lang.Female},
	{Form: "Kemp", Bearer: "Orsolya Kemp", Family: "Kemp", Gender: lang.Female},
	{Form: "陶然", Bearer: "陶然", Family: "陶"}, {Form: "陶小禾", Bearer: "陶小禾", Family: "陶"}, {Form: "冯远", Bearer: "冯远", Family: "冯"},
	{Form: "千景", Bearer: "鯨井千景", Family: "鯨井", Gender: lang.Female},
	{Form: "修", Bearer: "鯨井修", Family: "鯨井", Gender: lang.Male}, {Form: "ノエル", Bearer: "ノエル"},
}

// relationsAmongHouseholds writes each relation with its footing.
func relationsAmongHouseholds(body string) string {
	var patterns []text.Pattern
	for _, name := range households {
		name.Type, patterns = "character", append(patterns, text.Pattern{Name: name.Form})
	}
	var mentions []scene.Mention
	for _, m := range text.NewMatcher(patterns).Find(body) {
		mentions = append(mentions, scene.Mention{Span: m.Span, Name: households[m.Pattern]})
	}
	var got []string
	for _, r := range new(Chapter(body, mentions)).Of(claim.Tie) {
		got = append(got, r.Who+" "+r.Value+" "+r.Whom+" "+strconv.Itoa([]int{0, 1, 1, 2}[r.Strength]))
	}
	return strings.Join(got, "; ")
}

func TestRelationsAndTheirFooting(t *testing.T) {
	for body, want := range map[string]string{
		"Davy, who had been Orsolya's pupil, bowed.":                           "Davy pupil Orsolya 0",
		"Orsolya had taught Davy for six years.":                               "Orsolya taught Davy 0",
		"Davy waved. Una met her aunt Davy at the door.":                       "",
		"Davy, a friend of her cousin, met Una.":                               "",
		"Orsolya taught Davy a song.":                                          "",
		"Davy met Orsolya. The two of them had been rivals since school.":      "Davy rivals Orsolya 1",
		"Davy met Orsolya and Una. They had been rivals since school.":         "",
		"Una missed her mother. It rained all day, and then Davy came home.":   "",
		"Orsolya waved.\n\"Mother,\" said Davy.":                               "",
		"I woke. I was late.\n\"Una, hurry.\"\nMy cousin Orsolya had the car.": "Orsolya cousin <I> 0",
		"冯远站在门口，是陶然的助理。":                                                       "冯远 助理 陶然 1",
		"冯远跟了陶然十年。":                                                            "冯远 跟了 陶然 0",
		"冯远停下脚步。陶然说：“爸，等等。”":                                                   "",
		"冯远是陶然叔叔王五的朋友。":                                                        "",
		"降りてきたのはノエル。千景の婚約者だ。":                                                  "ノエル 婚約者 千景 1",
		"千景に仕えるノエルが来た。":                                                        "ノエル 仕える 千景 0",
		"修は帰った。ノエルは笑った。妻の千景が戸を開けた。":                                            "千景 妻 修 1",
	} {
		if got := relationsAmongHouseholds(body); got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestANewcomerIsPairedWithTheRelativeBesideHer(t *testing.T) {
	cast := exampleCast(t, LanguageOf("English"))
	for body, want := range map[string]string{
		`Davy froze. "Sit," said his mother. Una never asked twice.`:         "Una mother Davy 0",
		"Davy missed his mother. It rained. It hailed. It snowed. Una came.": "Una mother Davy 1",
		"Davy froze. Una came in. His mother never knocked.":                 "Una mother Davy 2",
		"Davy had his mother's jaw. Una came in.":                            "",
		"Davy missed his mother. Tobin came in.":                             "",
	} {
		var got []string
		for _, found := range (&chapter{Scene: cast.read(body, LanguageOf(body))}).claims() {
			if found.Kind == claim.Entrance {
				got = append(got, fmt.Sprint(found.Who, " ", found.Value, " ", found.Whom, " ", found.Strength))
			}
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}
