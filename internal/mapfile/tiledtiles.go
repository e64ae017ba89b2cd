package mapfile

import (
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"warden/internal/intake"
	"warden/internal/tiling"
)

const (
	flipBits       = 0xf0000000            // of a tile's number, which say how it is flipped and turned
	bytesPerTile   = 4                     // in base64
	mostTiledCells = 10 * intake.MostCells // in all the layers
)

// readTiles puts a layer's tiles on the map, given how far it is drawn from the ground.
func (r *tiledReader) readTiles(layer placedLayer, shift point) {
	if len(layer.chunks) == 0 {
		return
	}
	if layer.hidden {
		r.note("The layer " + layer.Name + " is hidden in Tiled, but its tiles are read. " +
			"If it is secret, delete it from a copy and import that.")
	}
	moves := r.movesFor(shift)
	if moves != (tileMoves{}) {
		r.note(fmt.Sprintf("The layer %.60q has an offset, so its tiles go to the cells that they are drawn over.",
			layer.Name))
	}
	for _, chunk := range layer.chunks {
		r.readChunk(layer, chunk, moves)
	}
}

// tileMoves says by how many columns and rows a layer's tiles move, by whether a tile's own are odd. On hexes
// that differs.
type tileMoves [2][2]tiling.Cell

func (r *tiledReader) movesFor(shift point) (moves tileMoves) {
	for column := range 2 {
		for row := range 2 {
			// A tile that is drawn exactly between two cells stays in the one nearer its own.
			const nearly = 1 - 1e-9
			centre := r.geometry.centre(tiling.Cell{Column: column, Row: row})
			to := r.geometry.cellAt(centre.plus(point{shift.x * nearly, shift.y * nearly}))
			moves[column][row] = tiling.Cell{Column: to.Column - column, Row: to.Row - row}
		}
	}
	return moves
}

// readChunk puts a rectangle of tiles on the map. A tile that lies over another adds to its terrain.
func (r *tiledReader) readChunk(layer placedLayer, chunk tiledChunk, moves tileMoves) {
	size := chunk.Width * chunk.Height
	r.cellsRead += size
	if min(chunk.Width, chunk.Height) < 1 || max(chunk.Width, chunk.Height, r.cellsRead) > mostTiledCells {
		r.fail(0, "The layer %q has no size, or the layers have more than %d cells in all. Crop the map in Tiled.",
			layer.Name, mostTiledCells)
	}
	count := 0
	r.eachTile(layer, chunk, func(number uint32) {
		if count == size {
			r.fail(0, "The layer %q unpacks to more than its map can hold. Save the map again from Tiled.", layer.Name)
		}
		if number&^flipBits != 0 { // 0 is no tile
			column, row := chunk.X+count%chunk.Width, chunk.Y+count/chunk.Width
			move := moves[column&1][row&1]
			r.layTile(tiling.Cell{Column: column + move.Column, Row: row + move.Row}, r.terrainOf(number&^flipBits))
		}
		count++
	})
	if count != size {
		r.fail(0, "The layer %q should have %d cells, and has %d. Save the map again from Tiled.",
			layer.Name, size, count)
	}
}

func (r *tiledReader) layTile(cell tiling.Cell, terrain string) {
	switch under, onMap := r.terrain[cell]; {
	case !onMap:
		r.setTerrain(cell, terrain)
	case under != terrain:
		r.setTerrain(cell, r.layOver(under, terrain, " + "))
	}
}

// eachTile gives the number in each cell of a chunk, row by row, however the layer stores them. What is packed
// is never held whole.
func (r *tiledReader) eachTile(layer placedLayer, chunk tiledChunk, give func(number uint32)) {
	for _, tile := range slices.Concat(chunk.Data.Tiles, chunk.Tiles) {
		give(tile.Number)
	}
	text := chunk.Data.Text + chunk.Text
	if cmp.Or(layer.Encoding, layer.Data.Encoding) != "base64" {
		r.eachTileInCSV(text, give)
		return
	}
	unspaced := strings.NewReader(strings.NewReplacer(" ", "", "\t", "").Replace(text))
	method := cmp.Or(layer.Compression, layer.Data.Compression)
	stream := r.unpacked(base64.NewDecoder(base64.StdEncoding, unspaced), method)
	buffer := make([]byte, 256*bytesPerTile)
	held := 0 // bytes at its start, which are too few for a number
	for {
		count, err := stream.Read(buffer[held:])
		data := buffer[:held+count]
		for ; len(data) >= bytesPerTile; data = data[bytesPerTile:] {
			give(binary.LittleEndian.Uint32(data))
		}
		held = copy(buffer, data)
		if errors.Is(err, io.EOF) {
			return
		}
		r.checkUndamaged(err)
	}
}

func (r *tiledReader) eachTileInCSV(text string, give func(number uint32)) {
	for field := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c <= ' ' }) {
		number, err := strconv.ParseUint(field, 10, 32)
		if err != nil {
			r.fail(0, "A layer has %.20q in place of a tile's number. Save the map again from Tiled.", field)
		}
		give(uint32(number))
	}
}

// unpacked raises a fault if the method is unknown, or the stream does not begin as it should.
func (r *tiledReader) unpacked(packed io.Reader, method string) (stream io.Reader) {
	var err error
	switch method {
	case "":
		stream = packed
	case "gzip":
		stream, err = gzip.NewReader(packed)
	case "zlib":
		stream, err = zlib.NewReader(packed)
	case "zstd":
		if r.zstd == nil { // one for all, since it sets aside as much memory as a stream says that it needs
			r.zstd, err = zstd.NewReader(nil,
				zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(bytesPerTile*mostTiledCells))
			r.checkUndamaged(err)
		}
		stream, err = r.zstd, r.zstd.Reset(packed)
	default:
		r.fail(0, "A layer is packed with %.20q, which Warden does not read. In Tiled, set the layer format to CSV.",
			method)
	}
	r.checkUndamaged(err)
	return stream
}

func (r *tiledReader) close() {
	if r.zstd != nil {
		r.zstd.Close()
	}
}
