package mapfile

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"
)

// Tiled's XML and JSON say the same things, so one set of types reads both. Where the two keep a thing in
// different places there is a field for each, of which one stays empty. A field without a json tag has the name
// of its key.

// tiledMap is what is read of a .tmx or .tmj file. Its Width and Height are in cells, and other lengths in pixels.
type tiledMap struct {
	Orientation  string       `xml:"orientation,attr"`
	StaggerAxis  string       `xml:"staggeraxis,attr"`  // "x" if columns of hexes are shifted, and "y" if rows are
	StaggerIndex string       `xml:"staggerindex,attr"` // "odd" or "even": which of them, counting from 0
	Width        int          `xml:"width,attr"`
	Height       int          `xml:"height,attr"`
	TileWidth    float64      `xml:"tilewidth,attr"`
	TileHeight   float64      `xml:"tileheight,attr"`
	HexSide      float64      `xml:"hexsidelength,attr" json:"hexsidelength"`
	Tilesets     []tiledSet   `xml:"tileset"`
	Layers       []tiledLayer `xml:",any"`
}

// tiledSet is a tileset.
type tiledSet struct {
	FirstID uint32 `xml:"firstgid,attr" json:"firstgid"` // the number in the map of its tile 0
	Source  string `xml:"source,attr"`                   // its own file, or "" if it is within the map
	Name    string `xml:"name,attr"`
	Tiles   tiles  `xml:"tile"`

	// These say how a tile is drawn as an object.
	TileWidth       float64     `xml:"tilewidth,attr"`
	TileHeight      float64     `xml:"tileheight,attr"`
	TileOffset      tiledOffset `xml:"tileoffset"`
	ObjectAlignment string      `xml:"objectalignment,attr"` // which part of it is at its position
}

type tiledOffset struct {
	X float64 `xml:"x,attr"`
	Y float64 `xml:"y,attr"`
}

// tiledTemplate is a file with an object, from which those of a map take all that they do not say themselves.
type tiledTemplate struct {
	Tileset tiledSet     `xml:"tileset"` // by which the object's tile is numbered
	Object  *tiledObject `xml:"object"`
}

// tiledTile describes one tile of a set. Some versions of Tiled write Class, and others Type.
type tiledTile struct {
	ID         uint32          `xml:"id,attr"`
	Class      string          `xml:"class,attr"`
	Type       string          `xml:"type,attr"`
	Properties []tiledProperty `xml:"properties>property"`
	Image      tiledImage      `xml:"image"`
	// A tile that has a picture of its own may be a part of that.
	Width       float64 `xml:"width,attr"`
	Height      float64 `xml:"height,attr"`
	ImageWidth  float64 `xml:"-"` // XML has these two in Image
	ImageHeight float64 `xml:"-"`
}

type tiles []tiledTile

// UnmarshalJSON passes over the tiles of old files, which are not in a list. They then go by number.
func (t *tiles) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return nil
	}
	return json.Unmarshal(data, (*[]tiledTile)(t))
}

type tiledProperty struct {
	Name  string  `xml:"name,attr"`
	Value anyText `xml:"value,attr"`
	Lines string  `xml:",chardata" json:"-"` // where XML has a value of several lines
}

// anyText is a JSON value of any type, as text.
type anyText string

// UnmarshalJSON takes a number or a flag as well as a string. A value that has members is left empty.
func (t *anyText) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(t))
	case '{', '[', 'n':
	default:
		*t = anyText(data)
	}
	return nil
}

// mark says whether an element or a key is there, whatever it holds.
type mark bool

// UnmarshalXML passes over what the element holds.
func (m *mark) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*m = true
	return d.Skip()
}

// UnmarshalJSON takes a value that is false or empty for none.
func (m *mark) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), "[]{} \t\n")
	*m = text != "" && text != "false" && text != "null"
	return nil
}

type tiledImage struct {
	Source anyText `xml:"source,attr"`
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
}

// UnmarshalJSON takes the name of the file, which is all that JSON has for an image.
func (i *tiledImage) UnmarshalJSON(data []byte) error { return i.Source.UnmarshalJSON(data) }

