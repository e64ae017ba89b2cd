package intake

import (
	"strings"
	"testing"
)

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
