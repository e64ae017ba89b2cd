package campaign

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/setup"
	"warden/internal/store"
)

const oldSheets = "testdata/old_sheets"

func openOldSheets(t *testing.T) *Campaign {
	t.Helper()
	c, err := Open(copyOf(t, oldSheets), ToChange)
	check(t, err)
	t.Cleanup(c.Close)
	return c
}

func receiptOf(c *Campaign, commander string) *report.Receipt {
	v := c.view(commander)
	return report.NewReceipt(v, v.Sheet(), nil)
}

func setting(name, value string) []engine.Setting {
	return []engine.Setting{{Name: name, Value: value}}
}

func mustVerify(t *testing.T, c *Campaign) {
	t.Helper()
	for _, replay := range fault.Must(Verify(c.Dir)).Replays {
		if replay.Result != Same {
			t.Errorf("step %d, of kind %s, is %s: %s", replay.Entry, replay.Kind, replay.Result, replay.Detail)
		}
	}
}

func TestASheetThatTheFirstReleaseStoredKeepsItsReading(t *testing.T) {
	t.Parallel()
	var printed any
	check(t, json.Unmarshal(fault.Must(os.ReadFile(filepath.Join(oldSheets, "receipt.json"))), &printed))
	for name, do := range map[string]func(c *Campaign){
		"opening it": func(*Campaign) {},
		"an edit": func(c *Campaign) {
			fault.Must(c.Edit(engine.Edit{Set: setting("units.b1.name", "Greycoats"), Why: "a new coat"}))
		},
		"an amendment": func(c *Campaign) {
			fault.Must(c.Amend(Amendment{Request: setup.Request{Settings: setting("fort_limit", "5")}, Now: true}))
		},
		"undoing the edit before it": func(c *Campaign) { fault.Must(c.Undo(0)) },
		"taking back Red's sheet":    func(c *Campaign) { fault.Must(c.UndoOrders("red")) },
		"setting it aside, and taking it up": func(c *Campaign) {
			fault.Must(c.Undo(1))
			fault.Must(c.Run(forced))
			fault.Must(c.Run(RunRequest{Turns: 1, Reuse: true}))
		},
		"confirming": func(c *Campaign) {
			fault.Must(c.Confirm(Confirmation{Commander: "blue", Accepts: Acceptance{All: true}}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := openOldSheets(t)
			do(c)
			c = reopened(t, c)
			var now any
			check(t, json.Unmarshal(mustJSON(receiptOf(c, "blue")), &now))
			if !reflect.DeepEqual(now, printed) {
				t.Errorf("the receipt is now:\n%s", receiptOf(c, "blue").Text)
			}
			mustVerify(t, c)
		})
	}
}

func TestAnAdditionIsLaidOverAnOldReading(t *testing.T) {
	t.Parallel()
	c := openOldSheets(t)
	addition := sheet("blue", "Militia: scout")
	addition.Add = true
	fault.Must(c.HandIn(addition))
	fault.Must(c.Edit(engine.Edit{Tell: setting("all", "Rain."), Why: "weather"}))
	c = reopened(t, c)
	receipt := receiptOf(c, "blue")
	isKept := len(receipt.Orders) == 2 && receipt.Orders[0].Note == "until Tuesday" && receipt.Orders[1].Unit == "b3"
	if !isKept || len(receipt.Problems) != 1 || receipt.Problems[0].Text != "Send the Guards to Lowick" {
		t.Errorf("the receipt is:\n%s", receipt.Text)
	}
	mustVerify(t, c)
}

func TestAnOldReadingIsCheckedAgain(t *testing.T) {
	t.Parallel()
	c := openOldSheets(t)
	fault.Must(c.Edit(engine.Edit{Remove: []string{"r1"}, Why: "disbanded"}))
	if receipt := receiptOf(c, "red"); len(receipt.Orders) > 0 || receipt.Errors != 1 {
		t.Errorf("with the unit gone, the receipt is:\n%s", receipt.Text)
	}
	if !strings.Contains(strings.Join(c.Warnings, "\n"), "no longer stands") {
		t.Errorf("the warnings are %q", c.Warnings)
	}
}

func TestATurnIsPlayedAgainWithOldSheetsAsTheyWereRead(t *testing.T) {
	t.Parallel()
	c := openOldSheets(t)
	fault.Must(c.Run(forced))
	var refusals []string
	standing := c.standing()
	for i, e := range standing {
		if i == 0 || e.turn != standing[i-1].turn {
			refusals = append(refusals, c.playAgain(standing[i:], c.inForce()).notes...)
		}
	}
	if all := strings.Join(refusals, "\n"); len(refusals) != 4 || strings.Count(all, "Send the Guards") != 2 {
		t.Errorf("the same two lines were refused in each of two turns, and now:\n%s", all)
	}
}

func TestARepairNeverReadsAnOldSheetAfresh(t *testing.T) {
	t.Parallel()
	c := openOldSheets(t)
	blues := c.head()
	before := receiptOf(c, "blue").Text
	fault.Must(c.HandIn(sheet("red", "no orders")))
	check(t, c.Commit())
	c.Close()
	check(t, os.RemoveAll(c.Path(backupsFolder)))
	spoil(t, c.Dir, func(e store.Entry) []store.Key {
		if e.ID == blues.id {
			return []store.Key{e.Game}
		}
		return nil
	})
	repairAndVerify(t, c.Dir)
	c = fault.Must(Open(c.Dir, ToRead))
	defer c.Close()
	if after := receiptOf(c, "blue").Text; after != before {
		t.Errorf("the receipt is now:\n%s", after)
	}
}

func TestAChangeOfNamesDoesNotTurnAStoredOrderIntoAnother(t *testing.T) {
	t.Parallel()
	c := started(t, "")
	fault.Must(c.HandIn(sheet("west", "1st Division: scout\n2nd Division: fortify")))
	swap := append(setting("units.w1.name", "2nd Division"), setting("units.w2.name", "1st Division")...)
	fault.Must(c.Edit(engine.Edit{Set: swap, Why: "renumbered"}))
	c = reopened(t, c)
	receipt := receiptOf(c, "west")
	if len(receipt.Orders) != 2 || receipt.Orders[0].Unit != "w1" || receipt.Orders[0].Order != "scout" {
		t.Errorf("the receipt is:\n%s", receipt.Text)
	}
	mustVerify(t, c)
}
