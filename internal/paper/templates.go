package paper

import (
	"embed"
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/layering"
)

//go:embed templates
var builtIn embed.FS

// Templates returns Warden's own, as files for a ruleset's folder.
func Templates() (files []*source.File) {
	names, _ := fs.Glob(builtIn, "templates/*") // the pattern is sound
	for _, name := range names {
		text, _ := builtIn.ReadFile(name) // it has just been listed
		files = append(files, &source.File{Name: name, Text: string(text)})
	}
	return files
}

// Replacements lists the templates that some layers have of their own, the first layer's first.
func Replacements(layers []*source.Layer) (files []*source.File) {
	for _, layer := range layers {
		for _, extension := range []string{".html", ".txt", ".css"} {
			files = append(files, layering.Files(layer, extension)...)
		}
	}
	return files
}

// IsReplaced reports whether some layers have a template of their own by a name. It raises a fault for one too large.
func IsReplaced(layers []*source.Layer, name string) bool {
	_, isReplacement := findTemplate(layers, name)
	return isReplacement
}

// findTemplate returns the last replacement of a name, or else Warden's own. It raises a fault for one too large.
func findTemplate(layers []*source.Layer, name string) (file *source.File, isReplacement bool) {
	for _, file := range slices.Backward(Replacements(layers)) {
		if !strings.EqualFold(path.Base(file.Name), name) {
			continue
		}
		if len(file.Text) > largestTemplate || strings.Count(file.Text, "(") > mostBrackets {
			panic(fault.At(source.Where{File: file},
				"This template is larger than %d KB, or has more than 1,000 brackets. Shorten it.",
				largestTemplate>>10))
		}
		return file, true
	}
	text := fault.Must(builtIn.ReadFile("templates/" + name))
	return &source.File{Name: name, Text: string(text)}, false
}

// templateError picks the line and the cause out of an error from either of Go's template packages.
var templateError = regexp.MustCompile(`(?s)^(?:html/)?template: ?[^:]*:(\d+)(?::\d+)?: (?:executing "[^"]*" )?(.*)`)

// checkTemplate raises an error from parsing or filling in a template, if there is one, as a fault in its file.
func checkTemplate(file *source.File, err error) {
	if err == nil {
		return
	}
	where := source.Where{File: file}
	cause := err.Error()
	if inner, ok := errors.AsType[*source.Fault](err); ok {
		cause = inner.Message
	} else if parts := templateError.FindStringSubmatch(cause); parts != nil {
		where.Line, _ = strconv.Atoi(parts[1])
		cause = parts[2]
	}
	panic(fault.At(where, "This template cannot be filled in: %s. "+
		"Compare it with Warden's own, which fork --templates writes.", cause))
}
