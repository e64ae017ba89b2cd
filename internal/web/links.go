package web

import (
	"strings"

	"warden/engine"
	"warden/internal/campaign"
)

// timelessStamp is taken on a revocation at any time. The page of links once had it on every form.
const timelessStamp = "links"

type linksPage struct {
	Links []link
	Local bool // whether they work on this computer only
}

type link struct{ ID, Name, URL string }

func (v *visit) linksPage() {
	isIn := func(host string) bool { return strings.Contains(v.URL, "//"+host) }
	page := linksPage{Local: isIn("127.") || isIn("localhost") || isIn("[::1]")}
	for _, given := range must(v.read().Links()) {
		l := link{ID: given.Reader, Name: given.Name, URL: v.link(given.Reader, given.Secret)}
		if given.Reader == engine.Referee {
			l.Name = "The referee (never send this)"
		}
		page.Links = append(page.Links, l)
	}
	v.render("links", v.read().LinksStamp(), page)
}

func (v *visit) revoke() {
	var secrets map[string]string
	stamp := (*campaign.Campaign).LinksStamp
	if v.posted("stamp") == timelessStamp {
		stamp = func(*campaign.Campaign) string { return timelessStamp }
	}
	done := v.changeIfFresh(stamp, func(c *campaign.Campaign) (err error) {
		secrets, err = c.Revoke(v.posted("reader"))
		return err
	})
	if !done {
		v.linksPage()
		return
	}
	v.secret = secrets[engine.Referee] // he may have revoked his own
	v.notify("The old link no longer works. The new one is below.")
	v.goTo("links")
}
