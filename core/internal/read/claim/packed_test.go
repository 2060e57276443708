package claim

import (
	"reflect"
	"testing"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

var everyField = Claim{
	Kind: Relative, Who: "Ann", Whom: "林晚", Near: []string{"Tom", "Ann"}, Key: "sibling.f", Value: "sister",
	Literal: true, Note: "elder", Span: text.Span{Start: 70_000, End: 70_300}, Stance: Avowed | Spoken,
	Strength: Guessed, Pronoun: lang.Female, Rule: "unnamed-relative",
}

func TestPackingKeepsEveryField(t *testing.T) {
	for field, value := range reflect.ValueOf(everyField).Fields() {
		if value.IsZero() {
			t.Errorf("give %s a value here, and pack it", field.Name)
		}
	}
	claims := []Claim{everyField, {Kind: Act, Who: "Tom"}, everyField}
	packed := Pack(claims)
	if got, whole := packed.Unpack(); !whole || !reflect.DeepEqual(got, claims) {
		t.Errorf("got %+v", got)
	}
	for cut := range len(packed.Numbers) {
		if _, whole := (Packed{packed.Words, packed.Numbers[:cut]}).Unpack(); whole {
			t.Errorf("the first %d characters passed for whole", cut)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	packed := Pack([]Claim{everyField})
	f.Add(packed.Numbers)
	f.Fuzz(func(t *testing.T, numbers string) {
		if claims, whole := (Packed{packed.Words, numbers}).Unpack(); whole {
			if again, _ := Pack(claims).Unpack(); !reflect.DeepEqual(again, claims) {
				t.Errorf("%+v came back as %+v", claims, again)
			}
		}
	})
}
