package belief

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// Friend is a commander's latest word of some troops that were then neither his own nor his enemy's.
//
// Word of a unit has both ids. Word of a headquarters has only its Commander. Troops that were just sighted have
// neither, and he keeps one word of them for each place and side.
type Friend struct {
	Unit      string `json:"unit,omitempty"` // not a reference, since his world has no units but his own
	Commander string `json:"commander,omitempty"`
	Sighting
}

// Record gives a friend as the status shows him. Troops are taken to have gone with a commander who has changed sides.
func (f Friend) Record(w *world.World) value.Value {
	unit := value.Null()
	if f.Unit != "" {
		unit = value.OfText(f.Unit)
	}
	commander := w.Lookup(value.Commander, f.Commander)
	if commander != nil {
		f.Side = w.Slot(commander, world.Side)
	}
	record := f.Sighting.Record(w).With("time", f.Seen.Time.Value())
	return record.With("unit", unit).With("commander", commander.Value())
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
	case word.Commander == "" && word.Seen == in.Friends[i].Seen:
		in.Friends[i].add(word.Fields)
	case word.Seen.Compare(in.Friends[i].Seen) >= 0:
		in.Friends[i] = word
	}
}

// isOfTheSame reports whether two words are of one unit, of one headquarters, or of one side sighted in one place.
func (f Friend) isOfTheSame(other Friend) bool {
	if f.Unit != "" || other.Unit != "" {
		return f.Unit == other.Unit
	}
	return f.Commander == other.Commander && (f.Commander != "" || f.isWith(other))
}

func (f Friend) isWith(other Friend) bool {
	return f.At.Ref() == other.At.Ref() && f.Side.Ref() == other.Side.Ref()
}

// explains reports whether word of a unit makes a sighting needless, by saying who was there then or since.
func (f Friend) explains(other Friend) bool {
	isSighting := other.Unit == "" && other.Commander == ""
	return f.Unit != "" && isSighting && f.isWith(other) && f.Seen.Compare(other.Seen) >= 0
}

// ForgetFriendsNowHis drops his word of the units that have since been handed to him.
func (b *Belief) ForgetFriendsNowHis() {
	b.Friends = slices.DeleteFunc(b.Friends, func(f Friend) bool {
		return slices.ContainsFunc(b.Units(), func(own value.Value) bool { return own.Ref().ID == f.Unit })
	})
}
