package intake

import (
	"archive/zip"
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// numbered repeats a pattern, with the numbers from 1 in place of its %d.
func numbered(pattern string, times int) string {
	var all strings.Builder
	for i := range times {
		fmt.Fprintf(&all, pattern, i+1)
	}
	return all.String()
}

// claimingToUnpackTo returns an archive whose parts each declare a size.
func claimingToUnpackTo(t *testing.T, size uint64) []byte {
	var claim bytes.Buffer
	packer := zip.NewWriter(&claim)
	for _, name := range []string{tabsPart, indexPart} {
		if _, err := packer.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size}); err != nil {
			t.Fatal(err)
		}
	}
	if err := packer.Close(); err != nil {
		t.Fatal(err)
	}
	return claim.Bytes()
}

func TestASmallFileThatStandsForAVastOneIsRefusedInLittleMemory(t *testing.T) {
	const (
		mostAllocated = 200 << 20
		wideCell      = `<table-cell number-columns-repeated="16000"><p>a</p></table-cell>`
		wideWordCell  = `<tc><tcPr><gridSpan val="999999"/></tcPr></tc>`
		repeated      = `<c t="s"><v>0</v></c>`
	)
	repeat := strings.Repeat
	long := repeat("x", 30_000)
	texts := "<si><t>" + long + "</t></si>"
	mergedFarDown := bareBook{
		texts:  texts,
		rows:   `<row>` + repeated + `</row><row><c r="B200000"><v>1</v></c></row>`,
		merges: []string{"A1:A200000"},
	}
	mailInMail := envelope + multipart("mixed", strings.Split(repeat(plainPart+"a|", mostParts/2), "|")...)
	partsInParts := numbered("Content-Type: multipart/mixed; boundary=%[1]d.\n\n--%[1]d.\n", deepestMail+2)
	repeatedRow := func(times, cells string) []byte {
		return odsFile(t, "", tab("", `<table-row number-rows-repeated="`+times+`">`+cells+`</table-row>`))
	}
	attachedMail := attached("o.eml", mailInMail)

	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"merged.xlsx", mergedFarDown.packed(t), "32 MB of text"},
		{"repeated.xlsx", bareBook{texts: texts, rows: "<row>" + repeat(repeated, 2000) + "</row>"}.packed(t), "32 MB"},
		{"far down.xlsx", bareBook{rows: `<c r="A1048576"><v>1</v></c>`}.packed(t), "At cell A1048576"},
		{"far right.xlsx", bareBook{rows: numbered(`<c r="XFD%d"><v>1</v></c>`, 200)}.packed(t), "2000000 cells"},
		{"packed.xlsx", claimingToUnpackTo(t, 20<<20), "100 times its own size"},
		{"vast.xlsx", claimingToUnpackTo(t, 1<<63), "256 MB"},
		{"tabs.xlsx", bareBook{tabs: numbered(`<sheet name="%d" r:id="t"/>`, mostTabs+1)}.packed(t), "1000 tabs"},
		{"styles.xlsx", bareBook{styles: repeat("<xf/>", mostTagsInIndex)}.packed(t), "500000 tags"},
		{"deep.xlsx", bareBook{rows: repeat("<a>", deepestElement)}.packed(t), "100 levels deep"},
		{"long.xlsx", bareBook{rows: "<c><v>" + repeat(long, 40) + "</v></c>"}.packed(t), "1 MB long"},

		{"rows.ods", repeatedRow("999999999", cell("a")), "At cell A300001"},
		{"cells.ods", repeatedRow("200000", wideCell), "2000000 cells"},
		{"tabs.ods", odsFile(t, "", repeat("<table/>", mostTabs+1)), "1000 tabs"},
		{"spaces.odt", odtFile(t, "<p>"+repeat(`<s c="999999"/>`, 2000)+"</p>"), "1 MB of text"},
		{"deep.docx", docxFile(t, repeat("<p>", deepestElement+1), nil), "100 levels deep"},
		{"many.docx", docxFile(t, repeat("<p/>", mostElements), nil), "500000 elements"},
		{"spans.docx", docxFile(t, "<tbl><tr>"+repeat(wideWordCell, 2000)+"</tr></tbl>", nil), "1 MB of text"},

		{"rows.csv", []byte(repeat("a\n", mostRows+1)), "300000 rows"},
		{"cells.csv", []byte(repeat(",", MostCells+1)), "2000000 cells"},
		{"wide.csv", []byte(repeat(",", mostColumns)), "16384 columns"},
		{"heading.csv", []byte("Unit,Order," + long + repeat("\na,b,c", 10_000)), "1 MB of text"},
		{"heading.txt", []byte("Unit\tOrder\t" + long + repeat("\na\tb\tc", 10_000)), "1 MB of text"},

		{"rowspan.html", []byte("<table><tr><td rowspan=60000>" + long + repeat("<tr>", 10_000)), "1 MB of text"},
		{"colspan.html", []byte("<table>" + repeat("<tr><td colspan=999999>", 2000)), "1 MB of text"},
		{"rules.html", []byte("<style>" + numbered(".a%d{display:none}", mostStyleRules+1)), "more rules"},
		{"unclosed.html", []byte("<p>" + numbered("<b id=%d>", 400) + repeat("<p>a", 10_000)), "500000 elements"},

		{"lines.eml", []byte(envelope + repeat("a:\n", mostMailLines)), "500000 lines"},
		{"mails.eml", []byte(envelope + multipart("mixed", attachedMail, attachedMail, attachedMail)), "200 parts"},
		{"header.eml", []byte("From: a\nSubject: " + long + "\n\na"), "10000 characters"},
		{"deep.eml", []byte(envelope + partsInParts), "10 deep"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Orders(c.name, c.data)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v, want %s", c.name, err, c.want)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > mostAllocated {
			t.Errorf("%s took %d MB", c.name, allocated>>20)
		}
	}
}

func TestEmptyCellsCountAsStored(t *testing.T) {
	data := bareBook{rows: strings.Repeat("<c/>", 100)}.packed(t)
	_, err := readWorkbook("t.xlsx", data, tabChoice{}, &tally{stored: mostStored - 100})
	if err == nil || !strings.Contains(err.Error(), "stores more than 12000000") {
		t.Error(err)
	}
}
