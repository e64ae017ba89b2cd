package belief

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// Friend is a commander's latest word of some troops that were then neither his own nor his enemy's.
type Friend struct {
	// Unit is the id of the one that he has word of. It is empty for troops that were only sighted, of which he has
	// one Friend for each place and side. It is not a reference, since his world has no units but his own.
	Unit string `json:"unit,omitempty"`
	Sighting
}

// Record gives a friend as the status shows him.
func (f Friend) Record(w *world.World) value.Value {
	unit := value.Null()
	if f.Unit != "" {
		unit = value.OfText(f.Unit)
	}
	return f.Sighting.Record(w).With("unit", unit).With("time", f.Seen.Time.Value())
}

// Hear delivers word of a friend, unless there is later word of him.
func (in *Inbox) Hear(word Friend) {
	if slices.ContainsFunc(in.Friends, func(f Friend) bool { return f.explains(word) }) {
		return
	}
	in.Friends = slices.DeleteFunc(in.Friends, word.explains)
	switch i := slices.IndexFunc(in.Friends, word.isOfTheSame); {
	case i < 0:
		in.Friends = append(in.Friends, word)
	case word.Unit == "" && word.Seen == in.Friends[i].Seen:
		in.Friends[i].add(word.Fields)
	case word.Seen.Compare(in.Friends[i].Seen) >= 0:
		in.Friends[i] = word
	}
}

// isOfTheSame reports whether two words are of one unit, or are both sightings of one side in one place.
func (f Friend) isOfTheSame(other Friend) bool {
	return f.Unit == other.Unit && (f.Unit != "" || f.isWith(other))
}

func (f Friend) isWith(other Friend) bool {
	return f.At.Ref() == other.At.Ref() && f.Side.Ref() == other.Side.Ref()
}

// explains reports whether word of a unit makes a sighting needless, by saying who was there then or since.
func (f Friend) explains(sighted Friend) bool {
	return f.Unit != "" && sighted.Unit == "" && f.isWith(sighted) && f.Seen.Compare(sighted.Seen) >= 0
}

// ForgetFriendsNowHis drops his word of the units that have since been handed to him.
func (b *Belief) ForgetFriendsNowHis() {
	b.Friends = slices.DeleteFunc(b.Friends, func(f Friend) bool {
		return slices.ContainsFunc(b.Units(), func(own value.Value) bool { return own.Ref().ID == f.Unit })
	})
}
