package campaign

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"warden/engine/source"
	"warden/internal/fault"
)

// Format is the version of the record's layout.
const Format = 1

const (
	recordName    = "campaign.db"
	applicationID = 0x57415244 // "WARD"
	busyTimeout   = 60_000     // milliseconds to wait for another Warden
)

// Nothing is ever deleted from the record, except a chore once it is done.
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

// record is an open campaign.db. Its methods raise faults.
type record struct {
	path string
	db   *sql.DB
	conn *sql.Conn
}

func openRecord(path string) *record {
	r := &record{path: path}
	absolute, err := filepath.Abs(path)
	r.check(err)
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: fmt.Sprintf("mode=rw&_pragma=busy_timeout(%d)", busyTimeout)}
	r.db, err = sql.Open("sqlite", address.String())
	r.check(err)
	if r.conn, err = r.db.Conn(context.Background()); err != nil {
		r.close()
	}
	r.check(err)
	return r
}

// close abandons any transaction that has not been committed.
func (r *record) close() {
	if r.conn != nil {
		_ = r.conn.Close()
	}
	_ = r.db.Close()
}

func (r *record) check(err error) {
	if err == nil {
		return
	}
	code := 0
	if failed, ok := errors.AsType[*sqlite.Error](err); ok {
		code = failed.Code() & 0xff
	}
	switch code {
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		r.fail("Another program has been using this campaign for a minute. Nothing has been changed. Try again when it has finished.")
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		r.fail("The disk is full, or could not be written to. Nothing has been changed. Make room, and try again.")
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN:
		r.fail("This cannot be opened or written to. Nothing has been changed. Check that the file and its folder are yours, and that the disk has room.")
	}
	r.damaged(err.Error())
}

func (r *record) fail(format string, args ...any) {
	panic(fault.At(source.Where{File: &source.File{Name: r.path}}, format, args...))
}

func (r *record) damaged(detail string) {
	r.fail("This is damaged, or is not a Warden campaign (%s). Nothing has been changed. Put your latest copy of it in its place.", detail)
}

func (r *record) exec(query string, args ...any) {
	_, err := r.conn.ExecContext(context.Background(), query, args...)
	r.check(err)
}

// one reads the single row of a query.
func (r *record) one(query string, args []any, into ...any) {
	r.check(r.conn.QueryRowContext(context.Background(), query, args...).Scan(into...))
}

// each reads every row of a query into the same variables, and calls visit after each.
func (r *record) each(query string, visit func(), into ...any) {
	rows, err := r.conn.QueryContext(context.Background(), query)
	r.check(err)
	defer rows.Close()
	for rows.Next() {
		r.check(rows.Scan(into...))
		visit()
	}
	r.check(rows.Err())
}

func (r *record) create() {
	r.exec(fmt.Sprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d;", schema, applicationID, Format))
}

func (r *record) checkFormat() {
	var application, format int
	r.one("PRAGMA application_id", nil, &application)
	r.one("PRAGMA user_version", nil, &format)
	switch {
	case application != applicationID || format < 1:
		r.damaged("it lacks Warden's mark")
	case format > Format:
		r.fail("This campaign was saved by a newer Warden, in format %d, and this one reads up to format %d. "+
			"Nothing has been changed. Install the newer Warden.", format, Format)
	}
}
