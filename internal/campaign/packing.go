package campaign

import (
	"bytes"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"

	"warden/engine/source"
	"warden/internal/engine/scenario"
	"warden/internal/fault"
)

// pictureMark stands in the record for the scenario's picture, which would otherwise be there once for each map.
const pictureMark = "\x00"

const largestReport = 1 << 30

// pack compresses some files for the record.
func pack(files []source.File, picture *scenario.Picture) (packed [][]byte) {
	packer, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed)
	for _, file := range files {
		var body bytes.Buffer
		if picture != nil && picture.JPEG != "" {
			file.Text = strings.ReplaceAll(file.Text, picture.JPEG, pictureMark)
		}
		packer.Reset(&body)
		_, _ = io.WriteString(packer, file.Text) // a buffer takes everything
		_ = packer.Close()
		packed = append(packed, body.Bytes())
	}
	return packed
}

// unpack returns the text of a report, from the record unless it has just been issued.
func (c *Campaign) unpack(r Report) string {
	if r.packed == nil {
		c.record.one("SELECT body FROM reports WHERE path = ?", []any{r.Path}, &r.packed)
	}
	var text strings.Builder
	unpacker, err := gzip.NewReader(bytes.NewReader(r.packed))
	if err == nil {
		_, err = io.Copy(&text, io.LimitReader(unpacker, largestReport))
	}
	if err != nil {
		c.record.damaged("its copy of " + r.Path + " is not as it was saved")
	}
	if strings.Contains(text.String(), pictureMark) {
		if picture := c.setupOf(1).Scenario.Backdrop.Picture; picture != nil { // an amendment never changes the scenario
			return strings.ReplaceAll(text.String(), pictureMark, picture.JPEG)
		}
	}
	return text.String()
}

// Read returns the text of one of the files that [Campaign.Reports] lists.
func (c *Campaign) Read(r Report) (text string, err error) {
	defer fault.Catch(&err)
	return c.unpack(r), nil
}
