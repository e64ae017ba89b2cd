package web

import (
	"crypto/subtle"
	"net/http"
	"strings"
	"time"

	"warden/internal/campaign"
	"warden/internal/fault"
)

// This file leads from a campaign to the club's page. No page of a campaign holds the club's link, since the campaign's
// own may be handed to another referee. But a browser that has shown the club's link is given a pass, as a cookie.
// The pass is of no use without a referee's link.

const passLasts = 400 * 24 * time.Hour // which is the most that browsers allow

// passFor gives the cookie that goes with the secret of a club's link.
func passFor(clubsSecret string) (name, value string) {
	return "warden-" + formToken("name " + clubsSecret)[:8], formToken("pass " + clubsSecret)
}

func (v *visit) givePass(clubsSecret string) {
	name, value := passFor(clubsSecret)
	http.SetCookie(v.w, &http.Cookie{ //nolint:gosec // it is secure wherever the links are
		Name:     name,
		Value:    value,
		Path:     refereePrefix,
		MaxAge:   int(passLasts.Seconds()),
		Secure:   strings.HasPrefix(v.URL, "https:"),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
	})
}

func (v *visit) hasClubsPass() bool {
	secret := v.club.Secret()
	name, value := passFor(secret)
	shown, err := v.r.Cookie(name)
	isShown := err == nil && subtle.ConstantTimeCompare([]byte(shown.Value), []byte(value)) == 1
	return v.hasClubsPages() && secret != "" && isShown
}

// mayTakeUpClub reports whether this link may be given the club's. That of a table game may not, since players see it.
func (v *visit) mayTakeUpClub() (may bool) {
	if v.hasClubsPages() && v.club.CanBeTakenUp() {
		_ = fault.Try(func() { may = campaign.Exists(v.folder) && !v.read().Progress().TableGame })
	}
	return may
}

func (v *visit) goToClub() {
	switch {
	case v.hasClubsPass():
		http.Redirect(v.w, v.r, clubPrefix+v.club.Secret()+"/", http.StatusSeeOther)
	case v.mayTakeUpClub():
		v.render("club_offer", "", newOnce())
	default:
		panic(&refusal{http.StatusNotFound, campaign.ErrNotTheClubs.Error()})
	}
}

func (v *visit) takeUpClub() {
	if !v.mayTakeUpClub() || !v.hasOnce() {
		v.goToClub()
		return
	}
	secret := must(v.club.TakeUp(v.secret))
	v.done = &deed{}
	v.givePass(secret)
	v.notify("This page is at the club's own link, which opens every campaign. Bookmark it, and give it to nobody.")
	http.Redirect(v.w, v.r, clubPrefix+secret+"/", http.StatusSeeOther)
}
