package paper

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
)

func TestAMapIsShrunkToItsPageAndASmallGridIsEnlarged(t *testing.T) {
	mapOf := func(class string, pixels int) string {
		const format = `<svg viewBox="0 0 1000 1400"><svg width="1000" class=%q viewBox="0 0 %d 1500"></svg></svg>`
		return fmt.Sprintf(format, class, pixels)
	}
	for _, c := range []struct {
		what, page string
		pages      int
	}{
		{"a tall map under a heading", "<h1>Report</h1><p>May</p><h2>Map</h2>" + mapOf("", 2000), 1},
		{"one under most of a page of text", strings.Repeat("<p>News.</p>", 30) + mapOf("", 2000), 2},
		{"a grid that can be read", mapOf("cells", 1000), 1},
		{"one that cannot", mapOf("cells", 2000), 3},
	} {
		data, err := PDF(c.page)
		if pages := bytes.Count(data, []byte("/Type /Page\n")); err != nil || pages != c.pages {
			t.Errorf("%s takes %d pages, and should take %d: %v", c.what, pages, c.pages, err)
		}
	}
}
