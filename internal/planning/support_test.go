package planning_test

import (
	"os"
	"path/filepath"
	"testing"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/setup"
)

func must[T any](v T, err error) T { return fault.Must(v, err) }

// start begins a campaign. An empty scenario means the ruleset's own.
func start(t *testing.T, ruleset, scenario string, houses ...string) *engine.Game {
	request := setup.Request{Ruleset: ruleset, Houses: houses}
	if scenario != "" {
		request.Scenario = filepath.Join(t.TempDir(), "own.hcl")
		fault.Check(os.WriteFile(request.Scenario, []byte(scenario), 0o666))
	}
	loaded, _, err := setup.Gather(request)
	fault.Check(err)
	return must(engine.New(loaded.Scenario, loaded.Scripts.NewHost, engine.Options{Seed: "planning"}))
}

// ordersOn words the orders that a text gives, a line to each, and fails if any line is in error.
func ordersOn(t *testing.T, v *view.View, text string) (lines []string) {
	t.Helper()
	sheet := must(v.Read(text))
	for _, remark := range sheet.Remarks {
		if remark.Severity == "error" {
			t.Errorf("%s, in:\n%s", remark.Message, text)
		}
	}
	for _, o := range sheet.Orders {
		if o.Name == "none" {
			continue
		}
		line := o.Unit.Text() + ": " + v.Words(o)
		if o.Note != "" {
			line += " (" + o.Note + ")"
		}
		lines = append(lines, line)
	}
	for _, letter := range sheet.Letters {
		lines = append(lines, "letter: "+letter.Get("text").Text())
	}
	return lines
}
