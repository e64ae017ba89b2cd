package referee

import (
	"reflect"
	"testing"

	"warden/engine"
	"warden/engine/source"
)

func TestEveryKindOfEntryComesBackFromItsLine(t *testing.T) {
	where := source.Where{File: &source.File{Name: "supply.hcl"}, Line: 12}
	for _, kind := range []string{"working", "notable", "news", "sighting", "roll", "entered roll"} {
		entry := engine.Entry{
			Turn:   3,
			Time:   "15:20",
			Phase:  "march",
			About:  []string{"unit/b1"},
			Text:   "It starves",
			Origin: source.Origin{Address: "rule.hunger", Where: where, Basis: "ruling", Cite: "F1"},
			Kind:   kind,
			Key:    "3/hunger/b1",
		}
		if back := LineOf(entry).Entry(); !reflect.DeepEqual(back, entry) {
			t.Errorf("%+v came back as %+v", entry, back)
		}
	}
}
