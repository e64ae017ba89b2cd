package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// moduleFormat has "go list" print "PATH VERSION|FOLDER" for each package that is not Warden's or Go's own.
const moduleFormat = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}`

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)[^.]*(\.txt|\.md)?$`)

// notices gathers the licences of Go and of every module in the program, which ask to go with it.
func (t target) notices() ([]byte, error) {
	modules, listErr := t.goTool("list", "-deps", "-f", moduleFormat, "warden/cmd/warden")
	goRoot, rootErr := t.goTool("env", "GOROOT")
	if err := errors.Join(listErr, rootErr); err != nil {
		return nil, err
	}
	lines := slices.Sorted(strings.Lines(modules + "Go|" + goRoot))
	text := []byte("Warden is built with the software below. The source of each module is published under its name.\n")
	for _, line := range slices.Compact(lines) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), "|")
		names := licenceFiles(folder)
		// Some systems install Go's licence elsewhere. The modules of golang.org/x carry the same one.
		if len(names) == 0 && module != "Go" {
			return nil, fmt.Errorf("%s has no licence file, so it cannot be handed out", module)
		}
		for _, name := range names {
			licence, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n======== %s: %s\n\n%s\n", module, name, licence)
		}
	}
	return text, nil
}

// licenceFiles names the licences and notices at the top of a folder. A folder that cannot be read has none.
func licenceFiles(folder string) (names []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
