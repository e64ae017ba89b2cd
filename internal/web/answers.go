package web

import (
	"strconv"

	"warden/internal/campaign"
)

type answersPage struct {
	*campaign.PastAnswers
	Stored []campaign.GivenAnswer // those that wait for the next run
}

// answersPage shows the answers that have been given, a turn at a time.
func (v *visit) answersPage() {
	c := v.read()
	turn, err := strconv.Atoi(v.r.FormValue("turn"))
	if err != nil {
		turn = -1 // which has no answers, so the latest are shown
	}
	page := answersPage{PastAnswers: must(c.PastAnswers(turn)), Stored: must(c.StoredAnswers())}
	v.render("answers", "", page)
}
