// Package decoding is the one place where bytes become text.
package decoding

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/unicode/norm"
)

// ByteOrderMark may begin a file, to say which form of Unicode it is in.
const ByteOrderMark = "\ufeff"

// Text decodes UTF-8, UTF-16 or Windows-1252, or else the character set that a mail or a page has declared for the
// bytes. declared may be "". The result is as [Normalise] gives it.
func Text(data []byte, declared string) string { return Normalise(AsWritten(data, declared)) }

// AsWritten is [Text] without [Normalise].
func AsWritten(data []byte, declared string) string {
	decoded, _ := encodingOf(data, declared).NewDecoder().Bytes(data) // it replaces what it cannot read
	return string(decoded)
}

func encodingOf(data []byte, declared string) encoding.Encoding {
	if _, known := charset.Lookup(declared); known == "" || known == "replacement" {
		// A mail may declare what no browser reads, such as a code page of DOS.
		if registered, _ := ianaindex.MIME.Encoding(declared); registered != nil {
			return registered
		}
		declared = ""
	}
	from, _, _ := charset.DetermineEncoding(data, "text/plain; charset="+labelFor(data, declared))
	return from
}

// labelFor returns the character set to give the library, which only a byte-order mark overrules. There is always
// one, since without it the library would judge by the first 1,024 bytes, and obey a <meta> tag quoted in any text.
func labelFor(data []byte, declared string) string {
	_, known := charset.Lookup(declared)
	isDefault := known == "utf-8" || strings.EqualFold(declared, "us-ascii") // which programs declare without looking
	// The library cannot tell UTF-16 that has no byte-order mark. Half of its first letter is zero.
	switch zeroAt := bytes.IndexByte(data[:min(len(data), 2)], 0); {
	case zeroAt == 0:
		return "utf-16be"
	case zeroAt == 1:
		return "utf-16le"
	case known != "" && !isDefault:
		return known
	case utf8.Valid(data):
		return "utf-8"
	}
	return "windows-1252"
}

// DeclaredByPage returns the character set that the <meta> tag of some HTML gives. A page that is valid UTF-8 has been
// saved as that, whatever its tag still says.
func DeclaredByPage(data []byte) string {
	if utf8.Valid(data) {
		return ""
	}
	_, declared, _ := charset.DetermineEncoding(data, "")
	return declared
}

// Stream decodes what always declares its character set: XML, or a word in the header of a mail.
func Stream(declared string, r io.Reader) (io.Reader, error) {
	return charset.NewReaderLabel(declared, r)
}

var plainSpacing = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\u2028", "\n", // line ends
	"\u00a0", " ", "\u202f", " ", // spaces that do not break
	ByteOrderMark, "", "\u200b", "", "\x1a", "", // marks that do not show
)

// Normalise gives text "\n" line ends and ordinary spaces, and composes its accents.
func Normalise(text string) string { return norm.NFC.String(plainSpacing.Replace(text)) }

// EncodedLike gives the bytes of a text that has been made from a file's. If that was read as Windows-1252, and the
// text can be written so, it is. Then what has not been changed keeps its bytes, even if they are really of another
// code page. Otherwise isSame is false.
func EncodedLike(original []byte, text string) (data []byte, isSame bool) {
	isMarked := strings.HasPrefix(AsWritten(original, ""), ByteOrderMark)
	if isMarked || labelFor(original, "") != "windows-1252" {
		return nil, false
	}
	data, err := charmap.Windows1252.NewEncoder().Bytes([]byte(text))
	return data, err == nil && AsWritten(data, "") == text
}
