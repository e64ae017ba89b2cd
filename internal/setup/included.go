package setup

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/scenario"
	"warden/internal/engine/syntax"
	"warden/internal/engine/value"
	"warden/internal/fault"
	"warden/internal/intake"
)

func including(root *syntax.Block) []*syntax.Block {
	return slices.DeleteFunc(slices.Concat(root.All("sheet"), root.All("picture")), func(b *syntax.Block) bool {
		return b.Key("file") == nil || b.Type == "sheet" && len(b.Labels) != 1
	})
}

// withIncluded adds to a scenario's HCL the sheets and the picture that it names, as text, so that a campaign can keep its own copy.
func (s *Source) withIncluded(files []*source.File, alone bool) ([]*source.File, error) {
	names := func(f *source.File) bool {
		return strings.Contains(f.Text, "sheet") || strings.Contains(f.Text, "picture")
	}
	root := syntax.Parse(slices.DeleteFunc(slices.Clone(files), func(f *source.File) bool { return !names(f) }), &fault.List{})
	folder, shownFolder := s.root, s.shown
	if alone {
		folder, shownFolder = path.Dir(s.root), path.Dir(s.shown)
	}
	var problems fault.List
	for _, block := range including(root) {
		included, file, tab := scenario.Included(block)
		at, shown := path.Clean(strings.ReplaceAll(file, `\`, "/")), path.Join(shownFolder, file)
		if !fs.ValidPath(at) || strings.Contains(at, ":") {
			problems.Add(block.Key("file").Where, "Warden reads only files in the scenario's own folder, and never a web address. Put a copy there, and give its name.")
			continue
		}
		text, err := s.readIncluded(block, path.Join(folder, at), shown, tab)
		if tab != "" {
			shown += " (" + tab + ")"
		}
		problems, files = append(problems, fault.Of(err)...), append(files, &source.File{Name: shown, Text: text, Included: included})
	}
	return files, problems.Err()
}

func (s *Source) readIncluded(block *syntax.Block, at, shown, tab string) (string, error) {
	file, err := s.files.Open(at)
	if err != nil {
		return "", fault.At(block.Key("file").Where, "%s", intake.Unreadable(shown, err))
	}
	defer file.Close()
	data, err := intake.ReadAll(shown, file, intake.LargestFile)
	if err != nil {
		return "", err
	}
	if block.Type == "picture" {
		return intake.PackPicture(shown, data)
	}
	rows, err := intake.Table(shown, data, tab, block.Name())
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.Join(row, "\t")
	}
	return strings.Join(lines, "\n"), err
}

// table is the rows of a sheet that is being written.
type table struct {
	columns []string
	rows    []map[string]string
	byKey   map[string]map[string]string
}

func (t *table) add(labels map[string]string, keys []*syntax.Key) {
	id := min(labels["from"], labels["to"]) + " " + max(labels["from"], labels["to"]) + labels["id"]
	if t.byKey[id] == nil {
		t.byKey[id], t.rows = labels, append(t.rows, labels)
	}
	for _, key := range keys {
		if v, _ := key.Constant(); key.Name != "through" {
			t.byKey[id][key.Name] = cellOf(v)
			if !slices.Contains(t.columns, key.Name) {
				t.columns = append(t.columns, key.Name)
			}
		}
	}
}

func cellOf(v value.Value) string {
	var parts []string
	switch v.Kind() {
	case value.Flag:
		return map[bool]string{true: "yes", false: "no"}[v.Bool()]
	case value.List:
		for _, item := range v.Items() {
			parts = append(parts, cellOf(item))
		}
	case value.Record:
		for _, field := range v.Fields() {
			parts = append(parts, field.Name+" = "+cellOf(field.Value))
		}
	case value.Numeric:
		if _, decimals, _ := strings.Cut(v.String(), "."); len(decimals) == 3 {
			return v.String() + "0" // so that it cannot be taken for thousands
		}
		fallthrough
	default:
		return v.String()
	}
	return strings.Join(parts, ", ")
}

func (t *table) cells() [][]string {
	cells := [][]string{t.columns}
	for _, row := range t.rows {
		line := make([]string, len(t.columns))
		for i, column := range t.columns {
			line[i] = row[column]
		}
		cells = append(cells, line)
	}
	return cells
}

// InSheets rewrites the copy of a scenario's files so that its units, places and links are in spreadsheets: csv or xlsx.
func (s *Source) InSheets(copied []*source.File, format string) ([]*source.File, error) {
	files, err := s.ScenarioFiles()
	if err != nil {
		return nil, err
	}
	root, err := scenario.Parse(files)
	if err != nil || len(root.All("sheet")) > 0 {
		return copied, err
	}
	tables, text := tabulate(root)
	copied = slices.DeleteFunc(copied, func(f *source.File) bool { return path.Ext(f.Name) == ".hcl" })
	for _, name := range []string{"places", "links", "units"} {
		if len(tables[name].rows) == 0 {
			continue
		}
		data, err := intake.WriteTable(tables[name].cells(), name, format)
		if err != nil {
			return nil, err
		}
		text += fmt.Sprintf("sheet %q { file = %q }\n", name, name+"."+format)
		copied = append(copied, &source.File{Name: name + "." + format, Text: string(data)})
	}
	return append(copied, &source.File{Name: "scenario.hcl", Text: text}), nil
}

// tabulate returns the tables of a scenario by name, and the HCL of all the rest.
func tabulate(root *syntax.Block) (tables map[string]*table, rest string) {
	tables = map[string]*table{"units": {columns: []string{"id"}}, "places": {columns: []string{"id"}}, "links": {columns: []string{"from", "to"}}}
	for _, t := range tables {
		t.byKey = map[string]map[string]string{}
	}
	for _, route := range root.All("route") {
		through := new(syntax.Reader).Texts(route, "through")
		for i := 1; i < len(through); i++ {
			tables["links"].add(map[string]string{"from": through[i-1], "to": through[i]}, route.Keys)
		}
	}
	for _, b := range root.Blocks {
		switch {
		case b.Type == "link" && len(b.Labels) == 2:
			tables["links"].add(map[string]string{"from": b.Labels[0], "to": b.Labels[1]}, b.Keys)
		case (b.Type == "unit" || b.Type == "place") && len(b.Labels) == 1:
			tables[b.Type+"s"].add(map[string]string{"id": b.Name()}, b.Keys)
		case b.Type == "scenario":
			rest = b.Written() + "\n\n" + rest
		case b.Type != "route":
			rest += b.Written() + "\n\n"
		}
	}
	return tables, rest
}
