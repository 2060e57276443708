package en

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/clue"
)

// A role is "the" and a noun that a speech tag uses in place of a name. Its form keeps the article.
const rolePrefix = "the "

// noteRoles notes each role that says a line, with the names that may be its bearer's: one
// that the line before calls, or that stands in apposition to it anywhere.
func (s *surveyor) noteRoles(names []run) {
	passed := 0 // names
	for i := 2; i < len(s.words)-1; i++ {
		noun, next := s.words[i], s.words[i+1]
		if !s.words[i-1].class.Is(article) || noun.gap != space ||
			s.words[i-1].end-s.words[i-1].start != int32(len("the")) {
			continue
		}
		for passed < len(names) && names[passed].last < i {
			passed++
		}
		ends := next.gap != space || next.class.Is(grammar|speech) && !s.follows(i+1, "of") ||
			strings.HasSuffix(s.span(i+1, i+1), "ly")
		tags := s.words[i-2].class.Is(speech) && s.words[i-1].gap == space && s.endsQuotation(i-2) ||
			next.class.Is(speech) && next.gap == space && s.endsQuotation(i-1)
		if !ends || noun.clipped || !tags && !noun.class.Is(title|office) {
			continue
		}
		form := rolePrefix + s.span(i, i)
		counts := s.notes.Of(form)
		counts[clue.Seen]++
		counts.Mark(speaks, tags)
		counts.Mark(acts, next.gap == space && next.class.Is(action))
		gender := s.nextPronoun(i + 1)
		counts.Mark(she, gender == lang.Female)
		counts.Mark(he, gender == lang.Male)
		if bearer := s.bearerBeside(i, names, passed, tags); bearer != "" {
			s.notes.Of(pairKey(form, bearer))[addressed]++
		}
	}
}

// endsQuotation reports whether a closing mark stands just before word i.
func (s *surveyor) endsQuotation(i int) bool {
	return i > 0 && strings.ContainsAny(s.text[s.words[i-1].end:s.words[i].start], `"”’'`)
}

// bearerBeside returns the name that the role at word i may stand for, or "". So many names come before it.
func (s *surveyor) bearerBeside(i int, names []run, passed int, tags bool) string {
	const reach = 60 // words
	if passed > 0 && names[passed-1].last == i-2 && s.words[i-1].gap == comma && !s.endsQuotation(i-1) &&
		s.words[i+1].gap != space {
		return names[passed-1].form
	}
	if passed < len(names) && names[passed].first == i+1 && s.words[i+1].gap == comma && !s.endsQuotation(i+1) {
		return names[passed].form
	}
	for _, name := range slices.Backward(names[max(0, passed-4):passed]) {
		if !tags || i-name.last > reach {
			break
		}
		if paragraphsIn(s.text[s.words[name.last].end:s.words[i].start]) == 1 && s.isAddressed(name) {
			return name.form
		}
	}
	return ""
}

// paragraphsIn counts the lines of s that open with a quotation.
func paragraphsIn(s string) (n int) {
	for _, opening := range [...]string{"\n\"", "\n“", "\n‘", "\n'"} {
		n += strings.Count(s, opening)
	}
	return n
}

// leadingPeople lists the most often named, so that a huge cast costs no more than a large one.
func (r *resolver) leadingPeople() []*clue.Figure {
	const most = 60
	people := r.People()
	list.SortStable(people, func(a, b *clue.Figure) int { return int(b.Weight - a.Weight) })
	return people[:min(most, len(people))]
}

func isRole(e *clue.Entry) bool { return strings.HasPrefix(e.Form, rolePrefix) }

// addRoles gives "the Colonel" to the one colonel, and "the housekeeper" to whoever the book
// shows to be her. Failing that, a role that only one person at a time can have is a person of its own.
func (r *resolver) addRoles() {
	people, floor := r.leadingPeople(), r.ledger.Floor()
	for _, role := range r.ledger.Select(2, isRole) {
		noun := strings.TrimPrefix(role.Form, rolePrefix)
		lower, class := strings.ToLower(noun), classOf(noun)
		isProper := lower != noun && role.Counts[speaks]+role.Counts[acts] > floor
		if anyone.Has(lower) || class.Is(introducer) || r.Owner(noun) != nil || r.Owner(role.Form) != nil ||
			!isProper && role.Counts[speaks] <= floor {
			continue
		}
		votes := clue.Votes{Female: role.Counts[she], Male: role.Counts[he]}
		votes.Vote(clue.VotesFor(class.Gender(female, male), clue.Certain))
		person, mayBeNamed := r.bearerOfRole(role, clue.Distinct(people, votes.SureGender()))
		switch {
		case person != nil:
			r.Attach(person, role.Form, role.Seen())
		case mayBeNamed:
			continue
		case isProper && class.Is(title|office), class.Is(office) && role.Share(role.Counts[speaks], 15):
			person = r.Enrol(role.Form, clue.Character, role.Seen())
			person.Vote(votes)
		default:
			continue
		}
		// Where the words say what someone is, they are left for the rules to read.
		person.Exclude = append(person.Exclude,
			role.Form+" of", ", "+role.Form+",", ", "+role.Form+".", "was "+role.Form, "is "+role.Form, "am "+role.Form)
	}
}

// bearerOfRole returns who has a role if that is plain, and whether anything points to someone with a name.
func (r *resolver) bearerOfRole(role *clue.Entry, people []*clue.Figure) (bearer *clue.Figure, mayBeNamed bool) {
	noun := strings.TrimPrefix(role.Form, rolePrefix)
	rank := parse(&clue.Entry{Form: noun + " X"}).title
	holders := list.Filter(people, func(f *clue.Figure) bool {
		// Someone who is called Captain once in jest is not every captain in the book.
		uses := r.titleUses[rank+" "+surnameOf(f)]
		isUsual := noun != strings.ToLower(noun) || 20*uses >= f.Weight || surnameOf(f) == ""
		return rank != "" && bears(f, rank) && isUsual
	})
	if len(holders) > 0 {
		return clue.Foremost(holders, clearLead), true
	}
	var most, all int32
	for _, person := range people {
		times := r.timesTogether(addressed, []string{role.Form}, person.Forms)
		if all += times; times > most {
			bearer, most = person, times
		}
	}
	if most < r.ledger.Floor() || 3*most < 2*all || 20*most < role.Counts[speaks] {
		return nil, most > 0
	}
	return bearer, true
}
