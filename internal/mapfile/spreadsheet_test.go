package mapfile

import (
	"maps"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"warden/internal/testsize"
	"warden/internal/tiling"
)

func TestLinksUnderUsualHeadings(t *testing.T) {
	for _, headings := range []string{
		"Town A,Town B", "City1,City2", "Origin,Destination", "Start,End", "From town,To town", "Von,Nach",
		"node_a,node_b", "Start place,End place", "FromHex,ToHex", "From:,To:", "End 1,End 2",
	} {
		wantParts(t, "m.csv",
			example{"Roads\n\n" + headings + ",Road\nUlm,Aalen,red", `link "ulm" "aalen" { road = "red" }`})
	}
	wantParts(t, "m.csv",
		example{",From,To\n,# later\n,Ulm,Aalen", `link "ulm" "aalen"`},
		example{"Ulm,Hof\nFrom,To\nUlm,Aalen", "Row 1 is above the headings, and is left out: Ulm, Hof"},
		example{"#,From,To\n1,Ulm,Aalen", `column A has no word ... link "ulm" "aalen"`},
		example{"From,To\nUlm,Aalen\nHof,Ulm / Aalen", `"Ulm / Aalen" is taken for one place`},
		example{"From,To,Turn\nUlm,Aalen,3", "turn = 3"},
		example{"From,To\nUlm,#REF!", "m.csv:2: Cell B2 shows #REF!"},
	)
}

func TestListsOfCells(t *testing.T) {
	const hexes = `grid "hex" ... rows = [ ".w", "..", ] ... !stagger = ... !first =`
	wantParts(t, "m.csv",
		example{"Hex,Terrain\n0101,plain\n0102,plain\n0201,woods\n0202,plain", hexes},
		example{"Our map\nType;Hex No.\nplain;101\n# x\nPlain;01.02\nwoods;201\nplain;202", hexes},
		example{
			"Hex,Terrain,Name,VP\n0203,town,Ulm,3",
			`first = [2, 3] ... stagger = "odd" ... "Ulm" ... D VP is left out`,
		},
		example{"Hex,Terrain,Town\n0101,plain,yes", "!name = ... C Town is left out"},
		example{"Hex,Terrain\n0000,plain\n0100,plain", `first = [0, 0] ... stagger = "odd"`},
		example{"Hex,Terrain\n100101,plain", `first = [100, 101]`},
		example{
			"Square,Terrain\nB1,woods: Ulm\nA2,plain",
			`grid "square" ... "B1" { name = "Ulm" } ... leaves out 2 of the 4`,
		},
		example{"Row,Col,Terrain\n1,1,plain\n1,2,woods\n2,1,plain", `grid "square" ... rows = [ ".w", ".", ]`},
		example{"X,Y,Terrain\n0,0,plain\n1,0,woods\n0,1,plain", `rows = [ ".w", ".", ] ... afresh`},
		example{"Hex,Terrain\n0101,plain\n0101,woods", `m.csv:3: An earlier row gives this cell the terrain "plain"`},
		example{"Hex,Terrain\n1.1,plain", `m.csv:2: ... cell A2 has "1.1"`},
		example{"Hex,Terrain\n0101,plain\n999999,plain", "more than 250000 cells"},
	)
}

