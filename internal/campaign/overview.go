package campaign

import (
	"slices"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/drawing"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/referee"
	"warden/internal/report"
)

// OverviewRequest says how much of an [Overview] is wanted.
type OverviewRequest struct {
	// Begun is an answer that is being filled in, or zero.
	Begun   PartAnswer
	WithMap bool
}

// Overview is the situation, with all that a referee wants to hand as he acts on it.
type Overview struct {
	*Situation
	// Receipts has one for each of the Senders who has a sheet stored, by his id.
	Receipts map[string]*report.Receipt
	// Forms has one for each of the Questions.
	Forms []QuestionForm
	// StoredAnswers has one for each of the Answered.
	StoredAnswers []GivenAnswer
	// Disagreements is those with its table games, if it HasTableGames.
	Disagreements []Disagreement
	HasTableGames bool
	// Rolls is those for which real dice can be entered. The type of each is what rolls it.
	Rolls []view.Field
	// Handouts is the latest page of each that the ruleset has.
	Handouts []Handout
	// Happenings is what happened last.
	Happenings []string
	Sides      []referee.Side
	// Map is the true one. It is nil if it was not asked for, or cannot be drawn.
	Map *drawing.Map
}

// Handout is a page that a ruleset has for printing.
type Handout struct {
	Name string // as the ruleset declares it
	Page Report
}

// Overview gathers all that is on the referee's desk.
func (c *Campaign) Overview(request OverviewRequest) (o *Overview, err error) {
	defer fault.Catch(&err)
	o = &Overview{
		Situation:     c.situation(),
		Receipts:      map[string]*report.Receipt{},
		Rolls:         c.rolls(),
		Disagreements: c.Disagreements(),
		HasTableGames: tableGameDirs(c.Dir) != nil,
		Handouts:      c.handouts(),
		Happenings:    referee.Account(c.game, c.lastWorking()),
		Sides:         referee.Sides(c.game),
	}
	for _, sender := range o.Senders {
		v := c.view(sender.ID)
		if sheet := v.Sheet(); sheet != nil {
			o.Receipts[sender.ID] = report.NewReceipt(v, sheet, nil)
		}
	}
	for _, q := range o.Questions {
		o.Forms = append(o.Forms, c.refereesForm(q, request.Begun))
	}
	o.StoredAnswers = c.storedAnswers(request.Begun)
	if request.WithMap {
		o.Map = referee.Map(c.game)
	}
	return o, nil
}

func (c *Campaign) handouts() (all []Handout) {
	files := c.reportsFor(engine.Referee)
	for _, block := range outline.All(c.inForce().Rules.Outline(), "handout") {
		if page, found := lastPage(files, outline.Name(block)); found {
			all = append(all, Handout{Name: outline.Name(block), Page: page})
		}
	}
	return all
}

// lastWorking returns the working of the latest standing entry that has any.
func (c *Campaign) lastWorking() []engine.Entry {
	for _, e := range slices.Backward(c.standing()) {
		if working := c.workingOf(e); len(working) > 0 {
			return working
		}
	}
	return nil
}
