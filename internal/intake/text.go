package intake

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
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
func Text(name string, data []byte) (string, error) { return textIn("", name, data) }

// textIn is [Text] for bytes that may declare their character set, as a part of a mail or a page does.
func textIn(declared, name string, data []byte) (string, error) {
	if err := refuseOtherFormats(name, data); err != nil {
		return "", err
	}
	from, _, _ := charset.DetermineEncoding(data, "text/plain; charset="+labelFor(declared, data))
	decoded, err := from.NewDecoder().Bytes(data)
	if err != nil {
		return "", refuse(name, "This text cannot be decoded: %s. Save it as UTF-8.", err)
	}
	if hasZeroByte(decoded) {
		return "", refuse(name, "This is not a text file. Save it as plain text.")
	}
	return normalise(string(decoded)), nil
}

// labelFor returns the character set to give the library, which only a byte-order mark overrules. There is always
// one, since without it the library would judge by the first 1,024 bytes, and obey a <meta> tag quoted in any text.
func labelFor(declared string, data []byte) string {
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

// declaredByPage returns the character set that the <meta> tag of some HTML gives. A page that is valid UTF-8 has been
// saved as that, whatever its tag still says.
func declaredByPage(data []byte) string {
	if utf8.Valid(data) {
		return ""
	}
	_, declared, _ := charset.DetermineEncoding(data, "")
	return declared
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
