package setup

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/intake"
	"warden/internal/outline"
)

// InSheets rewrites the copy of a scenario's files so that its units, places and links are in spreadsheets
// of a format: csv or xlsx. A scenario that has any spreadsheet already is left as it is.
func (s *Source) InSheets(copied []*source.File, format string) ([]*source.File, error) {
	files, err := s.ScenarioFiles()
	if err != nil {
		return nil, err
	}
	root, err := engine.Parse(files)
	if err != nil || outline.One(root, "sheet") != nil {
		return copied, err
	}
	hasGrid := outline.One(root, "grid") != nil
	drafts, text := intoSpreadsheets(root)
	copied = slices.DeleteFunc(copied, func(f *source.File) bool { return path.Ext(f.Name) == ".hcl" })
	for _, d := range drafts {
		if len(d.rows) == 0 {
			continue
		}
		data, err := intake.WriteRows(d.cells(), d.name, format, d.textColumns(hasGrid)...)
		if err != nil {
			return nil, err
		}
		fileName := d.name + "." + format
		text += fmt.Sprintf("sheet %q { file = %q }\n", d.name, fileName)
		copied = append(copied, &source.File{Name: fileName, Text: string(data)})
	}
	return append(copied, &source.File{Name: "scenario.hcl", Text: text}), nil
}

// intoSpreadsheets returns a scenario's places, links and units as spreadsheets, and the HCL of all the rest.
func intoSpreadsheets(root *engine.Node) (drafts []*draftSpreadsheet, rest string) {
	places := newDraft("places", "id")
	links := newDraft("links", "from", "to")
	units := newDraft("units", "id")
	var reader outline.Reader
	for _, route := range outline.All(root, "route") {
		through := reader.Texts(route, "through")
		for i := 1; i < len(through); i++ {
			links.add(through[i-1:i+1], route.Keys)
		}
	}
	for _, block := range root.Blocks {
		switch {
		case block.Name == "link" && len(block.Labels) == 2:
			links.add(block.Labels, block.Keys)
		case block.Name == "unit" && len(block.Labels) == 1:
			units.add(block.Labels, block.Keys)
		case block.Name == "place" && len(block.Labels) == 1:
			places.add(block.Labels, block.Keys)
		case block.Name == "scenario":
			rest = block.Text + "\n\n" + rest
		case block.Name != "route":
			rest += block.Text + "\n\n"
		}
	}
	return []*draftSpreadsheet{places, links, units}, rest
}

// draftSpreadsheet is a spreadsheet that is being written, with a row for each thing.
type draftSpreadsheet struct {
	name    string
	columns []string            // first those for a block's labels, and then one for each key that has been met
	numeric []string            // the columns that have had a number
	rows    []map[string]string // each has its cells by column
	// byLabels finds the row of a thing. The labels are sorted, since a link is the same from either end.
	byLabels map[string]map[string]string
}

func newDraft(name string, labelColumns ...string) *draftSpreadsheet {
	return &draftSpreadsheet{name: name, columns: labelColumns, byLabels: map[string]map[string]string{}}
}

// add puts the keys of a block in the row of the thing that its labels name.
func (d *draftSpreadsheet) add(labels []string, keys []*engine.Node) {
	row := d.rowFor(labels)
	for _, key := range keys {
		if key.Name == "through" {
			continue
		}
		value, _ := key.Value() // one that is no constant is a mistake, and gives null
		row[key.Name] = CellOf(value)
		if value.Kind() == view.Number && !slices.Contains(d.numeric, key.Name) {
			d.numeric = append(d.numeric, key.Name)
		}
		if !slices.Contains(d.columns, key.Name) {
			d.columns = append(d.columns, key.Name)
		}
	}
}

// rowFor returns the row of a thing, which it adds if there is none.
func (d *draftSpreadsheet) rowFor(labels []string) map[string]string {
	identity := strings.Join(slices.Sorted(slices.Values(labels)), " ")
	if row := d.byLabels[identity]; row != nil {
		return row
	}
	row := map[string]string{}
	for i, label := range labels {
		row[d.columns[i]] = label
	}
	d.byLabels[identity] = row
	d.rows = append(d.rows, row)
	return row
}

// textColumns lists the columns whose cells must stay text. The ids of places on a grid need not, since they are
// understood without their first noughts.
func (d *draftSpreadsheet) textColumns(hasGrid bool) []string {
	return slices.DeleteFunc(slices.Clone(d.columns), func(column string) bool {
		namesPlace := slices.Contains([]string{"at", "from", "to"}, column) || column == "id" && d.name == "places"
		return slices.Contains(d.numeric, column) || hasGrid && namesPlace
	})
}

// cells gives the headings, and then each row.
func (d *draftSpreadsheet) cells() [][]string {
	cells := [][]string{d.columns}
	for _, row := range d.rows {
		line := make([]string, len(d.columns))
		for i, column := range d.columns {
			line[i] = row[column]
		}
		cells = append(cells, line)
	}
	return cells
}
