package agent

import (
	"cmp"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/store/graph"
)

// owner is embedded by every action on facts, the persona or tasks.
// Its parts are pointers so that a blank one is refused, not taken to mean everyone.
type owner struct {
	AgentID  *string `json:"agentId,omitempty" doc:"The agent whose memory it is."`
	Scenario *string `json:"scenario,omitempty" doc:"The setting, such as work or a game."`
}

func (o owner) asStored() (stored graph.Owner, err error) {
	action.Assign(&stored.Agent, o.AgentID)
	action.Assign(&stored.Scenario, o.Scenario)
	return stored, cmp.Or(checkGiven("agentId", o.AgentID), checkGiven("scenario", o.Scenario))
}

func (o owner) lens(tx *action.Tx) (lens.Lens, error) {
	stored, err := o.asStored()
	return lens.Of(stored, tx.Now.Millis), err
}

// scope is embedded by every action that saves or picks messages.
type scope struct {
	SessionID string `json:"sessionId,omitempty" doc:"The conversation."`
	owner
}

func (s scope) stored() (graph.Scope, error) {
	o, err := s.asStored()
	return graph.Scope{
		Session: s.SessionID, Agent: o.Agent, Scenario: o.Scenario,
	}, cmp.Or(err, checkLabel("sessionId", s.SessionID))
}

// scopeFilter is embedded by every read of messages. A part left out matches all.
type scopeFilter struct {
	scope
	Scenarios []string `json:"scenarios,omitempty" doc:"More scenarios, any of which may match."`
	metadataFilter
}

type metadataFilter struct {
	Metadata codec.Object `json:"metadata,omitempty" doc:"Only what has these values, as in {\"topic\": [\"tax\", \"rent\"], \"year\": {\"gte\": 2025}}."`
}

func (f scopeFilter) lens(tx *action.Tx) (lens.Lens, error) {
	l, ownerErr := f.scope.lens(tx)
	filter, err := lens.ParseFilter(f.Metadata)
	l.Session, l.Scenarios, l.Metadata = f.SessionID, append(l.Scenarios, f.Scenarios...), filter
	return l, cmp.Or(ownerErr, err)
}

// owned says in a result whose a record is.
type owned struct {
	AgentID  string `json:"agentId,omitempty"`
	Scenario string `json:"scenario,omitempty"`
}

func ownedBy(o graph.Owner) owned { return owned{o.Agent, o.Scenario} }

// labels is embedded by every action that stores messages or facts.
type labels struct {
	Metadata  codec.Object `json:"metadata,omitempty" doc:"Any keys and values, which reads return and can filter by."`
	ExpiresAt moment       `json:"expiresAt,omitempty" type:"string" ts:"string | number" doc:"When reads stop returning it, in ISO 8601."`
}

func (l labels) stored(now action.Clock) (stored graph.Labels, err error) {
	if size := len(codec.Append(nil, l.Metadata)); size > maxValueBytes {
		return stored, fault.TooLarge.New("long_value", "{parameter} is over {kilobytes} KB; shorten it",
			"metadata", maxValueBytes>>10)
	}
	if len(l.Metadata) > 0 {
		stored.Metadata = l.Metadata
	}
	stored.ExpiresAt, err = readMoment("expiresAt", l.ExpiresAt, now)
	return stored, err
}

// over returns the labels of a record that was stored with old ones and is now given new.
func over(old, given graph.Labels) graph.Labels {
	for _, member := range given.Metadata {
		old.Metadata = old.Metadata.With(member.Key, member.Value)
	}
	old.ExpiresAt = cmp.Or(given.ExpiresAt, old.ExpiresAt)
	return old
}

// labelled shows a record's labels in a result.
type labelled struct {
	Metadata  codec.Object `json:"metadata,omitempty"`
	ExpiresAt string       `json:"expiresAt,omitempty"`
}

func showLabels(l graph.Labels) labelled { return labelled{l.Metadata, showMoment(l.ExpiresAt)} }

// checkGiven refuses an id that was given but is blank, as an unset variable would be.
func checkGiven(parameter string, label *string) error {
	switch {
	case label == nil:
		return nil
	case strings.TrimSpace(*label) == "":
		return blank(parameter)
	}
	return checkLabel(parameter, *label)
}

func blank(parameter string) error {
	return fault.Invalid.New("blank_scope", "{parameter} is blank; give it a value or leave it out", parameter)
}

// checkLabel bounds an optional id, which is kept exactly as given.
func checkLabel(parameter, label string) (err error) {
	if len(label) > action.MaxNameLength {
		_, err = action.CleanName(parameter, label)
	}
	return err
}
