package web

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// isSettled is true once the server has answered for the sheet as it is.
const isSettled = `receipt.ariaBusy === "false"`

func TestWhatIsTakenBackWhileAReplyIsOutStaysSo(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "hanover", marchScenario())
	b.open(s.commanders["french"])
	b.write("#text", "Vanguard: move to C4 via A3 and attack")
	b.await(isSettled)
	s.line.delayReplies(time.Second)
	b.tapUnit("van")
	b.tapPlace("B2")
	b.click("button.undo")
	b.await(isSettled)
	b.holds("move to C4 via A3")

	b.click("#panel > .plain") // Take the order back
	b.tapPlace("B3")
	b.holds("Move to B3\n")
}

func TestWhatIsTypedDuringASendingCountsAsAChange(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, "hanover", marchScenario())
	s.expect(200, areStored)(s.sendOrders("french", "Vanguard: hold"))
	b.open(s.commanders["french"])
	b.write("#text", "Vanguard: move to A3")
	s.line.delayReplies(time.Second)
	b.click(`[value="send"]`)
	b.write("#text", "Vanguard: hold") // which is what was stored before
	b.stands("Changed since you sent them")
	b.holds("Vanguard: hold")

	// A reply that rewrites the text leaves him where he was typing.
	b.tapUnit("rear")
	b.tapPlace("E3")
	b.click("#text")
	b.holds("Move to E3")
	b.do(chromedp.KeyEvent(" and defend"))
	if text := b.text(sheetText); !strings.HasPrefix(text, "Vanguard: hold and defend\n") {
		t.Errorf("the sheet is:\n%s", text)
	}

	b.click("#dealings > button")
	b.holds("move to A3")
	b.click("#dealings > button")
	b.holds("hold and defend")
}
