package mapfile

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	slashpath "path"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"warden/engine/source"
	"warden/internal/intake"
	"warden/internal/tiling"
)

const (
	flipBits       = 0xf0000000            // of a tile's number, which say how it is flipped and turned
	bytesPerTile   = 4                     // in base64
	mostTiledCells = 10 * intake.MostCells // in all the layers
)

// readTileset learns the terrain of each tile in a set. A set that has a file of its own is first filled in from it.
func (r *tiledReader) readTileset(set *tiledSet, beside func(string) ([]byte, error)) {
	if name := set.Source; name != "" {
		set.Name = strings.TrimSuffix(slashpath.Base(name), slashpath.Ext(name))
		data, found := tilesetFile(name, beside)
		if !found {
			r.note("The tileset " + name + " could not be read, so its tiles go by number.")
			return
		}
		own := &Map{file: &source.File{Name: name}} // so that a fault names the tileset's file
		own.decodeTiled(own.decodeText(data), set)
	}
	for _, tile := range set.Tiles {
		r.tileNames[set.FirstID+tile.ID] = tile.terrain()
	}
}

// tilesetFile reads a file beside the map. It never fetches a web address.
func tilesetFile(name string, beside func(string) ([]byte, error)) (data []byte, found bool) {
	if strings.Contains(name, "://") {
		return nil, false
	}
	data, err := beside(name)
	return data, err == nil
}

// terrain returns the best word that a tile has for itself, or "" if it has none.
func (t tiledTile) terrain() string {
	imageFile := slashpath.Base("/" + string(t.Image.Source)) // "/" if there is no image
	imageName := strings.Trim(strings.TrimSuffix(imageFile, slashpath.Ext(imageFile)), "/")
	return cmp.Or(t.Class, t.Type, t.property("terrain"), t.property("type"), t.property("name"), imageName)
}

func (t tiledTile) property(name string) string {
	for _, p := range t.Properties {
		if strings.EqualFold(p.Name, name) {
			return string(p.Value)
		}
	}
	return ""
}

// terrainOf returns the terrain of a tile. One that has no word for itself is given a name from its number.
func (r *tiledReader) terrainOf(number uint32) string {
	if name := r.tileNames[number]; name != "" {
		return name
	}
	name := fmt.Sprint("tile ", number)
	for _, set := range r.tiled.Tilesets {
		if set.FirstID <= number {
			name = fmt.Sprint(set.Name, " tile ", number-set.FirstID)
		}
	}
	r.tileNames[number] = name
	return name
}

// readChunk puts a rectangle of tiles on the map. A tile that lies over another adds to its terrain.
func (r *tiledReader) readChunk(layer tiledLayer, chunk tiledChunk) {
	size := chunk.Width * chunk.Height
	r.cellsRead += size
	if min(chunk.Width, chunk.Height) < 1 || max(chunk.Width, chunk.Height, r.cellsRead) > mostTiledCells {
		r.fail(0, "The layer %q has no size, or the layers have more than %d cells in all. Crop the map in Tiled.",
			layer.Name, mostTiledCells)
	}
	numbers := r.tileNumbers(layer, chunk)
	if len(numbers) != size {
		r.fail(0, "The layer %q should have %d cells, and has %d. Save the map again from Tiled.",
			layer.Name, size, len(numbers))
	}
	for i, number := range numbers {
		number &^= flipBits
		if number == 0 { // no tile
			continue
		}
		cell := tiling.Cell{Column: chunk.X + i%chunk.Width, Row: chunk.Y + i/chunk.Width}
		terrain := r.terrainOf(number)
		if under, onMap := r.terrain[cell]; onMap && under != terrain && len(under) < longestTerrain {
			terrain = under + " + " + terrain
		}
		r.setTerrain(cell, terrain)
	}
}

// tileNumbers returns the number in each cell of a chunk, row by row, however the layer stores them.
func (r *tiledReader) tileNumbers(layer tiledLayer, chunk tiledChunk) (numbers []uint32) {
	for _, tile := range slices.Concat(chunk.Data.Tiles, chunk.Tiles) {
		numbers = append(numbers, tile.Number)
	}
	text := chunk.Data.Text + chunk.Text
	if cmp.Or(layer.Encoding, layer.Data.Encoding) != "base64" {
		return append(numbers, r.numbersInCSV(text)...)
	}
	unspaced := strings.NewReader(strings.Join(strings.Fields(text), ""))
	data := r.unpack(base64.NewDecoder(base64.StdEncoding, unspaced), intake.LargestFile)
	if compression := cmp.Or(layer.Compression, layer.Data.Compression); compression != "" {
		data = r.decompress(data, compression, bytesPerTile*chunk.Width*chunk.Height)
	}
	for ; len(data) >= bytesPerTile; data = data[bytesPerTile:] {
		numbers = append(numbers, binary.LittleEndian.Uint32(data))
	}
	return numbers
}

func (r *tiledReader) numbersInCSV(text string) (numbers []uint32) {
	for field := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c <= ' ' }) {
		number, err := strconv.ParseUint(field, 10, 32)
		if err != nil {
			r.fail(0, "A layer has %.20q in place of a tile's number. Save the map again from Tiled.", field)
		}
		numbers = append(numbers, uint32(number))
	}
	return numbers
}

// decompress raises a fault if the method is unknown, or the data is damaged or gives more than limit bytes.
func (r *tiledReader) decompress(data []byte, method string, limit int) []byte {
	packed := bytes.NewReader(data)
	var stream io.Reader
	var err error
	switch method {
	case "gzip":
		stream, err = gzip.NewReader(packed)
	case "zlib":
		stream, err = zlib.NewReader(packed)
	case "zstd":
		var decoder *zstd.Decoder
		decoder, err = zstd.NewReader(packed,
			zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(intake.LargestUnpacked))
		if err == nil {
			defer decoder.Close()
		}
		stream = decoder
	default:
		r.fail(0, "A layer is packed with %q, which Warden does not read. In Tiled, set the layer format to CSV.",
			method)
	}
	r.checkUndamaged(err)
	return r.unpack(stream, limit)
}
