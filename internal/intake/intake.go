// Package intake turns files, as people save them, into plain text and rows of cells: text in any
// usual encoding, mail, HTML, documents, CSV and workbooks. It never fetches anything that a file refers to.
//
// A function that takes a name and data reads only the data. The name is for messages, and its extension may
// tell the format. A file is refused with a fault that names it and says how to save it instead.
package intake

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"warden/engine/source"
	"warden/internal/fault"
)

// ReadFile returns the bytes of a file, or a fault if it cannot be read or has more than limit of them.
func ReadFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Unreadable(path, err)
	}
	defer file.Close()
	return ReadAll(path, file, limit)
}

// ReadAll returns the bytes of r, or a fault if it cannot be read or has more than limit of them.
func ReadAll(name string, r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, Unreadable(name, err)
	}
	if len(data) > limit {
		return nil, refuse(name,
			"This file is larger than %d MB, which is more than Warden reads. Is it the right file?", limit>>20)
	}
	return data, nil
}

// Unreadable returns a fault that explains why a file could not be opened or read. err must not be nil.
func Unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return refuse(name, NoSuchFile)
	}
	return refuse(name, "This cannot be read: %s.", fault.Cause(err))
}

// NoSuchFile is what [Unreadable] says of a file that is not there.
const NoSuchFile = "There is no such file or folder. Check the spelling, and the folder that you are in."

// refuse returns a fault in a file as a whole.
func refuse(name, format string, args ...any) error {
	return fault.At(source.Where{File: &source.File{Name: name}}, format, args...)
}

// isFault tells an error that is already in words for a referee from one of a library's.
func isFault(err error) bool {
	_, ok := errors.AsType[*source.Fault](err)
	return ok
}
