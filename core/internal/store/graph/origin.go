package graph

// Origin says who or what is behind a record.
type Origin string

// The origins. Rules and Model are never stored on a relation; on an entity
// they mark one that was found in the text and is kept only as something for
// a decision to point at.
const (
	Author Origin = "author"
	Agent  Origin = "agent"
	Script Origin = "script" // read from the Memory Graph script's keys
	Rules  Origin = "rules"
	Model  Origin = "model"
)

// Source is the origin as results name it: author, agent, model or text.
// The Memory Graph script stores what a model told it.
func (o Origin) Source() string {
	switch o {
	case Rules:
		return "text"
	case Script:
		return string(Model)
	}
	return string(o)
}

// Standing says where a record shows.
type Standing string

// The standings.
const (
	Listed  Standing = ""        // everywhere
	Implied Standing = "implied" // in the text and as the far end of the script's relation, but not in the cast
	Info    Standing = "info"    // only as a task's info node or an imported observation
	Persona Standing = "persona" // only in an agent's persona
)

// Backstage reports whether this is an agent's persona, whose names are
// apart from the story's, so that a heroine may be called Ai.
func (s Standing) Backstage() bool { return s == Persona }

// InStory reports whether an entity's names are looked for in the text.
func (s Standing) InStory() bool { return s == Listed || s == Implied }

// Provisional reports whether an entity joins the cast once something names it outright.
func (s Standing) Provisional() bool { return s == Info || s == Implied }

// upgrader is a record whose earlier spellings files and logs may hold.
type upgrader interface{ upgrade() }

func (e *Entity) upgrade()   { splitOrigin(&e.Origin, &e.Standing) }
func (r *Relation) upgrade() { splitOrigin(&r.Origin, &r.Standing) }

// splitOrigin reads a standing that was written in the place of the origin.
func splitOrigin(origin *Origin, standing *Standing) {
	switch written := Standing(*origin); written {
	case Implied:
		*origin, *standing = Script, written
	case Info, Persona:
		*origin, *standing = Agent, written
	}
}
