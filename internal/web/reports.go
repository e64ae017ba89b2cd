package web

import (
	"cmp"
	"errors"
	"html/template"
	"net/http"
	"strconv"

	"warden/engine"
	"warden/internal/campaign"
	"warden/internal/fault"
	"warden/internal/paper"
)

// reports lists all that the reader may read, the latest turn first.
func (v *visit) reports() {
	from, err := strconv.Atoi(v.r.FormValue("from"))
	if err != nil {
		from = -1
	}
	v.render("reports", "", must(v.read().Archive(v.reader, from)))
}

type reportPage struct {
	*campaign.IssuedReport
	Body template.HTML
	// Previous and Next are the numbers of the reports on either side of it, or 0.
	Previous, Next int
}

// earlierReport shows one of the reader's reports within the frame. The referee may name any reader.
func (v *visit) earlierReport() {
	reader := v.reader
	if v.isReferee() {
		reader = cmp.Or(v.r.FormValue("for"), reader)
	}
	number, _ := strconv.Atoi(v.r.FormValue("number")) // no report has the number 0
	issued, err := v.read().IssuedReport(reader, number)
	if errors.Is(err, campaign.ErrNoSuchFile) {
		panic(&refusal{http.StatusNotFound, "There is no such report. The referee may have withdrawn it."})
	}
	fault.Check(err)
	page := reportPage{IssuedReport: issued, Body: paper.PastBody(issued.Markup), Previous: number - 1}
	if reader == engine.Referee {
		page.Body = v.rewordedReport(page.Body)
	}
	if number < issued.Last {
		page.Next = number + 1
	}
	v.render("report", "", page)
}
