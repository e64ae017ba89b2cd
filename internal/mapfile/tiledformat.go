package mapfile

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"strings"
)

// Tiled's XML and JSON say the same things, so one set of types reads both.

type tiledMap struct {
	Orientation  string       `xml:"orientation,attr"`
	StaggerAxis  string       `xml:"staggeraxis,attr"`
	StaggerIndex string       `xml:"staggerindex,attr"`
	Width        int          `xml:"width,attr"`
	Height       int          `xml:"height,attr"`
	TileWidth    float64      `xml:"tilewidth,attr"`
	TileHeight   float64      `xml:"tileheight,attr"`
	HexSide      float64      `xml:"hexsidelength,attr" json:"hexsidelength"`
	Tilesets     []tiledSet   `xml:"tileset"`
	Layers       []tiledLayer `xml:",any"`
}

type tiledSet struct {
	FirstID uint32 `xml:"firstgid,attr" json:"firstgid"`
	Source  string `xml:"source,attr"`
	Name    string `xml:"name,attr"`
	Tiles   tiles  `xml:"tile"`
}

type tiledTile struct {
	ID         uint32          `xml:"id,attr"`
	Class      string          `xml:"class,attr"`
	Type       string          `xml:"type,attr"`
	Properties []tiledProperty `xml:"properties>property"`
	Image      tiledImage      `xml:"image"`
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
}

// anyText is a JSON value of any type, as text.
type anyText string

func (t *anyText) UnmarshalJSON(data []byte) error {
	var v any
	err := json.Unmarshal(data, &v)
	*t = anyText(fmt.Sprint(v))
	return err
}

type tiledImage struct {
	Source anyText `xml:"source,attr"`
}

func (i *tiledImage) UnmarshalJSON(data []byte) error { return i.Source.UnmarshalJSON(data) }

// tiledLayer is a layer of tiles or of objects, or a group of layers.
type tiledLayer struct {
	Name        string        `xml:"name,attr"`
	Visible     *bool         `xml:"visible,attr"`
	Width       int           `xml:"width,attr"`
	Height      int           `xml:"height,attr"`
	OffsetX     float64       `xml:"offsetx,attr"`
	OffsetY     float64       `xml:"offsety,attr"`
	Encoding    string        `xml:"-"`
	Compression string        `xml:"-"`
	Chunks      []tiledChunk  `xml:"-"`
	Data        tiledData     `xml:"data"`
	Objects     []tiledObject `xml:"object"`
	Image       tiledImage    `xml:"image"`
	Layers      []tiledLayer  `xml:",any"`
}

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

type tiledChunk struct {
	X      int         `xml:"x,attr"`
	Y      int         `xml:"y,attr"`
	Width  int         `xml:"width,attr"`
	Height int         `xml:"height,attr"`
	Text   string      `xml:",chardata" json:"-"`
	Tiles  []tiledCell `xml:"tile" json:"-"`
	Data   tiledData   `xml:"-"`
}

type tiledObject struct {
	Name     string     `xml:"name,attr"`
	Class    string     `xml:"class,attr"`
	Type     string     `xml:"type,attr"`
	Tile     uint32     `xml:"gid,attr" json:"gid"`
	X        float64    `xml:"x,attr"`
	Y        float64    `xml:"y,attr"`
	Width    float64    `xml:"width,attr"`
	Height   float64    `xml:"height,attr"`
	Rotation float64    `xml:"rotation,attr"`
	Visible  *bool      `xml:"visible,attr"`
	Text     tiledText  `xml:"text"`
	Area     *tiledLine `xml:"polygon" json:"polygon"`
	Line     tiledLine  `xml:"polyline" json:"polyline"`
}

type tiledText struct {
	Text string `xml:",chardata"`
}

type tiledLine []struct{ X, Y float64 }

// UnmarshalXML reads points="0,0 10,5".
func (l *tiledLine) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var line struct {
		Points string `xml:"points,attr"`
	}
	err := d.DecodeElement(&line, &start)
	for pair := range strings.FieldsSeq(line.Points) {
		var point struct{ X, Y float64 }
		if _, err := fmt.Sscanf(pair, "%f,%f", &point.X, &point.Y); err != nil {
			return fmt.Errorf("%.20q is not a point", pair)
		}
		*l = append(*l, point)
	}
	return err
}

func (m *Map) decodeTiled(text string, into any) {
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		m.decodeXML(text, into)
	} else if err := json.Unmarshal([]byte(text), into); err != nil {
		m.fail(0, "This is not a map that Warden can read: %s. Save it again from Tiled.", err)
	}
}
