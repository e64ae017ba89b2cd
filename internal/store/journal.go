package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
)

// Entry is one thing that was done to a campaign, and how that left it. Its JSON is a stored format.
// An entry never changes once it is stored.
type Entry struct {
	ID       int             `json:"id"`      // from 1
	Parent   int             `json:"parent"`  // the entry whose game it went on from, or 0 for the first
	Command  int             `json:"command"` // shared by the entries that one command made
	Kind     string          `json:"kind"`
	Revision int             `json:"revision"` // of the engine that played it
	Input    json.RawMessage `json:"input"`

	Ruleset   string `json:"ruleset"`              // the name of the one in its setup
	Setup     Key    `json:"setup"`                // the rules and the scenario in force afterwards
	NextSetup Key    `json:"next_setup,omitempty"` // those that wait for the next turn
	Turn      int    `json:"turn"`                 // the one that the game is in afterwards
	Awaiting  int    `json:"awaiting"`             // the turn whose orders are awaited afterwards, or 0

	Game  Key    `json:"game"` // as it was saved afterwards
	Log   Key    `json:"log"`
	Files []File `json:"files,omitempty"`

	// Follows is the digest of the entry whose id is one less. So two entries with the same digest have the same
	// past, even in two copies of a store that have been played on differently. [Store.Append] fills it in.
	Follows Key `json:"follows,omitempty"`
}

// File is a report, or anything else that an entry issued to one reader.
type File struct {
	Path    string `json:"path"` // below the campaign's folder
	Reader  string `json:"reader"`
	Turn    int    `json:"turn"`
	Content Key    `json:"content"`
	// Deferred is true of a file whose content is made after its entry has been stored, and so may be missing.
	Deferred bool `json:"deferred,omitempty"`
}

func (e Entry) digest() Key { return KeyOf(mustJSON(e)) }

// Name gives an entry as messages do.
func (e Entry) Name() string { return fmt.Sprintf("step %d (%s, turn %d)", e.ID, e.Kind, e.Turn) }

// hasParent reports whether an entry's parent is one that it could have.
func (e Entry) hasParent() bool { return 0 < e.Parent && e.Parent < e.ID || e.ID == 1 && e.Parent == 0 }

// head is the note that tells where the journal ends, so that the loss of its last entries is noticed.
type head struct {
	Entries int `json:"entries"`
	Digest  Key `json:"digest"` // of the last
	Format  int `json:"format"` // a second copy of the number, which has no checksum where SQLite keeps it
}

// IsIn reports whether a journal has the entry, and so all those before it too.
func (e Entry) IsIn(journal []Entry) bool {
	return e.ID <= len(journal) && journal[e.ID-1].digest() == e.digest()
}

// Begins reports whether a journal is the same as a longer one so far as it goes, or is the same altogether.
func Begins(journal, longer []Entry) bool {
	return len(journal) == 0 || journal[len(journal)-1].IsIn(longer)
}

// Journal returns every entry, in order of id. There is at least one.
func (s *Store) Journal() []Entry {
	entries, damage := s.readJournal()
	if damage != nil {
		s.Damaged(damage[0])
	}
	return entries
}

// readJournal returns the entries that are sound, in order of id, and says what is wrong with the rest.
func (s *Store) readJournal() (entries []Entry, damage []string) {
	if s.format == 1 {
		return s.readOldJournal()
	}
	var r row
	add := func() {
		var e Entry
		if r.isSound() && json.Unmarshal(r.body, &e) == nil && e.hasParent() {
			entries = append(entries, e)
		}
	}
	isWhole := s.scan(journalTable, rowColumns, add, r.columns()...)
	slices.SortFunc(entries, func(a, b Entry) int { return a.ID - b.ID })
	entries = slices.CompactFunc(entries, func(a, b Entry) bool { return a.ID == b.ID })

	var end head
	hasEnd := s.getNote(headNote, &end)
	damage = gapsIn(entries, end.Entries)
	if damage == nil && (!isWhole || !hasEnd || end.Digest != entries[len(entries)-1].digest()) {
		damage = []string{"the end of its journal cannot be found"}
	}
	return entries, damage
}

// gapsIn names each run of entries that is missing from some, of which there should be at least a number, and one.
func gapsIn(entries []Entry, least int) (gaps []string) {
	next := 1
	skipTo := func(id int) {
		if id == next+1 {
			gaps = append(gaps, fmt.Sprintf("step %d of its journal cannot be read", next))
		} else if id > next {
			gaps = append(gaps, fmt.Sprintf("steps %d to %d of its journal cannot be read", next, id-1))
		}
		next = id + 1
	}
	for _, e := range entries {
		skipTo(e.ID)
	}
	skipTo(max(least, 1) + 1)
	return gaps
}

// Append adds entries to the journal. The caller puts in their contents.
func (s *Store) Append(entries ...Entry) {
	var end head
	s.mustGetNote(headNote, &end)
	for _, e := range entries {
		e.Follows = end.Digest
		s.put(journalTable, strconv.Itoa(e.ID), mustJSON(e))
		end.Entries = e.ID
		end.Digest = e.digest()
	}
	s.putNote(headNote, end)
}

// Part is a content, and what a journal has it for.
type Part struct {
	Key Key
	// Name is for messages: "the game after step 3 (run, turn 1)".
	Name string
	// Deferred is as in [File].
	Deferred bool
}

// Parts lists the contents that some entries refer to, each once.
func Parts(entries []Entry) (parts []Part) {
	listed := map[Key]bool{"": true}
	add := func(part Part) {
		if !listed[part.Key] {
			listed[part.Key] = true
			parts = append(parts, part)
		}
	}
	for _, e := range entries {
		add(Part{Key: e.Setup, Name: "the copy of the rules from " + e.Name()})
		add(Part{Key: e.NextSetup, Name: "the copy of the rules from " + e.Name()})
		add(Part{Key: e.Game, Name: "the game after " + e.Name()})
		add(Part{Key: e.Log, Name: "the working of " + e.Name()})
		for _, file := range e.Files {
			add(Part{Key: file.Content, Name: "the copy of " + file.Path, Deferred: file.Deferred})
		}
	}
	return parts
}
