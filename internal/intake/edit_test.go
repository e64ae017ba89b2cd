package intake

import (
	"bytes"
	"fmt"
	"html"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func texts(cells ...string) (row []Cell) {
	for _, text := range cells {
		row = append(row, Cell{Text: text})
	}
	return row
}

func changing(row, column int, cell Cell) RowEdits {
	return RowEdits{Changed: map[int]map[int]Cell{row: {column: cell}}}
}

func removing(row int) RowEdits { return RowEdits{Removed: map[int]bool{row: true}} }

func adding(row int, cells ...string) RowEdits {
	return RowEdits{After: map[int][][]Cell{row: {texts(cells...)}}}
}

func mustEdit(t *testing.T, data []byte, edits RowEdits) []byte {
	t.Helper()
	edited, err := EditRows("t", data, "", "Units", edits)
	if err != nil {
		t.Fatal(err)
	}
	return edited
}

func wantEditRefused(t *testing.T, data []byte, edits RowEdits, words string) {
	t.Helper()
	if _, err := EditRows("t", data, "", "Units", edits); !isFault(err) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a fault with %q", err, words)
	}
}

func TestAnEditKeepsTheRestOfACSV(t *testing.T) {
	const file = "My army\r\n# a; note\r\n\r\nid ; \"name\";men\r\na; \"two\nlines\";5\r\nb;\u00a0\"x;y\";7\" gun"
	for _, c := range []struct {
		file  string
		edits RowEdits
		want  string
	}{
		{file, RowEdits{}, file},
		{file, changing(4, 1, Cell{Text: "two lines"}), file},
		{file, changing(4, 0, Cell{Text: "=1"}), strings.Replace(file, "\na;", "\n'=1;", 1)},
		{file, changing(5, 4, Cell{Text: "0816"}), file + ";;0816"},
		{file, adding(5, "c", `a, "b"`), file + "\r\nc;\"a, \"\"b\"\"\";"},
		{file, removing(4), strings.Replace(file, "a; \"two\nlines\";5\r\n", "", 1)},
		{"a,b\rc,d\r", adding(-1, "Title"), "Title\ra,b\rc,d\r"},
		{"a,b\n", changing(2, 1, Cell{Text: "-1.5", IsNumber: true}), "a,b\n\n,-1.5"},
		{"a,b\n", changing(0, 1, Cell{Text: "-1.5"}), "a,'-1.5\n"},
		{"a,b\n", changing(0, 1, Cell{Text: "=1", IsNumber: true}), "a,'=1\n"},
		{"sep=|\na|b\n", changing(0, 0, Cell{}), "sep=|\n|b\n"},
		{"a;b\nc,d\n", removing(0), "sep=;\nc,d\n"},
		{"a,b\n", changing(0, 0, Cell{Text: "é"}), "\ufeffé,b\n"},
		{"é,b\n", changing(0, 1, Cell{Text: "ü"}), "é,ü\n"},
		{"\ufeffa,b\n", removing(0), "\ufeff"},
		{"\xe9,b\n", changing(0, 1, Cell{Text: "c"}), "\xe9,c\n"},
		{"\xe9,b\n", changing(0, 1, Cell{Text: "Ł"}), "\ufeffé,Ł\n"},
		{"a;b\n", changing(0, 1, Cell{Text: "1,5", IsNumber: true}), "a;1,5\n"},
		{"\xff\xfea\x00\t\x00b\x00", changing(0, 1, Cell{Text: "c"}), "\ufeffa\tc"},
		{"\"a\"\u200b,b\n", changing(0, 1, Cell{Text: "c"}), "\"a\"\u200b,c\n"},
		{"", adding(-1, "a", "b"), "a,b"},
	} {
		if got := string(mustEdit(t, []byte(c.file), c.edits)); got != c.want {
			t.Errorf("%q with %v gives\n%q, want\n%q", c.file, c.edits, got, c.want)
		}
	}
}

