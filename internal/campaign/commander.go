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
	// WithReport asks for his last report, and for the battles that wait.
	WithReport bool
}

// Correspondence is what a commander has been sent, and what is wanted from
// him. It comes from his view and his issued files, so all of it may be shown to him.
type Correspondence struct {
	// OrdersTurn is, in words, the turn for which he can give orders now. It is empty if he cannot.
	OrdersTurn string
	// Forms has one for each question that he is asked.
	Forms []QuestionForm
	// StoredAnswers is those that he has given, and that he may change for all he knows.
	StoredAnswers []GivenAnswer
	// Battles has his sheet for each that waits for its result.
	Battles []OwnBattle
	// Page is his last report as it was issued, or empty. Between reports, his view may hold what has yet to reach him.
	Page string
	// PageIsDamaged tells whether he has a report, and it cannot be read from the store.
	PageIsDamaged bool
}

// Correspondence tells where things stand for one commander.
func (c *Campaign) Correspondence(request CorrespondenceRequest) (his *Correspondence, err error) {
	defer fault.Catch(&err)
	v := c.view(request.Commander)
	pending := v.Pending()
	his = &Correspondence{}
	if pending.OrdersOpen {
		his.OrdersTurn = report.Turn(v, pending.OrdersTurn)
	}
	for _, q := range pending.Questions {
		his.Forms = append(his.Forms, c.formOf(v, q, request.Begun))
	}
	if request.WithReport {
		his.Battles = c.battlesOf(v)
	}
	his.StoredAnswers = c.storedAnswersOf(v, request.Begun)
	if last, found := lastPage(c.Files(idOf(v)), reportName); found && request.WithReport {
		page, unreadable := c.textOf(last)
		his.Page = page
		his.PageIsDamaged = unreadable != nil
	}
	return his, nil
}

// View returns what a commander knows. It changes as the campaign does.
func (c *Campaign) View(commander string) (*view.View, error) { return c.game.View(commander) }
