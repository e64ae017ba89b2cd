package web

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"sync"

	"warden/internal/campaign"
	"warden/internal/fault"
)

// This file makes a repeated form harmless, whether it comes of a double click, a lost reply or the Back button.
//
// Equal forms of one link wait for each other, and each that is carried out is remembered. If it comes again while all
// stands as it left it, it gets the first one's answer. If not, it may be meant afresh, as when a player goes back to
// his earlier orders. Then it is tried, and gets the first one's answer only if it is refused.

// mostRemembered is how many forms are remembered of one link. An older one is still refused if it is stale.
const mostRemembered = 200

const (
	alreadyDone = "That was already done"
	lateRepeat  = alreadyDone + ", and the campaign has moved on since. So nothing has been stored a second time."
)

// deed is how a form has left a campaign. The zero value is for one that no stamp can tell of, which stands until its
// link does something else.
type deed struct {
	stamp       string // as stampOfConcern gives it
	ordersStamp string // a commander's; empty for the referee
	wasIdle     bool   // whether the campaign is as it was before
}

// wholeStamp changes with anything that is done to a campaign.
func wholeStamp(c *campaign.Campaign) string { return c.ExactStamp() + " " + c.LinksStamp() }

// stampOfConcern changes with whatever could give the reader cause to send his form again.
// A commander's changes with nothing that is hidden from him, since he is told whether it has.
func (v *visit) stampOfConcern(c *campaign.Campaign) string {
	if !v.isReferee() {
		return c.SeatStamp(v.reader)
	}
	if commander := v.posted("commander"); commander != "" {
		return c.Stamp() + " " + c.SeatStamp(commander)
	}
	return wholeStamp(c)
}

// deedOn describes a campaign that has just been committed. before is the wholeStamp that it had.
func (v *visit) deedOn(c *campaign.Campaign, before string) *deed {
	d := &deed{stamp: v.stampOfConcern(c), wasIdle: wholeStamp(c) == before}
	if !v.isReferee() {
		d.ordersStamp = must(c.OrdersStamp(v.reader))
	}
	return d
}

// outcome is what has come of a form that was carried out. It never changes.
type outcome struct {
	deed
	form     string // its digest
	endsLink bool   // whether it has revoked the link that it was sent by
	address  string // where it led, or empty if it was answered with a page
	notices  []string
	page     *heldAnswer // nil if it led somewhere, or its link has done something else since
}

// repeats remembers what each link has done. The zero value is empty.
type repeats struct {
	underWay queues // by a form's digest

	lock     sync.Mutex
	outcomes map[string][]outcome // by secret, the latest last
}

// find returns what came of a form, or nil, and whether it is the last that its link has had carried out.
func (r *repeats) find(secret, form string) (first *outcome, isLatest bool) {
	r.lock.Lock()
	defer r.lock.Unlock()
	for i, o := range slices.Backward(r.outcomes[secret]) {
		if o.form == form {
			return &o, i == len(r.outcomes[secret])-1
		}
	}
	return nil, false
}

func (r *repeats) remember(secret string, o outcome) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if r.outcomes == nil {
		r.outcomes = map[string][]outcome{}
	}
	earlier := r.outcomes[secret]
	if len(earlier) > 0 {
		earlier[len(earlier)-1].page = nil
	}
	r.outcomes[secret] = append(earlier[max(0, len(earlier)+1-mostRemembered):], o)
}

// digestOf tells a form that has been read, with its address and its files, from every other.
func digestOf(r *http.Request) string {
	digest := sha256.New()
	_, _ = fmt.Fprintf(digest, "%q %q", r.URL.RequestURI(), r.PostForm.Encode())
	if r.MultipartForm == nil {
		return string(digest.Sum(nil))
	}
	for _, name := range slices.Sorted(maps.Keys(r.MultipartForm.File)) {
		for _, header := range r.MultipartForm.File[name] {
			_, _ = fmt.Fprintf(digest, "%q %q %d", name, header.Filename, header.Size)
			if file, err := header.Open(); err == nil { // the route will meet any error, and tell of it
				_, _ = io.Copy(digest, file)
				_ = file.Close()
			}
		}
	}
	return string(digest.Sum(nil))
}

// answerOnce serves a route, unless it is asked to do what has been done.
func (v *visit) answerOnce(route route) *heldAnswer {
	if v.r.Method != http.MethodPost {
		return v.serve(route)
	}
	secret, form := v.secret, digestOf(v.r)
	defer v.repeats.underWay.join(form)()
	first, isLatest := v.repeats.find(secret, form)
	if first != nil {
		now := v.deedNow()
		if isLatest && !first.wasIdle && (first.stamp == "" || first.stamp == now.stamp) {
			return v.answerAgain(first, "")
		}
		v.isLateRepeat = first.ordersStamp != now.ordersStamp
	}
	answer := v.serve(route)
	switch {
	case v.done != nil:
		o := outcome{deed: *v.done, form: form, endsLink: v.secret != secret, notices: v.told}
		o.address = answer.header.Get("Location")
		if o.address == "" {
			o.page = answer
		}
		v.repeats.remember(secret, o)
	case first != nil && !v.isLateRepeat && answer.status >= http.StatusBadRequest:
		return v.answerAgain(first, "This page shows how things stand now.")
	}
	return answer
}

func (v *visit) serve(route route) *heldAnswer {
	answer := v.work(route.serve)
	v.passNoticesOn(answer.header.Get("Location"))
	return answer
}

// onceField is a random value on a referee's form. It makes each showing of the form another, and lets only the
// browser that sent it repeat it. So the answer to a repeat may hold a secret that the link alone would not get.
const onceField = "once"

// newOnce gives a value for the onceField.
func newOnce() string { return rand.Text() }

// hasOnce reports whether the form has a onceField that could not be guessed.
func (v *visit) hasOnce() bool { return len(v.posted(onceField)) >= len(newOnce()) }

// answerRevoked answers a repeat of the very form by which a link was revoked, and reports whether this is one.
func (v *visit) answerRevoked() bool {
	if v.r.Method != http.MethodPost || v.guard.readForm(v.w, v.r, v.secret, largestForm) != nil || !v.hasOnce() {
		return false
	}
	w, form := v.w, digestOf(v.r)
	defer v.repeats.underWay.join(form)()
	first, _ := v.repeats.find(v.secret, form)
	if first == nil || !first.endsLink {
		return false
	}
	v.answerAgain(first, "").send(w)
	return true
}

// deedNow describes the campaign as it stands, or gives zero if it cannot be read.
func (v *visit) deedNow() (now deed) {
	defer v.close()
	_ = fault.Try(func() {
		if campaign.Exists(v.folder) {
			now = *v.deedOn(v.read(), "")
		}
	})
	return now
}

// answerAgain gives a form the answer that it had before, and says so. It adds a remark, unless that is empty.
func (v *visit) answerAgain(first *outcome, remark string) *heldAnswer {
	if first.page != nil && remark == "" {
		return first.page
	}
	address := cmp.Or(first.address, v.base())
	isOfFirst := func(n notice) bool { return slices.Contains(first.notices, n.text) }
	v.notices.take(secretIn(pathOf(address)), isOfFirst) // so that he is not told twice
	v.told = []string{alreadyDone + "."}
	if len(first.notices) > 0 {
		v.told = append([]string{alreadyDone + ": " + first.notices[0]}, first.notices[1:]...)
	}
	if remark != "" {
		v.notify(remark)
	}
	return v.serve(route{serve: func(v *visit) { http.Redirect(v.w, v.r, address, http.StatusSeeOther) }})
}
