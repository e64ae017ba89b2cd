package mapfile

import (
	"strings"
	"testing"
)

func TestLabelsAmongTheWordsOfAHex(t *testing.T) {
	const forest = `"." = {} # green forest } ... `
	wantParts(t, "m.txt",
		example{`0101 "Ulm" green forest`, forest + ulmIn("0101")},
		example{`0101 green “Ulm” 20 forest # old`, forest + ulmIn("0101")},
		example{`0101 green "A" name="Ulm" 20 forest`, forest + ulmIn("0101") + " ... A is in the same cell"},
		example{`0101 green uwp="A123" forest`, forest + `"A123" on line 1 is not the name ... !name =`},
		example{`0101 green "Iller" rotate(30) "Ulm" forest`, forest + ulmIn("0101")},
		example{`0101 green "Ulm" 20 translate(0,-40) rotate(30) forest`, forest + ulmIn("0101")},
		example{`0101 green "Iller" translate(150,0) forest`, forest + `"Iller" on line 1 is not the name ... !name =`},
		example{`0101 green forest "Ulm #2"`, forest + `name = "Ulm #2"`},
		example{`0101 forest "Ulm`, "line 1 is not closed"},
		example{"0101 " + strings.Repeat("a ", 5001), "m.txt:1: This line has more than 10000"},
	)
}

func TestTextMapperPathsAndLevels(t *testing.T) {
	const two = "0101 a\n0102 a\n"
	wantParts(t, "m.txt",
		example{two + `0101-0102 road "High" left 30%`, `# road: High route { through = ["0101", "0102"]`},
		example{two + "01.01.00-01.02.00 road", `through = ["0101", "0102"]`},
		example{two + "0101&#45;0102 road", `through = ["0101", "0102"]`},
		example{two + "0101-0104 road", `through = ["0101", "0102"] ... runs off the map`},
		example{two + "010101-010201 road\n010301 a", "first level ... !route"},
		example{"101101 a", "nothing on the first"},
		example{"<g id=\"a\"/>\n" + two + "other <path/>", `grid "hex" ... line 4 draws freehand`},
	)
}

func TestTextMapperSquares(t *testing.T) {
	// Across and down are equally far at A1, so the path goes across, and then down.
	const (
		cells = "0101 a\n0102 a\n0201 a\n0202 a \"Ulm\"\n0101-0202 road\n"
		road  = `through = ["A1", "B1", "B2"]`
	)
	wantParts(t, "m.txt",
		example{cells + "include gridmapper.txt", `grid "square" ... ` + road + " ... " + ulmIn("B2")})
	m, err := Read("m.txt", []byte(cells), beside)
	if err != nil || !m.AsSquares() || !strings.Contains(m.Import(nil).HCL, road) {
		t.Errorf("it is not read as squares: %v", err)
	}
}
