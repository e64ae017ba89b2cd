package intake

import (
	"errors"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestWhatAWorkbookStrikesOutOrHidesIsToldOfAndNotRead(t *testing.T) {
	const tab = "Sheet1"
	strike := &excelize.Font{Strike: true}
	data := book(t, func(f *excelize.File) error {
		style, err := f.NewStyle(&excelize.Style{Font: strike})
		return errors.Join(err,
			f.SetSheetRow(tab, "A1", &[]string{"Unit", "Order", "To", "Via", "If"}),
			f.SetSheetRow(tab, "A2", &[]string{"a", "march", "Ulm"}),
			f.SetCellStyle(tab, "A2", "C2", style),
			f.SetSheetRow(tab, "A3", &[]string{"b", "march", "Ulm"}),
			f.SetCellStyle(tab, "B3", "B3", style),
			f.SetSheetRow(tab, "A4", &[]string{"c", "march"}),
			f.SetCellRichText(tab, "C4", []excelize.RichTextRun{{Text: "Ulm ", Font: strike}, {Text: "Hof"}}),
			f.SetSheetRow(tab, "A5", &[]string{"d", "rest"}),
			f.SetRowVisible(tab, 5, false),
			f.SetSheetRow(tab, "A6", &[]string{"e", "march", "Ulm", "Hof", "seen"}),
			f.SetColVisible(tab, "D:E", false),
			f.AddComment(tab, excelize.Comment{Cell: "A6", Text: "or not"}),
		)
	})
	const want = `# Unit, Order, To, Via, If
# Struck out: a march Ulm
#! Partly struck out or hidden: b, march, Ulm
c: march Hof.
#! Hidden: d rest
e: if seen, march Ulm.
# Struck out: Ulm
#! Hidden: Hof
` + "\f\n#! A comment in the margin: or not"
	if got, err := Orders("o.xlsx", data); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
	const everyCell = "Unit|Order|To|Via|If/a|march|Ulm/b|march|Ulm/c|march|Ulm Hof/d|rest/e|march|Ulm|Hof|seen"
	if got := shown(ReadRows("o.xlsx", data, "", "")); got != everyCell {
		t.Errorf("a sheet of a scenario gives %s", got)
	}
}

func TestARuleThatStrikesOutCellsGetsAWarning(t *testing.T) {
	book := bareBook{
		styles: `<dxfs><dxf><font><strike/></font></dxf></dxfs>`,
		rows:   `<row><c><v>1</v></c></row><cfRule dxfId="0"/>`,
	}
	const want = "1.\n\f\n#! This tab strikes out cells by a rule, which Warden cannot follow. " +
		"Those cells were read like any other, so delete the ones that are not meant."
	if got, err := Orders("o.xlsx", book.packed(t)); got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
