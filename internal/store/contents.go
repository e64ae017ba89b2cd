package store

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"io"
	"sync"

	"github.com/klauspost/compress/gzip"
)

// Key names a content. Two contents with one key are the same, in whatever store they are found.
type Key string

// KeyOf returns the key that is the SHA-256 digest of some data.
func KeyOf(data []byte) Key {
	sum := sha256.Sum256(data)
	return Key(hex.EncodeToString(sum[:]))
}

// KeyFor returns a key for a content whose own digest is not known. It is made from the key
// of the saved game that the content belongs with, and words that tell it from that game's others.
func KeyFor(game Key, words string) Key { return KeyOf([]byte(string(game) + " " + words)) }

// Content is some data, packed as the store holds it.
type Content struct {
	Key Key
	// Packed is gzip. It is empty for a content that is lost for good.
	Packed []byte
}

// The reasons why a content cannot be had.
var (
	// ErrDamaged says that it is not as it was saved. Another copy of the store may have it.
	ErrDamaged = errors.New("is damaged")
	// ErrMissing says that the store does not have it, which is damage unless it is deferred.
	ErrMissing = errors.New("is missing")
	// ErrLost says that a repair has found no sound copy of it.
	ErrLost = errors.New("was damaged, and could not be recovered")
)

// packers are reused, since each has large tables.
var packers = sync.Pool{New: func() any {
	packer, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is a sound one
	return packer
}}

// Pack makes a content of some data. It may be called from any number of goroutines.
func Pack(data []byte) Content {
	content, _ := PackStream(KeyOf(data), func(w io.Writer) error { // a buffer takes everything
		_, err := w.Write(data)
		return err
	})
	return content
}

// PackStream makes a content of all that a function writes, which is never held whole.
func PackStream(key Key, write func(w io.Writer) error) (Content, error) {
	packer, _ := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	var packed bytes.Buffer
	packer.Reset(&packed)
	if err := write(packer); err != nil {
		return Content{}, err
	}
	err := packer.Close()
	return Content{Key: key, Packed: packed.Bytes()}, err
}

// largestContent is the most bytes that are unpacked, since a store from elsewhere may give any number.
const largestContent = 1 << 30

// WriteTo writes the data of a content.
func (c Content) WriteTo(w io.Writer) (int64, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(c.Packed))
	if err != nil {
		return 0, err
	}
	return io.Copy(w, io.LimitReader(unpacker, largestContent))
}

// Unpack returns the data of a content. Its only error is [ErrDamaged].
func (c Content) Unpack() ([]byte, error) {
	var data bytes.Buffer
	if _, err := c.WriteTo(&data); err != nil {
		return nil, ErrDamaged
	}
	return data.Bytes(), nil
}

// Content returns a content that is sound, or one of the errors above. The journal must have been read.
func (s *Store) Content(key Key) (Content, error) {
	if s.format == 1 {
		return s.oldContent(key)
	}
	packed, err := s.get(contentsTable, string(key))
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return Content{}, ErrMissing
	case err != nil:
		return Content{}, ErrDamaged
	case len(packed) == 0:
		return Content{}, ErrLost
	}
	return Content{Key: key, Packed: packed}, nil
}

// Put adds a content. If the store has it already it is written again, since that copy may be damaged.
func (s *Store) Put(c Content) { s.put(contentsTable, string(c.Key), c.Packed) }
