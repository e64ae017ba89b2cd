package engine

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/value"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
)

// This file writes the outcome of an input: the working, which says why each thing happened, and the warnings.

// Outcome is what came of one input. It is for the referee alone, and is his to keep.
type Outcome struct {
	// Entries is the working: all that happened, in order, with the rule behind it.
	Entries []Entry
	// Warnings is what the referee may want to look into, such as dice that were never needed.
	Warnings []string
	// Sealed is the sheets that a run has sealed, by commander. It is nil if it sealed none.
	Sealed map[string]*view.Sheet
}

// Entry is one line of the working.
type Entry struct {
	Turn  int
	Time  string // of day, as "15:20"; empty if the ruleset has no clock
	Phase string
	// About is the things that it concerns, each as its class and its id: "unit/b1".
	About []string
	Text  string
	// Origin is the rule or the script behind it. It is zero if there is none.
	Origin source.Origin
	// Kind is one of these:
	//
	//	working       a sum, a modifier or a change of an attribute
	//	notable       a move, or a line that a rule has written for the referee
	//	news          a text that is sent to a commander
	//	sighting      a sighting that is sent to one
	//	roll          a roll of Warden's dice
	//	entered roll  a roll for which the referee has entered real dice
	Kind string
	// Key, of a roll, is what its dice were derived from, besides the seed.
	Key string
}

// The kinds of entry.
const (
	workingEntry     = "working"
	notableEntry     = "notable"
	newsEntry        = "news"
	sightingEntry    = "sighting"
	rollEntry        = "roll"
	enteredRollEntry = "entered roll"
)

// mostLogged is the limit on the working of one input, in bytes.
const mostLogged = 256 << 20

// keepsWorking reports whether lines are being added to the working. The note methods
// test that for themselves, so a caller does so only to save making their arguments.
func (g *Game) keepsWorking() bool { return g.world.Explain != nil }

// note adds a line to the working, in the name of the rule or script that is acting.
// It is about some things or lists of them, and also about the places of the encounter.
func (g *Game) note(about []value.Value, format string, args ...any) {
	g.noteOfKind(workingEntry, g.origin, about, format, args...)
}

// noteFrom is note in the name of some other rule.
func (g *Game) noteFrom(origin *source.Origin, about []value.Value, format string, args ...any) {
	g.noteOfKind(workingEntry, origin, about, format, args...)
}

// noteForReport is note for a line that the referee's report repeats.
func (g *Game) noteForReport(about []value.Value, format string, args ...any) {
	g.noteOfKind(notableEntry, g.origin, about, format, args...)
}

// noteOfKind is note for any kind of entry and any origin.
func (g *Game) noteOfKind(kind string, origin *source.Origin, about []value.Value, format string, args ...any) {
	if g.keepsWorking() {
		g.addEntry(origin, about, fmt.Sprintf(format, args...))
		g.lastEntry().Kind = kind
	}
}

// lastEntry returns the newest line of the working. The pointer is valid until another is added.
func (g *Game) lastEntry() *Entry { return &g.outcome.Entries[len(g.outcome.Entries)-1] }

// addEntry adds a line to the working. It is the world's Explain, by which expressions show their sums.
func (g *Game) addEntry(origin *source.Origin, about []value.Value, text string) {
	const bytesBesidesText = 200
	g.logged += bytesBesidesText + len(text)
	if g.logged > mostLogged {
		fault.Raise("The rules have written more than %d MB of news and working in one run. "+
			"Look for one that keeps repeating.", mostLogged>>20)
	}
	e := Entry{
		Turn:  g.world.Turn,
		Time:  strings.TrimSpace(g.world.Calendar.At("", g.world.Time)),
		Phase: g.phaseName(),
		About: g.tagsOf(about),
		Text:  text,
		Kind:  workingEntry,
	}
	if origin != nil {
		e.Origin = *origin
	}
	g.outcome.Entries = append(g.outcome.Entries, e)
}

// tagsOf gives an entry's About: the things among some values, then the places of the encounter. It is never nil.
func (g *Game) tagsOf(about []value.Value) []string {
	tags := []string{}
	add := func(thing *value.Ref) {
		if tag := thing.Class.String() + "/" + thing.ID; !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	for _, v := range about {
		for _, item := range v.Several() {
			if item.Kind().IsThing() {
				add(item.Ref())
			}
		}
	}
	for _, place := range g.encounter {
		add(place)
	}
	return tags
}

// nameWithID names a thing for the referee. A unit gets its id too, since another side may have one of the same name.
func (g *Game) nameWithID(thing *value.Ref) string {
	name := g.world.Name(thing)
	if thing.Class == value.Unit && name != thing.ID {
		return name + " (" + thing.ID + ")"
	}
	return name
}

// warn adds a warning for the referee. Unlike the working, it stays even if the transaction is taken back.
func (g *Game) warn(format string, args ...any) {
	g.outcome.Warnings = append(g.outcome.Warnings, fmt.Sprintf(format, args...))
}

// countForCaller tells Options.Count of a rule or a question that has a counts_as, if the transaction commits.
func (g *Game) countForCaller(countsAs string, subject value.Value) {
	if countsAs != "" && g.options.Count != nil {
		g.onCommit(func() { g.options.Count(countsAs, g.world.Turn, view.Value(subject)) })
	}
}
