package campaign

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/reading"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/report"
)

const (
	trayFolder  = "orders"
	filedFolder = "orders/filed"
)

// letter is a file in the in-tray.
type letter struct {
	name string
	to   *belief.Belief // nil if it bears no commander's name
	data []byte
	mark string // empty for example orders that are not on disk
}

// Tray lists the names of the files in the in-tray, less those that editors and systems leave about.
func (c *Campaign) Tray() []string {
	entries, err := os.ReadDir(c.path(trayFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.Warnings = append(c.Warnings, intake.Unreadable(c.path(trayFolder), err).Error())
	}
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		filed := slices.ContainsFunc(c.chores, func(job chore) bool { return job.body == nil && job.path == trayFolder+"/"+name })
		if lower := strings.ToLower(name); !entry.IsDir() && !filed && !strings.ContainsAny(name[:1], ".~#") &&
			!strings.HasSuffix(name, "~") && lower != "thumbs.db" && lower != "desktop.ini" {
			names = append(names, name)
		}
	}
	return names
}

// Writer returns the commander whose orders a file in the in-tray holds, or an error that suggests one.
func (c *Campaign) Writer(name string) (*belief.Belief, error) {
	stem, _, _ := strings.Cut(name, ".")
	return c.game.View(strings.TrimSpace(stem))
}

func (c *Campaign) letters() []letter {
	var all []letter
	for _, name := range c.Tray() {
		l := letter{name: name}
		if l.to, _ = c.Writer(name); l.to != nil {
			l.data, l.mark = c.readLetter(name)
		}
		all = append(all, l)
	}
	for _, id := range slices.Sorted(maps.Keys(c.examples)) {
		v, _ := c.game.View(id)
		all = append(all, letter{name: id + ".txt", to: v, data: []byte(c.examples[id])})
	}
	return all
}

func (c *Campaign) readLetter(name string) (data []byte, mark string) {
	shown := c.path(trayFolder + "/" + name)
	file, err := os.Open(shown)
	if err != nil {
		panic(intake.Unreadable(shown, err))
	}
	defer file.Close()
	info, err := file.Stat()
	if err == nil {
		data, err = intake.ReadAll(shown, file, intake.LargestOrders)
	}
	fault.Check(err)
	return data, markOf(info, data)
}

// takeTray stores the orders in the in-tray, and files them. It returns their
// receipts, and what is wrong with the names of the files that it left.
func (c *Campaign) takeTray() (receipts []*report.Receipt, strays []string) {
	letters := c.letters()
	for _, l := range letters {
		if l.to == nil {
			_, err := c.Writer(l.name)
			strays = append(strays, fmt.Sprintf("%s has not been read. %s", c.path(trayFolder+"/"+l.name), err))
		}
	}
	for _, l := range letters {
		if strays != nil && l.to != nil && c.isExample(l) {
			fault.Raise("%s\nIt may be meant in place of the example orders in %s. Name it after its commander, or take it out of the in-tray.",
				strings.Join(strays, "\n"), c.path(trayFolder+"/"+l.name))
		}
	}
	for _, v := range c.game.Views {
		his := slices.DeleteFunc(slices.Clone(letters), func(l letter) bool { return l.to != v })
		if len(his) > 1 {
			fault.Raise("%s holds both %s and %s, and only one can be the orders of %s. Remove the other.",
				c.path(trayFolder), his[0].name, his[1].name, v.Commander.ID)
		}
		for _, l := range his {
			shown := c.path(trayFolder + "/" + l.name)
			text, err := intake.Orders(shown, l.data)
			fault.Check(err)
			receipts = append(receipts, c.storeOrders(shown, engine.Orders{Commander: v.Commander.ID, Text: text}))
			c.file(l)
		}
	}
	c.examples = nil
	return receipts, strays
}

func (c *Campaign) file(l letter) {
	name := fmt.Sprintf("%s/turn-%02d-%s", filedFolder, c.game.Awaiting, l.name)
	extension := path.Ext(name)
	for n, stem := 2, strings.TrimSuffix(name, extension); ; n++ {
		if _, err := os.Lstat(c.path(name)); err != nil {
			break
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	if c.writeLater(name, l.data); l.mark != "" {
		c.chores = append(c.chores, chore{path: trayFolder + "/" + l.name, unless: l.mark})
	}
}

func (c *Campaign) storeOrders(fileName string, orders engine.Orders) *report.Receipt {
	v, err := c.game.View(orders.Commander)
	fault.Check(err)
	defer fault.Locate(&source.Where{File: &source.File{Name: fileName}})
	earlier := v.Sheet
	orders.Commander = v.Commander.ID
	c.apply(ordersStep, input{Input: engine.Input{Orders: &orders}})
	return report.NewReceipt(v, earlier)
}

// Orders stores a commander's orders, which came from the file named by source.
// The in-tray is left with nothing that would replace them unnoticed.
func (c *Campaign) Orders(fileName string, orders engine.Orders) (receipt *report.Receipt, err error) {
	defer fault.Catch(&err)
	receipt = c.storeOrders(fileName, orders)
	v, _ := c.game.View(orders.Commander)
	for _, l := range c.letters() {
		if l.to != v {
			continue
		}
		shown := c.path(trayFolder + "/" + l.name)
		if text, _ := intake.Orders(shown, l.data); text == orders.Text || c.isExample(l) {
			c.file(l)
		} else {
			c.Warnings = append(c.Warnings, shown+" is in the in-tray, and the next run will take it in place of these orders. Remove it if it is out of date.")
		}
	}
	return receipt, nil
}

// offerExamples keeps those of a scenario's example orders that the rules in force
// accept, for commanders who have nothing in the in-tray yet.
func (c *Campaign) offerExamples(examples map[string]string) {
	waiting := c.letters()
	c.examples = map[string]string{}
	for id, text := range examples {
		v, err := c.game.View(id)
		if err == nil && v.OrdersOpen && !slices.ContainsFunc(waiting, func(l letter) bool { return l.to == v }) && reading.Read(v, text).Errors() == 0 {
			c.examples[v.Commander.ID] = text
		}
	}
	c.step(1).input.Examples = c.examples
}

// isExample goes by the text, since an editor may save the file again with other line ends.
func (c *Campaign) isExample(l letter) bool {
	text, _ := intake.Orders(l.name, l.data)
	return text != "" && text == c.step(1).input.Examples[l.to.Commander.ID]
}

// HoldsExample reports whether a file in the in-tray is a commander's example orders, unchanged.
func (c *Campaign) HoldsExample(v *belief.Belief, name string) (is bool) {
	_ = fault.Try(func() {
		data, _ := c.readLetter(name)
		is = c.isExample(letter{name: name, to: v, data: data})
	})
	return is
}

// Examples lists the commanders whose example orders this command puts in the in-tray.
func (c *Campaign) Examples() []string { return slices.Sorted(maps.Keys(c.examples)) }

// DropExamples keeps a new campaign's example orders out of the in-tray.
func (c *Campaign) DropExamples() { c.examples = nil }

func (c *Campaign) placeExamples() {
	for _, id := range c.Examples() {
		c.writeLater(trayFolder+"/"+id+".txt", []byte(c.examples[id]))
	}
}
