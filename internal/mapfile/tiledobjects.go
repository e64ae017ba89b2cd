package mapfile

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// placedObject is an object with all that its template, its tile and its layer give it.
type placedObject struct {
	tiledObject
	layer placedLayer
	set   numberedSet // by which its tile is numbered, if it is one
}

// readObject makes a path of a line, and the name of a cell of anything else that has a name and is no polygon.
func (r *tiledReader) readObject(layer placedLayer, own tiledObject) {
	o := placedObject{tiledObject: own, layer: layer, set: r.setOf(own.Tile &^ flipBits)}
	if own.Template != "" {
		t := r.templateAt(own.Template)
		if t == nil {
			return
		}
		o.inherit(t)
	}
	if layer.hidden || isHidden(o.Visible) || isClear(o.Opacity) {
		r.note("Objects that are hidden in Tiled are left out, since every player is sent the map.")
		return
	}
	r.checkMeasures(o.inWords(), o.measures()...)
	if o.Properties {
		r.note(fmt.Sprintf("The custom properties of objects in the layer %.60q are left out.", layer.Name))
	}
	switch name := cmp.Or(o.Text.Text, o.Name); {
	case len(o.Line) > 0:
		var points []point
		for _, p := range o.Line {
			points = append(points, o.onMap(point{p.X, p.Y}))
		}
		r.addDrawnPath(r.geometry, o.pathKind(), clipped(o.Name), points)
	case o.Area != nil:
		r.note(o.inWords() + " is a polygon, and is left out.")
	case name == "":
		r.note(fmt.Sprintf("Objects in the layer %.60q that have no name are left out.", layer.Name))
	default:
		r.nameCell(o, name)
	}
}

// nameCell gives a name to the cell that is under the middle of an object.
func (r *tiledReader) nameCell(o placedObject, name string) {
	corner, size := o.box()
	r.checkMeasures(o.inWords(), corner.x, corner.y, size.x, size.y)
	r.setName(r.geometry.cellAt(o.onMap(corner.plus(point{size.x / 2, size.y / 2}))), name)
	if size.x >= 2*r.tiled.TileWidth && size.x > 0 || size.y >= 2*r.tiled.TileHeight && size.y > 0 {
		r.note(fmt.Sprintf("%.60q is drawn over several cells, and names only the one at its middle.", name))
	}
}

// inherit takes from a template whatever the object does not say itself. Its position is always its own.
func (o *placedObject) inherit(t *template) {
	base := t.object
	o.Name = cmp.Or(o.Name, base.Name)
	o.Class = cmp.Or(o.Class, o.Type, base.Class, base.Type)
	o.Width = cmp.Or(o.Width, base.Width)
	o.Height = cmp.Or(o.Height, base.Height)
	o.Rotation = cmp.Or(o.Rotation, base.Rotation)
	o.Visible = cmp.Or(o.Visible, base.Visible)
	o.Opacity = cmp.Or(o.Opacity, base.Opacity)
	o.Properties = o.Properties || base.Properties
	if o.Tile == 0 {
		o.Tile, o.set = base.Tile, t.set
	}
	hasShape := o.Area != nil || len(o.Line) > 0 || o.Text.Text != "" || bool(o.Point || o.Ellipse)
	if !hasShape {
		o.Area, o.Line, o.Text, o.Point = base.Area, base.Line, base.Text, base.Point
	}
}

// inWords tells the referee which object is meant, at the start of a sentence.
func (o *placedObject) inWords() string {
	if o.Name == "" {
		return fmt.Sprintf("An object in the layer %.60q", o.layer.Name)
	}
	return fmt.Sprintf("The object %.60q in the layer %.60q", o.Name, o.layer.Name)
}

// measures lists every number of its own that decides which cells the object is in.
func (o *placedObject) measures() []float64 {
	measures := []float64{o.X, o.Y, o.Width, o.Height, o.degrees()}
	for _, p := range o.Line {
		measures = append(measures, p.X, p.Y)
	}
	return measures
}

func (o *placedObject) degrees() float64 {
	if o.Rotation == nil {
		return 0
	}
	return *o.Rotation
}

// onMap turns a point of the object, which counts from its position and turns with it, into one of the map.
func (o *placedObject) onMap(p point) point {
	sin, cos := math.Sincos(o.degrees() * math.Pi / 180)
	return o.layer.offset.plus(point{o.X + p.x*cos - p.y*sin, o.Y + p.x*sin + p.y*cos})
}

// alignments says how far across and down a tile its position is, as shares of its size.
var alignments = map[string]point{
	"topleft": {0, 0}, "top": {0.5, 0}, "topright": {1, 0},
	"left": {0, 0.5}, "center": {0.5, 0.5}, "right": {1, 0.5},
	"bottomleft": {0, 1}, "bottom": {0.5, 1}, "bottomright": {1, 1},
}

// box returns the top left of what is drawn, counted from the object's position, and its size.
func (o *placedObject) box() (corner, size point) {
	if o.Point {
		return point{}, point{}
	}
	if o.Tile == 0 {
		return point{}, point{o.Width, o.Height}
	}
	tile := o.set.byID[o.Tile&^flipBits-o.set.first]
	natural := point{
		cmp.Or(tile.Width, tile.Image.Width, tile.ImageWidth, o.set.TileWidth, o.Width),
		cmp.Or(tile.Height, tile.Image.Height, tile.ImageHeight, o.set.TileHeight, o.Height),
	}
	size = point{cmp.Or(o.Width, natural.x), cmp.Or(o.Height, natural.y)}
	anchor, isSpecified := alignments[o.set.ObjectAlignment]
	if !isSpecified {
		anchor = alignments["bottomleft"]
	}
	// The tileset's offset stretches with the tile.
	offset := point{
		o.set.TileOffset.X * size.x / cmp.Or(natural.x, 1),
		o.set.TileOffset.Y * size.y / cmp.Or(natural.y, 1),
	}
	return offset.minus(point{anchor.x * size.x, anchor.y * size.y}), size
}

// pathKind says what a line is. A word such as "river" decides it, in the line's own words or its layer's name,
// unless its own words name a road too: River Road is a road.
func (o *placedObject) pathKind() string {
	declared := clipped(cmp.Or(o.Class, o.Type, "road"))
	ownWords := strings.ToLower(clipped(o.Class) + " " + clipped(o.Type) + " " + clipped(o.Name))
	if roadWord.MatchString(ownWords) {
		return declared
	}
	return cmp.Or(notRoad.FindString(ownWords), o.layer.lineKind, declared)
}
