package intake

import (
	"strings"
	"testing"
)

func odsFile(t testing.TB, styles, tabs string) []byte {
	return openFile(t, "spreadsheet", styles, tabs)
}

func tab(attributes string, rows ...string) string {
	return "<table " + attributes + ">" + strings.Join(rows, "") + "</table>"
}

func rowOf(cells ...string) string { return "<table-row>" + strings.Join(cells, "") + "</table-row>" }
func cell(text string) string      { return "<table-cell><p>" + text + "</p></table-cell>" }

const emptyToTheEnd = `<table-row number-rows-repeated="1048570">` +
	`<table-cell number-columns-repeated="16384"/></table-row>`

var (
	headingsRow = rowOf(cell("Unit"), cell("Order"))
	restingRow  = rowOf(cell("a"), cell("rest"))
)

var openSheets = []example{
	{
		file: tab("", headingsRow, `<table-row number-rows-repeated="2"><table-cell/></table-row>`,
			restingRow, emptyToTheEnd),
		want: "# Unit, Order\n\n\na: rest.",
	},
	{
		file: tab("", headingsRow, rowOf(cell("a"), `<table-cell number-rows-spanned="2"><p>rest</p></table-cell>`),
			rowOf(cell("b"), "<covered-table-cell><p>scout</p></covered-table-cell>")),
		want: "# Unit, Order\na: rest.\nb: rest.",
	},
	{
		file: tab("", headingsRow, `<table-row visibility="filter">`+cell("b")+cell("scout")+`</table-row>`,
			restingRow),
		want: "# Unit, Order\n#! Hidden: b scout\na: rest.",
	},
	{
		file: tab("", `<table-column/><table-column default-cell-style-name="old"/>`, restingRow),
		want: "a.\n# Struck out: rest",
	},
	{
		file: tab("", rowOf(cell("a"), `<table-cell style-name="gone"><p>rest <span style-name="kept">scout</span></p>`+
			`<annotation><p>if safe</p></annotation></table-cell>`)),
		want: "a, scout.\n# Struck out: rest\n\f\n#! A comment in the margin: if safe",
	},
	{
		file: tab(`name="Orders" style-name="unseen"`, restingRow) + tab(`name="Sums"`, rowOf(cell("7"))) +
			tab(`name="July"`, headingsRow, rowOf(cell("b"), cell("scout"))) + tab(`name="Empty"`, emptyToTheEnd),
		want: "# Unit, Order\nb: scout.\n\f\n#! The tab \"Orders\" is hidden, and was not read.\n" +
			"#! The tab \"Sums\" was not read.",
	},
}

func TestOrdersInAnOpenDocumentSheet(t *testing.T) {
	wantTexts(t, func(tabs string) []byte { return odsFile(t, "", tabs) }, openSheets)
}

func TestTwoTabsOfOrdersAreRefused(t *testing.T) {
	data := odsFile(t, "", tab(`name="May"`, headingsRow, restingRow)+tab(`name="June"`, headingsRow, restingRow))
	if _, err := Orders("o.ods", data); err == nil || !strings.Contains(err.Error(), "tabs May and June") {
		t.Error(err)
	}
}

func TestEachTypeOfOpenDocumentCell(t *testing.T) {
	const styles = `<number-style name="hex"><number min-integer-digits="4"/></number-style>` +
		`<style family="table-cell" name="hex" data-style-name="hex"/>`
	for stored, want := range map[string]string{
		`value="1500"><p>1.500 men</p>`:                   "1500",
		`value="816" style-name="hex"><p>0816</p>`:        "0816",
		`date-value="1813-05-01"><p>1/5/13</p>`:           "1813-05-01",
		`time-value="PT15H20M00S"><p>3:20 PM</p>`:         "15:20",
		`boolean-value="true"><p>WAHR</p>`:                "TRUE",
		`value="0" formula="of:=1/0"><p>#DIV/0!</p>`:      "#DIV/0!",
		`formula="of:=A1"><p/>`:                           "",
		`style-name="gone"><p>a</p><p>b</p>`:              "a b",
		`number-columns-repeated="3"><p>a</p>`:            "a|a|a",
		`><annotation><p>a note</p></annotation><p>a</p>`: "a",
		`formula="of:=1+2">`:                              "t.ods: Cell A1 has a formula",
	} {
		hiddenRow := `<table-row visibility="collapse"><table-cell ` + stored + `</table-cell></table-row>`
		data := odsFile(t, styles, tab("", hiddenRow))
		got := shown(ReadRows("t.ods", data, "", ""))
		if got != want && (!strings.HasPrefix(want, "t.ods") || !strings.HasPrefix(got, want)) {
			t.Errorf("%s gives %s, want %s", stored, got, want)
		}
	}
}
