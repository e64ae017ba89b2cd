package campaign

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/setup"
)

func TestTheExamplesOfHowToPlayAreOrders(t *testing.T) {
	t.Parallel()
	for _, ruleset := range rulesetsWithMaps {
		for _, c := range []*Campaign{startedUnder(t, ruleset), storedByTheRelease(t, "format-2", ruleset)} {
			for _, id := range commandersOf(c)[:2] {
				guide, _, err := c.Guide(id)
				check(t, err)
				v := fault.Must(c.ViewAt(id, 0))
				var examples []string
				for _, order := range guide.Orders {
					if order.Example != "" {
						examples = append(examples, order.Example)
					}
				}
				if guide.Plans != nil {
					examples = append(examples, guide.Plans.Examples[0])
				}
				if guide.Diplomacy != nil {
					examples = append(examples, guide.Diplomacy.Examples...)
				}
				if ruleset == "frederick" && !strings.Contains(guide.Marks, " P") {
					t.Errorf("the marks are explained as %q", guide.Marks)
				}
				if len(examples) < 3 || guide.Aim == nil || guide.Marks == "" || guide.Fault != nil {
					t.Errorf("in %s, the guide of %s is %+v", ruleset, id, guide)
				}
				for _, example := range examples {
					expectOneOrder(t, v, example)
				}
			}
		}
	}
}

func expectOneOrder(t *testing.T, v *view.View, line string) {
	t.Helper()
	read := fault.Must(v.Read(line))
	isClean := len(read.Orders) == 1 && read.Remarks == nil
	if !isClean || !strings.HasPrefix(report.OrderWithUnit(v, read.Orders[0]), line) {
		t.Errorf("%q is read as %+v", line, read)
	}
}

func TestHowToPlayFollowsOptionsAndHouseRules(t *testing.T) {
	t.Parallel()
	const in = "../../examples/frederick/"
	request := setup.Request{
		Ruleset:  "frederick",
		Houses:   []string{in + "raid.hcl", in + "orders_after_battles.hcl", in + "lasting_losses.hcl"},
		Settings: setting("supply_range", "5"),
	}
	c := fault.Must(Start(StartRequest{Request: request, Dir: t.TempDir()}))
	t.Cleanup(c.Close)
	guide, _, err := c.Guide("west")
	check(t, err)
	all := fmt.Sprint(guide.Turn, guide.Phases, guide.Changes, guide.Topics, guide.Orders)
	for _, words := range []string{"within 5 roads", "Supply range: 5", "1st Division: Raid", "written last of all"} {
		if !strings.Contains(all, words) {
			t.Errorf("it lacks %q: %s", words, all)
		}
	}
	for _, words := range []string{"8 roads", "before you hear from your scouts", "Before the house rule", ".hcl"} {
		if strings.Contains(all, words) {
			t.Errorf("it has %q: %s", words, all)
		}
	}
}

func TestHowToPlayOutlastsAFaultInTheGuide(t *testing.T) {
	t.Parallel()
	house := filepath.Join(t.TempDir(), "tips.hcl")
	check(t, os.WriteFile(house, []byte(`guide "tips" { paragraphs = ["${1 / turn}"] }`), 0o666))
	request := setup.Request{Ruleset: "frederick", Houses: []string{house}}
	c := fault.Must(Start(StartRequest{Request: request, Dir: t.TempDir()}))
	t.Cleanup(c.Close)
	guide, _, err := c.Guide("west")
	check(t, err)
	if guide.Fault == nil || !strings.Contains(guide.Fault.Error(), "tips.hcl:1") || guide.Phases == nil {
		t.Errorf("the guide is %+v", guide)
	}
	fault.Must(c.Inbox(InboxRequest{Commander: "west"}))
}
