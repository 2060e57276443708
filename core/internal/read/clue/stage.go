package clue

// Nearby is a cue that every language leaves free. It is counted for a
// pair: a form of address, and a name that the narrator uses around it.
const Nearby Cue = MaxCues - 1

// A form of address is paired with so many names on each side, within so many bytes.
const onStage, stageReach = 3, 450

// Stage follows who is in a scene, since whoever is called by surname and title in
// dialogue is narrated close by under another name. The zero value is empty.
type Stage struct {
	names, calls [onStage]appearance // the latest first
}

type appearance struct {
	form   string
	at     int
	weight int32 // of a call: what the next name gets
}

// Enter notes that the narrator names someone at a byte offset.
func (s *Stage) Enter(notes *Notes, name string, at int) {
	for i := range s.calls {
		if call := &s.calls[i]; call.weight > 0 && at-call.at <= stageReach {
			notes.Of(nearbyKey(call.form, name))[Nearby] += call.weight
			call.weight--
		}
	}
	copy(s.names[1:], s.names[:])
	s.names[0] = appearance{form: name, at: at}
}

// Call notes a form that several of a family could go by.
func (s *Stage) Call(notes *Notes, form string, at int) {
	for i, name := range s.names {
		if name.form != "" && at-name.at <= stageReach {
			notes.Of(nearbyKey(form, name.form))[Nearby] += int32(onStage - i)
		}
	}
	copy(s.calls[1:], s.calls[:])
	s.calls[0] = appearance{form, at, onStage}
}

func nearbyKey(form, name string) string { return form + ">" + name }

// Nearest returns the one of some namesakes who is around a form far more than
// any other is, or nil.
func (l *Ledger) Nearest(form string, namesakes []*Figure) *Figure {
	const lead = 2
	var nearest *Figure
	var most, next int32
	for _, figure := range namesakes {
		var near int32
		for _, name := range figure.Forms {
			near += l.Get(nearbyKey(form, name)).Counts[Nearby]
		}
		if near > most {
			nearest, most, next = figure, near, most
		} else {
			next = max(next, near)
		}
	}
	if most <= lead*next || most < l.Get(form).Seen() && (next > 0 || 2*most < l.Get(form).Seen()) {
		return nil
	}
	return nearest
}
