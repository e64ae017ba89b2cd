package store

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
)

// This file reads a store in format 1 as if it were in the newest, and upgrades one. Format 1 has these tables:
//
//	setups     id, ruleset, body (JSON), digest (of the body)
//	steps      id, parent, command, kind, revision, setup, pending (two ids of setups), turn, awaiting, input
//	snapshots  step, digest (of the state), state (the saved game), log
//	reports    path, step, reader, turn, body (gzip)
//	links      secret, reader, revoked
//	chores     id, path, body (+ and a text; = for the report of that path; NULL for a removal), unless
//
// Its entries and keys are just what they are after an upgrade, so a copy from before can mend a store from after.

// oldContent is where format 1 has a content.
type oldContent struct {
	query string
	row   any // the query's argument
	// accept makes the content from the bytes that were read, and reports whether they are sound.
	accept func(key Key, data []byte) (Content, bool)
}

func (s *Store) oldContent(key Key) (Content, error) {
	at, found := s.oldContents[key]
	if !found {
		return Content{}, ErrMissing
	}
	var data []byte
	err := s.one(at.query, []any{at.row}, &data)
	if s.isDamage(err) {
		return Content{}, ErrDamaged
	}
	content, isSound := at.accept(key, data)
	if !isSound {
		return Content{}, ErrDamaged
	}
	return content, nil
}

func acceptDigested(key Key, data []byte) (Content, bool) {
	content := Pack(data)
	return content, content.Key == key
}

// acceptLog cannot find every change, since a log had no checksum.
func acceptLog(key Key, data []byte) (Content, bool) {
	return Content{Key: key, Packed: Pack(data).Packed}, json.Valid(data)
}

func acceptReport(key Key, data []byte) (Content, bool) {
	content := Content{Key: key, Packed: data}
	_, err := content.Unpack()
	return content, err == nil
}

// readOldJournal is readJournal for format 1. Its entries had no checksums, so none after a damaged one is trusted.
func (s *Store) readOldJournal() (entries []Entry, damage []string) {
	s.oldContents = map[Key]oldContent{}
	files, hasAllFiles := s.readOldFiles()
	steps, hasAllSteps := s.readOldSteps()
	for _, step := range steps {
		e := step.Entry
		if e.ID != len(entries)+1 || !e.hasParent() || !json.Valid(e.Input) {
			break
		}
		e.Setup, e.Ruleset = s.oldSetup(step.setup)
		e.NextSetup, _ = s.oldSetup(step.nextSetup)
		s.addOldSnapshot(&e)
		s.addOldFiles(&e, files[e.ID])
		if len(entries) > 0 {
			e.Follows = entries[len(entries)-1].digest()
		}
		entries = append(entries, e)
	}
	switch {
	case !hasAllSteps || len(entries) < len(steps):
		return entries, gapsIn(entries, len(entries)+1)
	case !hasAllFiles:
		return entries, []string{"its list of reports cannot be read"}
	}
	var snapshots int
	_ = s.one("SELECT max(step) FROM snapshots", nil, &snapshots) // any damage there is found when one is read
	return entries, gapsIn(entries, snapshots)
}

// oldStep is a row of the table steps.
type oldStep struct {
	Entry
	setup, nextSetup int
}

func (s *Store) readOldSteps() (steps []oldStep, isWhole bool) {
	const query = "SELECT id, parent, command, kind, revision, setup, pending, turn, awaiting, input " +
		"FROM steps ORDER BY id"
	var step oldStep
	var input []byte
	add := func() {
		step.Input = input
		steps = append(steps, step)
	}
	err := s.each(query, add, &step.ID, &step.Parent, &step.Command, &step.Kind, &step.Revision,
		&step.setup, &step.nextSetup, &step.Turn, &step.Awaiting, &input)
	return steps, !s.isDamage(err)
}

