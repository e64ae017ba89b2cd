package intake

import (
	"fmt"
	"html"
	"strings"
	"testing"
)

// bareBook is a workbook written out by hand, for what the library would never write.
type bareBook struct {
	tabs       string // the entries in its list of tabs, which all refer to "t"; by default, just one
	properties string // what else is in its main part
	texts      string // its shared strings
	styles     string
	rows       string
	merges     []string
	// respelt has pairs of texts, to change the first into the second in the name and the content of every part.
	respelt []string
}

func (b bareBook) packed(t testing.TB) []byte {
	if b.tabs == "" {
		b.tabs = `<sheet name="One" r:id="t"/>`
	}
	merges := ""
	for _, corners := range b.merges {
		merges += `<mergeCell ref="` + corners + `"/>`
	}
	parts := map[string]string{
		"_rels/.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Target="xl/workbook.xml" Type="` + relationships + `/officeDocument"/></Relationships>`,
		tabsPart: `<workbook xmlns="` + mainNames + `" xmlns:r="` + relationships + `">` + b.properties +
			`<sheets>` + b.tabs + `</sheets></workbook>`,
		indexPart: `<Relationships><Relationship Id="t" Target="/xl/tab.xml"/>` +
			`<Relationship Id="s" Target="styles.xml" Type="` + relationships + `/styles"/>` +
			`<Relationship Id="x" Target="sharedStrings.xml" Type="` + relationships + `/sharedStrings"/>` +
			`</Relationships>`,
		"xl/sharedStrings.xml": `<sst>` + b.texts + `</sst>`,
		"xl/styles.xml":        `<styleSheet xmlns="` + mainNames + `">` + b.styles + `</styleSheet>`,
		"xl/tab.xml": `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>` + b.rows + `</sheetData>` +
			`<mergeCells>` + merges + `</mergeCells></worksheet>`,
	}
	respell := strings.NewReplacer(b.respelt...).Replace
	respelt := map[string]string{}
	for name, content := range parts {
		respelt[respell(name)] = respell(content)
	}
	return archive(t, respelt)
}

const (
	mainNames     = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
	relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
)

func (b bareBook) read(t testing.TB) string { return shown(ReadRows("t.xlsx", b.packed(t), "", "")) }

// oneNumber is a workbook with a number in some format: the id of one that is built in, or a code.
func oneNumber(stored string, format any) bareBook {
	styles := fmt.Sprintf(`<cellXfs><xf/><xf numFmtId="%v"/></cellXfs>`, format)
	if code, isCode := format.(string); isCode {
		styles = `<numFmts><numFmt numFmtId="164" formatCode="` + html.EscapeString(code) + `"/></numFmts>` +
			`<cellXfs><xf/><xf numFmtId="164"/></cellXfs>`
	}
	return bareBook{styles: styles, rows: `<row><c s="1"><v>` + stored + `</v></c></row>`}
}

func TestAFormatNeverChangesAValue(t *testing.T) {
	for _, c := range []struct {
		stored string
		format any
		want   string
	}{
		{"1500", "#,##0", "1500"},
		{"1500000", `0.0,,"m"`, "1500000"},
		{"2.5", "0", "2.5"},
		{"1.125", 0, "1.1250"},
		{"0.30000000000000004", "General", "0.3"},
		{"1E-3", 11, "0.0010"},
		{"0", `0 "men"`, "0"},
		{"3", `0" march"`, "3"},
		{"3", `0\ \d\a\y\s`, "3"},
		{"3", `"Day: "0`, "3"},
		{"-3", "[Red]00;(00)", "-3"},
		{"0", `0;-0;"-"`, "0"},
		{"0", 9, "0"},
		{"0.25", "00%", "0.25"},
		{"0.5", "# ?/?", "0.5"},
		{"12", "[$€-407] #,##0.00", "12"},
		{"12", 49, "12"},
		{"12", "GENERAL", "12"},
		{"12", `General" days"`, "12"},
		{"1200", "0.00E+00", "1200"},
		{"1", `"TRUE";"TRUE";"FALSE"`, "1"},
		{"12", `[>=10][Red]0_);[Blue]0*s`, "12"},
		{"12", `#,##0\ [$DM-407]`, "12"},
		{"12", ";;;", "12"},

		{"816", "0000", "0816"},
		{"101", `00\.00`, "0101"},
		{"8.1", "00.00", "08.10"},
		{"8.5", "0000", "0008.5"},

		{"36526", 14, "2000-01-01"},
		{"36526", 31, "2000-01-01"},
		{"36526", "d/m", "2000-01-01"},
		{"36526", "mmmm", "2000-01-01"},
		{"36526", "[$-407]dddd\\,\\ d\\.\\ mmmm;@", "2000-01-01"},
		{"36526", "[$-x-sysdate]DDDD, MMMM DD, YYYY", "2000-01-01"},
		{"36526.75", 22, "2000-01-01 18:00"},
		{"36526.999999999", 22, "2000-01-02"},
		{"1", 14, "1900-01-01"},
		{"-364", 14, "1898-12-31"},
		{"-0.25", 22, "1899-12-29 18:00"},
		{"0.70833333333333337", "h:mm AM/PM", "17:00"},
		{"0.25", 21, "06:00"},
		{"1.5", "[h]:mm", "36:00"},
	} {
		if got := oneNumber(c.stored, c.format).read(t); got != c.want {
			t.Errorf("%s as %v gives %s, want %s", c.stored, c.format, got, c.want)
		}
	}
}

