package mapfile

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	slashed "path"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"warden/internal/intake"
	"warden/internal/tiling"
)

const flipBits = 0xf0000000

// tiledReader is the state of reading one Tiled map.
type tiledReader struct {
	*Map
	file    tiledMap
	kinds   map[uint32]string // of tiles, by their number in the map
	objects []placedObject
	cells   int // read so far, empty ones too
}

type placedObject struct {
	tiledObject
	layer string
}

func (m *Map) readTiled(text string, beside func(string) ([]byte, error)) {
	m.Format = "Tiled"
	r := &tiledReader{Map: m, kinds: map[uint32]string{}}
	m.decodeTiled(text, &r.file)
	g := r.geometry()
	for i := range r.file.Tilesets {
		r.readTileset(&r.file.Tilesets[i], beside)
	}
	r.readLayers(r.file.Layers, 0, 0, false)
	for _, o := range r.objects {
		r.placeObject(g, o)
	}
}

func (r *tiledReader) geometry() geometry {
	f := r.file
	r.grid = &tiling.Grid{Hex: f.Orientation == "hexagonal", Pointy: f.StaggerAxis == "y"}
	if f.StaggerIndex != "even" {
		r.grid.Shifted = 1
	}
	g := geometry{r.grid, max(f.TileWidth, 1), max(f.TileHeight, 1), f.TileWidth / 2, f.TileHeight / 2}
	switch {
	case f.Orientation == "":
		r.fail(0, "This is not a Tiled map, though it may be a tileset or another program's file. Give the map's own .tmx or .tmj file.")
	case !r.grid.Hex && f.Orientation != "orthogonal":
		r.fail(0, "This is an isometric map (%s), which Warden does not read. In Tiled, make the map orthogonal or hexagonal.", f.Orientation)
	case r.grid.Hex && r.grid.Pointy:
		g.height = max(1, (f.TileHeight+f.HexSide)/2)
	case r.grid.Hex:
		g.width = max(1, (f.TileWidth+f.HexSide)/2)
	}
	return g
}

func (r *tiledReader) readTileset(set *tiledSet, beside func(string) ([]byte, error)) {
	if source := set.Source; source != "" {
		data, err := []byte(nil), fmt.Errorf("it is a web address")
		if !strings.Contains(source, "://") {
			data, err = beside(source)
		}
		set.Name = strings.TrimSuffix(slashed.Base(source), slashed.Ext(source))
		if err != nil {
			r.note("The tileset " + source + " could not be read, so its tiles go by number.")
			return
		}
		other := &Map{file: r.Map.file}
		other.file.Name, source = source, other.file.Name
		other.decodeTiled(other.text(data), set)
		other.file.Name = source
	}
	for _, tile := range set.Tiles {
		property := func(name string) string {
			if at := slices.IndexFunc(tile.Properties, func(p tiledProperty) bool { return strings.EqualFold(p.Name, name) }); at >= 0 {
				return string(tile.Properties[at].Value)
			}
			return ""
		}
		image := slashed.Base("/" + string(tile.Image.Source))
		r.kinds[set.FirstID+tile.ID] = cmp.Or(tile.Class, tile.Type, property("terrain"), property("type"), property("name"),
			strings.Trim(strings.TrimSuffix(image, slashed.Ext(image)), "/"))
	}
}

func (r *tiledReader) kindOf(number uint32) string {
	if r.kinds[number] == "" {
		r.kinds[number] = fmt.Sprint("tile ", number)
		for _, set := range r.file.Tilesets {
			if set.FirstID <= number {
				r.kinds[number] = fmt.Sprint(set.Name, " tile ", number-set.FirstID)
			}
		}
	}
	return r.kinds[number]
}

func (r *tiledReader) readLayers(layers []tiledLayer, x, y float64, inHidden bool) {
	for _, layer := range layers {
		hidden := inHidden || layer.Visible != nil && !*layer.Visible
		if layer.Image.Source != "" {
			r.note("The picture " + string(layer.Image.Source) + " is not brought over. To have it under the map, add a picture block.")
		}
		for _, o := range layer.Objects {
			if hidden || o.Visible != nil && !*o.Visible {
				r.note("Objects that are hidden in Tiled are left out, since every player is sent the map.")
				continue
			}
			o.X, o.Y = o.X+x+layer.OffsetX, o.Y+y+layer.OffsetY
			r.objects = append(r.objects, placedObject{o, layer.Name})
		}
		encoding, compression := cmp.Or(layer.Encoding, layer.Data.Encoding), cmp.Or(layer.Compression, layer.Data.Compression)
		chunks := slices.Concat(layer.Chunks, layer.Data.Chunks)
		if len(chunks) == 0 && (len(layer.Data.Tiles) > 0 || strings.TrimSpace(layer.Data.Text) != "") {
			chunks = []tiledChunk{{Width: cmp.Or(layer.Width, r.file.Width), Height: cmp.Or(layer.Height, r.file.Height), Data: layer.Data}}
		}
		if hidden && len(chunks) > 0 {
			r.note("The layer " + layer.Name + " is hidden in Tiled, but its tiles are read. If it is secret, delete it from a copy and import that.")
		}
		for _, chunk := range chunks {
			r.readChunk(chunk, layer.Name, encoding, compression)
		}
		r.readLayers(layer.Layers, x+layer.OffsetX, y+layer.OffsetY, hidden)
	}
}

