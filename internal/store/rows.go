package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"warden/internal/fault"
)

// table is the name of one of the store's tables. Each has the same three columns.
type table string

const (
	journalTable  table = "journal"  // by id, an Entry as JSON
	contentsTable table = "contents" // by Key, gzip; or nothing, for a content that is known to be lost
	notesTable    table = "notes"    // by name, JSON
)

// schema makes the tables. [Store.Inspect] holds a store to these very words.
var schema = []string{
	"CREATE TABLE journal (key INTEGER PRIMARY KEY, checksum TEXT NOT NULL, body BLOB NOT NULL)",
	"CREATE TABLE contents (key TEXT PRIMARY KEY, checksum TEXT NOT NULL, body BLOB NOT NULL)",
	"CREATE TABLE notes (key TEXT PRIMARY KEY, checksum TEXT NOT NULL, body BLOB NOT NULL)",
}

// createTables gives a store the newest format, with nothing in it.
func (s *Store) createTables() {
	for _, statement := range schema {
		s.exec(statement)
	}
	s.exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, Format))
	s.format = Format
	s.putNote(headNote, head{Format: Format})
	s.SetLinks(nil)
	s.SetChores(nil)
}

// row is a row as it has been read. Its fields take whatever type damage may have given a column.
type row struct{ key, checksum, body []byte }

const rowColumns = "key, checksum, body"

func (r *row) columns() []any { return []any{&r.key, &r.checksum, &r.body} }

func (r *row) isSound() bool { return string(r.checksum) == checksum(string(r.key), r.body) }

// checksum finds accidents, and is no guard against a person who has the file.
func checksum(key string, body []byte) string {
	ofKey := crc32.ChecksumIEEE([]byte(key + "\n"))
	return fmt.Sprintf("%08x", crc32.Update(ofKey, crc32.IEEETable, body))
}

var errChecksum = errors.New("a checksum does not match")

// get returns the body of a row. Any error is damage.
func (s *Store) get(t table, key string) ([]byte, error) {
	return s.getWhere(t, key, "key", key)
}

// getWhere is get for a row that is found by the value of some column.
func (s *Store) getWhere(t table, key, column string, value any) ([]byte, error) {
	var r row
	err := s.one(fmt.Sprintf("SELECT %s FROM %s WHERE %s = ?", rowColumns, t, column), []any{value}, r.columns()...)
	if s.isDamage(err) {
		return nil, err
	}
	if string(r.key) != key || !r.isSound() {
		return nil, errChecksum
	}
	return r.body, nil
}

// put writes a row, in place of any that has its key.
func (s *Store) put(t table, key string, body []byte) {
	const statement = "INSERT OR REPLACE INTO %s VALUES (?, ?, coalesce(?, x''))"
	s.exec(fmt.Sprintf(statement, t), key, checksum(key, body), body)
}

// scan reads some columns of every row of a table that can be reached, and reports whether all could be. A damaged
// page stops a scan, so it then comes at the rest from the other end, and may visit a row twice.
func (s *Store) scan(t table, columns string, visit func(), into ...any) (isWhole bool) {
	query := fmt.Sprintf("SELECT %s FROM %s ORDER BY rowid", columns, t)
	err := s.each(query, visit, into...)
	if !s.isDamage(err) {
		return true
	}
	_ = s.each(query+" DESC", visit, into...) // it stops at the same damage
	return false
}

func mustJSON(v any) []byte { return fault.Must(json.Marshal(v)) }
