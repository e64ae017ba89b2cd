package main

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
)

// manual returns the README and the docs as web pages, with their pictures and the example house rules.
func manual(project fs.FS) ([]file, error) {
	var files []file
	add := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		f, err := manualFile(project, name)
		files = append(files, f)
		return err
	}
	var failures []error
	for _, root := range []string{"README.md", "docs", "examples"} {
		failures = append(failures, fs.WalkDir(project, root, add))
	}
	return files, errors.Join(failures...)
}

// manualFile reads one file of the project. Markdown becomes a web page, and anything else stays as it is.
func manualFile(project fs.FS, name string) (file, error) {
	body, err := fs.ReadFile(project, name)
	if err != nil {
		return file{}, err
	}
	stem, isMarkdown := strings.CutSuffix(name, ".md")
	if !isMarkdown {
		return file{name: name, body: body}, nil
	}
	home := strings.Repeat("../", strings.Count(name, "/")) + "README.html"
	page, err := webPage(body, home)
	return file{name: stem + ".html", body: page}, err
}

// pageFormat takes a page's title, the address of the manual's first page, and the body.
const pageFormat = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">` +
	`<title>%s</title>
<style>
body { font: 17px/1.5 Georgia, serif; max-width: 52em; margin: 1em auto 3em; padding: 0 1em; background: #fdfaf2 }
code { font-size: .85em } pre { background: #f0ead8; padding: .7em; overflow-x: auto; line-height: 1.3 } ` +
	`img { max-width: 100%% }
table { border-collapse: collapse } ` +
	`th, td { border-bottom: 1px solid #cbc2a8; padding: .3em .6em; text-align: left; vertical-align: top }
</style>
<nav><a href="%s">Warden's manual</a></nav>
%s</html>
`

var (
	linkToMarkdown = regexp.MustCompile(`(href="[^":#]+)\.md(["#])`)
	// titledFence matches the start of a block of code that names its file, which the converter would not show.
	titledFence = regexp.MustCompile("(?m)^```(\\w+) title=\"([^\"]+)\"$")
)

// webPage turns Markdown into a whole page, with a link to home at its top. Its first line is the title.
func webPage(markdown []byte, home string) ([]byte, error) {
	converter := goldmark.New(
		goldmark.WithExtensions(extension.Table),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	)
	withFileNames := titledFence.ReplaceAll(markdown, []byte("In `$2`:\n\n```$1"))
	var converted bytes.Buffer
	if err := converter.Convert(withFileNames, &converted); err != nil {
		return nil, err
	}
	body := linkToMarkdown.ReplaceAll(converted.Bytes(), []byte("$1.html$2"))
	title, _, _ := strings.Cut(strings.TrimPrefix(string(markdown), "# "), "\n")
	return fmt.Appendf(nil, pageFormat, html.EscapeString(title), home, body), nil
}