func (r *tiledReader) readChunk(chunk tiledChunk, layer, encoding, compression string) {
	const mostRead = 10 * intake.MostCells // in all the layers
	size := chunk.Width * chunk.Height
	if r.cells += size; chunk.Width < 1 || chunk.Height < 1 || max(chunk.Width, chunk.Height, r.cells) > mostRead {
		r.fail(0, "The layer %q has no size, or the layers have more than %d cells in all. Crop the map in Tiled.", layer, mostRead)
	}
	numbers := r.numbers(chunk.Data.Text+chunk.Text, slices.Concat(chunk.Data.Tiles, chunk.Tiles), encoding, compression, size)
	if len(numbers) != size {
		r.fail(0, "The layer %q should have %d cells, and has %d. Save the map again from Tiled.", layer, size, len(numbers))
	}
	for i, number := range numbers {
		if number &^= flipBits; number != 0 {
			cell, kind := tiling.Cell{Column: chunk.X + i%chunk.Width, Row: chunk.Y + i/chunk.Width}, r.kindOf(number)
			if under, filled := r.terrain[cell]; filled && under != kind && len(under) < 200 {
				kind = under + " + " + kind
			}
			r.fill(cell, kind)
		}
	}
}

func (r *tiledReader) numbers(text string, tiles []tiledCell, encoding, compression string, size int) (numbers []uint32) {
	for _, tile := range tiles {
		numbers = append(numbers, tile.Number)
	}
	if encoding != "base64" {
		for field := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c <= ' ' }) {
			number, err := strconv.ParseUint(field, 10, 32)
			if numbers = append(numbers, uint32(number)); err != nil {
				r.fail(0, "A layer has %.20q in place of a tile's number. Save the map again from Tiled.", field)
			}
		}
		return numbers
	}
	data := r.unpack(base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(text), ""))), nil, intake.LargestFile)
	switch packed := bytes.NewReader(data); compression {
	case "":
	case "gzip":
		stream, err := gzip.NewReader(packed)
		data = r.unpack(stream, err, 4*size)
	case "zlib":
		stream, err := zlib.NewReader(packed)
		data = r.unpack(stream, err, 4*size)
	case "zstd":
		stream, err := zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(intake.LargestUnpacked))
		if err == nil {
			defer stream.Close()
		}
		data = r.unpack(stream, err, 4*size)
	default:
		r.fail(0, "A layer is packed with %q, which Warden does not read. In Tiled, set the layer format to CSV.", compression)
	}
	for ; len(data) >= 4; data = data[4:] {
		numbers = append(numbers, binary.LittleEndian.Uint32(data))
	}
	return numbers
}

// placeObject makes a path of a line, and a name of anything else that has one.
func (r *tiledReader) placeObject(g geometry, o placedObject) {
	sin, cos := math.Sincos(o.Rotation * math.Pi / 180)
	at := func(x, y float64) [2]float64 { return [2]float64{o.X + x*cos - y*sin, o.Y + x*sin + y*cos} }
	var points [][2]float64
	for _, point := range o.Line {
		points = append(points, at(point.X, point.Y))
	}
	if points != nil {
		kind := cmp.Or(o.Class, o.Type, "road")
		if own := strings.ToLower(o.Class + " " + o.Type + " " + o.Name); !roadWord.MatchString(own) { // River Road is a road
			kind = cmp.Or(notRoad.FindString(own+" "+strings.ToLower(o.layer)), kind)
		}
		r.line(g, kind, o.Name, points)
		return
	}
	name := cmp.Or(o.Text.Text, o.Name)
	if o.Area != nil || name == "" {
		r.note("Polygons, and objects that have no name, are left out.")
		return
	}
	middle := at(o.Width/2, o.Height/2)
	if o.Tile != 0 { // it hangs from its bottom left
		middle = at(o.Width/2, -o.Height/2)
	}
	r.name(g.at(middle[0], middle[1]), name)
}
