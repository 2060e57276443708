package scene

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"os"
	"slices"

	"mnemograph/core/internal/linear"
	"mnemograph/core/internal/text"
)

// Labelled is a chapter whose speakers are known.
type Labelled struct {
	// Read reads it afresh, under the weights of the moment.
	Read func() *Scene
	// Says reports whether someone, or with nil a stranger, may be the speaker of a speech.
	Says func(speech text.Span, name *Name) bool
}

// Fit fits every weight to the chapters, and writes them to fitted.go.
func Fit(chapters []Labelled) error {
	focusWeights = focusPriors
	for range 2 { // a pronoun's features rest on the guesses for those before it
		copy(focusWeights[:], linear.Fit(focusChoices(chapters), focusPriors[:], 40, 60))
	}
	var talks []talk
	for _, c := range chapters {
		talks = append(talks, talkOf(c))
	}
	prior := flatten(&speakerPriors, &hearerPriors, &entryPriors, &movePriors)
	adopt(linear.Climb(func(weights []float64) []float64 { return slopes(talks, weights) }, prior, 3, 60))
	return writeWeights()
}

// focusChoices needs few labels. With its gender hidden, a pronoun between one person of
// its gender and some of the other has a known answer. So has one that tags a labelled line.
func focusChoices(chapters []Labelled) (choices []linear.Choice) {
	for _, c := range chapters {
		sc := c.Read()
		sc.Turns()
		add := func(rivals []rival, isRight func(p person) bool) {
			choice, right := linear.Choice{}, 0
			for k := range rivals {
				if choice.Candidates = append(choice.Candidates, rivals[k].features[:]); isRight(sc.persons[rivals[k].person]) {
					choice.Right, right = k, right+1
				}
			}
			if right == 1 && len(rivals) > 1 {
				choices = append(choices, choice)
			}
		}
		for i, l := range sc.lines {
			if l.tag >= 0 && sc.People[l.tag].Pronoun {
				rivals := sc.appendRivals(nil, l.tag, sc.People[l.tag].Gender)
				add(rivals, func(p person) bool { return c.Says(speechAround(sc, i), p.Name) })
			}
		}
		for i, r := range sc.People {
			if r.Pronoun && !r.Spoken {
				named := slices.DeleteFunc(sc.appendRivals(nil, i, ""), func(one rival) bool {
					return one.person < strangers || sc.persons[one.person].gender == ""
				})
				add(named, func(p person) bool { return p.gender == r.Gender })
			}
		}
	}
	return choices
}

// talk is a chapter's chain, with each line's cues and the seats that its label allows.
type talk struct {
	chain   []link
	cues    [][seats][cueCount]float64
	allowed [][seats]bool
}

func talkOf(c Labelled) (t talk) {
	sc := c.Read()
	t.chain = sc.chain(func(i int, company *company) {
		var allowed [seats]bool
		for seat, person := range company.seated {
			allowed[seat] = c.Says(speechAround(sc, i), sc.persons[person].Name)
		}
		// Where the label differs from a plain tag, the cast has the name wrong, which is no lesson about speech.
		for seat := range company.seated {
			if company.cues[seat][tagNames] > 0 && !allowed[seat] {
				allowed = [seats]bool{}
				allowed[seat] = true
			}
		}
		if !slices.Contains(allowed[:], true) {
			allowed[someMan], allowed[someWoman] = true, true // the speaker has no seat
		}
		t.cues, t.allowed = append(t.cues, company.cues), append(t.allowed, allowed)
	})
	return t
}

// speechAround returns the whole speech that a line is part of, since only one part of each has a label.
func speechAround(sc *Scene, i int) text.Span {
	continues := func(i int) bool { return i > 0 && i < len(sc.lines) && (!sc.lines[i].first || sc.lines[i-1].open) }
	first, last := i, i
	for continues(first) {
		first--
	}
	for continues(last + 1) {
		last++
	}
	return text.Span{Start: sc.lines[first].Start, End: sc.lines[last].End}
}

// slopes is how much oftener each feature holds when the speakers are given than when they are guessed.
// Hearers have no labels, and are learned from whom a line calls and who speaks next.
func slopes(talks []talk, weights []float64) []float64 {
	adopt(weights)
	var counts tallies
	for _, t := range talks {
		for i := range t.chain {
			t.chain[i].weigh(&t.cues[i])
		}
		counts.add(t, -1)
		for i := range t.chain {
			for seat, allowed := range t.allowed[i] {
				t.chain[i].speaks[seat] *= pick(allowed, 1, 1e-4) // the labels and the cast have their slips
			}
		}
		counts.add(t, 1)
	}
	for _, cue := range conventions {
		counts.speaker[cue], counts.hearer[cue], counts.entry[cue] = 0, 0, 0
	}
	return flatten(&counts.speaker, &counts.hearer, &counts.entry, &counts.moves)
}

