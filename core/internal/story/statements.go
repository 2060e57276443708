package story

import (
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
		statements = v.appendStatements(statements, c, graph.Rules, kind, c.Reading.Of(kind))
		statements = v.appendStatements(statements, c, graph.Model, kind, c.told())
		statements = v.appendStatements(statements, c, graph.Author, kind, v.declared(c))
	}
	v.statements[kind] = statements
	return statements
}

func (v *View) appendStatements(
	statements []Statement, c *Chapter, origin graph.Origin, kind claim.Kind, claims []claim.Claim,
) []Statement {
	revoiced := v.revoiced(c)
	for i := range claims {
		found := &claims[i]
		if found.Kind != kind || origin == graph.Rules && c.sheet.InField(found.Span) {
			continue
		}
		s := Statement{Claim: found, Who: v.Meant(c, found.Who), Whom: v.Meant(c, found.Whom), Source: c.Passage(found.Span)}
		s.Origin, s.Source.Rule, s.Doubtful = origin, found.Rule, !found.Sure()
		if (s.Who != nil || found.Who == "") && (s.Whom != nil || found.Whom == "") && v.revoice(&s, revoiced) && !v.disputed(s) {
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
	if c.Extraction != nil && c.modelClaims == nil {
		c.modelClaims = model.Claims(c.Extraction, c.Text)
	}
	return c.modelClaims
}
