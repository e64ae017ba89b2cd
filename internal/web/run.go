package web

import (
	"html/template"
	"maps"
	"net/url"
	"slices"
	"strings"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/drawing"
	"warden/internal/english"
)

// run previews a run, or makes it. One that has been previewed is refused if so much as an order has changed since.
func (v *visit) run() {
	form := v.r.PostForm
	request := campaign.RunRequest{
		Run: engine.Run{
			Force:    form.Has("force"),
			Auto:     form.Has("auto"),
			Deputies: form["deputy"],
			Rolls:    slices.Collect(strings.FieldsSeq(form.Get("rolls"))),
		},
		Turns: 1,
		Reuse: form.Has("reuse"),
	}
	switch v.posted("do") {
	case "preview":
		v.preview(request)
	case "publish":
		done := v.publish((*campaign.Campaign).ExactStamp, request)
		if v.wasStale() {
			v.problem = "The campaign has moved on since that preview: perhaps someone has changed his orders. " +
				"Nothing has been published. Preview it again."
		}
		v.goHome(done)
	default:
		v.goHome(v.publish((*campaign.Campaign).Stamp, request))
	}
}

// publish makes a run, unless the form was made under another stamp, and reports whether it has.
func (v *visit) publish(stamp func(*campaign.Campaign) string, request campaign.RunRequest) (done bool) {
	return v.changeIfFresh(stamp, func(c *campaign.Campaign) error {
		result, err := c.Run(request)
		switch {
		case err != nil:
			return err
		case result.Stretches == 0:
			v.notify("Nothing has moved, because orders or answers are still awaited.")
		case !result.TableGame:
			v.notify("Published. The commanders can read any new reports by their links.")
		}
		return nil
	})
}

type previewPage struct {
	*campaign.Preview
	Sent     url.Values // the inputs to send again, to publish it
	Warnings []string
	Awaited  []string
	Figure   template.HTML
}

func (v *visit) preview(request campaign.RunRequest) {
	c := v.read()
	preview, err := c.Preview(campaign.PreviewRequest{RunRequest: request, WithMap: true})
	if err != nil {
		v.refuse(err)
		v.refereeHome()
		return
	}
	page := previewPage{
		Preview:  preview,
		Sent:     maps.Clone(v.r.PostForm),
		Warnings: c.Warnings,
		Figure:   figure(preview.Map, drawing.Framing{}),
	}
	for _, name := range []string{"token", "stamp", "do"} {
		page.Sent.Del(name)
	}
	for _, commander := range preview.Owing {
		page.Awaited = append(page.Awaited, english.Capital(commander.Describe(commander.Name, preview.OrdersTurn)))
	}
	for _, q := range preview.Questions {
		page.Awaited = append(page.Awaited, q.Heading)
	}
	v.renderIn(refereeFrame(preview.Progress), "preview", c.ExactStamp(), page)
}
