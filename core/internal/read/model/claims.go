package model

import (
	"strings"

	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Rule stands for the rule's name in what a model claims.
const Rule = "model"

// Claims returns what a stored reply says of people, in the shape that the rules give.
// A claim whose quotation the chapter does not hold has an empty span.
func Claims(reply *graph.Extraction, body string) (claims []claim.Claim) {
	add := func(found claim.Claim, quote string) {
		if at := strings.Index(body, quote); at >= 0 {
			found.Span = text.Span{Start: at, End: at + len(quote)}
		}
		// Models take a rumour of a death for the death, so its sentence is judged as the rules would judge it.
		if found.Kind == claim.Trait && read.TraitKind(found.Key) == claim.Status && quote != "" && found.Span.End > 0 {
			if found.Stance = read.StanceOf(body, found.Span); found.Stance.Has(claim.Spoken) {
				found.Stance |= claim.Doubted
			}
		}
		found.Rule = Rule
		claims = append(claims, found)
	}
	for _, e := range reply.Entities {
		for _, tag := range e.Tags {
			add(claim.Claim{Kind: claim.Trait, Who: e.Name, Key: tag.Key, Value: string(tag.Value), Literal: true}, e.Quote)
		}
	}
	for _, r := range reply.Relations {
		add(claim.Claim{Kind: claim.Tie, Who: r.From, Whom: r.To, Value: r.Type, Note: r.Note}, r.Quote)
	}
	for _, s := range reply.States {
		state := claim.Claim{Kind: claim.State, Who: s.Who, Key: s.Key, Value: s.Value}
		if s.Ended {
			state.Kind = claim.End
		}
		add(state, s.Quote)
	}
	return claims
}