func TestDatesMayCountFrom1904(t *testing.T) {
	book := oneNumber("366", 14)
	book.properties = `<workbookPr date1904="1"/>`
	if got := book.read(t); got != "1905-01-01" {
		t.Error(got)
	}
}

func TestAWorkbookReadsAlikeHoweverItsPartsAreSpelt(t *testing.T) {
	book := oneNumber("366", 14)
	book.properties = `<workbookPr date1904="true"/>`
	book.texts = `<si><t>Klüx</t></si>`
	book.rows += `<row><c t="s"><v>0</v></c></row>`
	const latin = `<?xml version="1.0" encoding="ISO-8859-1"?>`
	for name, respelt := range map[string][]string{
		"other names": {"styles.xml", "looks/1.xml", "sharedStrings.xml", "texts.xml"},
		"Latin-1":     {"<sst>", latin + "<sst>", "ü", "\xfc", "<Relationships>", latin + "<Relationships>"},
		"prefixes":    {"<worksheet>", `<worksheet xmlns:x="x">`, "<c ", "<x:c ", "</c>", "</x:c>"},
		"the strict form": {
			mainNames, "http://purl.oclc.org/ooxml/spreadsheetml/main",
			relationships, "http://purl.oclc.org/ooxml/officeDocument/relationships",
		},
	} {
		book.respelt = respelt
		if got := book.read(t); got != "1905-01-01/Klüx" {
			t.Errorf("%s gives %s", name, got)
		}
	}
}

func TestEachTypeOfCell(t *testing.T) {
	const texts = `<si><r><t>Old </t></r><r><t>Guard</t></r><rPh><t>ruby</t></rPh></si>`
	const lacksValue = "t.xlsx: Cell A1 has a formula that was saved without its value."
	for cell, want := range map[string]string{
		`<c t="s"><v>0</v></c>`: "Old Guard",
		`<c t="s"><v>1</v></c>`: "t.xlsx: This workbook is damaged.",
		`<c t="s"><v>0</v>`:     "t.xlsx: This workbook is damaged.",
		`<c t="inlineStr"><is><t>a_x000D_b_x005F_</t></is></c>`:   "a b_",
		`<c t="inlineStr"><is><t>1e3</t></is></c>`:                "1e3",
		`<c t="inlineStr"><is><t>08.10</t></is></c>`:              "08.10",
		`<c t="b"><v>1</v></c><c t="b"><v>0</v></c>`:              "TRUE|FALSE",
		`<c t="e"><f>1/0</f><v>#DIV/0!</v></c>`:                   "#DIV/0!",
		`<c t="e"><v>#GETTING_DATA</v></c>`:                       "#VALUE!",
		`<c t="d"><v>1815-06-16T00:00:00Z</v></c>`:                "1815-06-16",
		`<c t="d"><v>1815-06-16T14:30:00.000</v></c>`:             "1815-06-16 14:30",
		`<c t="d"><v>14:29:59.99999999999680</v></c>`:             "14:30",
		`<c t="d"><v>14:30:00</v></c>`:                            "14:30",
		`<c><f>1+2</f><v>3</v></c>`:                               "3",
		`<c t="str"><f>""</f><v></v></c><c t="str"><v>a</v></c>`:  "|a",
		`<c><f>1+2</f></c>`:                                       lacksValue,
		`<c><f>1+2</f><v/></c>`:                                   lacksValue,
		`<c t="str"><f t="shared" si="0"/></c><c t="str"></c>`:    lacksValue,
		`<c r="C1"><v>1</v></c><c r="A1"><v>2</v></c><c r="D1"/>`: "2||1",
	} {
		got := bareBook{texts: texts, rows: `<row hidden="1">` + cell + `</row>`}.read(t)
		if got != want && (!strings.HasPrefix(want, "t.xlsx") || !strings.HasPrefix(got, want)) {
			t.Errorf("%s gives %s, want %s", cell, got, want)
		}
	}
	uncalculated := bareBook{properties: `<calcPr fullCalcOnLoad="1"/>`, rows: `<row><c><f>1+2</f><v>0</v></c></row>`}
	if got := uncalculated.read(t); !strings.HasPrefix(got, lacksValue) {
		t.Errorf("a formula that stores 0 until it is worked out gives %s", got)
	}
}

func TestAWholeColumnMayBeMergedOrFormatted(t *testing.T) {
	book := bareBook{
		rows: `<row><c><v>1</v></c><c><v>9</v></c><c><v>2</v></c></row><row><c r="C2"><v>3</v></c></row>` +
			`<row r="1048576"><c r="XFD1048576" s="1"/></row>`,
		merges: []string{"A1:B1048576"},
	}
	if got := book.read(t); got != "1||2/1||3" {
		t.Error(got)
	}
}

func TestATabOfHelpIsPassedOver(t *testing.T) {
	const help, other = `<sheet name="Read me" r:id="t"/>`, `<sheet name="July" r:id="t"/>`
	for _, tabs := range []string{help, help + other, other + help} {
		if got := (bareBook{tabs: tabs, rows: `<row><c><v>1</v></c></row>`}).read(t); got != "1" {
			t.Errorf("%s gives %s", tabs, got)
		}
	}
}

func TestAHiddenTabGivesNoOrders(t *testing.T) {
	book := bareBook{
		tabs: `<sheet name="Orders" state="hidden" r:id="t"/><sheet name="July" r:id="t"/>`,
		rows: `<row><c><v>1</v></c></row>`,
	}
	const want = "1.\n\f\n#! The tab \"Orders\" is hidden, and was not read."
	if got, err := Orders("o.xlsx", book.packed(t)); got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if got := book.read(t); got != "1" {
		t.Errorf("the one tab that shows gives %s", got)
	}
}
