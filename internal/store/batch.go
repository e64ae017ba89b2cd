package store

import (
	"os"

	"warden/internal/fault"
)

// mostInMemory is how many bytes a batch holds before it turns to a file. One turn seldom has a tenth of it.
const mostInMemory = 16 << 20

// Batch holds contents that have yet to be stored. However many turns a command plays, it takes little memory.
// The zero value is empty. The owner closes it.
type Batch struct {
	inMemory    map[Key][]byte
	memoryBytes int

	file      *os.File // temporary, and nil until it is needed
	inFile    map[Key]span
	fileBytes int64
}

// span is where a content is in a file.
type span struct {
	offset int64
	length int
}

// Add keeps a content.
func (b *Batch) Add(c Content) {
	if b.memoryBytes+len(c.Packed) <= mostInMemory {
		if b.inMemory == nil {
			b.inMemory = map[Key][]byte{}
		}
		b.inMemory[c.Key] = c.Packed
		b.memoryBytes += len(c.Packed)
		return
	}
	if b.file == nil {
		b.createFile()
	}
	_, err := b.file.WriteAt(c.Packed, b.fileBytes)
	checkTemporary(err)
	b.inFile[c.Key] = span{offset: b.fileBytes, length: len(c.Packed)}
	b.fileBytes += int64(len(c.Packed))
}

func (b *Batch) createFile() {
	file, err := os.CreateTemp("", "warden-*")
	checkTemporary(err)
	_ = os.Remove(file.Name()) // so that a killed program leaves no secrets; Windows refuses until it is closed
	b.file = file
	b.inFile = map[Key]span{}
}

// Content returns one that has been added, and whether it has.
func (b *Batch) Content(key Key) (Content, bool) {
	if packed, found := b.inMemory[key]; found {
		return Content{Key: key, Packed: packed}, true
	}
	at, found := b.inFile[key]
	if !found {
		return Content{}, false
	}
	packed := make([]byte, at.length)
	_, err := b.file.ReadAt(packed, at.offset)
	checkTemporary(err)
	return Content{Key: key, Packed: packed}, true
}

// Close leaves the batch empty.
func (b *Batch) Close() {
	if b.file != nil {
		_ = b.file.Close()
		_ = os.Remove(b.file.Name())
	}
	*b = Batch{}
}

func checkTemporary(err error) {
	if err != nil {
		fault.Raise("So many turns need a temporary file in %s, which cannot be used: %s. Nothing has been changed. "+
			"Make room there, or play fewer turns at once.", os.TempDir(), fault.Cause(err))
	}
}
