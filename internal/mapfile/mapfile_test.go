package mapfile

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"math"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/drawing"
	"warden/internal/fault"
)

// besideMaps has the files that the tests' Tiled maps name.
var besideMaps = map[string]string{
	"land.tsj": `{"tiles": [
		{"id": 0, "image": "art/marsh.png"},
		{"id": 1, "properties": [{"name": "Terrain", "value": "heath"}]}]}`,
	"kit/signs.tsx": `<tileset name="signs" tilewidth="10" tileheight="10" objectalignment="topright"/>`,
	"kit/town.tx": `<template><tileset firstgid="1" source="signs.tsx"/>
		<object name="Town" gid="1" width="10" height="10"/></template>`,
	"kit/town.tj":  `{"tileset": {"firstgid": 1, "source": "signs.tsx"}, "object": {"name": "Town", "gid": 1}}`,
	"kit/depot.tx": `<template><object visible="0"><point/></object></template>`,
	"kit/brook.tx": `<template><object type="river" rotation="90"><polyline points="0,0 20,0"/></object></template>`,
	"kit/torn.tx":  `<template><object`,
}

func beside(name string) ([]byte, error) {
	text, found := besideMaps[name]
	if !found {
		return nil, fs.ErrNotExist
	}
	return []byte(text), nil
}

// imported returns a map's HCL with its spacing evened out, or else why it is refused. Whatever is written must load.
func imported(t testing.TB, name, data string) string {
	m, err := Read(name, []byte(data), beside)
	if err != nil {
		return err.Error()
	}
	text := m.Import(nil).HCL
	if _, err := engine.LoadMap([]*source.File{{Name: "map.hcl", Text: text}}); err != nil {
		t.Errorf("%q does not load: %v", data, err)
	}
	return strings.Join(strings.Fields(text), " ")
}

// example is a file, and the parts of what it should give, with " ... " between them.
// A part that begins with ! must be absent.
type example struct{ data, want string }

func wantParts(t *testing.T, name string, examples ...example) {
	t.Helper()
	for _, e := range examples {
		got := imported(t, name, e.data)
		for part := range strings.SplitSeq(e.want, " ... ") {
			if part, absent := strings.CutPrefix(part, "!"); strings.Contains(got, part) == absent {
				t.Errorf("%.300q\n got: %s\nwant: %s", e.data, got, e.want)
			}
		}
	}
}

func packed(method, text string) string {
	var data bytes.Buffer
	var w io.WriteCloser = gzip.NewWriter(&data)
	switch method {
	case "zlib":
		w = zlib.NewWriter(&data)
	case "zstd":
		w, _ = zstd.NewWriter(&data)
	}
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return data.String()
}

const (
	squares = `orientation="orthogonal"`
	land    = `<layer><data encoding="csv">1,1,2,1,1,0</data></layer>`
)

func tmx(shape, body string) string {
	return `<map ` + shape + ` width="3" height="2" tilewidth="10" tileheight="10" hexsidelength="5">
<tileset firstgid="1" name="t"><tile id="0" type="grass"/><tile id="1" class="forest"/></tileset>` + body + `</map>`
}

func packedLayer(method, cells string) string {
	data := base64.StdEncoding.EncodeToString([]byte(packed(method, cells)))
	return tmx(squares, `<layer><data encoding="base64" compression="`+method+`">`+data+`</data></layer>`)
}

func objects(layer, body string) string {
	return tmx(squares, land+`<objectgroup `+layer+`>`+body+`</objectgroup>`)
}

const (
	flatHexes   = `orientation="hexagonal" staggeraxis="x" staggerindex="odd"`
	pointyHexes = `orientation="hexagonal" staggeraxis="y" staggerindex="even"`
	// landCells is land in binary, with its second tile flipped.
	landCells = "\x01\x00\x00\x00\x01\x00\x00\x80\x02\x00\x00\x00\x01\x00\x00\x00\x01\x00\x00\x00\x00\x00\x00\x00"
	landRows  = `rows = [ "..f", "..", ]`
	belowZero = `<layer><data encoding="csv"><chunk x="-3" y="0" width="2" height="1">1,1</chunk></data></layer>`
)

