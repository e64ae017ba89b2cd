package source

import (
	"io/fs"
	"path"
	"strings"

	"warden/internal/decoding"
)

// ReadLayer reads a folder's HCL and Lua as a layer named after it: a ruleset, or the files of a scenario. It leaves
// out rule cases, and the folders scenarios and tests. The files may be in UTF-8, UTF-16 or Windows-1252.
// For a house rule, set House. In place of a folder it takes one file. Its error may be that of the file system.
func ReadLayer(files fs.FS, folder string) (*Layer, error) {
	layer := &Layer{Name: path.Base(folder)}
	err := fs.WalkDir(files, folder, func(name string, _ fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == path.Join(folder, "scenarios"), name == path.Join(folder, "tests"):
			return fs.SkipDir
		case path.Ext(name) != ".hcl" && path.Ext(name) != ".lua", strings.HasSuffix(name, ".test.hcl"):
			return nil
		}
		data, err := fs.ReadFile(files, name)
		layer.Files = append(layer.Files, &File{Name: name, Text: decoding.Text(data, "")})
		return err
	})
	if err != nil {
		return nil, err
	}
	return layer, nil
}
