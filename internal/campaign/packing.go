package campaign

import (
	"bytes"
	"cmp"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"

	"warden/engine/source"
	"warden/engine/view"
)

// pictureMark stands in the store for the scenario's picture, which would otherwise be there once for each map.
const pictureMark = "\x00"

// largestReport is the most bytes that are unpacked of one report, since a damaged store may give any number.
const largestReport = 1 << 30

// pictureOf returns the scenario's picture as a page holds it, or "" if it has none.
func pictureOf(v *view.View) string { return v.Global("picture").Get("jpeg").Text() }

// pack compresses each of some files for the store.
func pack(files []source.File, picture string) (packed [][]byte) {
	packer, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed)
	for _, file := range files {
		if picture != "" {
			file.Text = strings.ReplaceAll(file.Text, picture, pictureMark)
		}
		var body bytes.Buffer
		packer.Reset(&body)
		_, _ = io.WriteString(packer, file.Text) // a buffer takes everything
		_ = packer.Close()
		packed = append(packed, body.Bytes())
	}
	return packed
}

// unpack returns the text of a report, from the store unless it has just been issued.
func (c *Campaign) unpack(r Report) string {
	if r.packed == nil {
		c.store.one("SELECT body FROM reports WHERE path = ?", []any{r.Path}, &r.packed)
	}
	var text strings.Builder
	unpacker, err := gzip.NewReader(bytes.NewReader(r.packed))
	if err == nil {
		_, err = io.Copy(&text, io.LimitReader(unpacker, largestReport))
	}
	if err != nil {
		c.store.damaged("its copy of " + r.Path + " is not as it was saved")
	}
	if !strings.Contains(text.String(), pictureMark) {
		return text.String()
	}
	picture := pictureOf(c.setupOf(1).Scenario.Map()) // an amendment never changes the scenario
	return strings.ReplaceAll(text.String(), pictureMark, cmp.Or(picture, pictureMark))
}
