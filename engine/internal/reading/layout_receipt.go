package reading

import (
	"regexp"
	"strings"
)

// skipReceipt is why the remarks of a receipt that is sent back are left out.
const skipReceipt = "remark of a receipt"

var (
	// receiptTitle is the first line of a receipt.
	receiptTitle = regexp.MustCompile(`^Orders of .+ for (.+ \(turn \d+\)|turn \d+)$`)
	// receiptSection heads what a receipt says besides the orders.
	receiptSection = regexp.MustCompile(`^(Going on with earlier orders|In doubt|Refused|Please check|` +
		`Dropped from the earlier sheet|Not read as orders):$`)
)

// unwrapReceipts makes a receipt that is sent back read as the orders on it. A long order has been broken into lines
// that are set further in, and the sections below the orders repeat lines that gave none.
func (l *layout) unwrapReceipts() {
	const wrappedIndent = 4
	margin, isInOrders, isInSection := -1, false, false // margin is the indent of the title, once there has been one
	var order []string                                  // the lines so far of the order in hand
	for i := range l.rows {
		w, text := &l.rows[i], l.textAt(i)
		isWrapped := isInOrders && order != nil && text != "" && indentOf(w.text) == margin+wrappedIndent
		if isWrapped {
			order, w.text, w.isMerged = append(order, text), "", true
			if indentOf(l.rawAt(i+1)) != margin+wrappedIndent {
				l.rows[i+1-len(order)].text = strings.Join(order, " ")
			}
			continue
		}
		order = []string{text}
		switch {
		case w.aside != "":
		case receiptTitle.MatchString(text):
			margin, isInOrders, isInSection = indentOf(w.text), true, false
		case margin >= 0 && receiptSection.MatchString(text):
			w.aside, isInOrders, isInSection = skipReceipt, false, true
		case text == "" || indentOf(w.text) <= margin:
			isInOrders, isInSection = false, false
		case isInSection:
			w.aside = skipReceipt
		}
	}
}

// rawAt returns the text of a row with its indent, or "" if it is empty or past the end.
func (l *layout) rawAt(i int) string {
	if l.textAt(i) == "" {
		return ""
	}
	return l.rows[i].text
}

func indentOf(text string) int { return len(text) - len(strings.TrimLeft(text, " ")) }