var tiledMaps = []example{
	{tmx(squares, land), `grid "square" ... "." = {} # grass "f" = {} # forest ... ` + landRows},
	{packedLayer("gzip", landCells), landRows},
	{packedLayer("zlib", landCells), landRows},
	{packedLayer("zstd", landCells), landRows},
	{packedLayer("gzip", landCells+landCells), "unpacks to more than its map can hold"},
	{packedLayer("gzip", landCells[4:]), "should have 6 cells, and has 5"},
	{tmx(flatHexes, land), `grid "hex" ... !stagger ... !top`},
	{tmx(pointyHexes, land), `top = "pointy" stagger = "odd"`},
	{tmx(flatHexes, belowZero), `stagger = "odd" ... numbered afresh`},
	{tmx(`orientation="staggered"`, land), "isometric"},
	{tmx(squares, `<layer width="90000" height="90000"><data encoding="csv">1</data></layer>`), "Crop the map"},
	{
		objects("", `<object name="Ulm" x="25" y="5"/>`+
			`<object name="Aalen" gid="1" x="0" y="20" width="10" height="10"/>`),
		`"C1" { name = "Ulm" } ... "A2" { name = "Aalen" }`,
	},
	{objects("", `<object x="15" y="5"><text>Ulm</text></object>`), `"B1" { name = "Ulm" }`},
	{objects("", `<object name="Ulm" x="25" y="15"/>`), "Ulm lies off the map"},
	{objects(`visible="0"`, `<object name="Ambush" x="5" y="5"/>`), "hidden in Tiled ... !Ambush"},
	{
		objects("", `<object name="River Road" x="5" y="5"><polyline points="0,0 20,0"/></object>`),
		`through = ["A1", "B1", "C1"]`,
	},
	{
		objects(`name="Borders"`, `<object x="5" y="5"><polyline points="0,0 20,0"/></object>`),
		"# border, through A1 B1 C1 ... !route",
	},
	{
		`{"orientation": "orthogonal", "width": 3, "height": 1, "layers": [{"layers": [{"data": [1, 2, 3]}]}],
		  "tilesets": [
		    {"firstgid": 1, "source": "land.tsj"}, {"firstgid": 3, "source": "https://example.invalid/sea.tsx"}]}`,
		"# marsh ... # heath ... # sea tile 0 ... could not be read",
	},
	{`<tileset name="t"/>`, "not a Tiled map"},
}

var textMaps = []example{
	{
		"# x\n0101 plain\n0102 plain “Ulm” 20\n0202 forest\ntext font-size=\"9\"",
		`rows = [ ".", ".f", ] ... "0102" { name = "Ulm" } ... !stagger`,
	},
	{"0203 a\n0303 a", `stagger = "odd" first = [2, 3]`},
	{"0101 a\n0201 a\n0302 a\n0101-0302 road \"High\"", `# road: High route { through = ["0101", "0201", "0302"]`},
	{"0101 a\n0102 a\n0101-0102 river", "# river, through 0101 0102 ... !route"},
	{"0101 a\n0505-0506 road", "joins no two cells"},
	{"0101 a \"Ulm\"\n0101 b \"Aalen\"", "Aalen is in the same cell as Ulm"},
	{"0101 a\ninclude https://example.invalid/x", "not followed"},
	{"0101 a\n01o2 a", "m.txt:2: This is neither a hex"},
	{"1.1 a\n900.900 a", "more than 250000 cells"},
	{"%PDF-1.4", "a PDF"},
	{"\x89PNG", "picture block"},
}

func wxx(attributes, body string) string {
	return `<?xml version='1.1' encoding='utf-16'?><map ` + attributes + ">" +
		"<terrainmap>Blank\t0\tForest\t1</terrainmap>" +
		"<tiles><tilerow>\n0\t0\n0\t0\n</tilerow><tilerow>\n1\t0\n0\t0\n</tilerow></tiles>" + body + "</map>"
}

const inColumns = `hexOrientation="COLUMNS"`

var worldMaps = []example{
	{wxx(inColumns, ""), `rows = [ ".f", "..", ] ... !stagger ... !first`},
	{
		wxx(`hexOrientation="ROWS" showGridNumbers="true"`,
			`<gridandnumbering numberFirstCol="0" numberFirstRow="5"/>`),
		`top = "pointy" first = [0, 5]`,
	},
	{
		wxx(inColumns,
			`<features><feature type="City"><location x="375" y="600"/><label>Ulm</label></feature></features>`),
		`# Blank + City ... "0202" { name = "Ulm" }`,
	},
	{
		wxx(inColumns, `<labels><label isGMOnly="true"><location x="150" y="150"/>Ambush</label></labels>`),
		"game master ... !Ambush",
	},
}

var spreadsheets = []example{
	{"plain,woods\nPlain: Ulm,", `rows = [ ".w", ".", ] ... "A2" { name = "Ulm" }`},
	{"Our map\n;A;B\n1;plain;woods\n2;plain;plain", `rows = [ ".w", "..", ]`},
	{"Our map,\nplain,woods\nplain,plain", `taken for a title ... rows = [ ".w", "..", ]`},
	{"hill,\nplain,plain", `rows = [ "h", "..", ]`},
	{"a,a\n\na,a", "cuts this map in two"},
	{"Name,X,Y\nUlm,1,2", "sheet block"},
	{
		"Roads\nTo;From;Miles;Ford;Notes\nUlm;Bad Düben;2,5;x;x",
		`"bad_duben" { name = "Bad Düben" } ... link "bad_duben" "ulm" { miles = 2.5 ford = true # notes: x }`,
	},
	{
		"From,To\nMünden,Munden\nmunden,None",
		`"munden_2" { name = "Munden" } ... two places ... link "munden_2" "none_2"`,
	},
	{"From;To;Miles\nA;B;1,500", "m.csv:2: Cell C2: 1,500 could be"},
	{"From,To\nA,", "m.csv:2: Cell B2 is empty"},
	{"From,To\nA,a", "m.csv:2: Cells A2 and B2 name the same place"},
	{"From,To,Road,road\nA,B", "m.csv:1: Cells C1 and D1"},
	{"From,To,Road\nA,B,red\nB,A,black", "m.csv:3: An earlier row links"},
}