func TestImpossibleEditsAreRefused(t *testing.T) {
	file := []byte("a,b\n")
	wantEditRefused(t, file, changing(0, -1, Cell{Text: "x"}), "outside the cells")
	wantEditRefused(t, file, changing(1<<62, 0, Cell{Text: "x"}), "outside the cells")
	wantEditRefused(t, file, adding(-2, "x"), "outside the cells")
	wantEditRefused(t, file, changing(0, 0, Cell{Text: "two\nlines"}), "cannot hold")
	wantEditRefused(t, file, changing(0, 0, Cell{Text: "%PDF-"}), "no longer read")
	wantEditRefused(t, []byte("PK\x03\x04"), removing(0), "damaged")
}

var awkwardCells = append(
	texts("", "", "a", "a", "a", "b", "0816", "1402", "1.125", "=A1", "'=A1", "-x", "a, b", "a;b", "a|b", `5" gun`,
		`"a"`, "# note", "é", "<&>", "TRUE", "1 May", "sep=;"),
	Cell{"7", true}, Cell{"-2.5", true}, Cell{"1.125", true}, Cell{"1.1250", true}, Cell{"0816", true},
)

const randomRows, randomColumns = 7, 4

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func randomEdits(random *rand.Rand) RowEdits {
	edits := RowEdits{Changed: map[int]map[int]Cell{}, Removed: map[int]bool{}, After: map[int][][]Cell{}}
	for range 1 + random.IntN(5) {
		switch row := random.IntN(randomRows + 2); random.IntN(3) {
		case 0:
			edits.Changed[row] = map[int]Cell{}
			for range 2 {
				edits.Changed[row][random.IntN(randomColumns+2)] = pick(random, awkwardCells...)
			}
		case 1:
			edits.Removed[row] = true
		default:
			added := make([]Cell, random.IntN(randomColumns+2))
			for i := range added {
				added[i] = pick(random, awkwardCells...)
			}
			edits.After[row-1] = append(edits.After[row-1], added)
		}
	}
	return edits
}

// randomMerges returns ranges that do not overlap, and may reach below the last row.
func randomMerges(random *rand.Rand) (merges []cellRange) {
	for range random.IntN(4) {
		left, top := 1+random.IntN(randomColumns), 1+random.IntN(randomRows)
		r := cellRange{left, top, left + random.IntN(2), top + random.IntN(4)}
		overlaps := func(other cellRange) bool {
			return r.left <= other.right && other.left <= r.right && r.top <= other.bottom && other.top <= r.bottom
		}
		if !r.isOneCell() && !slices.ContainsFunc(merges, overlaps) {
			merges = append(merges, r)
		}
	}
	return merges
}

func randomCSV(_ *testing.T, random *rand.Rand) []byte {
	separator, end := pick(random, ",", ";", "\t", "|"), pick(random, "\n", "\r\n", "\r")
	text := pick(random, "", "\ufeff", "sep="+separator+end, "Title"+end, "# a, b; c"+end)
	for range random.IntN(randomRows) {
		cells := make([]string, random.IntN(randomColumns+1))
		for i := range cells {
			cells[i] = pick(random, "", "a", " b ", `"c"`, `"d`+end+`e"`, `"f""`+separator+`"`, "'=1", "é", "7")
		}
		text += strings.Join(cells, separator) + end
	}
	return []byte(strings.TrimSuffix(text, pick(random, "", end)))
}

func randomExcelBook(t *testing.T, random *rand.Rand) []byte {
	b := bareBook{
		texts: "<si><t>a</t></si>",
		styles: `<numFmts><numFmt numFmtId="164" formatCode="0000"/></numFmts>` +
			`<cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="49"/></cellXfs>`,
	}
	for row := 0; row < randomRows; {
		row += pick(random, 1, 1, 1, 2)
		b.rows += fmt.Sprintf(`<row r="%d">`, row)
		for range random.IntN(randomColumns + 1) {
			b.rows += fmt.Sprintf(`<c s="%d"%s</c>`, random.IntN(4), pick(random, ">", "><v>816</v>", ` t="s"><v>0</v>`,
				` t="inlineStr"><is><t>b</t></is>`, "><f>1+1</f><v>2</v>", ` t="b"><v>1</v>`))
		}
		b.rows += "</row>"
	}
	for _, merge := range randomMerges(random) {
		b.merges = append(b.merges, merge.name())
	}
	return b.packed(t)
}

