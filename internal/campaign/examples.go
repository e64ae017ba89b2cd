package campaign

import (
	"maps"
	"slices"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/viewing"
)

// Examples is the example orders that a new campaign's in-tray is given.
type Examples struct {
	Tray       string   // the in-tray's path on disk
	Commanders []string // those who have any, in order of id
}

// Examples tells which example orders are yet to be played, of a campaign that has just been started.
func (c *Campaign) Examples() Examples {
	return Examples{Tray: c.Path(trayFolder), Commanders: c.exampleWriters()}
}

func (c *Campaign) exampleWriters() []string { return slices.Sorted(maps.Keys(c.examples)) }

// offerExamples keeps those of a scenario's example orders that the rules in force
// accept, for commanders who have nothing in the in-tray yet.
func (c *Campaign) offerExamples(examples map[string]string) {
	waiting := c.trayFiles()
	c.examples = map[string]string{}
	for commander, text := range examples {
		v, err := c.game.View(commander)
		if err != nil || !v.Pending().OrdersOpen {
			continue
		}
		hasFile := slices.ContainsFunc(waiting, func(file trayFile) bool { return file.writer == v })
		if !hasFile && viewing.Refused(fault.Must(v.Read(text))) == 0 {
			c.examples[idOf(v)] = text
		}
	}
	c.entry(1).input.Examples = c.examples
}

func (c *Campaign) placeExamples() {
	for _, id := range c.exampleWriters() {
		c.writeLater(inTrayPath(id+".txt"), []byte(c.examples[id]))
	}
}

// isExample reports whether a file is its writer's example orders, unchanged.
// It goes by the text, since an editor may save the file again with other line ends.
func (c *Campaign) isExample(file trayFile) bool {
	if file.writer == nil {
		return false
	}
	example := c.entry(1).input.Examples[idOf(file.writer)]
	return example != "" && file.holds(example)
}

// holdsExample is isExample for a file that has not been read. One that cannot be is no example.
func (c *Campaign) holdsExample(writer *view.View, name string) bool {
	file, isReadable := c.tryTrayFile(name, writer)
	return isReadable && c.isExample(file)
}
