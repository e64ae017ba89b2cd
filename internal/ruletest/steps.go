package ruletest

import (
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/report"
	"warden/internal/viewing"
)

// take carries out one step of a case.
func (t *trial) take(step *engine.Node) {
	defer fault.Locate(&step.Where)
	switch step.Name {
	case "orders":
		t.orders(outline.Name(step), outline.Key(step, "text"), step)
	case "run":
		t.run(step)
	case "answer":
		refusal := t.answer(outline.Name(step), t.Text(step, "fields"))
		t.expectError(step, "refused", refusal)
	case "table":
		t.table(step)
	case "edit":
		t.edit(step)
	case "expect":
		t.expect(step)
	}
}

// orders hands in a sheet. step is the block that says what should come of it, or nil if it should just be taken.
func (t *trial) orders(commander string, text, step *engine.Node) {
	defer fault.Locate(&text.Where)
	orders := &engine.Orders{Commander: commander, Text: strings.Join(t.TextsOf(text), "\n")}
	if err := t.apply(engine.Input{Orders: orders}); err != nil {
		t.expectError(step, "refused", err)
		return
	}
	v := fault.Must(t.game.View(commander))
	offered := viewing.Offered(v.Sheet())
	if offered != nil && outline.Key(step, "refused") == nil {
		fault.Check(t.apply(engine.Input{Orders: &engine.Orders{Commander: commander, Add: true, Confirm: offered}}))
	}
	sheet := v.Sheet()
	t.expectRemarks(step, sheet.Remarks)
	receipt := document{content: report.NewReceipt(v, sheet, nil), shape: (*shapes).receipt, trial: t}
	t.expectValues(outline.Key(step, "receipt"), receipt)
}

// expectRemarks checks the refusals and the warnings of a sheet. A doubt satisfies a step that expects a warning, and
// fails none, so that a case does not depend on how sure Warden is of its words.
func (t *trial) expectRemarks(step *engine.Node, remarks []view.Remark) {
	var refusals, warnings []string
	expectsWarning := outline.Key(step, "warns") != nil
	for _, remark := range remarks {
		isDoubt := remark.Reading != ""
		if remark.Severity == "error" {
			refusals = append(refusals, remark.Message)
		}
		if isDoubt && expectsWarning || !isDoubt && remark.Severity == "warning" {
			warnings = append(warnings, remark.Message)
		}
	}
	t.expectMessages(step, "refused", refusals)
	t.expectMessages(step, "warns", warnings)
}

// answer answers a question with fields as they are typed on the command line, and returns any refusal.
func (t *trial) answer(key, fields string) error {
	answer := &engine.Answer{Key: key, Fields: map[string]string{}}
	for word := range strings.FieldsSeq(fields) {
		name, text, isNamed := strings.Cut(word, "=")
		switch {
		case word == "auto":
			answer.Auto = true
		case isNamed:
			answer.Fields[name] = text
		default:
			answer.Words = append(answer.Words, word)
		}
	}
	return t.apply(engine.Input{Answer: answer})
}

func (t *trial) run(step *engine.Node) {
	for _, entry := range t.Entries(outline.Key(step, "orders")) {
		t.orders(entry.Name, entry, nil)
	}
	for _, entry := range t.Entries(outline.Key(step, "answers")) {
		fault.Check(t.answer(entry.Name, t.Value(entry, "text").Text()))
	}
	warnings, refusal := t.playOn(step)
	t.expectError(step, "refused", refusal)
	t.expectMessages(step, "warns", warnings)
	t.checkLapsedDice(step, warnings)
	t.expectValues(outline.Key(step, "expect"), t.status(t.game.Truth()))
}

// checkLapsedDice refuses the dice of a run step that were not needed because their subject could never roll. The
// engine cannot tell that of a script's roll, so a misspelt subject would pass for a roll that is not made.
func (t *trial) checkLapsedDice(step *engine.Node, warnings []string) {
	for _, entry := range t.Entries(outline.Key(step, "dice")) {
		if !strings.Contains(strings.Join(warnings, " "), " "+entry.Name+"=") {
			continue
		}
		_, subject, _ := strings.Cut(entry.Name, "/")
		subject, _, _ = strings.Cut(subject, "@")
		s := &shapes{declared: t.ruleset.declared(), trial: t}
		if s.isID(subject) || subject == "campaign" || s.declared.spellOut(subject) {
			continue
		}
		if err := s.checkID(view.Unit, subject); err != nil {
			t.Faults.Add(entry.Where, "%s could never be rolled, so this tests nothing. %s", entry.Name, err)
		}
	}
}

// playOn runs the game as many times as a run step says, with its dice entered the first time.
func (t *trial) playOn(step *engine.Node) (warnings []string, refusal error) {
	var rolls []string
	for _, entry := range t.Entries(outline.Key(step, "dice")) {
		totals := t.Value(entry, "list of number")
		rolls = append(rolls, entry.Name+"="+strings.Trim(totals.String(), "[]"))
	}
	auto := t.Flag(step, "auto")
	for range max(1, t.Int(step, "turns", 1, 1000)) {
		if err := t.apply(engine.Input{Run: &engine.Run{Force: true, Auto: auto, Rolls: rolls}}); err != nil {
			return warnings, err
		}
		warnings = append(warnings, t.latest.Warnings...)
		rolls = nil
	}
	return warnings, nil
}

func (t *trial) edit(step *engine.Node) {
	edit := &engine.Edit{
		Set:    t.settings(outline.Key(step, "set")),
		Remove: t.TextsOf(outline.Key(step, "remove")),
		Retire: t.TextsOf(outline.Key(step, "retire")),
		Orders: t.TextsOf(outline.Key(step, "orders")),
		Tell:   t.settings(outline.Key(step, "tell")),
		Why:    "test",
	}
	refusal := t.apply(engine.Input{Edit: edit})
	t.expectError(step, "refused", refusal)
	t.expectMessages(step, "warns", t.latest.Warnings)
}

// settings reads a key that has values by name, and gives each as it would be typed.
func (t *trial) settings(key *engine.Node) (settings []engine.Setting) {
	for _, entry := range t.Entries(key) {
		settings = append(settings, engine.Setting{Name: entry.Name, Value: t.Value(entry, "any").String()})
	}
	return settings
}