const openNumberStyles = `<number-style name="N1"><number min-integer-digits="4"/></number-style>` +
	`<date-style name="N2"/><style family="table-cell" name="hex" data-style-name="N1"/>` +
	`<style family="table-cell" name="day" data-style-name="N2"><text-properties font-weight="bold"/></style>`

func randomOpenBook(t *testing.T, random *rand.Rand) []byte {
	merges := randomMerges(random)
	rows := []string{`<table-column/><table-column default-cell-style-name="hex"/>`}
	for row := 1; row <= randomRows; row++ {
		var cells []string
		for column := 1; column <= randomColumns; column++ {
			name, spans := "table-cell", ""
			for _, r := range merges {
				if r.head() == (place{column, row}) {
					spans = fmt.Sprintf(` number-columns-spanned="%d" number-rows-spanned="%d"`,
						r.right-r.left+1, r.bottom-r.top+1)
				} else if slices.Contains(r.places(), place{column, row}) {
					name = "covered-table-cell"
				}
			}
			if merges == nil && column > 2 { // where the columns have one style
				spans = pick(random, "", "", ` number-columns-repeated="2"`)
			}
			cells = append(cells, "<"+name+spans+pick(random, ">", ">", "><p>a</p>", ` value="816"><p>816</p>`,
				` style-name="day" date-value="1813-05-01"><p>1/5</p>`, "><annotation><p>why</p></annotation><p>b</p>",
				"><p>"+html.EscapeString("<&>")+"</p>")+"</"+name+">")
		}
		stored := rowOf(cells...)
		if merges == nil && random.IntN(3) == 0 {
			stored = strings.Replace(stored, ">", ` number-rows-repeated="3">`, 1)
		}
		rows = append(rows, fmt.Sprintf(pick(random, "%s", "%s", "<table-row-group>%s</table-row-group>"), stored))
	}
	return odsFile(t, openNumberStyles, tab(`name="Units"`, append(rows, pick(random, "", emptyToTheEnd))...))
}

// plainGrid gives rows as a block of one size, so that empty cells and rows at their ends make no difference.
func plainGrid(rows [][]string) [][]string {
	grid := make([][]string, 50)
	for i := range grid {
		grid[i] = make([]string, 20)
		copy(grid[i], rowAt(rows, i))
	}
	return grid
}

// modelEdit makes edits in the plainest way: from the bottom up, so that no row has moved when its turn comes.
func modelEdit(old [][]string, edits RowEdits) [][]string {
	grid := plainGrid(old)
	for row := len(grid) - 1; row >= -1; row-- {
		for i, added := range edits.After[row] {
			grid = slices.Insert(grid, row+1+i, make([]string, len(added)))
			for column, cell := range added {
				grid[row+1+i][column] = cell.Text
			}
		}
		for column, cell := range edits.Changed[row] {
			grid[row][column] = cell.Text
		}
		if edits.Removed[row] {
			grid = slices.Delete(grid, row, row+1)
		}
	}
	return plainGrid(grid)
}

func TestRandomEditsReadAsAModelSays(t *testing.T) {
	for format, randomFile := range map[string]func(*testing.T, *rand.Rand) []byte{
		"csv": randomCSV, "xlsx": randomExcelBook, "ods": randomOpenBook,
	} {
		t.Run(format, func(t *testing.T) {
			for seed := range uint64(100) {
				random := rand.New(rand.NewPCG(seed, 0))
				data := randomFile(t, random)
				for range 2 {
					old, err := ReadRowsWithGaps("t", data, "", "Units")
					if err != nil {
						break // a CSV whose separator is misjudged
					}
					edits := randomEdits(random)
					edited, err := EditRows("t", data, "", "Units", edits)
					if err != nil {
						t.Fatalf("seed %d: %q with %v: %v", seed, old, edits, err)
					}
					got, _ := ReadRowsWithGaps("t", edited, "", "Units")
					if want := modelEdit(old, edits); !slices.EqualFunc(want, plainGrid(got), slices.Equal) {
						t.Fatalf("seed %d: %s", seed, cmp.Diff(want, plainGrid(got)))
					}
					if !bytes.Equal(mustEdit(t, data, RowEdits{}), data) {
						t.Fatalf("seed %d: no edits make a change", seed)
					}
					data = edited
				}
			}
		})
	}
}
