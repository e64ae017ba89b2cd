package campaign

import (
	"testing"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/setup"
)

func TestTheSetupToBeginAgainWithHasTheOptionsAsEdited(t *testing.T) {
	t.Parallel()
	c := fault.Must(Start(StartRequest{Request: setup.Request{Ruleset: "frederick"}, Dir: t.TempDir()}))
	defer c.Close()
	fault.Must(c.Edit(engine.Edit{Set: []engine.Setting{{Name: "options.supply_range", Value: "3"}}, Why: "a test"}))
	if got := fault.Must(c.Setup()).Scenario.Map().Global("option").Get("supply_range").String(); got != "3" {
		t.Error("the supply range is", got)
	}
}
