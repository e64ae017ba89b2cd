package mapfile

import (
	"cmp"
	"fmt"
	slashpath "path"
	"sort"
	"strings"

	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/intake"
)

// The limits on all the tilesets and templates of a map together.
const (
	mostTiledFiles = 5000
	mostTiledBytes = intake.LargestFile
)

// tiledFiles has the files that a map names, each of which is read once.
type tiledFiles struct {
	beside    func(name string) ([]byte, error)
	sets      map[string]*tileset  // by the path from the map's folder
	templates map[string]*template // likewise; nil for one that could not be read
	bytesRead int
}

func newTiledFiles(beside func(string) ([]byte, error)) tiledFiles {
	return tiledFiles{beside: beside, sets: map[string]*tileset{}, templates: map[string]*template{}}
}

// tileset is a [tiledSet] whose tiles can be looked up.
type tileset struct {
	tiledSet
	byID     map[uint32]tiledTile
	terrains map[uint32]string
}

// numberedSet is a tileset as a map or a template uses it.
type numberedSet struct {
	first uint32 // the number of its tile 0
	*tileset
}

// template is an object in a file of its own.
type template struct {
	object tiledObject
	set    numberedSet // by which its tile is numbered, if it is one
}

// pathFrom returns the path from the map's folder of a file that is named in some folder. A web address stays as
// it is.
func pathFrom(folder, name string) string {
	if isWebAddress(name) {
		return name
	}
	return slashpath.Join(folder, name)
}

func isWebAddress(name string) bool { return strings.Contains(name, "://") }

// decodeFile reads a tileset or a template, and reports whether there is such a file. It never fetches a web
// address. It raises a fault if the file is damaged, or the map has named too much.
func (r *tiledReader) decodeFile(name string, into any) (found bool) {
	if len(r.sets)+len(r.templates) > mostTiledFiles {
		r.failTooManyFiles()
	}
	if isWebAddress(name) {
		return false
	}
	data, err := r.beside(name)
	if err != nil {
		return false
	}
	r.bytesRead += len(data)
	if r.bytesRead > mostTiledBytes {
		r.failTooManyFiles()
	}
	own := &Map{file: &source.File{Name: name}} // so that a fault names that file
	own.decodeTiled(fault.Must(intake.Text(name, data)), into)
	return true
}

func (r *tiledReader) failTooManyFiles() {
	r.fail(0, "This map has more than %d tilesets and templates, or %d MB of them, which is more than Warden reads. "+
		"Remove those that it does not use.", mostTiledFiles, mostTiledBytes>>20)
}

// tilesetFor returns the tileset that a file in some folder holds or names.
func (r *tiledReader) tilesetFor(named tiledSet, folder string) *tileset {
	if named.Source == "" {
		return newTileset(named)
	}
	path := pathFrom(folder, named.Source)
	if r.sets[path] == nil {
		set := tiledSet{Name: stem(path)}
		if found := r.decodeFile(path, &set); !found {
			r.note("The tileset " + clipped(path) + " could not be read, so its tiles go by number, " +
				"and as objects they are taken to stand on their bottom left corners.")
		}
		r.sets[path] = newTileset(set)
	}
	return r.sets[path]
}

func newTileset(set tiledSet) *tileset {
	set.Name = clipped(set.Name)
	t := &tileset{tiledSet: set, byID: map[uint32]tiledTile{}, terrains: map[uint32]string{}}
	for _, tile := range set.Tiles {
		t.byID[tile.ID] = tile
		t.terrains[tile.ID] = clipped(tile.terrain())
	}
	return t
}

// stem returns the name of a file without its folder and its extension.
func stem(path string) string {
	_, file := slashpath.Split(path)
	return strings.TrimSuffix(file, slashpath.Ext(file))
}

// templateAt returns nil, with a note, if the file cannot be read. A template has no template of its own.
func (r *tiledReader) templateAt(name string) *template {
	path := pathFrom("", name)
	if known, isKnown := r.templates[path]; isKnown {
		return known
	}
	r.templates[path] = nil
	var file tiledTemplate
	if found := r.decodeFile(path, &file); !found || file.Object == nil {
		r.note("The template " + clipped(path) + " could not be read, so the objects that are made from it are " +
			"left out. Put it where the map expects it, or detach them in Tiled.")
		return nil
	}
	set := numberedSet{first: file.Tileset.FirstID, tileset: r.tilesetFor(file.Tileset, slashpath.Dir(path))}
	r.templates[path] = &template{object: *file.Object, set: set}
	return r.templates[path]
}

// setOf returns the map's tileset that a tile's number belongs to, or one that is empty.
func (r *tiledReader) setOf(number uint32) numberedSet {
	after := sort.Search(len(r.tilesets), func(i int) bool { return r.tilesets[i].first > number })
	if after == 0 {
		return numberedSet{tileset: &tileset{}}
	}
	return r.tilesets[after-1]
}

// terrainOf returns the terrain of a tile. One that has no word for itself is given a name from its number.
func (r *tiledReader) terrainOf(number uint32) string {
	if name := r.tileNames[number]; name != "" {
		return name
	}
	set := r.setOf(number)
	name := set.terrains[number-set.first]
	if name == "" {
		name = strings.TrimSpace(fmt.Sprint(set.Name, " tile ", number-set.first))
		r.unnamed++
	}
	if r.unnamed > mostTerrains {
		r.failTooManyTerrains()
	}
	r.tileNames[number] = name
	return name
}

// terrain returns the best word that a tile has for itself, or "" if it has none.
func (t tiledTile) terrain() string {
	return cmp.Or(t.Class, t.Type, t.property("terrain"), t.property("type"), t.property("name"),
		stem(string(t.Image.Source)))
}

func (t tiledTile) property(name string) string {
	for _, p := range t.Properties {
		if strings.EqualFold(p.Name, name) {
			return cmp.Or(string(p.Value), strings.Join(strings.Fields(p.Lines), " "))
		}
	}
	return ""
}