func TestGridsAsClubsKeepThem(t *testing.T) {
	const (
		grid   = "plain,woods\ntown: Ulm,plain\n"
		result = `rows = [ ".w", "t.", ] ... "A2" { name = "Ulm" }`
		coded  = "p,w,p\np,p,h\n"
		codes  = `rows = [ ".w.", "..h", ]`
	)
	wantParts(t, "m.csv",
		example{"# Drawn: May, 2026\n#\n" + grid, result + " ... !taken for"},
		example{"plain,woods\n# the south\ntown: Ulm,plain", result + " ... Row 2 begins with #"},
		example{"Swabia\nScale: ten miles\n" + grid, result + " ... Swabia (at A1) ... Scale: ten miles (at A2)"},
		example{",The Black Forest\n\nBy,Ann\n\n" + grid, result + " ... The Black Forest ... By, Ann"},
		example{grid + "Woods cost double", result + " ... Woods cost double (at A3)"},
		example{grid + "\nKey\nplain\nwoods", result + " ... Key (at A4)"},
		example{grid + "Legend:\nplain,1 MP\nwoods,2 MP", result},
		example{"plain,woods,,Key\ntown: Ulm,plain,,woods\n,,,plain", result},
		example{"plain,woods,Key\ntown: Ulm,plain,woods", result},
		example{coded + "\np,plain\nw,woods\nh,hills\nt,town", codes},
		example{"p,w,p,,p = plain\np,p,h,,w = woods", codes},
		example{"p,w,p,p = plain\np,p,h,w = woods", `Cell D1 has "p = plain"`},
		example{"\n,plain,woods\n,town: Ulm,plain", `"B3" { name = "Ulm" }`},
		example{"plain,plain,,hills\nplain,plain", `rows = [ ".. h", "..", ] ... in two, at cell D1`},
		example{"#,.,.\n#,#,.\n#", `rows = [ ".aa", "..a", ".", ]`},
		example{"1,1,2\n1,1,1\n2,1,1\n1,1,1", `rows = [ "..a", "...", "a..", "...", ]`},
		example{"pole,pole,las\nlas,pole,gory", `rows = [ "..l", "l.g", ]`},
		example{"clr,clr,wds\nhls,clr,twn: Ulm", `rows = [ "..w", "h.t", ]`},
		example{"sea,sea,weald\nsea,plain,shingle\nsea,sea,weald", `rows = [ "..w", ".ps", "..w", ]`},
		example{"~,1,2\n~,2,2\n~,3,2", `rows = [ "ab.", "a..", "ac.", ]`},
		example{
			",,light,ness\nskerry,sea,sea,sea,sea\nstack,sea,sea,sea,sea\n,sea,sea,sea,sea\n,sea,sea,sea,sea",
			`rows = [ " ln", "s....", "S....", " ....", " ....", ]`,
		},
		example{"sea,plain,Remarks\nsea,sea,checked", "The column from C1 down is read as terrain"},
		example{"```csv\n" + grid + "```", result},
		example{"start,plain,end\nplain,plain,woods", `rows = [ "s.e", "..w", ]`},
		example{"plain,#N/A\nplain,plain", "Cell B1 shows #N/A"},
		example{"plain,,plain\n,woods,\nplain,,plain", "like bricks"},
	)
}

func TestGridsWithLabels(t *testing.T) {
	wantParts(t, "m.csv",
		example{",E,F\n10,plain,woods\n11,town: Ulm,plain", `"E11" { name = "Ulm" } ... !taken for`},
		example{"By,Ann\n\n,Map,A,B\n,1,plain,woods\n,2,town: Ulm,plain", `"A2" { name = "Ulm" } ... By, Ann`},
		example{",A,B,\n1,plain,woods,1\n2,plain,plain,2\n,A,B", `rows = [ ".w", "..", ] ... !taken for`},
		example{",A,B,,w,woods\n1,p,w\n\n2,p,p\n\nDrawn in May", `rows = [ ".w", "..", ] ... w, woods (at E1) ... May`},
		example{",a,b\n2,plain,woods\n1,town: Ulm,plain", `"A2" { name = "Ulm" } ... ids differ`},
		example{",1,2\nA,plain,woods\nB,town: Ulm,plain", `"A2" { name = "Ulm" } ... ids differ`},
		example{",0,1\n0,plain,woods\n1,town: Ulm,plain", `"A2" { name = "Ulm" } ... afresh`},
		example{"Hex,1,2\n1,qq,rrr\n2,sss,ttt", `rows = [ ".r", "st", ]`},
		example{",A,B\n1,plain,plain\n2,plain,plain,woods", `rows = [ "..", "..w", ]`},
		example{",G,H,J\n1,plain,woods,plain\n2,plain,plain,plain", "labels (G, H, J) skip one or stop short"},
		example{",E,F\n10.0,plain,woods\n11.0,town: Ulm,plain", `"E11" { name = "Ulm" }`},
		example{",A,B\n1,qq,rrr\n2,sss,ttt", `rows = [ ".r", "st", ]`},
	)
}

