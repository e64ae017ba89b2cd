package ruletest

import "testing"

func TestADoubtIsConfirmedUnlessARefusalIsExpected(t *testing.T) {
	withSlip := func(keys string) string {
		return `place "far" { name = "Hohenstein" }
			link "C" "far" {}
			orders "blue" {
				text = "b1: advance to Hohenstien"
				` + keys + "\n}"
	}
	const given, notGiven = "\nreceipt = { \"orders.0.args.to\" = \"far\" }", "\nreceipt = { orders = [] }"
	wantPasses(t, plainFrederick(),
		withSlip(given),
		withSlip(`warns = "Hohenstien"`+given),
		withSlip(`refused = "Hohenstien"`+notGiven))
	wantFailures(t, plainFrederick(), []failure{{withSlip(`warns = "elephants"`), "should be in"}})
}
