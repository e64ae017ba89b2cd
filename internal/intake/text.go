// Package intake turns files, as people save them, into plain text and rows of cells: text in any
// usual encoding, mail, HTML, CSV and workbooks. It never fetches anything that a file refers to.
package intake

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"warden/engine/source"
	"warden/internal/fault"
)

var plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u00a0", " ", "\u202f", " ", "\ufeff", "", "\u200b", "", "\x1a", "")

// ReadAll reads at most limit bytes, and refuses a longer file.
func ReadAll(name string, r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, Unreadable(name, err)
	}
	if len(data) > limit {
		return nil, refuse(name, "This file is larger than %d MB, which is more than Warden reads. Is it the right file?", limit>>20)
	}
	return data, nil
}

// Unreadable explains why a file could not be opened.
func Unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return refuse(name, "There is no such file or folder. Check the spelling, and the folder that you are in.")
	}
	return refuse(name, "This cannot be read: %s.", fault.Cause(err))
}

func refuse(name, format string, args ...any) error {
	return fault.At(source.Where{File: &source.File{Name: name}}, format, args...)
}

// Text decodes UTF-8, UTF-16 or Windows-1252. The result has "\n" line ends,
// ordinary spaces and composed accents.
func Text(name string, data []byte) (string, error) {
	if isZip(data) {
		return "", refuse(name, "This is %s, which Warden does not read here. Save it as plain text.", cmp.Or(kindOfZip(data), "a workbook"))
	}
	for signature, format := range map[string]string{"%PDF-": "a PDF", "\xd0\xcf\x11\xe0": "an old Word, Excel or Outlook file, or one with a password",
		`{\rtf`: "a rich-text document", "\x89PNG": "a picture", "\xff\xd8\xff": "a picture"} {
		if bytes.HasPrefix(data, []byte(signature)) {
			return "", refuse(name, "This is %s, which Warden does not read. Save it as plain text, or a spreadsheet as .xlsx or .csv.", format)
		}
	}
	if from := guessEncoding(data); from != nil {
		var err error
		if data, err = from.NewDecoder().Bytes(data); err != nil {
			return "", refuse(name, "This text cannot be decoded: %s. Save it as UTF-8.", err)
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", refuse(name, "This is not a text file. Save it as plain text.")
	}
	return plain(string(data)), nil
}

func plain(text string) string { return norm.NFC.String(plainSpacing.Replace(text)) }

// guessEncoding returns nil for UTF-8.
func guessEncoding(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	if utf8.Valid(data) {
		return nil
	}
	return charmap.Windows1252
}

// ReadFile reads a file of at most limit bytes.
func ReadFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Unreadable(path, err)
	}
	defer file.Close()
	return ReadAll(path, file, limit)
}