type tallies struct {
	speaker, hearer, entry [cueCount]float64
	moves                  [jointCount][moveCount]float64
}

// add counts how often each feature is expected to hold, times sign.
func (c *tallies) add(t talk, sign float64) {
	sofar := forward(t.chain)
	backward(t.chain, func(i int, ahead *pairs) {
		k, chances := &t.chain[i], sofar[i]
		chances.scale(len(k.seated), ahead)
		last, seated := &pairs{{0, 1}}, []int(nil)
		if i > 0 {
			last, seated = &sofar[i-1], t.chain[i-1].seated
		}
		var moves [moveCount]float64
		var enters [seats]float64
		k.flow(last, seated, &pairs{}, func(s, h int, by [moveCount]float64) {
			all := 0.0
			for _, weight := range by {
				all += weight
			}
			share := chances[s][h] / all
			for move, weight := range by {
				moves[move] += share * weight
			}
			enters[s] += share * (by[joinsIn] + by[cutsIn] + by[startsAfresh])
			enters[h] += share * (by[turnsAway] + by[passesOn] + by[startsAfresh])
		})
		speaks, hears := chances.parties()
		for seat := range k.seated {
			for cue, value := range &t.cues[i][seat] {
				if value != 0 {
					c.speaker[cue] += sign * speaks[seat] * value
					c.hearer[cue] += sign * hears[seat] * value
					c.entry[cue] += sign * enters[seat] * value
				}
			}
		}
		for _, joint := range k.joints {
			for move, share := range moves {
				c.moves[joint][move] += sign * share
			}
		}
	})
}

func flatten(speaker, hearer, entry *[cueCount]float64, moves *[jointCount][moveCount]float64) []float64 {
	weights := slices.Concat(speaker[:], hearer[:], entry[:])
	for _, joint := range moves {
		weights = append(weights, joint[:]...)
	}
	return weights
}

func adopt(weights []float64) {
	for _, table := range [][]float64{speakerWeights[:], hearerWeights[:], entryWeights[:]} {
		weights = weights[copy(table, weights):]
	}
	for joint := range moveWeights {
		weights = weights[copy(moveWeights[joint][:], weights):]
	}
}

func writeWeights() error {
	var out bytes.Buffer
	out.WriteString("// Code generated by TestFitSpeakers. DO NOT EDIT.\n\npackage scene\n")
	table := func(name, file, size string, weights []float64) {
		fmt.Fprintf(&out, "\nvar %s = [%s]float64{\n", name, size)
		for i, feature := range constantsUpTo(file, size) {
			fmt.Fprintf(&out, "%s: %.2f,\n", feature, weights[i])
		}
		out.WriteString("}\n")
	}
	table("focusWeights", "focus.go", "focusFeatureCount", focusWeights[:])
	table("speakerWeights", "cues.go", "cueCount", speakerWeights[:])
	table("hearerWeights", "cues.go", "cueCount", hearerWeights[:])
	table("entryWeights", "cues.go", "cueCount", entryWeights[:])
	out.WriteString("\nvar moveWeights = [jointCount][moveCount]float64{\n")
	for i, joint := range constantsUpTo("conversation.go", "jointCount") {
		fmt.Fprintf(&out, "%s: {", joint)
		for j, move := range constantsUpTo("conversation.go", "moveCount") {
			fmt.Fprintf(&out, "%s: %.2f, ", move, moveWeights[i][j])
		}
		out.WriteString("},\n")
	}
	source, err := format.Source(append(out.Bytes(), "}\n"...))
	if err != nil {
		return err
	}
	return os.WriteFile("fitted.go", source, 0o644)
}

// constantsUpTo returns the names in the block of constants that ends with last, leaving that out.
func constantsUpTo(file, last string) []string {
	parsed, _ := parser.ParseFile(token.NewFileSet(), file, nil, 0) // it has just been compiled
	for _, declaration := range parsed.Decls {
		if block, is := declaration.(*ast.GenDecl); is && block.Tok == token.CONST {
			var names []string
			for _, spec := range block.Specs {
				names = append(names, spec.(*ast.ValueSpec).Names[0].Name)
			}
			if names[len(names)-1] == last {
				return names[:len(names)-1]
			}
		}
	}
	return nil
}
