package graph

import (
	"testing"

	"mnemograph/core/codec"
)

func TestAStandingWrittenAsAnOriginIsSplit(t *testing.T) {
	for written, want := range map[string]Entity{
		"author":  {Origin: Author},
		"implied": {Origin: Script, Standing: Implied},
		"info":    {Origin: Agent, Standing: Info},
		"persona": {Origin: Agent, Standing: Persona},
	} {
		record, err := New().Entities.Decode(codec.NewReader(`{"id":1,"origin":"` + written + `"}`))
		if e, _ := record.(*Entity); err != nil || e.Origin != want.Origin || e.Standing != want.Standing {
			t.Errorf("%s: got %+v, %v", written, record, err)
		}
	}
	record, err := New().Relations.Decode(codec.NewReader(`{"id":1,"origin":"persona"}`))
	if r, _ := record.(*Relation); err != nil || r.Origin != Agent || !r.Standing.Backstage() {
		t.Errorf("a persona's relation: got %+v, %v", record, err)
	}
}
