package setup

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/outline"
)

// inclusion is a block by which a scenario names a spreadsheet or a picture.
type inclusion struct {
	block     *engine.Node
	where     source.Where // of its file key
	file, tab string       // as they are written
}

// path gives its file with forward slashes, however it is written.
func (i inclusion) path() string { return path.Clean(strings.ReplaceAll(i.file, `\`, "/")) }

// inclusions lists those in the HCL of a scenario. One that is badly formed is left for the loader to report.
func inclusions(files []*source.File) (all []inclusion) {
	var reader outline.Reader
	root := parseMentioning(files, "sheet", "picture")
	for _, block := range slices.Concat(outline.All(root, "sheet"), outline.All(root, "picture")) {
		key := outline.Key(block, "file")
		if key == nil || block.Name == "sheet" && len(block.Labels) != 1 {
			continue
		}
		all = append(all, inclusion{
			block: block,
			where: key.Where,
			file:  reader.Text(block, "file"),
			tab:   reader.Text(block, "tab"),
		})
	}
	return all
}

// withIncluded adds to a scenario's HCL the spreadsheets and the picture that it names,
// as text, so that a campaign can keep its own copy.
func (s *Source) withIncluded(files []*source.File) ([]*source.File, error) {
	folder := s
	if !s.isFolder() {
		folder = s.within("..")
	}
	var faults fault.List
	for _, included := range inclusions(files) {
		file, err := folder.readIncluded(included)
		if err != nil {
			faults = append(faults, fault.Of(err)...)
			continue
		}
		files = append(files, file)
	}
	return files, faults.Err()
}

// readIncluded reads a file of this folder into the form in which the engine takes it.
func (s *Source) readIncluded(included inclusion) (*source.File, error) {
	below := included.path()
	if !fs.ValidPath(below) || strings.Contains(below, ":") {
		return nil, fault.At(included.where, "Warden reads only files in the scenario's own folder, "+
			"and never a web address. Put a copy there, and give its name.")
	}
	shown := path.Join(s.shown, included.file)
	opened, err := s.files.Open(path.Join(s.root, below))
	if err != nil {
		return nil, fault.At(included.where, "%s", intake.Unreadable(shown, err))
	}
	defer opened.Close()
	data, err := intake.ReadAll(shown, opened, intake.LargestFile)
	if err != nil {
		return nil, err
	}
	text, err := included.decode(shown, data)
	if err != nil {
		return nil, err
	}
	if included.tab != "" {
		shown += " (" + included.tab + ")"
	}
	reference := outline.Address(included.block) + ":" + included.file + ":" + included.tab
	return &source.File{Name: shown, Text: text, Included: reference}, nil
}

// decode turns the bytes of an included file into text.
func (i inclusion) decode(shown string, data []byte) (string, error) {
	if i.block.Name == "picture" {
		return intake.PackPicture(shown, data)
	}
	rows, err := intake.ReadRowsWithGaps(shown, data, i.tab, outline.Name(i.block))
	lines := make([]string, len(rows))
	for n, row := range rows {
		lines[n] = strings.Join(row, "\t")
	}
	return strings.Join(lines, "\n"), err
}