func TestTiled(t *testing.T)      { wantParts(t, "m.tmx", tiledMaps...) }
func TestTextMapper(t *testing.T) { wantParts(t, "m.txt", textMaps...) }
func TestSheets(t *testing.T)     { wantParts(t, "m.csv", spreadsheets...) }

func TestWorldographer(t *testing.T) {
	for _, e := range worldMaps {
		inUTF16 := "\xfe\xff\x00" + strings.Join(strings.Split(e.data, ""), "\x00")
		whole := packed("gzip", inUTF16)
		wantParts(t, "m.wxx", example{whole, e.want}, example{whole[:30], "damaged"})
	}
}

func TestAbsurdMeasuresAreRefused(t *testing.T) {
	const road = `<object x="5" y="5"><polyline points="0,0 20,0"/></object>`
	// Each file has an @ where the number goes, and wants the owner that the fault names.
	files := []example{
		{objects(`name="Roads"`, `<object><polyline points="0,0 @,0"/></object>`), `An object in the layer "Roads"`},
		{objects("", `<object><polyline points="0,@ 20,0"/></object>`), "An object"},
		{objects("", `<object rotation="@"><polyline points="0,0 20,0"/></object>`), "An object"},
		{objects("", `<object name="Ulm" x="@"/>`), `The object "Ulm"`},
		{objects("", `<object name="Ulm" height="@"/>`), `The object "Ulm"`},
		{objects(`name="Roads" offsety="@"`, road), `The layer "Roads"`},
		{strings.Replace(objects("", road), `tilewidth="10"`, `tilewidth="@"`, 1), "The grid"},
		{strings.Replace(objects("", road), `hexsidelength="5"`, `hexsidelength="@"`, 1), "The grid"},
		{wxx(inColumns, `<labels><label><location x="@"/>Ulm</label></labels>`), `The label "Ulm"`},
		{wxx(inColumns, `<features><feature type="City"><location y="@"/></feature></features>`), `The feature "City"`},
	}
	for _, file := range files {
		for _, number := range []string{"NaN", "+Inf", "-Inf", "1e+308", "-1e+19"} {
			data := strings.Replace(file.data, "@", number, 1)
			wantParts(t, "m.xml", example{data, "m.xml: " + file.want + " ... has " + number + " ... save the map"})
		}
	}
	wantParts(t, "m.tmj", example{
		`{"orientation": "orthogonal", "layers": [{"objects": [{"polyline": [{"x": 1e308}, {"x": -1e308}]}]}]}`,
		"m.tmj: An object ... has 1e+308",
	})
}

func TestCellsAtTheEndsOfTheWholeNumbersAreRefused(t *testing.T) {
	for _, column := range []int{math.MinInt, math.MaxInt} {
		layer := fmt.Sprintf(`<layer><data><chunk x="%d" width="1" height="1">1</chunk></data></layer>`, column)
		wantParts(t, "m.tmx", example{tmx(squares, layer), "more than 250000 cells"})
	}
}

func TestEachKindOfCellGetsALetter(t *testing.T) {
	var cells strings.Builder
	for i := range mostTerrains {
		fmt.Fprint(&cells, "hill ", i, ",")
	}
	wantParts(t, "m.csv",
		example{cells.String(), "# hill 9999"}, example{cells.String() + "hill", "too many for a legend"})
}

func fuzzMaps(f *testing.F, name string, seeds []example) {
	for _, seed := range seeds {
		f.Add(seed.data)
	}
	f.Fuzz(func(t *testing.T, data string) { imported(t, name, data) })
}

func FuzzTiled(f *testing.F)         { fuzzMaps(f, "m.tmx", tiledMaps) }
func FuzzTextMapper(f *testing.F)    { fuzzMaps(f, "m.txt", textMaps) }
func FuzzWorldographer(f *testing.F) { fuzzMaps(f, "m.wxx", worldMaps) }
func FuzzSheet(f *testing.F)         { fuzzMaps(f, "m.csv", spreadsheets) }

// BenchmarkImport does all that "map import" does, short of saving.
func BenchmarkImport(b *testing.B) {
	for _, rows := range []int{40, 400} {
		const layer = `<layer width="50" height="%d"><data encoding="csv">%s</data></layer>`
		data := tmx(flatHexes, fmt.Sprintf(layer, rows, strings.Repeat("1,2,1,1,1,", 10*rows)))
		b.Run(fmt.Sprint(50*rows), func(b *testing.B) {
			for b.Loop() {
				m, err := Read("m.tmx", []byte(data), beside)
				fault.Check(err)
				written := m.Import(nil)
				loaded, err := engine.LoadMap([]*source.File{{Name: "map.hcl", Text: written.HCL}})
				fault.Check(err)
				picture, err := drawing.Draw(written.Scene(loaded, "m"))
				fault.Check(err)
				picture.SVG(drawing.Framing{})
			}
		})
	}
}
