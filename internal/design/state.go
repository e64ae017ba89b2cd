package design

import (
	"maps"
	"slices"
	"strings"

	"warden/engine"
	"warden/internal/drawing"
	"warden/internal/fault"
)

// State is how a scenario stands.
type State struct {
	Stamp Stamp `json:"stamp"`
	// Undo and Redo are the labels of the steps that those would take back or take again, or are empty.
	Undo string `json:"undo"`
	Redo string `json:"redo"`
	// Broken says why the files cannot be read. Unless it is empty, there are no Contents.
	Broken string `json:"broken,omitempty"`
	// Contents is left out after a step that has done just what it said.
	Contents *Contents `json:"contents,omitempty"`
	// Renamed has the new id, by the old, of each unit that a step has given another without being asked to.
	Renamed map[string]string `json:"renamed,omitempty"`
}

// Contents is a plan, with what else is needed to draw it.
type Contents struct {
	Things []*Thing `json:"things"`
	// Spots has the x and y at which each place is drawn that has none of its own, and is no cell.
	Spots map[string][2]float64 `json:"spots"`
	// Letters has that of each cell whose letter in the legend has yet to be given a meaning.
	Letters map[string]string `json:"letters"`
}

// State reads the scenario.
func (e *Editor) State() (state State, err error) {
	defer fault.Catch(&err)
	e.lock.Lock()
	defer e.lock.Unlock()
	return e.look().state(), nil
}

func (now reading) state() State {
	state := now.briefState()
	if now.doc != nil {
		doc := now.doc
		state.Contents = &Contents{Things: doc.plan.all(sorts...), Spots: doc.spots(), Letters: doc.letters()}
	}
	return state
}

func (now reading) briefState() State {
	state := State{Stamp: now.stamp}
	if now.broken != nil {
		state.Broken = now.broken.Error()
	}
	j := now.journal
	if j.Done > 0 {
		state.Undo = j.Changes[j.Done-1].Label
	}
	if j.Done < len(j.Changes) {
		state.Redo = j.Changes[j.Done].Label
	}
	return state
}

func (doc *document) spots() map[string][2]float64 {
	spots := map[string][2]float64{}
	var loose []*Thing
	for _, t := range doc.plan.all(place) {
		isCell := doc.cells != nil && doc.cells.letterOf[t.ID] != ""
		if !isCell && (t.Attributes["x"] == nil || t.Attributes["y"] == nil) {
			const perRow, apart = 8, 140 // where they stand if the map cannot be laid out
			spots[t.ID] = [2]float64{float64(len(loose) % perRow * apart), float64(len(loose) / perRow * apart)}
			loose = append(loose, t)
		}
	}
	if loose == nil {
		return spots
	}
	if loaded, err := engine.LoadMap(doc.sources); err == nil {
		atlas, _ := drawing.NewAtlas(loaded.Map()) // which has the places, whatever else it lacks
		for _, t := range loose {
			at := atlas.Places[t.ID].At
			spots[t.ID] = [2]float64{real(at) / atlas.Scale, imag(at) / atlas.Scale}
		}
	}
	return spots
}

// letters leaves out the commonest letter that says nothing, which is open ground.
func (doc *document) letters() map[string]string {
	letters, counts := map[string]string{}, map[string]int{}
	if doc.cells == nil {
		return letters
	}
	for id, letter := range doc.cells.letterOf {
		if len(doc.cells.legend[letter]) == 0 {
			letters[id] = letter
			counts[letter]++
		}
	}
	open := "."
	if counts[open] == 0 && len(counts) > 0 {
		open = slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
	}
	maps.DeleteFunc(letters, func(_, letter string) bool { return letter == open })
	return letters
}

// Scan is the picture under the map.
type Scan struct {
	// Width and Height are those of the file, in pixels. The copy may be smaller.
	Width  string `json:"width"`
	Height string `json:"height"`
	JPEG   string `json:"jpeg"` // in base64
}

// Scan returns the picture, or nil if there is none.
func (e *Editor) Scan() (scan *Scan, err error) {
	defer fault.Catch(&err)
	for _, file := range e.sound().doc.sources {
		if parts := strings.Fields(file.Text); strings.HasPrefix(file.Included, picture+":") {
			return &Scan{Width: parts[0], Height: parts[1], JPEG: parts[2]}, nil
		}
	}
	return nil, nil
}
