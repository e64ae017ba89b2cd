package campaign

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"warden/engine/source"
	"warden/internal/fault"
)

// Format is the version of the store's layout.
const Format = 1

const (
	storeName     = "campaign.db"
	applicationID = 0x57415244 // "WARD"
	busyTimeout   = 60_000     // milliseconds to wait for another Warden
)

// schema is the store's layout. The table steps is the journal. Nothing is ever deleted, except a chore that is done.
const schema = `
CREATE TABLE setups (
	id      INTEGER PRIMARY KEY,
	ruleset TEXT NOT NULL,
	body    TEXT NOT NULL, -- JSON: every file of the rules and the scenario
	digest  BLOB NOT NULL
);
CREATE TABLE steps (
	id       INTEGER PRIMARY KEY, -- the highest is where the campaign stands
	parent   INTEGER NOT NULL,    -- the step that this one follows; 0 for the first
	command  INTEGER NOT NULL,    -- shared by the steps that one command took
	kind     TEXT NOT NULL,
	revision INTEGER NOT NULL,    -- of the engine
	setup    INTEGER NOT NULL,    -- in force after the step
	pending  INTEGER NOT NULL,    -- a setup that waits for the next turn, or 0
	turn     INTEGER NOT NULL,
	awaiting INTEGER NOT NULL,    -- the turn whose orders are awaited after the step, or 0
	input    TEXT NOT NULL        -- JSON
);
CREATE TABLE snapshots (
	step   INTEGER PRIMARY KEY,
	digest BLOB NOT NULL,
	state  TEXT NOT NULL, -- JSON: the whole game after the step
	log    TEXT NOT NULL  -- JSON: the working, and the orders that were sealed
);
CREATE TABLE reports (
	path   TEXT PRIMARY KEY, -- below the campaign's folder
	step   INTEGER NOT NULL,
	reader TEXT NOT NULL,
	turn   INTEGER NOT NULL,
	body   BLOB NOT NULL     -- gzip; a NUL stands for the scenario's picture
);
CREATE TABLE links (
	secret  TEXT PRIMARY KEY, -- the last part of a web address
	reader  TEXT NOT NULL,
	revoked INTEGER NOT NULL
);
CREATE TABLE chores (
	id     INTEGER PRIMARY KEY,
	path   TEXT NOT NULL,
	body   BLOB,          -- a + and what to write; = to write the report with this path; NULL to remove the file
	unless TEXT NOT NULL  -- of a removal: the file is kept unless it still has this mark
);`

// store is an open campaign.db. Its methods raise faults.
type store struct {
	path string // as messages give it
	db   *sql.DB
	conn *sql.Conn
}

// openStore opens a file that must exist, and reads nothing of it.
func openStore(path string) *store {
	s := &store{path: path}
	absolute, err := filepath.Abs(path)
	s.check(err)
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: fmt.Sprintf("mode=rw&_pragma=busy_timeout(%d)", busyTimeout),
	}
	s.db, err = sql.Open("sqlite", address.String())
	s.check(err)
	s.conn, err = s.db.Conn(context.Background())
	if err != nil {
		s.close()
	}
	s.check(err)
	return s
}

// peek opens a store just long enough to read something from it, without loading its campaign.
func peek(path string, read func(s *store)) (err error) {
	defer fault.Catch(&err)
	s := openStore(path)
	defer s.close()
	s.checkFormat()
	read(s)
	return nil
}

// WriteFile writes a file that the referee has named, unless that is a campaign's store or a copy of one.
func WriteFile(path string, data []byte) error {
	if isStore(path) {
		return fault.New("%s is a campaign's record, which Warden never overwrites. Name another file.", path)
	}
	if err := os.WriteFile(path, data, 0o666); err != nil {
		return fault.New("%s cannot be written: %s. Name a file in a folder where you may write.",
			path, fault.Cause(err))
	}
	return nil
}

// isStore reports whether a file is a sound store under any name, or has the name of one.
func isStore(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	return strings.EqualFold(filepath.Base(path), storeName) || peek(path, func(*store) {}) == nil
}

// close abandons any transaction that has not been committed.
func (s *store) close() {
	if s.conn != nil {
		_ = s.conn.Close()
	}
	_ = s.db.Close()
}

// check raises an error of SQLite's, in words for a referee.
func (s *store) check(err error) {
	if err == nil {
		return
	}
	code := 0
	if failed, ok := errors.AsType[*sqlite.Error](err); ok {
		code = failed.Code() & 0xff // the higher bits only refine it
	}
	switch code {
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		s.fail("Another program has been using this campaign for a minute. Nothing has been changed. " +
			"Try again when it has finished.")
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		s.fail("The disk is full, or could not be written to. Nothing has been changed. Make room, and try again.")
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN:
		s.fail("This cannot be opened or written to. Nothing has been changed. " +
			"Check that the file and its folder are yours, and that the disk has room.")
	}
	s.damaged(err.Error())
}

func (s *store) fail(format string, args ...any) {
	panic(fault.At(source.Where{File: &source.File{Name: s.path}}, format, args...))
}

// damaged raises the fault of a store that cannot be trusted. detail says what was found.
func (s *store) damaged(detail string) {
	s.fail("This is damaged, or is not a Warden campaign (%s). Nothing has been changed. "+
		"Put your latest copy of it in its place.", detail)
}

func (s *store) exec(query string, args ...any) {
	_, err := s.conn.ExecContext(context.Background(), query, args...)
	s.check(err)
}

// one reads the single row of a query.
func (s *store) one(query string, args []any, into ...any) {
	s.check(s.conn.QueryRowContext(context.Background(), query, args...).Scan(into...))
}

// each reads every row of a query into the same variables, and calls visit after each.
func (s *store) each(query string, visit func(), into ...any) {
	rows, err := s.conn.QueryContext(context.Background(), query)
	s.check(err)
	defer rows.Close()
	for rows.Next() {
		s.check(rows.Scan(into...))
		visit()
	}
	s.check(rows.Err())
}

func (s *store) createTables() {
	s.exec(fmt.Sprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d;", schema, applicationID, Format))
}

func (s *store) checkFormat() {
	var application, format int
	s.one("PRAGMA application_id", nil, &application)
	s.one("PRAGMA user_version", nil, &format)
	switch {
	case application != applicationID || format < 1:
		s.damaged("it lacks Warden's mark")
	case format > Format:
		s.fail("This campaign was saved by a newer Warden, in format %d, and this one reads up to format %d. "+
			"Nothing has been changed. Install the newer Warden.", format, Format)
	}
}
