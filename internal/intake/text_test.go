package intake

import (
	"strings"
	"testing"
)

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":              "Mü a\nb",
		"byte-order mark":    "\xef\xbb\xbfMü a\r\nb",
		"Windows-1252":       "M\xfc\xa0a\rb",
		"decomposed":         "Mu\u0308\u00a0a\nb",
		"UTF-16":             "\xff\xfeM\x00\xfc\x00 \x00a\x00\r\x00\n\x00b\x00",
		"UTF-16, big-endian": "\x00M\x00\xfc\x00 \x00a\x00\n\x00b",
	} {
		if got, err := Text(name, []byte(data)); got != "Mü a\nb" {
			t.Errorf("%s gives %q, %v", name, got, err)
		}
	}
}

func TestATextIsJudgedWholeAndByItsOwnBytes(t *testing.T) {
	padding := strings.Repeat("a", 2000)
	for data, want := range map[string]string{
		padding + "Mü":                   padding + "Mü",
		"# <meta charset=koi8-r>\nMü":    "# <meta charset=koi8-r>\nMü",
		"# <meta charset=koi8-r>\nM\xfc": "# <meta charset=koi8-r>\nMü",
		"M\x00\xfc\x00":                  "Mü",
		"":                               "",
	} {
		if got, err := Text("t", []byte(data)); got != want || err != nil {
			t.Errorf("%.40q gives %.40q, %v", data, got, err)
		}
	}
}

func TestOtherFilesAreRefusedByName(t *testing.T) {
	for data, want := range map[string]string{
		"PK\x03\x04..":        "Word",
		"%PDF-1.7":            "PDF",
		`{\rtf1 b1 scout}`:    "rich-text",
		"\x89PNG\r\n\x00\x00": "a picture",
		"ab\x00\x00":          "not a text",
	} {
		if _, err := Orders("blue.txt", []byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", data, err)
		}
	}
	big := strings.NewReader(strings.Repeat("x", LargestOrders+1))
	if _, err := ReadAll("big.txt", big, LargestOrders); err == nil {
		t.Error("a file over the limit was read")
	}
}
