package campaign

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/store"
)

// pictureMark stands in the store for the scenario's picture, which would otherwise be there once for each map.
const pictureMark = "\x00"

// pictureOf returns the scenario's picture as a page holds it, or "" if it has none.
func pictureOf(v *view.View) string { return v.Global("picture").Get("jpeg").Text() }

// picture is pictureOf for the campaign. An amendment never changes it.
func (c *Campaign) picture() string { return pictureOf(c.inForce().Scenario.Map()) }

// packReport makes a content of a report's text.
func packReport(text, picture string) store.Content {
	if picture != "" {
		text = strings.ReplaceAll(text, picture, pictureMark)
	}
	return store.Pack([]byte(text))
}

// contentOf returns a report as the store holds it. A history that the store lacks is
// made, and a report that is damaged is taken from its file if that is as it was issued.
func (c *Campaign) contentOf(r Report) (store.Content, error) {
	content, err := c.content(r.content)
	if err == nil {
		return content, nil
	}
	if r.deferred {
		return c.makeHistory(r)
	}
	if onDisk, isSame := c.fromFile(r); isSame {
		c.warnOfDamage("The record's copy of "+r.Path, err)
		return onDisk, nil
	}
	return store.Content{}, errors.New(c.describeDamage("The record's copy of "+r.Path, err))
}

// fromFile packs the file of a report, and reports whether that is just what was issued.
func (c *Campaign) fromFile(r Report) (content store.Content, isSame bool) {
	text, err := os.ReadFile(c.Path(r.Path))
	content = packReport(string(text), c.picture())
	return content, err == nil && content.Key == r.content
}

// writeReport undoes packReport, a piece at a time.
func (c *Campaign) writeReport(w io.Writer, content store.Content) error {
	if picture := c.picture(); picture != "" {
		w = pictureWriter{to: w, picture: []byte(picture)}
	}
	_, err := content.WriteTo(w)
	return err
}

// pictureWriter puts a picture in the place of each pictureMark.
type pictureWriter struct {
	to      io.Writer
	picture []byte
}

func (p pictureWriter) Write(data []byte) (int, error) {
	_, err := p.to.Write(bytes.ReplaceAll(data, []byte(pictureMark), p.picture))
	return len(data), err
}

// textOf returns the text of a report.
func (c *Campaign) textOf(r Report) (string, error) {
	content, err := c.contentOf(r)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = c.writeReport(&text, content)
	return text.String(), err
}

// unpack is textOf, and raises its error.
func (c *Campaign) unpack(r Report) string { return fault.Must(c.textOf(r)) }

// describeDamage says that something cannot be read from the store, which has given an error, and what to do.
func (c *Campaign) describeDamage(what string, err error) string {
	if errors.Is(err, store.ErrLost) {
		return what + " " + err.Error() + "."
	}
	return what + " " + err.Error() + ". " + cureFor(c.Dir)
}

// warnOfDamage is for what play can go on without.
func (c *Campaign) warnOfDamage(what string, err error) {
	c.warnOnce("%s", c.describeDamage(what, err))
}
