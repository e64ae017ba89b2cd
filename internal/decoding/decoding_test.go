package decoding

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
		if got := Text([]byte(data), ""); got != "Mü a\nb" {
			t.Errorf("%s gives %q", name, got)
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
		if got := Text([]byte(data), ""); got != want {
			t.Errorf("%.40q gives %.40q", data, got)
		}
	}
}

func TestADeclaredCharacterSetIsObeyed(t *testing.T) {
	for declared, data := range map[string]string{
		"macintosh":    "M\x9f",
		"IBM850":       "M\x81",
		"cp437":        "M\x81",
		"utf-16":       "\xfe\xff\x00M\x00\xfc",
		"iso-2022-kr":  "Mü", // which the library would turn into one sign for "unreadable"
		"unknown-8bit": "M\xfc",
	} {
		if got := Text([]byte(data), declared); got != "Mü" {
			t.Errorf("%s gives %q", declared, got)
		}
	}
}
