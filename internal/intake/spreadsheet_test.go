package intake

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func archive(t testing.TB, files map[string]string) []byte {
	var data bytes.Buffer
	packer := zip.NewWriter(&data)
	for name, text := range files {
		w, _ := packer.Create(name)
		_, _ = w.Write([]byte(text))
	}
	if err := packer.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func book(t testing.TB, fill func(*excelize.File) error) []byte {
	file := excelize.NewFile()
	err := fill(file)
	data, writeErr := file.WriteToBuffer()
	if err := errors.Join(err, writeErr, file.Close()); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// shown gives rows as "a|b/c|d", or else its error.
func shown(rows [][]string, err error) string {
	if err != nil {
		return err.Error()
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.Join(row, "|")
	}
	return strings.Join(lines, "/")
}

// csvFiles maps each file to its rows, or to the start of its fault.
var csvFiles = map[string]string{
	"a,b\r\n1.5, 2\r\n":           "a|b/1.5|2",
	"Army, July\na;b\n1,5;2\n3;4": "Army, July/a|b/1,5|2/3|4",
	"a\tb\n\t2,5":                 "a|b/|2,5",
	"sep=;\na,b;c":                "a,b|c",
	"a,b\n\n,,\n1,2,,":            "a|b///1|2",
	"a,\"b\nc\"\n1,2":             "a|b c/1|2",
	"the \"Iron\" one,b":          `the "Iron" one|b`,
	"a,b\n\"Iron\" one,2\n3,4":    "t.csv:2: A cell here begins with a quotation mark",
	"a,b\n\"c,2\n3,\"4\"":         "t.csv:2: A cell here begins with a quotation mark",
}

func TestCSV(t *testing.T) {
	for data, want := range csvFiles {
		got := shown(ReadRows("t.csv", []byte(data), "", ""))
		isWantedFault := strings.HasPrefix(want, "t.csv") && strings.HasPrefix(got, want)
		if got != want && !isWantedFault {
			t.Errorf("%q\n got: %s\nwant: %s", data, got, want)
		}
	}
}

func merged(t testing.TB) []byte {
	return book(t, func(f *excelize.File) error {
		return errors.Join(
			f.SetCellValue("Sheet1", "A1", "July"),
			f.MergeCell("Sheet1", "A1", "B1"),
			f.SetSheetCol("Sheet1", "A2", &[]string{"a", "b", "c"}),
			f.SetCellValue("Sheet1", "B2", "scout"),
			f.MergeCell("Sheet1", "B2", "B3"),
		)
	})
}

func TestACellMergedDownIsInEachRow(t *testing.T) {
	if got := shown(ReadRows("t.xlsx", merged(t), "", "")); got != "July/a|scout/b|scout/c" {
		t.Error(got)
	}
}

func TestWhichTabIsRead(t *testing.T) {
	data := book(t, func(f *excelize.File) error {
		_, err := f.NewSheet("Units")
		return errors.Join(err, f.SetCellValue("Sheet1", "A1", "first"), f.SetCellValue("Units", "A1", "second"))
	})
	for _, c := range []struct{ tab, usual, want string }{
		{tab: "sheet1", usual: "units", want: "first"},
		{usual: "units", want: "second"},
		{usual: "map", want: "cannot tell which"},
		{tab: "Unitz", want: "Did you mean Units?"},
	} {
		if got := shown(ReadRows("t.xlsx", data, c.tab, c.usual)); !strings.Contains(got, c.want) {
			t.Errorf("%v gives %s", c, got)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rows := [][]string{{"id", "name", "men"}, {"0816", "Klüx; \"the\", Old", "1500"}}
	for _, format := range []string{"csv", "xlsx"} {
		data, err := WriteRows(rows, "units", format)
		got := shown(ReadRows("t."+format, data, "", ""))
		if err != nil || got != `id|name|men/0816|Klüx; "the", Old|1500` {
			t.Errorf("%s gives %s, %v", format, got, err)
		}
	}
}

func TestNoCellOfACSVFileIsAFormula(t *testing.T) {
	rows := [][]string{
		{"name", "men"}, {"=1+1", "-3"}, {"+a", "-2.5"}, {"-3", "-a"}, {"@a", "0816"}, {"\ta", "1/3"},
		{"'=a", "7"}, {"'s-Hertogenbosch", ""}, {"007", ""}, {"1 May", ""}, {"1813-05-04", ""},
	}
	const want = "\ufeffname,men\n'=1+1,-3\n'+a,-2.5\n'-3,'-a\n'@a,0816\n'\ta,'1/3\n" +
		"''=a,7\n's-Hertogenbosch,\n'007,\n'1 May,\n1813-05-04,\n"
	if data, err := WriteRows(rows, "units", "csv", "name"); string(data) != want || err != nil {
		t.Errorf("got %q, %v", data, err)
	}
}

func TestAWorkbookHasNumbersOnlyWhereTheyAreMeant(t *testing.T) {
	data, err := WriteRows([][]string{{"name", "men", "hex"}, {"12", "-2.5", "0816"}}, "units", "xlsx", "name")
	if err != nil {
		t.Fatal(err)
	}
	file, err := excelize.OpenReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for cell, wantText := range map[string]bool{"A2": true, "B2": false, "C2": true} {
		if kind, _ := file.GetCellType("units", cell); (kind == excelize.CellTypeSharedString) != wantText {
			t.Errorf("%s is of type %v", cell, kind)
		}
	}
}

func FuzzTable(f *testing.F) {
	for data := range csvFiles {
		f.Add([]byte(data))
	}
	f.Add(merged(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		if rows, err := ReadRows("t", data, "", ""); err == nil && strings.ContainsAny(shown(rows, nil), "\t\n") {
			t.Errorf("a cell has a tab or a line end: %q", rows)
		}
	})
}

func BenchmarkTable(b *testing.B) {
	for _, format := range []string{"csv", "xlsx"} {
		for _, size := range []int{500, 5000} {
			rows := make([][]string, size)
			for i := range rows {
				n := fmt.Sprint(i)
				rows[i] = []string{"u" + n, "Regiment " + n, "infantry", "west", "0816", n}
			}
			data, _ := WriteRows(rows, "units", format)
			b.Run(fmt.Sprint(format, "/", size), func(b *testing.B) {
				for b.Loop() {
					if read, err := ReadRows("t", data, "", ""); len(read) != size {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
