package ruletest

import (
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/referee"
	"warden/internal/report"
)

// document is something that a case looks into by paths: a status, a receipt or an answer.
type document struct {
	content any                 // what its JSON is made of
	shape   func(*shapes) shape // what one of its sort could ever hold
	trial   *trial              // whose game it comes from
}

func (t *trial) status(v *view.View) document {
	d := document{content: fault.Must(report.NewStatus(v)), shape: (*shapes).commandersStatus, trial: t}
	if v.Commander().IsNull() {
		d.shape = (*shapes).trueStatus
	}
	return d
}

// expect checks the status and the latest report of the commander that a step names, or else the referee's.
func (t *trial) expect(step *engine.Node) {
	v := t.game.Truth()
	if commander := outline.Name(step); commander != "" {
		v = fault.Must(t.game.View(commander))
	}
	status := t.status(v)
	t.expectValues(outline.Key(step, "status"), status)
	t.expectAbsent(outline.Key(step, "absent"), status)
	text := fault.Must(t.latestReport(v))
	t.expectWords(outline.Key(step, "report_has"), text)
	t.expectNoWords(outline.Key(step, "report_lacks"), text)
}

func (t *trial) latestReport(v *view.View) (string, error) {
	if v.Commander().IsNull() {
		return referee.Report(t.game, t.latest, nil)
	}
	return report.Text(v, nil)
}

// expectError checks that there is an error if and only if a block has a key, and that it holds the key's words.
func (t *trial) expectError(block *engine.Node, name string, err error) {
	key := outline.Key(block, name)
	switch {
	case key == nil && err != nil:
		fault.Raise("%s", err)
	case key != nil && err == nil:
		panic(fault.At(key.Where, "This was expected, and did not happen."))
	case key != nil:
		t.expectWords(key, err.Error())
	}
}

// expectMessages is expectError for warnings or refusals, of which there may be any number.
func (t *trial) expectMessages(block *engine.Node, name string, messages []string) {
	var err error
	if len(messages) > 0 {
		err = fault.New("%s", strings.Join(messages, " "))
	}
	t.expectError(block, name, err)
}

// expectWords checks that a text holds each phrase of a key.
func (t *trial) expectWords(key *engine.Node, text string) {
	for _, phrase := range t.TextsOf(key) {
		t.checks++
		if !holds(text, phrase) {
			t.Faults.Add(key.Where, "The words %q should be in:\n%s", phrase, text)
		}
	}
}

// expectNoWords checks that a text holds no phrase of a key.
func (t *trial) expectNoWords(key *engine.Node, text string) {
	for _, phrase := range t.TextsOf(key) {
		t.checks++
		if holds(text, phrase) {
			t.Faults.Add(key.Where, "The words %q should not be in:\n%s", phrase, text)
		}
	}
}

// holds reports whether a text has a phrase in it. Letter case and line breaks do not count.
func holds(text, phrase string) bool {
	flat := func(s string) string { return strings.ToLower(strings.Join(strings.Fields(s), " ")) }
	return strings.Contains(flat(text), flat(phrase))
}

// expectValues checks a document against the paths and values of a key, which may be nil.
func (t *trial) expectValues(key *engine.Node, d document) {
	if key == nil {
		return
	}
	tree := asJSON(d.content)
	for _, entry := range t.Entries(key) {
		t.checks++
		wanted := asJSON(t.Value(entry, "any"))
		got, whyMissing := lookup(tree, entry.Name)
		if whyMissing != "" {
			t.Faults.Add(entry.Where, "%s should be %s, but %s", entry.Name, show(wanted), whyMissing)
			continue
		}
		var c comparison
		if difference := c.compare(entry.Name, got, wanted); difference != "" {
			t.Faults.Add(entry.Where, "%s", difference)
		}
		for _, path := range c.lacking {
			t.expectPossible(entry.Where, path, d, tree)
		}
	}
}

// expectAbsent checks that a document has none of the paths of a key, which may be nil.
func (t *trial) expectAbsent(key *engine.Node, d document) {
	if key == nil {
		return
	}
	tree := asJSON(d.content)
	for _, path := range t.TextsOf(key) {
		t.checks++
		if got, whyMissing := lookup(tree, path); whyMissing == "" {
			t.Faults.Add(key.Where, "%s should be absent, and is %s.", path, show(got))
		} else {
			t.expectPossible(key.Where, path, d, tree)
		}
	}
}

// expectPossible checks that a document, whose JSON is tree, could have had a path that it lacks. Otherwise a
// misspelt path would pass for absent. One that the rules beneath a house rule have is possible, so that
// their cases can be run under it, and its own can show what it has taken away.
func (t *trial) expectPossible(where source.Where, path string, d document, tree any) {
	whyNot := func(declared *declarations) error {
		return follow(d.shape(&shapes{declared: declared, trial: d.trial}), tree, path)
	}
	cause := whyNot(d.trial.ruleset.declared())
	if cause == nil {
		return
	}
	for _, beneath := range d.trial.ruleset.declaredBeneath() {
		if whyNot(beneath) == nil {
			return
		}
	}
	t.Faults.Add(where, "%s could never be there, so this tests nothing. %s", path, cause)
}
