package graph

import (
	"slices"

	"mnemograph/core/codec"
)

// Entity is what has been decided about someone or something. Whatever it
// leaves open, such as its type, the text and the models may fill in.
type Entity struct {
	Row
	Name      string   `json:"name"`
	Type      string   `json:"type,omitempty"`
	Origin    Origin   `json:"origin"`
	Standing  Standing `json:"standing,omitempty"`
	Confirmed bool     `json:"confirmed,omitempty"`
	Ch        *int     `json:"ch,omitempty"` // known from this chapter, if the text does not name it earlier
	Aliases   []Alias  `json:"aliases,omitempty"`
	Tags      []Tag    `json:"tags,omitempty"`
	// Exclude lists phrases in which its name is a coincidence.
	Exclude []string `json:"exclude,omitempty"`
	// Joined lists the forms that the rules took for its names when the author confirmed it.
	Joined []string `json:"joined,omitempty"`
	// Apart lists forms that are not its names, whatever rules or models say.
	Apart   []string    `json:"apart,omitempty"`
	Retired *Retirement `json:"retired,omitempty"`
	// Absences are the retirements that a revival ended.
	Absences []Retirement `json:"absences,omitempty"`
	Rejected bool         `json:"rejected,omitempty"`
	Merge    *Merge       `json:"merge,omitempty"`
	Extra    codec.Object `json:"extra,omitempty"` // unknown keys of the script's record
}

// Alias is another name, known from chapter Ch.
type Alias struct {
	Name string `json:"name"`
	Ch   *int   `json:"ch,omitempty"`
	// Taken says that the form was someone else's, whose other names do not come with it.
	Taken bool `json:"taken,omitempty"`
}

// Tag is a trait with a value of any JSON type, known from chapter Ch.
type Tag struct {
	Key   string    `json:"key"`
	Value codec.Raw `json:"value"`
	Ch    *int      `json:"ch,omitempty"`
	// Removed hides what the text or a model says under this key.
	Removed bool `json:"removed,omitempty"`
}

// Retirement is the decision to write an entity out of the story.
type Retirement struct {
	Reason string `json:"reason,omitempty"`
	Ch     *int   `json:"ch,omitempty"`
	Until  *int   `json:"until,omitempty"` // the chapter of the revival
}

// Merge says that an entity is really another, as revealed in chapter Ch.
// Both records are kept, so the merge can be dated and taken back.
type Merge struct {
	Into ID   `json:"into"`
	Ch   *int `json:"ch,omitempty"`
}

// SetTags gives each key its value from chapter ch, in place of one from the
// same chapter. With no chapter, it replaces the key's whole history.
func (e *Entity) SetTags(tags []Tag, ch *int) {
	latest := make(map[string]int, len(tags))
	for i, tag := range tags {
		latest[tag.Key] = i
	}
	e.Tags = slices.DeleteFunc(slices.Clone(e.Tags), func(old Tag) bool {
		_, set := latest[old.Key]
		return set && (ch == nil || old.Ch != nil && *old.Ch == *ch)
	})
	for i, tag := range tags {
		if tag.Ch = ch; latest[tag.Key] == i {
			e.Tags = append(e.Tags, tag)
		}
	}
}