// readOldFiles lists the reports by the ids of their entries. One whose path does not lead to its reader's folder
// is damaged, and is left out, since it could be shown to the wrong reader.
func (s *Store) readOldFiles() (files map[int][]File, isWhole bool) {
	files = map[int][]File{}
	isWhole = true
	var file File
	var id int
	add := func() {
		if path.Dir(file.Path) != fmt.Sprintf("reports/turn-%02d/%s", file.Turn, file.Reader) {
			isWhole = false
		} else if !slices.Contains(files[id], file) {
			files[id] = append(files[id], file)
		}
	}
	isReached := s.scan("reports", "path, step, reader, turn", add, &file.Path, &id, &file.Reader, &file.Turn)
	return files, isWhole && isReached
}

// oldSetup returns the key and the ruleset of the setup that has an id, or nothing for 0.
func (s *Store) oldSetup(id int) (key Key, ruleset string) {
	if id == 0 {
		return "", ""
	}
	var digest []byte
	err := s.one("SELECT digest, ruleset FROM setups WHERE id = ?", []any{id}, &digest, &ruleset)
	key = s.oldKey(digest, err)
	s.oldContents[key] = oldContent{query: "SELECT body FROM setups WHERE id = ?", row: id, accept: acceptDigested}
	return key, ruleset
}

func (s *Store) addOldSnapshot(e *Entry) {
	var digest []byte
	err := s.one("SELECT digest FROM snapshots WHERE step = ?", []any{e.ID}, &digest)
	e.Game = s.oldKey(digest, err)
	e.Log = KeyFor(e.Game, fmt.Sprint("log ", e.ID))
	const from = " FROM snapshots WHERE step = ?"
	s.oldContents[e.Game] = oldContent{query: "SELECT state" + from, row: e.ID, accept: acceptDigested}
	s.oldContents[e.Log] = oldContent{query: "SELECT log" + from, row: e.ID, accept: acceptLog}
}

// oldKey makes a key of a digest. For one that could not be read, it gives a key that no data has.
func (s *Store) oldKey(digest []byte, err error) Key {
	if s.isDamage(err) || len(digest) == 0 {
		return "unreadable"
	}
	return Key(hex.EncodeToString(digest))
}

func (s *Store) addOldFiles(e *Entry, files []File) {
	const query = "SELECT body FROM reports WHERE path = ?"
	for _, file := range files {
		file.Content = KeyFor(e.Game, file.Path)
		s.oldContents[file.Content] = oldContent{query: query, row: file.Path, accept: acceptReport}
		e.Files = append(e.Files, file)
	}
}

func (s *Store) readOldLinks() (links []Link, isSound bool) {
	var link Link
	add := func() { links = append(links, link) }
	err := s.each("SELECT secret, reader, revoked FROM links ORDER BY rowid", add,
		&link.Secret, &link.Reader, &link.Revoked)
	return links, !s.isDamage(err)
}

func (s *Store) readOldChores() (chores []Chore, isSound bool) {
	var at, mark string
	var body []byte
	add := func() {
		chore := Chore{Path: at, RemoveIf: mark, Text: bytes.TrimPrefix(body, []byte("+"))}
		if string(body) == "=" {
			chore = Chore{Path: at, Content: s.oldReportKey(at)}
		}
		chores = append(chores, chore)
	}
	err := s.each("SELECT path, body, unless FROM chores ORDER BY id", add, &at, &body, &mark)
	return chores, !s.isDamage(err)
}

func (s *Store) oldReportKey(path string) Key {
	for key, at := range s.oldContents {
		if at.row == path {
			return key
		}
	}
	return "unreadable"
}

// Upgrade gives a store in format 1 the newest, within the transaction that [Store.BeginWriting] has started. It must
// have no chores. A content that is damaged is left out, so that it is still reported, and can still be repaired.
func (s *Store) Upgrade() {
	entries, links := s.Journal(), s.Links()
	s.createTables()
	s.Append(entries...)
	s.SetLinks(links)
	for _, part := range Parts(entries) {
		if content, err := s.oldContent(part.Key); err == nil {
			s.Put(content)
		}
	}
	for name := range strings.FieldsSeq("setups steps snapshots reports links chores") {
		s.exec("DROP TABLE " + name)
	}
}
