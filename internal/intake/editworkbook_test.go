package intake

import (
	"archive/zip"
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func partOf(t *testing.T, data []byte, path string) string {
	t.Helper()
	source, err := unpack("t", "workbook", data, &tally{}, func(parts packedParts) string {
		return newEditedParts(parts).source(path)
	})
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func wantInPart(t *testing.T, data []byte, path string, pieces ...string) {
	t.Helper()
	source := partOf(t, data, path)
	for _, piece := range pieces {
		if !strings.Contains(source, piece) {
			t.Errorf("%s lacks %s:\n%s", path, piece, source)
		}
	}
}

func TestAMergeIsPartedOnlyWhereItMustBe(t *testing.T) {
	row := func(first string) string { return "<row><c>" + first + "</c><c><v>2</v></c></row>" }
	data := bareBook{rows: row("<v>1</v>") + strings.Repeat(row(""), 4), merges: []string{"A1:A5"}}.packed(t)
	for _, c := range []struct {
		edits RowEdits
		want  []string
	}{
		{changing(2, 1, Cell{Text: "x"}), []string{"A1:A5"}},
		{changing(2, 0, Cell{Text: "x"}), []string{"A1:A2", "A4:A5"}},
		{changing(0, 0, Cell{}), []string{"A2:A5"}},
		{changing(4, 1, Cell{}), []string{"A1:A4"}},
		{removing(0), []string{"A1:A4"}},
		{adding(-1, "x"), []string{"A2:A6"}},
		{adding(1, "1", "x"), []string{"A1:A6"}},
		{adding(1, "x"), []string{"A1:A2", "A4:A6"}},
	} {
		sheet, _ := parseMarkup(partOf(t, mustEdit(t, data, c.edits), "xl/tab.xml"))
		var got []string
		for _, merge := range rangesOf(sheet.all("mergeCell")) {
			got = append(got, merge.name())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v leaves %v, want %v", c.edits, got, c.want)
		}
	}
}

func TestFormulasFollowTheirRows(t *testing.T) {
	data := bareBook{rows: `<row><c><v>1</v></c><c><f t="shared" si="0" ref="B1:B3">A1*$A$3</f><v>3</v></c></row>` +
		`<row><c><v>2</v></c><c><f t="shared" si="0"/><v>6</v></c></row>` +
		`<row><c><v>3</v></c><c><f t="shared" si="0"/><v>9</v></c></row>` +
		`<row><c><f>SUM(A1:A3,One!A:A,'a b'!A3,[1]One!A3,{1,2})&amp;"A3"&amp;LOG10(3:3)</f><v>6</v></c></row>` +
		`<row><c><f t="array" ref="A5:B5">A2:B2</f><v>2</v></c><c><v>6</v></c></row>`}.packed(t)
	wantInPart(t, mustEdit(t, data, removing(0)), "xl/tab.xml",
		`<c r="B1"><f>A1*$A$2</f><v>6</v></c>`, `<c r="B2"><f>A2*$A$2</f><v>9</v></c>`, `ref="A4:B4">A1:B1<`,
		`SUM(A1:A2,One!A:A,&#39;a b&#39;!A3,[1]One!A3,{1,2})&amp;&#34;A3&#34;&amp;LOG10(2:2)</f><v>6</v>`)
	wantInPart(t, mustEdit(t, data, changing(0, 1, Cell{"4", true})), "xl/tab.xml", `<f>A2*$A$3</f><v>6</v>`)
	wantEditRefused(t, data, removing(2), "=A1*$A$3")
	wantEditRefused(t, data, changing(4, 1, Cell{}), "filled by one formula")
}

// furnishedBook has a tab Units, with five rows and much that refers to them, and two other tabs.
func furnishedBook(t *testing.T) []byte {
	return book(t, func(f *excelize.File) error {
		const tab = "Units"
		boldDate, err := f.NewStyle(&excelize.Style{NumFmt: 14, Font: &excelize.Font{Bold: true}})
		_, sumsErr := f.NewSheet("Sums")
		_, notesErr := f.NewSheet("Notes")
		err = errors.Join(err, sumsErr, notesErr, f.SetSheetName("Sheet1", tab))
		for i, row := range [][]any{{"id", "men"}, {"a", 1}, {"b", 2}, {"c", 3}, {"d", 4}} {
			err = errors.Join(err, f.SetSheetRow(tab, place{1, i + 1}.name(), &row))
		}
		choices := excelize.NewDataValidation(true)
		choices.Sqref = "A2:A5"
		return errors.Join(err, choices.SetDropList([]string{"a", "b"}), f.AddDataValidation(tab, choices),
			f.SetCellStyle(tab, "B5", "B5", boldDate), f.SetRowHeight(tab, 5, 30), f.SetColWidth(tab, "A", "A", 33),
			f.AddComment(tab, excelize.Comment{Cell: "A2", Text: "gone"}),
			f.AddComment(tab, excelize.Comment{Cell: "A4", Text: "kept"}),
			f.AddTable(tab, &excelize.Table{Range: "A1:B5"}),
			f.SetConditionalFormat(tab, "B2:B5",
				[]excelize.ConditionalFormatOptions{{Type: "formula", Criteria: "$B2>$B$4"}}),
			f.SetDefinedName(&excelize.DefinedName{Name: "last", RefersTo: "Units!$B$5"}),
			f.SetCellFormula("Sums", "A1", "Units!B4+B4"), f.SetCellStr("Notes", "A1", "mine"))
	})
}

func TestAWorkbookKeepsWhatIsAroundItsCells(t *testing.T) {
	const units, sums, notes = "xl/worksheets/sheet1.xml", "xl/worksheets/sheet2.xml", "xl/worksheets/sheet3.xml"
	data := furnishedBook(t)
	edits := RowEdits{
		Removed: map[int]bool{1: true},
		After:   map[int][][]Cell{4: {{{Text: "=e"}, {"5", true}}, texts("f")}},
	}
	edited := mustEdit(t, data, edits)
	wantInPart(t, edited, units, `sqref="A2:A6"`, `sqref="B2:B6"`, `$B2&gt;$B$3`, `width="33"`, `<row r="6" ht="30"`,
		`<t>=e</t>`, `<v>5</v>`)
	wantInPart(t, edited, sums, "Units!B3+B4")
	wantInPart(t, edited, tabsPart, "Units!$B$4")
	wantInPart(t, edited, "xl/tables/table1.xml", `ref="A1:B6"`)
	wantInPart(t, edited, "xl/drawings/vmlDrawing1.vml", "Row>2<")
	if partOf(t, edited, notes) != partOf(t, data, notes) {
		t.Error("another tab has changed")
	}
	file, err := excelize.OpenReader(bytes.NewReader(edited))
	if err != nil {
		t.Fatal(err)
	}
	if comments, _ := file.GetComments("Units"); len(comments) != 1 || comments[0].Cell != "A3" {
		t.Errorf("the comments are %v", comments)
	}
	id, _ := file.GetCellStyle("Units", "B5")
	if style, _ := file.GetStyle(id); !style.Font.Bold || style.NumFmt != 0 {
		t.Errorf("a number under a bold date has the style %+v", style)
	}
	wantEditRefused(t, data, changing(0, 0, Cell{Text: "name"}), "formatted as a table")
	wantEditRefused(t, data, removing(3), `in the tab "Sums"`)
}

func TestAnOpenDocumentSheetKeepsWhatIsAroundItsCells(t *testing.T) {
	formula := func(text string) string { return `<table-cell formula="of:=` + text + `" value="1"/>` }
	notes := tab(`name='Notes'`, rowOf(cell("mine"), formula("[.A3]")))
	data := odsFile(t, openNumberStyles, notes+tab(`name="Units"`,
		"<table-header-rows>"+headingsRow+"</table-header-rows>",
		`<table-row style-name="tall" number-rows-repeated="2"><table-cell style-name="day" date-value="1813-05-01">`+
			`<annotation><p>why</p></annotation><p>1/5</p></table-cell></table-row>`,
		rowOf(formula("SUM([.A1:.A3])&amp;&quot;[.A3]&quot;&amp;['file:///b.ods'#$Units.A3]")), emptyToTheEnd)+
		tab(`name="Sums"`, rowOf(formula("[$Units.$A$3]")))+`<named-range cell-range-address="$Units.$A$2:.$A$3"/>`)

	edited := mustEdit(t, data, removing(0))
	wantInPart(t, edited, openContentPart, notes, "SUM([.A1:.A2])&amp;&#34;[.A3]", "#$Units.A3]", "[$Units.$A$2]",
		"$Units.$A$1:.$A$2", `<table name="Units"><table-row style-name="tall" number-rows-repeated="2">`)
	archive, _ := zip.NewReader(bytes.NewReader(edited), int64(len(edited)))
	if first := archive.File[0]; first.Name != "mimetype" || first.Method != zip.Store || first.Flags != 0 {
		t.Errorf("the first part is %+v", first.FileHeader)
	}
	wantInPart(t, mustEdit(t, data, changing(1, 0, Cell{"7", true})), openContentPart,
		`name="ce1" data-style-name="N3"><text-properties font-weight="bold"/>`,
		`style-name="ce1" office:value-type="float" office:value="7"><annotation><p>why</p></annotation><text:p>7<`)
	wantInPart(t, mustEdit(t, data, adding(1, "=1")), openContentPart, "SUM([.A1:.A4])",
		`<table-row style-name="tall"><table-cell style-name="day" office:value-type="string"><text:p>=1<`)
	wantEditRefused(t, data, removing(2), `in the tab "Sums"`)
}

func TestNewRowsPushNoneBeyondTheBottom(t *testing.T) {
	data := odsFile(t, "", tab("", restingRow, `<table-row number-rows-repeated="1048574"/><table-row/>`))
	edited := mustEdit(t, data, RowEdits{After: map[int][][]Cell{0: {texts("b"), texts("c")}}})
	wantInPart(t, edited, openContentPart, `"1048573"><table-cell/></table-row></table>`)
}

func TestTheOrderOfCalculationIsDropped(t *testing.T) {
	const order = "xl/calcChain.xml"
	data := bareBook{
		rows: `<row><c><f>1+1</f><v>2</v></c></row>`, properties: `<calcPr calcId="191029"/>`,
		respelt: []string{"sharedStrings", "calcChain"},
	}.packed(t)
	edited := mustEdit(t, data, changing(0, 0, Cell{Text: "a"}))
	wantInPart(t, edited, tabsPart, `calcId="0"`)
	if parts, _ := openParts("t", edited, &tally{}); parts.has(order) {
		t.Error("it is still there")
	}
	if index := partOf(t, edited, indexPart); strings.Contains(index, "calcChain") {
		t.Error(index)
	}
}
