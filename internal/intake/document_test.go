package intake

import (
	"maps"
	"strings"
	"testing"
	"unicode/utf8"
)

const wordStyleSheet = `<styles><style styleId="Gone"><rPr><strike/></rPr></style>` +
	`<style styleId="Old"><basedOn val="Gone"/></style><style styleId="Ring"><basedOn val="Ring"/></style>` +
	`<style styleId="Secret"><rPr><vanish/></rPr></style><style styleId="Item"><pPr><numPr/></pPr></style></styles>`

func docxFile(t testing.TB, body string, more map[string]string) []byte {
	parts := map[string]string{
		"word/document.xml": `<w:document xmlns:w="w"><w:body>` + body + `</w:body></w:document>`,
		"word/styles.xml":   wordStyleSheet,
	}
	maps.Copy(parts, more)
	return archive(t, parts)
}

func runOf(text string) string       { return "<r><t>" + text + "</t></r>" }
func paragraphOf(text string) string { return "<p>" + runOf(text) + "</p>" }

func wordRow(cells ...string) string {
	return "<tr><tc>" + strings.Join(cells, "</tc><tc>") + "</tc></tr>"
}

var wordBodies = []example{
	{"<p>" + runOf("a sc") + runOf("out") + "<r><br/><t>b</t><tab/><t>rest</t></r></p><p/>" + paragraphOf("c"),
		"a scout\nb\trest\n\nc"},
	{`<p><pPr><tabs><tab/></tabs></pPr><r><t>8</t><noBreakHyphen/><t>2</t><sym char="F0E0"/></r></p>`, "8-2→"},
	{
		file: `<p><pPr><pStyle val="Item"/></pPr>` + runOf("a") + `</p>` +
			`<p><pPr><numPr><ilvl val="1"/><numId val="3"/></numPr></pPr>` + runOf("rest") + `</p>`,
		want: "- a\n  - rest",
	},
	{
		file: "<p>" + runOf("a to ") + "<del><r><delText>Ulm</delText></r></del><ins>" + runOf("Hof") + "</ins></p>",
		want: "a to Hof\n\f\n# Struck out: Ulm",
	},
	{"<p><pPr><rPr><del/></rPr></pPr>" + runOf("a ") + "</p>" + paragraphOf("rest"), "a rest"},
	{"<p><moveFrom>" + runOf("a") + "</moveFrom></p><p><moveTo>" + runOf("a") + "</moveTo></p>", "# Struck out: a\na"},
	{`<p><r><rPr><dstrike/></rPr><t>a</t></r></p>`, "# Struck out: a"},
	{`<p><r><rPr><rPrChange><rPr><strike/></rPr></rPrChange></rPr><t>a</t></r></p>`, "a"},
	{`<p><r><rPr><rStyle val="Secret"/></rPr><t>a</t></r></p>`, "#! Hidden: a"},
	{`<p><r><rPr><rStyle val="Ring"/></rPr><t>a</t></r></p>`, "a"},
	{
		file: `<p><pPr><pStyle val="Old"/></pPr>` + runOf("a") + `<r><rPr><strike val="0"/></rPr><t>b</t></r></p>`,
		want: "b\n\f\n# Struck out: a",
	},
	{`<p><r><instrText>PAGE</instrText></r><hyperlink>` + runOf("a") + `</hyperlink></p>`, "a"},
	{`<p>` + runOf("a") + `<sdt><sdtPr><showingPlcHdr/></sdtPr>` + runOf("Choose") + `</sdt></p>`, "a"},
	{
		file: "<p>" + runOf("a ") + "<r><AlternateContent><Choice><txbxContent>" + paragraphOf("b") +
			"</txbxContent></Choice><Fallback><txbxContent>" + paragraphOf("b") +
			"</txbxContent></Fallback></AlternateContent></r>" + runOf("rest") + "</p>",
		want: "a rest\nb",
	},
	{
		file: "<tbl>" + wordRow(paragraphOf("Unit"), paragraphOf("Order"), paragraphOf("To")) +
			wordRow(paragraphOf("a"), `<tcPr><vMerge val="restart"/></tcPr>`+paragraphOf("go")+paragraphOf("fast")) +
			wordRow(paragraphOf("b"), `<tcPr><vMerge/></tcPr><p/>`, paragraphOf("Ulm")) +
			"<tr><trPr><del/></trPr><tc>" + paragraphOf("c") + "</tc></tr></tbl>",
		want: "# Unit, Order, To\na: go fast.\nb: go fast Ulm.\n# Struck out: c",
	},
	{"<tbl>" + wordRow(paragraphOf("a rest")+paragraphOf("b rest"), paragraphOf("c rest")) + "</tbl>",
		"a rest\nb rest\nc rest"},
}

// wantTexts reads the file that pack makes of each example.
func wantTexts(t *testing.T, pack func(content string) []byte, examples []example) {
	t.Helper()
	for _, e := range examples {
		if got, err := Orders("o", pack(e.file)); got != e.want || err != nil {
			t.Errorf("%s\n got: %q, %v\nwant: %q", e.file, got, err, e.want)
		}
	}
}

func TestWord(t *testing.T) {
	wantTexts(t, func(body string) []byte { return docxFile(t, body, nil) }, wordBodies)
}

