package intake

import (
	"bytes"
	"strings"

	"warden/internal/decoding"
)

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
	text := decoding.Text(data, declared)
	if strings.ContainsRune(text, 0) {
		return "", refuse(name, "This is not a text file. Save it as plain text.")
	}
	return text, nil
}

// refuseOtherFormats returns a fault that names the format of a document or a picture, and nil for anything else.
func refuseOtherFormats(name string, data []byte) error {
	if isZip(data) {
		return refuse(name, "This is %s, which Warden does not read here. Save it as plain text.",
			formatOfZip(data))
	}
	for signature, format := range otherFormats {
		if bytes.HasPrefix(data, []byte(signature)) {
			return refuse(name, "This is %s, which Warden does not read. "+
				"Save it as plain text, or a spreadsheet as .xlsx or .csv.", format)
		}
	}
	return nil
}