func TestOtherTablesAreRefused(t *testing.T) {
	for _, table := range []example{
		{"Regiment,Men,Guns\nGuards,500,0\nLine,500,0", "the headings Regiment, Men, Guns"},
		{"Guards,2,2\nLine,2,2\nMilitia,1,1", "column from A1 down"},
		{"blue,foot,3\nblue,foot,3\nred,horse,2", "a list"},
		{"Turn,Weather,Ground\n1,clear,clear\n2,mud,mud", "the headings Turn"},
		{"1,clear,clear\n2,mud,mud\n3,snow,snow", "column from A1 down"},
		{"Turn,From,To\n1,1 May,7 May", "units, orders or turns"},
		{"Unit,Hex,Terrain\nGuards,0101,woods", "units, orders or turns"},
		{"Hex,Type\n0101,foot\n0102,horse", "the headings Hex, Type"},
		{"0101,woods\n0102,woods\n0201,plain", "column from A1 down"},
		{"Ulm,Hof\nHof,Aalen\nAalen,Ulm", "a list"},
		{"Ulm,Hof,yes,yes\nHof,Aalen,no,no\nAalen,Ulm,yes,no", "a list"},
		{"No,A,B\n1,Ulm,Hof\n2,Hof,Aalen", "the headings No, A, B"},
		{"Town,Lat,Lon\nUlm,48.4,10.0\nHof,50.3,11.9", "the headings Town, Lat, Lon"},
		{"Town,X,Y,Terrain\nUlm,10,20,plain\nHof,90,70,hills", "a list of places"},
		{"Town,Neighbours\nUlm,Hof\nHof,Ulm", "a list"},
		{",Ulm,Hof,Aalen\nUlm,0,5,3\nHof,5,0,5\nAalen,3,5,0", "Ulm, Hof, Aalen"},
		{"Terrain,Move,Defence\nwoods,2,2\nhills,2,1", "the headings Terrain"},
		{"Clear,Woods,Hills\n1,2,2\n1,3,3", "the headings Clear"},
		{"Die,1,2,3\n1,AE,AE,DR\n2,AE,DR,DR", "the headings Die"},
		{"A,B,C\nplain,woods,plain\nplain,plain,hills", "labels (A, B, C) skip one or stop short"},
		{"Weather\n\nclear\n\nArm,Men\nfoot,10\nhorse,20", "the headings Arm, Men"},
		{"Town,Road,Town\nUlm,red,Hof\nHof,red,Gera", "the headings Town, Road, Town"},
		{"0101,0102,0201\n0102,0101,0202\n0201,0101,0202", "column from A1 down"},
		{"1,2\n2,3\n3,1", "column from A1 down"},
		{"x,y,t\n1,1,w\n1,2,p\n2,1,p\n2,2,w", "some columns have only numbers"},
		{",1:2,1:1,2:1\n1,AE,AE,DR\n2,AE,DR,DR", "some columns have only numbers"},
		{"Dear Ann", "something else"},
	} {
		wantParts(t, "m.csv",
			example{table.data, table.want + " ... Warden takes this for ... From and To ... !rows ="})
	}
}

// Whatever surrounds a grid, and whatever its terrain is called, each of its cells is found where it was.
func TestAGridIsFoundAmongOtherThings(t *testing.T) {
	vocabularies := [][]string{
		{"plain", "light woods", "hills", "marsh"}, {"pole", "las", "gory"}, {".", "#", "~", "w"}, {"0", "5", "9"},
	}
	for seed := range uint64(testsize.Of(200, 5000)) {
		random := rand.New(rand.NewPCG(seed, 0))
		words := vocabularies[random.IntN(len(vocabularies))]
		width, height, hasLabels := 5+random.IntN(6), 4+random.IntN(6), random.IntN(2) == 0
		lines := []string{[]string{"# Ours", "The war of 1712", "Swabia\n"}[random.IntN(3)]}
		var corner tiling.Cell
		if hasLabels {
			corner = tiling.Cell{Column: random.IntN(30), Row: random.IntN(30)}
			labels := ""
			for column := range width {
				labels += "," + tiling.Letters(corner.Column+column)
			}
			lines = append(lines, labels)
		}
		want := map[tiling.Cell]string{}
		for row := range height {
			var cells []string
			if hasLabels {
				cells = append(cells, strconv.Itoa(corner.Row+row+1))
			}
			for column := range width {
				word := words[random.IntN(len(words))]
				want[tiling.Cell{Column: corner.Column + column, Row: corner.Row + row}] = word
				cells = append(cells, word)
			}
			lines = append(lines, strings.Join(cells, ","))
		}
		lines = append(lines, []string{"", "\nKey\n" + words[0] + ",easy going", "Drawn by Ann"}[random.IntN(3)])
		text := strings.Join(lines, "\n")
		m, err := Read("m.csv", []byte(text), beside)
		if err != nil || !maps.Equal(m.terrain, want) {
			t.Fatalf("seed %d: misread, or refused with %v:\n%s", seed, err, text)
		}
	}
}
