package setup

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/outline"
)

// thinForkHeader takes the name of the ruleset, the fork's path, what the fork calls the ruleset, and its title.
const thinForkHeader = "# The rules of %s, with your changes. " +
	`Any .hcl or .lua file in this folder is a house rule over them.
# To see every rule, with the name by which to change it: warden rules --ruleset %s

ruleset {
  extends = %q
  title   = %q
}
`

// ThinFork returns the files of a ruleset in dir that extends this one, whose rules have loaded without error.
func (s *Source) ThinFork(rules *engine.Rules, dir string) []*source.File {
	text := fmt.Sprintf(thinForkHeader, s.Name, filepath.ToSlash(dir), s.nameFrom(dir), filepath.Base(dir))
	options := rules.Declared("option")
	if len(options) > 0 {
		text += "\n# To change an option, take the # from the start of its line, and alter the value.\n"
	}
	root := rules.Outline()
	defaults := fault.Must(rules.LoadScenario(nil, nil)).Map().Global("option")
	for _, option := range options {
		written := defaults.Get(option.Name).String()
		if key := outline.Key(outline.Find(root, "option", option.Name), "default"); key != nil {
			written = key.Text
		}
		text += fmt.Sprintf("\n# %s\n# amend \"option\" %q { default = %s }\n",
			option.Description, option.Name, written)
	}
	return []*source.File{{Name: "ruleset.hcl", Text: text}}
}

// nameFrom returns what a fork in dir calls this ruleset.
func (s *Source) nameFrom(dir string) string {
	if s.Bundled {
		return s.Name
	}
	from, _ := filepath.Abs(dir)
	relative, err := filepath.Rel(from, s.absolute)
	if err != nil {
		relative = s.absolute
	}
	return filepath.ToSlash(relative)
}

// Copy returns every file of a source as it is, by its path below it.
// If the source is a fork, its copy in dir extends the same ruleset.
func (s *Source) Copy(dir string) (files []*source.File, err error) {
	chain, err := s.Chain()
	if err != nil {
		return nil, err
	}
	extends := s.extends()
	err = s.walk(func(file foundFile) error {
		data, err := fs.ReadFile(s.files, file.at)
		if err != nil {
			return intake.Unreadable(file.shown, err)
		}
		text := string(data)
		if extends != nil && extends.Where.File.Name == file.shown {
			base := chain[len(chain)-2]
			text = strings.Replace(extends.Where.File.Text, extends.Text, strconv.Quote(base.nameFrom(dir)), 1)
		}
		files = append(files, &source.File{Name: file.below, Text: text})
		return nil
	})
	if err != nil || s.isFolder() {
		return files, err
	}
	return s.withNeighbours(files)
}

// withNeighbours adds, to the copy of a scenario that is one file, the files beside it that it names.
func (s *Source) withNeighbours(files []*source.File) ([]*source.File, error) {
	decoded, err := s.read(func(string) bool { return true })
	if err != nil {
		return nil, err
	}
	for _, included := range Inclusions(decoded) {
		data, err := fs.ReadFile(s.files, path.Join(path.Dir(s.root), included.Path()))
		if err != nil {
			return nil, intake.Unreadable(included.file, err)
		}
		files = append(files, &source.File{Name: included.Path(), Text: string(data)})
	}
	return files, nil
}

// WriteNew makes a folder of some files, whole or not at all. It overwrites nothing.
func WriteNew(dir string, files []*source.File) error {
	entries, err := os.ReadDir(dir)
	isFree := len(entries) == 0 && (err == nil || os.IsNotExist(err))
	if !isFree {
		return fault.New("%s is there already, and Warden overwrites nothing. Name a new folder.", dir)
	}
	if err := writeByRename(dir, files); err != nil {
		return fault.New("%s cannot be made: %s. Name a new folder, where you may write.", dir, err)
	}
	return nil
}

// writeByRename writes files in a hidden folder beside dir, and then moves them into place at one stroke.
func writeByRename(dir string, files []*source.File) error {
	parent := filepath.Dir(filepath.Clean(dir))
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return err
	}
	hidden, err := os.MkdirTemp(parent, ".new-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(hidden) }()
	draft := filepath.Join(hidden, "files") // a temporary folder itself is open to its owner alone
	for _, file := range files {
		at := filepath.Join(draft, filepath.FromSlash(file.Name))
		if err := os.MkdirAll(filepath.Dir(at), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(at, []byte(file.Text), 0o666); err != nil {
			return err
		}
	}
	_ = os.Remove(dir) // if it is there, it is empty
	return os.Rename(draft, dir)
}
