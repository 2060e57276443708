package read

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/read/scene"
)

// reader makes claims of one kind of match, unless its stance is one that voids it.
type reader struct {
	read   func(c *chapter, match int)
	voided claim.Stance
}

// elsewhen voids what holds only for a while, and so must be told of the present.
const elsewhen = claim.Unasserted | claim.Recalled

// readers has a row for each kind of match that claims something. What a sentence
// takes for granted, as "her brother Tom did not come" does the tie, outlasts a denial or a doubt.
var readers = map[string]reader{
	"is":   {(*chapter).readTie, claim.Unasserted},
	"also": {(*chapter).readTie, claim.Unasserted},
	"we":   {(*chapter).readTie, claim.Unasserted},
	"they": {(*chapter).readTie, claim.Unasserted},

	"role":       {(*chapter).readTie, claim.Figurative},
	"each":       {(*chapter).readEach, claim.Unasserted},
	"all":        {(*chapter).readAll, claim.Unasserted},
	"child":      {(*chapter).readChild, claim.Imagined | claim.Negated},
	"next_child": {(*chapter).readChild, claim.Imagined},
	"sole_child": {(*chapter).readChild, claim.Imagined | claim.Negated},

	"styles": {(*chapter).readAddress, claim.Figurative},
	"couple": {(*chapter).readCouple, claim.Figurative},
	"has":    {(*chapter).readRelative, claim.Figurative},
	"with":   {(*chapter).readRelative, claim.Figurative},
	"kin":    {(*chapter).readRelative, claim.Figurative},
	"calls":  {(*chapter).readAddress, claim.Figurative},
	"title":  {(*chapter).readAddress, claim.Figurative},
	"regard": {(*chapter).readRegard, claim.Negated | claim.Figurative | claim.Dreamt},

	claim.Eyes:       {(*chapter).readLooks, claim.Imagined},
	claim.Hair:       {(*chapter).readLooks, claim.Imagined | claim.Recalled},
	"they_are":       {(*chapter).readLooks, claim.Imagined | claim.Recalled},
	claim.Scar:       {(*chapter).readTrait, claim.Imagined},
	claim.Birthplace: {(*chapter).readTrait, claim.Unasserted},
	claim.Hometown:   {(*chapter).readTrait, claim.Unasserted},
	claim.Temper:     {(*chapter).readTrait, claim.Unasserted | claim.Spoken | claim.Bygone},
	claim.Handedness: {(*chapter).readTrait, claim.Unasserted},
	claim.OnlyChild:  {(*chapter).readTrait, claim.Unasserted},
	claim.Occupation: {(*chapter).readTrait, claim.Unasserted},
	"quality":        {(*chapter).readTrait, claim.Unasserted | claim.Bygone},
	"epithet":        {(*chapter).readTrait, claim.Figurative},
	"repute":         {(*chapter).readTrait, claim.Imagined},
	"ranks":          {(*chapter).readTrait, claim.Unasserted},
	claim.Age:        {(*chapter).readAge, claim.Unasserted | claim.Recalled},
	"aged":           {(*chapter).readAge, claim.Unasserted | claim.Recalled},
	claim.PastAge:    {(*chapter).readAge, claim.Unasserted | claim.Doubted},

	"death": {(*chapter).readFate, claim.Unasserted},
	"late":  {(*chapter).readFate, claim.Unasserted},
	"fades": {(*chapter).readFate, claim.Unasserted},
	"falls": {(*chapter).readFate, claim.Unasserted},
	"alive": {(*chapter).readFate, claim.Unasserted},

	"rank_near":  {(*chapter).readRank, elsewhen | claim.Spoken},
	"rank":       {(*chapter).readRank, elsewhen},
	"title_rank": {(*chapter).readRank, claim.Imagined | claim.Recalled | claim.Quoted},
	"arrives":    {(*chapter).readArrival, elsewhen | claim.Spoken},
	"gets":       {(*chapter).readThing, elsewhen},
	"lost":       {(*chapter).readThing, elsewhen},
	"destroyed":  {(*chapter).readThing, claim.Unasserted},
	"wields":     {(*chapter).readThing, elsewhen | claim.Spoken},
	"maimed":     {(*chapter).readLoss, claim.Unasserted},
	"fails":      {(*chapter).readLoss, claim.Unasserted},
	"cured":      {(*chapter).readLoss, claim.Unasserted},
	"uses":       {(*chapter).readUse, elsewhen | claim.Spoken},

	"new_hair":     {read: (*chapter).readChange},
	"new_eyes":     {read: (*chapter).readChange},
	"new_hand":     {read: (*chapter).readChange},
	"new_body":     {read: (*chapter).readChange},
	claim.Returns:  {read: (*chapter).readChange},
	claim.Revealed: {read: (*chapter).readChange},
	claim.Born:     {read: (*chapter).readChange},
	"survives":     {read: (*chapter).readChange},
	"demotion":     {(*chapter).readChange, claim.Unreal},
	claim.Regained: {(*chapter).readChange, claim.Unreal | claim.Hedged},
	claim.Cured:    {(*chapter).readChange, claim.Unreal | claim.Hedged},
	"passes":       {read: (*chapter).readYears},
	"soon":         {read: (*chapter).readYears},
}

// claims lists all that the chapter puts forward, by kind and then in text order.
func (c *chapter) claims() []claim.Claim {
	for i := range c.Matches {
		c.match = &c.Matches[i]
		if r, claims := readers[c.match.Kind]; claims {
			if c.stance = c.Stance(c.match); !c.stance.Has(r.voided) {
				r.read(c, i)
			}
		}
	}
	claims := slices.Concat(
		withoutRepeats(foldChanges(c.found)), c.acts(), c.narrator(), c.voices(),
		c.titledCouples(), c.titledParents(), c.titledNames(), c.titledKin(),
		c.manners(), c.entrances(),
	)
	list.SortStable(claims, func(a, b claim.Claim) int { return cmp.Compare(a.Kind, b.Kind) })
	return claims
}

// add records a claim of the match in hand.
func (c *chapter) add(found claim.Claim) {
	found.Span, found.Rule = c.Sentences[c.match.Sentence].Span, c.match.Rule
	found.Stance |= c.stance &^ (claim.Negated | claim.Hedged) // it outlasted those, or it would not be here
	c.found = append(c.found, found)
}

// withoutRepeats keeps the first passage of each trait that a chapter gives alike. Ties are summed, so all are kept.
func withoutRepeats(claims []claim.Claim) []claim.Claim {
	type said struct {
		who, key, value string
		stance          claim.Stance
		strength        claim.Strength
	}
	seen := map[said]bool{}
	return slices.DeleteFunc(claims, func(found claim.Claim) bool {
		key := said{found.Who, found.Key, found.Value, found.Stance, found.Strength}
		repeated := seen[key] && found.Kind == claim.Trait
		seen[key] = true
		return repeated
	})
}

// beyondDoubt is the chance from which a speaker or a hearer is no guess.
const beyondDoubt = 0.9

// guessesSpeaker reports whether a match rests on a guess at who is talking to whom.
func (c *chapter) guessesSpeaker(m *scene.Match) bool {
	guessed := func(word pattern.Capture) bool {
		if word.Tag != "hearer" && (word.Tag != "speaker" || !c.Spoken(word.Start)) {
			return false
		}
		turn := c.TurnAt(word.Start)
		if word.Tag == "hearer" {
			return turn.LikelyHearer.Chance < beyondDoubt
		}
		return !turn.Tagged && turn.LikelySpeaker.Chance < beyondDoubt
	}
	return guessed(m.A) || guessed(m.B)
}