// tiledLayer is a layer of tiles or of objects, or a group of layers.
type tiledLayer struct {
	Name        string        `xml:"name,attr"`
	Class       string        `xml:"class,attr"`
	Visible     *bool         `xml:"visible,attr"`
	Opacity     *float64      `xml:"opacity,attr"`
	X           float64       `xml:"x,attr"` // in cells; only old files have a layer of tiles anywhere but at 0, 0
	Y           float64       `xml:"y,attr"`
	Width       int           `xml:"width,attr"`
	Height      int           `xml:"height,attr"`
	OffsetX     float64       `xml:"offsetx,attr"`
	OffsetY     float64       `xml:"offsety,attr"`
	Encoding    string        `xml:"-"` // XML has this and the next two in Data
	Compression string        `xml:"-"`
	Chunks      []tiledChunk  `xml:"-"`
	Data        tiledData     `xml:"data"`
	Objects     []tiledObject `xml:"object"`
	Image       tiledImage    `xml:"image"`
	Layers      []tiledLayer  `xml:",any"` // of a group
}

// tiledData holds the numbers of a layer's tiles, in one of Text, Tiles and Chunks.
type tiledData struct {
	Encoding    string       `xml:"encoding,attr"`
	Compression string       `xml:"compression,attr"`
	Text        string       `xml:",chardata"`
	Tiles       []tiledCell  `xml:"tile"`
	Chunks      []tiledChunk `xml:"chunk"`
}

// UnmarshalJSON takes base64, or a list of numbers as if it were CSV.
func (d *tiledData) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &d.Text)
	}
	d.Text = strings.Trim(string(data), "[]")
	return nil
}

type tiledCell struct {
	Number uint32 `xml:"gid,attr"`
}

// tiledChunk is a rectangle of tiles, measured in cells. XML has them in Text or Tiles, and JSON in Data.
type tiledChunk struct {
	X      int         `xml:"x,attr"`
	Y      int         `xml:"y,attr"`
	Width  int         `xml:"width,attr"`
	Height int         `xml:"height,attr"`
	Text   string      `xml:",chardata" json:"-"`
	Tiles  []tiledCell `xml:"tile" json:"-"`
	Data   tiledData   `xml:"-"`
}

// tiledObject is a shape, a text or a loose tile, measured in pixels.
type tiledObject struct {
	Name       string     `xml:"name,attr"`
	Class      string     `xml:"class,attr"`
	Type       string     `xml:"type,attr"`
	Tile       uint32     `xml:"gid,attr" json:"gid"` // 0 unless it is a tile
	X          float64    `xml:"x,attr"`
	Y          float64    `xml:"y,attr"`
	Width      float64    `xml:"width,attr"`
	Height     float64    `xml:"height,attr"`
	Rotation   *float64   `xml:"rotation,attr"` // in degrees, clockwise about X, Y
	Opacity    *float64   `xml:"opacity,attr"`
	Template   string     `xml:"template,attr"` // the name of its file
	Visible    *bool      `xml:"visible,attr"`
	Text       tiledText  `xml:"text"`
	Area       *tiledLine `xml:"polygon" json:"polygon"`
	Line       tiledLine  `xml:"polyline" json:"polyline"`
	Point      mark       `xml:"point"`
	Ellipse    mark       `xml:"ellipse"`
	Properties mark       `xml:"properties"`
}

type tiledText struct {
	Text string `xml:",chardata"`
}

// tiledLine is the corners of a line or a polygon, counted from the object's position.
type tiledLine []struct{ X, Y float64 }

// UnmarshalXML reads points="0,0 10,5".
func (l *tiledLine) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var line struct {
		Points string `xml:"points,attr"`
	}
	err := d.DecodeElement(&line, &start)
	for pair := range strings.FieldsSeq(line.Points) {
		east, south, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(east, 64)
		y, errY := strconv.ParseFloat(south, 64)
		if errX != nil || errY != nil {
			return fmt.Errorf("%.20q is not a point", pair)
		}
		if len(*l) <= mostPathCells { // one more is enough for a line to be refused
			*l = append(*l, struct{ X, Y float64 }{x, y})
		}
	}
	return err
}

// decodeTiled reads a map, a tileset or a template, in XML or JSON, and raises a fault if it cannot.
func (m *Map) decodeTiled(text string, into any) {
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		cells := strings.Count(text, "<tile gid") + strings.Count(text, "<tile/>") // these have a limit of their own
		m.checkParts(countElements(text)-cells, strings.Count(text, "=")-cells)
		m.decodeXML(text, into)
		return
	}
	m.checkParts(strings.Count(text, "{")+strings.Count(text, "null"), 0)
	if err := json.Unmarshal([]byte(text), into); err != nil {
		m.fail(0, "This is not a map that Warden can read: %s. Save it again from Tiled.", err)
	}
}
