package mapfile

import (
	"fmt"
	"strings"
	"testing"
)

// The values in this file are worked out from Tiled's "TMX Map Format" and, for hexes, from how it draws them.

// field is a map of 5 by 5 squares of 10 pixels, so that x = 25 is in column C and y = 35 in row 4. set is what
// its tileset says and holds.
func field(set, body string) string {
	return `<map orientation="orthogonal" width="5" height="5" tilewidth="10" tileheight="10">` +
		`<tileset firstgid="1" name="t" tilewidth="10" tileheight="10" ` + set + `</tileset>` +
		`<layer><data encoding="csv">` + strings.Repeat("1,", 25) + `</data></layer>` + body + `</map>`
}

func inLayer(body string) string { return `<objectgroup>` + body + `</objectgroup>` }

func ulmIn(id string) string { return `"` + id + `" { name = "Ulm" }` }

func TestATileObjectHangsFromItsAlignment(t *testing.T) {
	// It is 20 pixels each way, so its middle is 10 from a side.
	const object = `<object name="Ulm" gid="1" x="25" y="25" width="20" height="20"/>`
	for alignment, id := range map[string]string{
		"topleft": "D4", "top": "C4", "topright": "B4",
		"left": "D3", "center": "C3", "right": "B3",
		"bottomleft": "D2", "bottom": "C2", "bottomright": "B2", "unspecified": "D2",
	} {
		wantParts(t, "m.tmx", example{field(`objectalignment="`+alignment+`">`, inLayer(object)), ulmIn(id)})
	}
}

func TestObjectsLandWhereTheyAreDrawn(t *testing.T) {
	ulm := func(attributes string) string { return inLayer(`<object name="Ulm" ` + attributes + `/>`) }
	const offset = `><tileoffset x="10" y="-5"/>`
	wantParts(t, "m.tmx",
		// A tile with no size has its tileset's, or its picture's: the middles are 25,25 and 35,15.
		example{field(">", ulm(`gid="1" x="20" y="30"`)), ulmIn("C3")},
		example{
			field(`><tile id="0"><image width="30" height="30"/></tile>`, ulm(`gid="1" x="20" y="30"`)),
			ulmIn("D2"),
		},
		// The middle is at 5,28 before the offset. Stretched to twice the size, it is at 10,32 and moves by 20,-10.
		example{field(offset, ulm(`gid="1" x="0" y="33" width="10" height="10"`)), ulmIn("B3")},
		example{field(offset, ulm(`gid="1" x="2" y="42" width="20" height="20"`)), ulmIn("D3")},
		// A flipped tile keeps its place, and its tileset.
		example{field(`objectalignment="topleft">`, ulm(`gid="3221225473" x="20" y="30"`)), ulmIn("C4")},
		// A quarter turn clockwise takes 5,-5 to 5,5 and 15,5 to -5,15.
		example{field(">", ulm(`gid="1" x="20" y="30" rotation="90"`)), ulmIn("C4")},
		example{
			field(">", ulm(`x="20" y="20" width="30" height="10" rotation="90"`)),
			ulmIn("B4") + " ... several cells",
		},
		example{
			field(">", `<group offsetx="10"><group offsety="20"><objectgroup offsetx="20">`+
				`<object name="Ulm" x="5" y="5"/></objectgroup></group></group>`),
			ulmIn("D3"),
		},
		example{
			field(">", inLayer(`<object name="Ulm" x="5" y="5" width="40" height="40"><point/></object>`)),
			ulmIn("A1"),
		},
		example{field(">", `<group opacity="0">`+ulm("")+`</group>`), "hidden in Tiled ... !Ulm"},
		example{
			field(">", inLayer(`<object name="Swabia"><polygon points="0,0 9,9 0,9"/></object>`)),
			`"Swabia" ... polygon`,
		},
		example{
			field(">", `<group name="Rivers">`+inLayer(`<object><polyline points="5,5 15,5"/></object>`)+`</group>`),
			"# river, through A1 B1",
		},
	)
}

