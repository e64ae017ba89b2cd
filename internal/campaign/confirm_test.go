package campaign

import (
	"errors"
	"slices"
	"testing"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/report"
)

const (
	twoSlips     = "1st Division: advance to Rosau\n3rd Division: advance to Hohenstien"
	toRossau     = "1st Division: Advance to Rossau"
	toHohenstein = "3rd Division: Advance to Hohenstein"
)

func accepting(reading string) Acceptance { return Acceptance{Keys: []string{report.KeyOf(reading)}} }

// wantDoubts checks how many orders West has stored, and which readings wait.
func wantDoubts(t *testing.T, c *Campaign, orders int, readings ...string) {
	t.Helper()
	receipt := receiptOf(c, "west")
	isRight := len(receipt.Orders) == orders && len(receipt.Doubts) == len(readings) && receipt.Errors == len(readings)
	for i := 0; isRight && i < len(readings); i++ {
		isRight = receipt.Doubts[i].Reading == readings[i]
	}
	if !isRight {
		t.Fatalf("wanted %d orders and the doubts %q, and the receipt is:\n%s", orders, readings, receipt.Text)
	}
}

func TestOnlyTheReadingThatIsConfirmedStandsAndItLasts(t *testing.T) {
	t.Parallel()
	c := started(t, "")
	tell := engine.Edit{Tell: setting("all", "Rain."), Why: "weather"}
	fault.Must(c.Edit(tell))
	c = reopened(t, c)
	fault.Must(c.HandIn(sheet("west", twoSlips)))
	wantDoubts(t, c, 0, toRossau, toHohenstein)

	if _, err := c.Confirm(Confirmation{Commander: "west", Accepts: accepting("1st Division: Scout")}); err == nil {
		t.Error("a reading that is not on offer is confirmed")
	}
	fault.Must(c.Confirm(Confirmation{Commander: "west", Accepts: accepting(toRossau)}))
	wantDoubts(t, c, 1, toHohenstein)

	addition := sheet("west", "4th Division: scout")
	addition.Add = true
	fault.Must(c.HandIn(addition))
	wantDoubts(t, c, 2, toHohenstein)

	fault.Must(c.Undo(0)) // which takes back the edit, and hands all that in again
	wantDoubts(t, c, 2, toHohenstein)
	fault.Must(c.Edit(tell))
	wantDoubts(t, c, 2, toHohenstein)
	c = reopened(t, c)
	mustVerify(t, c)

	fault.Must(c.HandIn(sheet("west", twoSlips)))
	wantDoubts(t, c, 0, toRossau, toHohenstein)
}

func TestAConfirmationDoesNotVouchForALineAddedLater(t *testing.T) {
	t.Parallel()
	c := started(t, "")
	for i, text := range []string{"1st Division: advance to Rosau", "1st Division: scout", "w1: advance to Rosau"} {
		request := sheet("west", text)
		request.Add = i > 0
		request.Accepts.All = i == 0
		fault.Must(c.HandIn(request))
	}
	wantDoubts(t, c, 1, toRossau)
	fault.Must(c.Confirm(Confirmation{Commander: "west", Accepts: accepting(toRossau)}))
	if receipt := receiptOf(c, "west"); receipt.Errors > 0 || receipt.Orders[0].Order != "advance" {
		t.Errorf("once it is confirmed, the receipt is:\n%s", receipt.Text)
	}
}

func TestAConfirmedOrderDoesNotPassToAnotherUnit(t *testing.T) {
	t.Parallel()
	c := started(t, "")
	confirmed := sheet("west", twoSlips)
	confirmed.Accepts.All = true
	fault.Must(c.HandIn(confirmed))
	wantDoubts(t, c, 2)
	swap := append(setting("units.w1.name", "2nd Division"), setting("units.w2.name", "1st Division")...)
	fault.Must(c.Edit(engine.Edit{Set: swap, Why: "renumbered"}))
	receipt := receiptOf(c, "west")
	if slices.ContainsFunc(receipt.Orders, func(o report.ReceiptOrder) bool { return o.Unit == "w2" }) {
		t.Errorf("the order has passed to another unit:\n%s", receipt.Text)
	}
}

func TestASheetWhoseLinesWouldBeInDoubtForAnotherIsHis(t *testing.T) {
	t.Parallel()
	c := started(t, "")
	request := sheet("east", twoSlips)
	request.Accepts.All = true
	_, err := c.HandIn(request)
	if _, isAnothers := errors.AsType[*AnothersSheet](err); !isAnothers || c.view("east").Sheet() != nil {
		t.Errorf("West's sheet, given as East's, meets with %v", err)
	}
}
