package story

import (
	"slices"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/model"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/store/graph"
)

// Statement is a claim about known entities, whoever read it.
type Statement struct {
	*claim.Claim
	// Who and Whom are nil where the claim names nobody.
	Who, Whom *Entity
	Source
}

// Statements lists the claims of a kind by chapter, leaving out those about a name that is nobody's.
// The list is made once for each view.
func (v *View) Statements(kind claim.Kind) []Statement {
	statements, listed := v.statements[kind]
	if listed {
		return statements
	}
	for _, c := range v.chapters {
		if c.claims(kind) {
			statements = v.appendStatements(statements, c, graph.Rules, kind, c.Reading.Of(kind))
		}
		statements = v.appendStatements(statements, c, graph.Model, kind, c.told())
		statements = v.appendStatements(statements, c, graph.Author, kind, v.declared(c))
	}
	v.statements[kind] = statements
	return statements
}

// StatementsBy lists the claims that the rules found of what e does, by chapter. It is for
// acts and uses, of which a book has too many to list them all.
func (v *View) StatementsBy(e *Entity, kind claim.Kind) (statements []Statement) {
	for _, appearance := range e.Appearances() {
		statements = append(statements, v.StatementsIn(v.Chapter(appearance.Ch), e, kind)...)
	}
	return statements
}

// StatementsIn is StatementsBy for one chapter.
func (v *View) StatementsIn(c *Chapter, e *Entity, kind claim.Kind) (statements []Statement) {
	claims := c.Reading.Of(kind)
	for i := range claims {
		if v.means(c, claims[i].Who, e) {
			statements = v.appendStatements(statements, c, graph.Rules, kind, claims[i:i+1])
		}
	}
	return statements
}

// ActsIn reports whether the rules found e doing something in a chapter.
func (v *View) ActsIn(c *Chapter, e *Entity) bool {
	acts := c.Reading.Of(claim.Act)
	for i := range acts {
		if v.means(c, acts[i].Who, e) {
			return true
		}
	}
	return false
}

// means is Meant(c, form) == e for a form in a reading, and is quick where it is false.
func (v *View) means(c *Chapter, form string, e *Entity) bool {
	uses := func(n *node) bool { return slices.ContainsFunc(n.uses, func(u *usage) bool { return u.form == form }) }
	return (form == scene.Narrator.Form || slices.ContainsFunc(e.parts, uses)) && v.Meant(c, form) == e
}

func (v *View) appendStatements(
	statements []Statement, c *Chapter, origin graph.Origin, kind claim.Kind, claims []claim.Claim,
) []Statement {
	if len(claims) == 0 {
		return statements
	}
	revoiced := v.revoiced(c)
	for i := range claims {
		found := &claims[i]
		if found.Kind != kind || origin == graph.Rules && c.sheet.InField(found.Span) {
			continue
		}
		s := Statement{
			Claim: found, Who: v.Meant(c, found.Who), Whom: v.Meant(c, found.Whom), Source: c.Passage(found.Span),
		}
		s.Origin, s.Source.Rule, s.Doubtful = origin, found.Rule, !found.Sure()
		if (s.Who != nil || found.Who == "") && (s.Whom != nil || found.Whom == "") &&
			v.revoice(&s, revoiced) && !v.disputed(s) {
			statements = append(statements, s)
		}
	}
	return statements
}

// Meant returns whom a claim in that chapter means by a form, or nil.
func (v *View) Meant(c *Chapter, form string) *Entity {
	switch form {
	case "":
		return nil
	case scene.Narrator.Form:
		return v.Narrator(c)
	}
	return v.Resolve(form)
}

// told returns what a model claimed of the chapter.
func (c *Chapter) told() []claim.Claim {
	if c.Extraction == nil {
		return nil
	}
	return c.modelClaims.get(func() []claim.Claim { return model.Claims(c.Extraction, c.Text) })
}

// claims reports whether the rules found any claim of that kind, which most chapters lack of most kinds.
func (c *Chapter) claims(kind claim.Kind) bool {
	return slices.Contains(c.kinds.get(func() []claim.Kind {
		return slices.Clone(slices.Compact(list.Map(c.Reading.Claims, func(found claim.Claim) claim.Kind {
			return found.Kind
		})))
	}), kind)
}
