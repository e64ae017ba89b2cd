package campaign

import (
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/report"
)

// CorrespondenceRequest says whose [Correspondence] is wanted.
type CorrespondenceRequest struct {
	Commander string
	// Begun is an answer that he is filling in, or zero.
	Begun PartAnswer
	// WithReport asks for his last report, and those that go with it.
	WithReport bool
}

// Correspondence is what a commander has been sent, and what is wanted from
// him. It comes from his view and his issued files, so all of it may be shown to him.
type Correspondence struct {
	// OrdersTurn is, in words, the turn for which he can give orders now. It is empty if he cannot.
	OrdersTurn string
	// Owes tells whether his orders for it are missing, unclear or in error.
	Owes bool
	// Forms has one for each question that he is asked.
	Forms []QuestionForm
	// Page is his last report as it was issued, or empty. Between reports, his view may hold what has yet to reach him.
	Page string
	// Earlier is the other pages since the one that called for his last orders. Each has news of its own.
	Earlier []Report
}

// Correspondence tells where things stand for one commander.
func (c *Campaign) Correspondence(request CorrespondenceRequest) (his *Correspondence, err error) {
	defer fault.Catch(&err)
	v := c.view(request.Commander)
	pending := v.Pending()
	his = &Correspondence{Owes: len(pending.Owing) > 0}
	if pending.OrdersOpen {
		his.OrdersTurn = report.Turn(v, pending.OrdersTurn)
	}
	for _, q := range pending.Questions {
		his.Forms = append(his.Forms, c.formOf(v, q, request.Begun))
	}
	files := c.Files(idOf(v))
	if last, found := lastPage(files, reportName); found && request.WithReport {
		his.Page = c.unpack(last)
		his.Earlier = sinceLastOrders(files, last)
	}
	return his, nil
}

// sinceLastOrders lists the pages between the last and the one that called for the orders of the turn before.
func sinceLastOrders(files []Report, last Report) (pages []Report) {
	for _, r := range files {
		calledForOrders := r.Name() == reportName+".html"
		isSince := r.Turn == last.Turn || r.Turn == last.Turn-1 && !calledForOrders
		if isSince && r.IsPage() && r.Path != last.Path {
			pages = append(pages, r)
		}
	}
	return pages
}

// View returns what a commander knows. It changes as the campaign does.
func (c *Campaign) View(commander string) (*view.View, error) { return c.game.View(commander) }
