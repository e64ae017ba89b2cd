package naming

import (
	"strings"
	"testing"
)

func TestWhatMayBeAnID(t *testing.T) {
	for _, id := range []string{"west", "0816", "bad_düben", strings.Repeat("a", 64)} {
		if err := CheckID(id); err != nil {
			t.Errorf("%q gives %v", id, err)
		}
	}
	for _, id := range []string{"", "two words", "a-b", "../up", "Referee", "none", strings.Repeat("a", 65)} {
		if CheckID(id) == nil {
			t.Errorf("%q was accepted", id)
		}
	}
}

func TestWindowsDevices(t *testing.T) {
	for name, want := range map[string]bool{
		"con": true, "AUX.txt": true, "com1": true, "lpt²": true,
		"conde": false, "com10": false, "bacon": false,
	} {
		if got := IsDevice(name); got != want {
			t.Errorf("%s gives %v", name, got)
		}
	}
}

func TestSpellingsOfOneNameFoldAlike(t *testing.T) {
	for name, other := range map[string]string{
		"Münden":    "MUENDEN",
		"Düben":     "Duben",
		"Meißen":    "Meissen",
		"Łódź":      "Lodz",
		"d’Estrées": "d'Estrees",
	} {
		if Fold(name) != Fold(other) {
			t.Errorf("%s gives %s, and %s gives %s", name, Fold(name), other, Fold(other))
		}
	}
	if Fold("Münden") == Fold("Minden") {
		t.Error("two towns fold alike")
	}
}

func TestIDFor(t *testing.T) {
	for name, want := range map[string]string{
		"Bad Düben":          "bad_duben",
		" King's Own (2nd) ": "kings_own_2nd",
		"?":                  "",
	} {
		if got := IDFor(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}
