package intake

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

const byteOrderMark = "\ufeff"

// otherFormats says what a file is that begins with each of these bytes.
var otherFormats = map[string]string{
	"%PDF-":            "a PDF",
	"\xd0\xcf\x11\xe0": "an old Word, Excel or Outlook file, or one with a password",
	`{\rtf`:            "a rich-text document",
	"\x89PNG":          "a picture",
	"\xff\xd8\xff":     "a picture",
}

// Text decodes UTF-8, UTF-16 or Windows-1252, and returns a fault for a file that is not text.
// The result has "\n" line ends, ordinary spaces and composed accents.
func Text(name string, data []byte) (string, error) {
	if err := refuseOtherFormats(name, data); err != nil {
		return "", err
	}
	if from := guessEncoding(data); from != nil {
		decoded, err := from.NewDecoder().Bytes(data)
		if err != nil {
			return "", refuse(name, "This text cannot be decoded: %s. Save it as UTF-8.", err)
		}
		data = decoded
	}
	if hasZeroByte(data) {
		return "", refuse(name, "This is not a text file. Save it as plain text.")
	}
	return normalise(string(data)), nil
}

// refuseOtherFormats returns a fault that names the format of a document or a picture, and nil for anything else.
func refuseOtherFormats(name string, data []byte) error {
	if isZip(data) {
		return refuse(name, "This is %s, which Warden does not read here. Save it as plain text.",
			cmp.Or(formatOfZip(data), "a workbook"))
	}
	for signature, format := range otherFormats {
		if bytes.HasPrefix(data, []byte(signature)) {
			return refuse(name, "This is %s, which Warden does not read. "+
				"Save it as plain text, or a spreadsheet as .xlsx or .csv.", format)
		}
	}
	return nil
}

func hasZeroByte(data []byte) bool { return bytes.IndexByte(data, 0) >= 0 }

var plainSpacing = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\u2028", "\n", // line ends
	"\u00a0", " ", "\u202f", " ", // spaces that do not break
	byteOrderMark, "", "\u200b", "", "\x1a", "", // marks that do not show
)

// normalise gives text plain line ends and spaces, and composes its accents.
func normalise(text string) string { return norm.NFC.String(plainSpacing.Replace(text)) }

// guessEncoding returns nil for UTF-8. It knows UTF-16 by its byte-order mark, or else by the zero in one half
// of its first character.
func guessEncoding(data []byte) encoding.Encoding {
	if len(data) >= 2 {
		switch first, second := data[0], data[1]; {
		case first == 0xff && second == 0xfe, first != 0 && second == 0:
			return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
		case first == 0xfe && second == 0xff, first == 0 && second != 0:
			return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
		}
	}
	if utf8.Valid(data) {
		return nil
	}
	return charmap.Windows1252
}
