package view

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"warden/engine/internal/belief"
)

// Pending is how far a game has got, and all that it waits for: orders, answers, or nothing more because it is over.
// If it waits for none of those, a run plays on.
type Pending struct {
	// Phase names the phase that the game stands in, and is "over" at the end.
	Phase string
	// OrdersTurn is the latest turn for which orders have been called, or 0.
	OrdersTurn int
	// OrdersOpen tells whether orders for that turn can be given now.
	OrdersOpen bool
	// Owing is the ids of the commanders whose sheets are missing, unclear or in error, and so hold up the turn.
	Owing []string
	// Questions have no answer yet. Those in Answered have one, which the next run will use.
	Questions, Answered []Question
	// Dice is the real dice that have been entered and not yet used, each as it is typed.
	Dice []string
	Over bool
	// Winner is the id of the side that has won. It is empty before the end, and after a draw.
	Winner string
}

// Question is something that the rules ask, such as the result of a battle. The turn waits for its answer.
type Question struct {
	ID      string // never used again: "TURN/NAME/SUBJECT/COUNT"
	Key     string // what a person types: "NAME/SUBJECT"
	Name    string // as the ruleset declares it
	Subject Value  // the thing that it is about
	For     string // the id of the commander who answers, or "referee"
	Turn    int
	Heading string // one line
	// Sheet is its details, for whoever answers. It is named as the key is that a ruleset writes them in.
	Sheet string
	// Facts is a record of what the answer depends on. If they change, the question is asked again.
	Facts  Value
	Fields []Field
	// Briefings is the secret text that the referee hands to each side, by its id; or nil.
	Briefings map[string]string
	// CanSettle tells whether the ruleset has a way to settle it without an answer.
	CanSettle bool
	// Stamp tells this asking from any other, and from the same with other facts. It begins with the ID and a space.
	Stamp string
}

// Field describes something that has a name and a type: a part of an answer, an argument, an option or an attribute.
type Field struct {
	Name string `json:"name"`
	// Type is as a ruleset writes it, such as "whole number" or "list of place".
	Type        string `json:"type"`
	Description string `json:"description"`
	// Choices is what it can be, or its items if it is a list. It is nil if it can be anything of its type.
	Choices []string `json:"choices,omitempty"`
	// Optional tells whether it can be left out. A rule may still ask for it, given the other fields.
	Optional bool `json:"optional"`
	// Default is as it would be typed.
	Default string `json:"default,omitempty"`
	// Phrase, of an order's argument, is the words that go with it, with "…" for its value: "for … hours".
	Phrase string `json:"-"`
	// Access, of an attribute, is empty if the referee can set it. Otherwise it is
	// "read-only", or "internal" for bookkeeping that no status shows.
	Access string `json:"-"`
}

// Pending tells what the game waits for. For a commander it has only his own part
// of that, as he was last told it. The result is the caller's to keep or change.
func (v *View) Pending() Pending {
	p := v.belief().Progress()
	return Pending{
		Phase:      p.Phase,
		OrdersTurn: p.OrdersTurn,
		OrdersOpen: p.OrdersOpen,
		Owing:      p.Owing,
		Questions:  v.questions(p.Waiting),
		Answered:   v.questions(p.Answered),
		Dice:       p.Dice,
		Over:       p.Over,
		Winner:     p.Winner,
	}
}

func (v *View) questions(asked []belief.Question) (all []Question) {
	for _, q := range asked {
		rule := v.belief().Rules.Questions[q.Name] // nil if an amendment has taken it away
		all = append(all, Question{
			ID:        q.ID,
			Key:       q.Key,
			Name:      q.Name,
			Subject:   Value(q.Subject),
			For:       q.For,
			Turn:      q.Turn,
			Heading:   q.Heading,
			Sheet:     q.Details,
			Facts:     Value(q.Facts),
			Fields:    answerFields(q.Fields),
			Briefings: maps.Clone(q.Briefings),
			CanSettle: rule != nil && rule.CanSettle(),
			Stamp:     stampOf(q),
		})
	}
	return all
}

// stampOf is stored in campaigns' journals, so it never changes.
func stampOf(q belief.Question) string {
	facts, _ := json.Marshal(q.Facts) // a value always has a JSON form
	digest := sha256.Sum256(facts)
	return fmt.Sprintf("%s %x", q.ID, digest[:8])
}

func answerFields(stored []belief.Field) []Field {
	fields := make([]Field, len(stored))
	for i, f := range stored {
		fields[i] = Field{
			Name:        f.Name,
			Type:        f.Type,
			Description: f.Description,
			Choices:     slices.Clone(f.Choices),
			Optional:    f.Optional,
			Default:     f.Default,
		}
	}
	return fields
}