func TestWhatIsOutsideTheBodyOfADocumentIsToldOf(t *testing.T) {
	data := docxFile(t, paragraphOf("a rest"), map[string]string{
		"word/header1.xml":   "<hdr>" + paragraphOf("July") + "</hdr>",
		"word/footnotes.xml": "<footnotes><footnote><p><r><separator/></r></p></footnote></footnotes>",
		"word/comments.xml":  "<comments><comment>" + paragraphOf("b scout") + "</comment></comments>",
	})
	const want = "a rest\n\f\n# Header or footer: July\n#! A comment in the margin: b scout"
	if got, err := Orders("o.docx", data); got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

const openStyleSheet = `<style family="text" name="gone"><text-properties text-line-through-style="solid"/></style>` +
	`<style family="text" name="kept"><text-properties text-line-through-style="none"/></style>` +
	`<style family="paragraph" name="secret"><text-properties display="none"/></style>` +
	`<style family="table-cell" name="gone"><text-properties text-line-through-style="solid"/></style>` +
	`<style family="table-cell" name="old" parent-style-name="gone"/>` +
	`<style family="table" name="unseen"><table-properties display="false"/></style>`

func openFile(t testing.TB, kind, styles, body string) []byte {
	return archive(t, map[string]string{
		"mimetype":     "application/vnd.oasis.opendocument." + kind,
		openStylesPart: "<document-styles>" + openStyleSheet + "</document-styles>",
		openContentPart: "<document-content><automatic-styles>" + styles + "</automatic-styles><body><" + kind + ">" +
			body + "</" + kind + "></body></document-content>",
	})
}

func odtFile(t testing.TB, body string) []byte { return openFile(t, "text", "", body) }

var openTexts = []example{
	{"<h>July</h>\n<p>a<s/>rest<line-break/>b<tab/>rest</p>", "July\na rest\nb\trest"},
	{"<list><list-item><p>a</p><list><list-item><p>rest</p></list-item></list></list-item></list>", "- a\n  - rest"},
	{`<p>a to <span style-name="gone">Ulm </span>Hof</p>`, "a to Hof\n\f\n# Struck out: Ulm"},
	{`<p style-name="secret">a</p><section display="none"><p>b</p></section>`, "#! Hidden: a\n#! Hidden: b"},
	{
		file: `<tracked-changes><deletion><change-info><creator>Ann</creator></change-info><p>b</p></deletion>` +
			`</tracked-changes><p>a<annotation><creator>Ann</creator><p>or not</p></annotation> rest</p>`,
		want: "a rest\n\f\n# Struck out: b\n#! A comment in the margin: or not",
	},
	{
		file: tab("", rowOf(cell("Unit"), cell("Order")),
			rowOf(cell("a"), `<table-cell number-rows-spanned="2"><p>rest</p></table-cell>`),
			rowOf(cell("b"), "<covered-table-cell/>")),
		want: "# Unit, Order\na: rest.\nb: rest.",
	},
}

func TestOpenDocumentText(t *testing.T) {
	wantTexts(t, func(body string) []byte { return odtFile(t, body) }, openTexts)
}

func TestADamagedFileIsRefusedWhole(t *testing.T) {
	whole := docxFile(t, paragraphOf("a rest"), nil)
	for name, data := range map[string][]byte{
		"cut.docx":   whole[:len(whole)-30],
		"sign.docx":  docxFile(t, paragraphOf("a rest")+paragraphOf("b & c rest"), nil),
		"ended.docx": archive(t, map[string]string{"word/document.xml": "<document><body>" + paragraphOf("a rest")}),
		"style.docx": docxFile(t, paragraphOf("a rest"), map[string]string{"word/styles.xml": "<styles>"}),
		"sign.odt":   odtFile(t, "<p>a rest</p><p>b & c rest</p>"),
		"sign.ods":   odsFile(t, "", tab("", rowOf(cell("a rest")), rowOf(cell("b & c rest")))),
		"none.ods":   odsFile(t, "", ""),
	} {
		text, err := Orders(name, data)
		if err == nil || !isFault(err) || !strings.Contains(err.Error(), "damaged") || strings.Contains(text, "rest") {
			t.Errorf("%s gives %q, %v", name, text, err)
		}
	}
}

func TestDocumentsMayBeAttached(t *testing.T) {
	mail := envelope + multipart("mixed",
		attached("bad.docx", string(docxFile(t, "<p>", nil))),
		attached("o.docx", string(docxFile(t, paragraphOf("a rest"), nil))),
		attached("o.ods", string(odsFile(t, "", tab("", rowOf(cell("b"), cell("rest")))))))
	const want = "#! An attachment was not read. bad.docx: This document is damaged. Save it again, with no password." +
		"\n\f\n# The attachment o.docx:\na rest\n\f\n# The attachment o.ods:\nb, rest."
	if got, err := Orders("o.eml", []byte(mail)); got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

// fuzzPacked changes the XML within a file, which changes to its packed bytes would hardly ever reach.
func fuzzPacked(f *testing.F, pack func(t testing.TB, content string) []byte, seeds []example) {
	for _, e := range seeds {
		f.Add(e.file)
	}
	f.Fuzz(func(t *testing.T, content string) {
		text, err := Orders("o", pack(t, content))
		if err != nil && !isFault(err) {
			t.Errorf("%v is not a fault", err)
		}
		if !utf8.ValidString(text) || len(text) > longestOrders {
			t.Errorf("%q is not UTF-8, or is too long", text)
		}
		if hasMarks(text) && !hasMarks(content) && !strings.Contains(content, "&#") {
			t.Errorf("%q has marks left in it", text)
		}
	})
}

func FuzzWord(f *testing.F) {
	fuzzPacked(f, func(t testing.TB, body string) []byte { return docxFile(t, body, nil) }, wordBodies)
}

func FuzzOpenDocumentText(f *testing.F) {
	fuzzPacked(f, odtFile, openTexts)
}

func FuzzOpenDocumentSheet(f *testing.F) {
	fuzzPacked(f, func(t testing.TB, tabs string) []byte { return odsFile(t, "", tabs) }, openSheets)
}
