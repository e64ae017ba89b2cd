package mapfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"warden/internal/tiling"
)

// tiledReader is the state of reading one Tiled map.
type tiledReader struct {
	*Map
	tiled     tiledMap
	tileNames map[uint32]string // the terrain of each tile, by its number in the map
	objects   []placedObject    // these wait until every cell is on the map
	cellsRead int               // in all the layers so far, empty ones too
}

// placedObject is an object whose position has the offsets of its layers added.
type placedObject struct {
	tiledObject
	layer string // the name of its own layer
}

func (m *Map) readTiled(text string, beside func(string) ([]byte, error)) {
	m.Format = "Tiled"
	r := &tiledReader{Map: m, tileNames: map[uint32]string{}}
	m.decodeTiled(text, &r.tiled)
	r.readOrientation()
	r.checkMeasures("The grid", r.tiled.TileWidth, r.tiled.TileHeight, r.tiled.HexSide)
	for i := range r.tiled.Tilesets {
		r.readTileset(&r.tiled.Tilesets[i], beside)
	}
	r.readLayers(r.tiled.Layers, point{}, false)
	g := r.geometry()
	for _, object := range r.objects {
		r.checkMeasures(object.inWords(), object.measures()...)
		r.addObject(g, object)
	}
}

// readOrientation sets the grid, and raises a fault if it is neither squares nor hexes.
func (r *tiledReader) readOrientation() {
	switch orientation := r.tiled.Orientation; orientation {
	case "orthogonal", "hexagonal":
		r.grid = &tiling.Grid{Hex: orientation == "hexagonal", Pointy: r.tiled.StaggerAxis == "y"}
		if r.tiled.StaggerIndex != "even" {
			r.grid.Shifted = 1
		}
	case "":
		r.fail(0, "This is not a Tiled map, though it may be a tileset or another program's file. "+
			"Give the map's own .tmx or .tmj file.")
	default:
		r.fail(0, "This is an isometric map (%s), which Warden does not read. "+
			"In Tiled, make the map orthogonal or hexagonal.", orientation)
	}
}

func (r *tiledReader) geometry() geometry {
	width, height := r.tiled.TileWidth, r.tiled.TileHeight
	firstCentre := point{width / 2, height / 2}
	// Hexes interlock, so their rows or their columns are less than a tile apart.
	if r.grid.Hex && r.grid.Pointy {
		height = (height + r.tiled.HexSide) / 2
	} else if r.grid.Hex {
		width = (width + r.tiled.HexSide) / 2
	}
	return geometry{grid: r.grid, width: max(width, 1), height: max(height, 1), firstCentre: firstCentre}
}

// readLayers reads the layers of the map or of a group, which hands down its offset and whether it is hidden.
func (r *tiledReader) readLayers(layers []tiledLayer, groupOffset point, groupHidden bool) {
	for _, layer := range layers {
		r.checkMeasures(fmt.Sprintf("The layer %.60q", layer.Name), layer.OffsetX, layer.OffsetY)
		offset := groupOffset.plus(point{layer.OffsetX, layer.OffsetY})
		hidden := groupHidden || isHidden(layer.Visible)
		if picture := string(layer.Image.Source); picture != "" {
			r.note("The picture " + picture + " is not brought over. To have it under the map, add a picture block.")
		}
		for _, object := range layer.Objects {
			if hidden || isHidden(object.Visible) {
				r.note("Objects that are hidden in Tiled are left out, since every player is sent the map.")
				continue
			}
			object.X = object.X + groupOffset.x + layer.OffsetX
			object.Y = object.Y + groupOffset.y + layer.OffsetY
			r.objects = append(r.objects, placedObject{tiledObject: object, layer: layer.Name})
		}
		chunks := r.chunksOf(layer)
		if hidden && len(chunks) > 0 {
			r.note("The layer " + layer.Name + " is hidden in Tiled, but its tiles are read. " +
				"If it is secret, delete it from a copy and import that.")
		}
		for _, chunk := range chunks {
			r.readChunk(layer, chunk)
		}
		r.readLayers(layer.Layers, offset, hidden)
	}
}

// isHidden reads the attribute "visible", which is true where it is left out.
func isHidden(visible *bool) bool { return visible != nil && !*visible }

// chunksOf returns the rectangles of a layer's tiles: several on an infinite map, one on any other, and none for
// a layer that is not of tiles.
func (r *tiledReader) chunksOf(layer tiledLayer) []tiledChunk {
	chunks := slices.Concat(layer.Chunks, layer.Data.Chunks)
	hasOwnTiles := len(layer.Data.Tiles) > 0 || strings.TrimSpace(layer.Data.Text) != ""
	if len(chunks) > 0 || !hasOwnTiles {
		return chunks
	}
	return []tiledChunk{{
		Width:  cmp.Or(layer.Width, r.tiled.Width),
		Height: cmp.Or(layer.Height, r.tiled.Height),
		Data:   layer.Data,
	}}
}

// addObject makes a path of a line, and the name of a cell of anything else that has a name and is no polygon.
func (r *tiledReader) addObject(g geometry, object placedObject) {
	if len(object.Line) > 0 {
		var points []point
		for _, p := range object.Line {
			points = append(points, object.onMap(p.X, p.Y))
		}
		r.addDrawnPath(g, object.pathKind(), object.Name, points)
		return
	}
	name := cmp.Or(object.Text.Text, object.Name)
	if object.Area != nil || name == "" {
		r.note("Polygons, and objects that have no name, are left out.")
		return
	}
	r.setName(g.cellAt(object.middle()), name)
}

// inWords tells the referee which object is meant, at the start of a sentence.
func (o placedObject) inWords() string {
	if o.Name == "" {
		return fmt.Sprintf("An object in the layer %.60q", o.layer)
	}
	return fmt.Sprintf("The object %.60q in the layer %.60q", o.Name, o.layer)
}

// measures lists every number that decides which cells the object is in.
func (o placedObject) measures() []float64 {
	measures := []float64{o.X, o.Y, o.Width, o.Height, o.Rotation}
	for _, p := range o.Line {
		measures = append(measures, p.X, p.Y)
	}
	return measures
}

// onMap turns a point of the object, which counts from its position and turns with it, into one of the map.
func (o placedObject) onMap(x, y float64) point {
	sin, cos := math.Sincos(o.Rotation * math.Pi / 180)
	return point{o.X + x*cos - y*sin, o.Y + x*sin + y*cos}
}

func (o placedObject) middle() point {
	if o.Tile != 0 { // a tile's position is its bottom left, and that of any other object its top left
		return o.onMap(o.Width/2, -o.Height/2)
	}
	return o.onMap(o.Width/2, o.Height/2)
}

// pathKind says what a line is. A word such as "river" decides it, in the line's own words or its layer's name,
// unless its own words name a road too: River Road is a road.
func (o placedObject) pathKind() string {
	declared := cmp.Or(o.Class, o.Type, "road")
	ownWords := strings.ToLower(o.Class + " " + o.Type + " " + o.Name)
	if roadWord.MatchString(ownWords) {
		return declared
	}
	return cmp.Or(notRoad.FindString(ownWords+" "+strings.ToLower(o.layer)), declared)
}