func TestAnObjectBorrowsFromItsTemplate(t *testing.T) {
	from := func(file, attributes string) string {
		return field(">", inLayer(`<object template="`+file+`" x="30" y="20" `+attributes+`/>`))
	}
	wantParts(t, "m.tmx",
		// The template's own tileset, which is beside it, hangs the tile from its top right: the middle is at 25,25.
		example{from("kit/town.tx", ""), `"C3" { name = "Town" }`},
		example{from("kit/town.tj", `name="Ulm"`), ulmIn("C3")},
		example{from("kit/town.tx", `name="Ulm" width="30"`), ulmIn("B3")},
		example{from("kit/town.tx", `name="Ulm" gid="1"`), ulmIn("D2")},
		example{from("kit/depot.tx", `name="Ulm"`), "hidden in Tiled ... !Ulm"},
		example{from("kit/depot.tx", `name="Ulm" visible="1"`), ulmIn("D3")},
		example{from("kit/brook.tx", ""), "# river, through D3 D4 D5"},
		example{from("kit/brook.tx", `rotation="0"`), "# river, through D3 E3 ... runs off the map"},
		example{from("kit/lost.tx", `name="Ulm"`), "kit/lost.tx could not be read ... !Ulm"},
		example{from("kit/torn.tx", ""), "kit/torn.tx: This is not a map"},
	)
}

func TestAWebAddressIsNotLookedFor(t *testing.T) {
	data := field(`source="https://example.invalid/t.tsx">`, inLayer(`<object template="file:///town.tx"/>`))
	m, err := Read("m.tmx", []byte(data), func(name string) ([]byte, error) {
		t.Errorf("%s was asked for", name)
		return beside(name)
	})
	if err != nil || len(m.Notes) != 2 {
		t.Errorf("got %v and %v, and want a note for each", m, err)
	}
}

func TestHexesAreMeasuredInWholePixels(t *testing.T) {
	// With a side of 15 in a tile of 32, each slope is 8 and the next line of hexes 23 further on. The other way,
	// 27 rounds down to 26. So the hex at 30, 20 from zero is about 30*23 + 15, 20*26 + 13, or 13 more if shifted.
	const hexes = `<map orientation="hexagonal" staggeraxis="%s" staggerindex="%s" tilewidth="%d" tileheight="%d" ` +
		`hexsidelength="15"><layer width="32" height="32"><data encoding="csv">%s</data></layer>` +
		`<objectgroup><object name="Ulm" x="%d" y="%d"/></objectgroup></map>`
	cells := strings.Repeat("1,", 32*32)
	wantParts(t, "m.tmx",
		example{fmt.Sprintf(hexes, "x", "odd", 32, 27, cells, 705, 524), ulmIn("3121")},
		example{fmt.Sprintf(hexes, "x", "even", 32, 27, cells, 705, 524), ulmIn("3120")},
		example{fmt.Sprintf(hexes, "x", "even", 32, 27, cells, 705, 555), ulmIn("3121")},
		example{fmt.Sprintf(hexes, "y", "odd", 27, 32, cells, 524, 705), ulmIn("2131")},
		example{fmt.Sprintf(hexes, "y", "even", 27, 32, cells, 524, 705), ulmIn("2031")},
	)
}

func TestLayersOfTilesHaveOffsets(t *testing.T) {
	const (
		wood  = `><data encoding="csv">2,0,0,0,0,0</data></layer>`
		named = `<objectgroup><object name="Ulm" x="25" y="5"/></objectgroup>`
	)
	wantParts(t, "m.tmx",
		example{tmx(squares, land+`<layer offsetx="10"`+wood), `# grass + forest ... rows = [ ".F ... has an offset`},
		example{tmx(squares, land+`<layer offsety="-3"`+wood), `# grass + forest ... !has an offset`},
		// The whole ground is drawn a square to the right, and keeps its ids.
		example{tmx(squares, `<group offsetx="10">`+land+`</group>`+named), landRows + " ... " + ulmIn("B1")},
		// The chunk's first square is drawn from -30 to -20, and becomes A1.
		example{
			tmx(squares, belowZero+inLayer(`<object name="Ulm" x="-15" y="5"/>`)),
			ulmIn("B1") + " ... numbered afresh",
		},
	)
}

func TestATiledMapIsRefusedPastItsLimits(t *testing.T) {
	var templates strings.Builder
	for i := range mostTiledFiles + 1 {
		fmt.Fprintf(&templates, `<object template="%d.tx"/>`, i)
	}
	wantParts(t, "m.tmx",
		example{field(">", inLayer(templates.String())), "more than 5000 tilesets and templates"},
		example{
			field(">", inLayer(`<object><polyline points="`+strings.Repeat("1,1 ", 500_001)+`"/></object>`)),
			"more than 500000 cells and corners",
		},
		example{field(">", strings.Repeat("<object/>", 500_000)), "more than 500000 objects"},
	)
}
