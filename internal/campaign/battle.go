package campaign

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/pack"
	"warden/internal/referee"
	"warden/internal/report"
)

// WaitingBattle is what the referee is shown of a battle that has no result yet.
type WaitingBattle struct {
	// Strengths has a line for each side.
	Strengths []string
	// Pack is the page of the whole, and Sides has each side's own. A spreadsheet stands beside each page.
	Pack  *Report
	Sides []SidesSheet
	// Unaware says which commanders have yet to hear of it, and so have no sheet. It is empty if there are none.
	Unaware string
	// Layout tells its plan from any other of the place.
	Layout int
	// LossInBases names a field that can be given in bases. It is empty if the club has no scale.
	LossInBases string
	// Odds is nil if dice cannot settle it.
	Odds *referee.Odds
	// IsLastToSettle tells whether leaving it to the dice would make [Campaign.AwaitsOnlyDice] true.
	IsLastToSettle bool

	truth *view.View
	sheet *pack.Sheet
}

// Plan draws its table, with all the forces.
func (b *WaitingBattle) Plan() template.HTML { return pack.Plan(b.truth, b.sheet) }

// SidesSheet is the page that the referee has for one side.
type SidesSheet struct {
	Reader string
	Page   Report
}

// waitingBattle gives nil for a question that is of no battle block.
func (c *Campaign) waitingBattle(q view.Question) *WaitingBattle {
	truth := c.game.Truth()
	sheets := pack.SheetsOf(truth, q)
	if len(sheets) == 0 {
		return nil
	}
	own := sheets[0]
	reckon := func() *referee.Odds { return referee.OddsOf(truth, own) }
	battle := &WaitingBattle{
		Strengths:      pack.Strengths(truth, own),
		Pack:           c.packOf(q, c.head().id),
		Layout:         own.Field.Layout,
		Odds:           c.rulesCache.oddsFor(oddsKey{c.head().setup, c.head().game, q.ID}, reckon),
		IsLastToSettle: len(c.game.Pending().Questions) == 1 && c.answersAreLeftToRules(),
		truth:          truth,
		sheet:          own,
	}
	for _, sheet := range sheets[1:] {
		if page, found := lastPage(c.reportsFor(engine.Referee), sheet.FileName()); found {
			battle.Sides = append(battle.Sides, SidesSheet{report.NameOf(truth, sheet.Side, view.Side), page})
		}
	}
	if own.HasBases() && len(own.Losses) > 0 {
		battle.LossInBases = own.Losses[0]
	}
	var unaware []string
	for _, id := range own.Unaware {
		unaware = append(unaware, report.NameOf(truth, id, view.Commander))
	}
	if unaware != nil {
		battle.Unaware = "Word of it has yet to reach " + english.Series(unaware, "and") +
			". Hand the side's sheet to whoever is to play those forces."
	}
	return battle
}

// AwaitsOnlyDice reports whether no question waits, and a run would use no answer that a person has given.
func (c *Campaign) AwaitsOnlyDice() bool {
	return len(c.game.Pending().Questions) == 0 && c.answersAreLeftToRules()
}

func (c *Campaign) answersAreLeftToRules() bool {
	return !slices.ContainsFunc(c.game.Pending().Answered, func(q view.Question) bool {
		e := answerEntryOf(c.standing(), q)
		return e == nil || !e.input.Answer.Auto
	})
}

// OwnBattle is what a commander is shown of a battle that has no result yet.
type OwnBattle struct {
	Heading   string
	Plan      template.HTML
	Strengths []string
	// Page is his sheet, beside which is a spreadsheet. It is nil if he has been issued none.
	Page *Report
}

func (c *Campaign) battlesOf(v *view.View) (all []OwnBattle) {
	for _, sheet := range pack.Sheets(v) {
		all = append(all, OwnBattle{
			Heading:   sheet.Heading,
			Plan:      pack.Plan(v, sheet),
			Strengths: pack.Strengths(v, sheet),
			Page:      lastPageOrNil(c.Files(idOf(v)), sheet.FileName()),
		})
	}
	return all
}

// Redraw gives the place of a battle that waits another plan of the table, and issues new sheets. The battle is found
// by its form or, if that is nil, by its key.
func (c *Campaign) Redraw(key string, form *FromForm) (q view.Question, err error) {
	defer fault.Catch(&err)
	q, err = c.questionMeant(key, form)
	if err != nil {
		return q, err
	}
	sheets := pack.SheetsOf(c.game.Truth(), q)
	if len(sheets) == 0 {
		fault.Raise("%s has no plan, because these rules have no battle block for it.", q.Key)
	}
	if slices.ContainsFunc(c.game.Pending().Answered, func(other view.Question) bool { return other.ID == q.ID }) {
		fault.Raise("%s has its result already, so it needs no other plan.", q.Key)
	}
	field := sheets[0].Field
	next := engine.Setting{Name: "places." + field.Place + ".table_layout", Value: strconv.Itoa(field.Layout + 1)}
	edit := engine.Edit{Set: []engine.Setting{next}, Why: "Another plan of the table."}
	c.apply(editEntry, input{Input: engine.Input{Edit: &edit}})
	if now := pack.SheetsOf(c.game.Truth(), q); len(now) > 0 && now[0].Field.Layout == field.Layout {
		fault.Raise("The plan cannot be changed, because these rules have a table_layout of their own. Rename that.")
	}
	return q, nil
}

// warnOfBareLosses is for an answer that is typed. The slip asks for bases, and a number alone does not mean those.
func (c *Campaign) warnOfBareLosses(q view.Question, answer engine.Answer) {
	sheets := pack.SheetsOf(c.game.Truth(), q)
	if len(sheets) == 0 || !sheets[0].HasBases() {
		return
	}
	fields, _ := c.game.AnswerFields(q.ID, answer.Fields) // a fault is reported when the answer is given
	for _, field := range fields {
		_, id, _ := strings.Cut(field.Name, ".")
		lost, notANumber := strconv.Atoi(field.Default)
		if sheets[0].IsLoss(field.Name) && sheets[0].BasesOf(id) > 0 && notANumber == nil && lost > 0 {
			c.warn("A number alone is read in %ss. If you meant bases, answer again with the word, as in \"%s=%s\".",
				sheets[0].CountedIn, field.Name, english.Counted(lost, "base"))
			return
		}
	}
}
