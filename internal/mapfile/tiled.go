package mapfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"

	"warden/internal/tiling"
)

// tiledReader is the state of reading one Tiled map.
type tiledReader struct {
	*Map
	tiledFiles
	tiled     tiledMap
	geometry  geometry
	tilesets  []numberedSet     // in order of their first numbers
	tileNames map[uint32]string // the terrain of each tile that has been met, by its number in the map
	unnamed   int               // how many of those have no word for themselves
	cellsRead int               // in all the layers so far, empty ones too
	zstd      *zstd.Decoder     // made when it is first needed
}

// placedLayer is a layer with all that its groups hand down to it.
type placedLayer struct {
	*tiledLayer
	offset   point
	hidden   bool
	lineKind string // a word such as "river", if its name or a group's says that its lines are no roads
	chunks   []tiledChunk
}

func (m *Map) readTiled(text string, beside func(string) ([]byte, error)) {
	m.Format = "Tiled"
	r := &tiledReader{Map: m, tiledFiles: newTiledFiles(beside), tileNames: map[uint32]string{}}
	defer r.close()
	m.decodeTiled(text, &r.tiled)
	r.readOrientation()
	r.checkMeasures("The grid", r.tiled.TileWidth, r.tiled.TileHeight, r.tiled.HexSide)
	for _, set := range r.tiled.Tilesets {
		r.tilesets = append(r.tilesets, numberedSet{first: set.FirstID, tileset: r.tilesetFor(set, "")})
	}
	slices.SortStableFunc(r.tilesets, func(a, b numberedSet) int { return cmp.Compare(a.first, b.first) })
	layers := r.appendLayers(nil, r.tiled.Layers, placedLayer{})
	ground := groundOffset(layers)
	r.geometry = r.drawnGeometry()
	r.geometry.firstCentre = r.geometry.firstCentre.plus(ground)
	for _, layer := range layers {
		r.readTiles(layer, layer.offset.minus(ground))
	}
	for _, layer := range layers { // these wait until every cell is on the map
		for _, object := range layer.Objects {
			r.readObject(layer, object)
		}
	}
}

// readOrientation sets the grid, and raises a fault if it is neither squares nor hexes.
func (r *tiledReader) readOrientation() {
	switch orientation := r.tiled.Orientation; orientation {
	case "orthogonal", "hexagonal":
		r.grid = &tiling.Grid{Hex: orientation == "hexagonal", Pointy: r.tiled.StaggerAxis != "x"}
		if r.tiled.StaggerIndex != "even" {
			r.grid.Shifted = 1
		}
	case "":
		r.fail(0, "This is not a Tiled map, though it may be a tileset or another program's file. "+
			"Give the map's own .tmx or .tmj file.")
	default:
		r.fail(0, "This is an isometric or slanted map (%.20s), which Warden does not read. "+
			"In Tiled, make the map orthogonal or hexagonal.", orientation)
	}
}

// drawnGeometry says where Tiled draws the cells of a layer that has no offset.
func (r *tiledReader) drawnGeometry() geometry {
	g := geometry{grid: r.grid, width: r.tiled.TileWidth, height: r.tiled.TileHeight}
	g.firstCentre = point{g.width / 2, g.height / 2}
	if r.grid.Hex {
		// A hex is a straight side between two slopes one way, and just two slopes the other. Tiled rounds each
		// slope down to whole pixels, which adds up across a map. The slopes of one line fit into the next line's.
		slope := func(length, side float64) float64 { return math.Trunc((length - side) / 2) }
		side := r.tiled.HexSide
		if r.grid.Pointy {
			g.width, g.height = 2*slope(g.width, 0), slope(g.height, side)+side
			g.firstCentre = point{g.width / 2, g.height - side/2}
		} else {
			g.width, g.height = slope(g.width, side)+side, 2*slope(g.height, 0)
			g.firstCentre = point{g.width - side/2, g.height / 2}
		}
	}
	g.width, g.height = max(g.width, 1), max(g.height, 1)
	return g
}

// appendLayers appends the layers of the map or of a group, and all those within them, from the bottom up.
func (r *tiledReader) appendLayers(placed []placedLayer, layers []tiledLayer, group placedLayer) []placedLayer {
	for i := range layers {
		layer := &layers[i]
		layer.Name = clipped(layer.Name)
		r.checkMeasures(fmt.Sprintf("The layer %.60q", layer.Name), layer.OffsetX, layer.OffsetY, layer.X, layer.Y)
		p := placedLayer{
			tiledLayer: layer,
			offset:     group.offset.plus(point{layer.OffsetX, layer.OffsetY}),
			hidden:     group.hidden || isHidden(layer.Visible) || isClear(layer.Opacity),
			chunks:     r.chunksOf(layer),
		}
		words := strings.ToLower(layer.Name + " " + clipped(layer.Class))
		p.lineKind = notRoad.FindString(words)
		if p.lineKind == "" && !roadWord.MatchString(words) {
			p.lineKind = group.lineKind
		}
		if picture := clipped(string(layer.Image.Source)); picture != "" {
			r.note("The picture " + picture + " is not brought over. " +
				"To have it under the map, use Scan in the editor, or add a picture block.")
		}
		if len(p.chunks) > 0 || len(layer.Objects) > 0 {
			placed = append(placed, p)
		}
		placed = r.appendLayers(placed, layer.Layers, p)
	}
	return placed
}

// isHidden reads the attribute "visible", which is true where it is left out.
func isHidden(visible *bool) bool { return visible != nil && !*visible }

// isClear reads the attribute "opacity", which is 1 where it is left out.
func isClear(opacity *float64) bool { return opacity != nil && *opacity == 0 }

// groundOffset returns the offset of the tiles that all else is measured against. That is none if any layer of
// tiles has none, and otherwise the lowest layer's.
func groundOffset(layers []placedLayer) (offset point) {
	for _, layer := range slices.Backward(layers) {
		if len(layer.chunks) == 0 {
			continue
		}
		offset = layer.offset
		if offset == (point{}) {
			break
		}
	}
	return offset
}

// chunksOf returns the rectangles of a layer's tiles: several on an infinite map, one on any other, and none for
// a layer that is not of tiles.
func (r *tiledReader) chunksOf(layer *tiledLayer) []tiledChunk {
	chunks := slices.Concat(layer.Chunks, layer.Data.Chunks)
	hasOwnTiles := len(layer.Data.Tiles) > 0 || strings.TrimSpace(layer.Data.Text) != ""
	if len(chunks) > 0 || !hasOwnTiles {
		return chunks
	}
	return []tiledChunk{{
		X:      int(layer.X),
		Y:      int(layer.Y),
		Width:  cmp.Or(layer.Width, r.tiled.Width),
		Height: cmp.Or(layer.Height, r.tiled.Height),
		Data:   layer.Data,
	}}
}
