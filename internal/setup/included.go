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

// Inclusion is a block by which a scenario names a spreadsheet or a picture.
type Inclusion struct {
	block     *engine.Node
	where     source.Where // of its file key
	file, tab string       // as they are written
}

// Path gives its file with forward slashes, however it is written.
func (i Inclusion) Path() string { return path.Clean(strings.ReplaceAll(i.file, `\`, "/")) }

// Inclusions lists those in the HCL of a scenario. One that is badly formed is left for the loader to report.
func Inclusions(files []*source.File) (all []Inclusion) {
	var reader outline.Reader
	root := parseMentioning(files, "sheet", "picture")
	for _, block := range slices.Concat(outline.All(root, "sheet"), outline.All(root, "picture")) {
		key := outline.Key(block, "file")
		if key == nil || block.Name == "sheet" && len(block.Labels) != 1 {
			continue
		}
		all = append(all, Inclusion{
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
	for _, included := range Inclusions(files) {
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
func (s *Source) readIncluded(included Inclusion) (*source.File, error) {
	data, err := included.Read(s.files, s.root, s.shown)
	if err != nil {
		return nil, err
	}
	return included.Decode(s.shown, data)
}

// Read returns the bytes of its file, from a folder that messages call shown.
func (i Inclusion) Read(files fs.FS, folder, shown string) ([]byte, error) {
	if !fs.ValidPath(i.Path()) || strings.Contains(i.Path(), ":") {
		return nil, fault.At(i.where, "Warden reads only files in the scenario's own folder, "+
			"and never a web address. Put a copy there, and give its name.")
	}
	shown = path.Join(shown, i.file)
	opened, err := files.Open(path.Join(folder, i.Path()))
	if err != nil {
		return nil, fault.At(i.where, "%s", intake.Unreadable(shown, err))
	}
	defer opened.Close()
	return intake.ReadAll(shown, opened, intake.LargestFile)
}

// Reference is what [source.File.Included] has for its file.
func (i Inclusion) Reference() string { return outline.Address(i.block) + ":" + i.file + ":" + i.tab }

// Decode puts the bytes of its file, from a folder that messages call shown, in the form that the engine takes.
func (i Inclusion) Decode(shown string, data []byte) (*source.File, error) {
	shown = path.Join(shown, i.file)
	text, err := i.textOf(shown, data)
	if err != nil {
		return nil, err
	}
	if i.tab != "" {
		shown += " (" + i.tab + ")"
	}
	return &source.File{Name: shown, Text: text, Included: i.Reference()}, nil
}

func (i Inclusion) textOf(shown string, data []byte) (string, error) {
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
