package main

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
)

// The starters are for a double click. Each serves the campaign in its own folder, and waits so that an error can be read.
const (
	windowsStarter = "@echo off\r\ncd /d \"%~dp0\"\r\n.\\warden.exe serve --open || pause\r\n"
	macStarter     = "#!/bin/sh\ncd \"$(dirname \"$0\")\" && exec ./warden serve --open\n"
)

// contents lists what goes in a target's archive.
func (t target) contents(project fs.FS, program []byte) ([]file, error) {
	files := []file{{"warden", program, true}}
	switch t.system {
	case "windows":
		files = []file{{"warden.exe", program, true}, {"Start Warden.cmd", []byte(windowsStarter), true}}
	case "darwin":
		files = append(files, file{"Start Warden.command", []byte(macStarter), true})
	}
	pages, manualErr := manual(project)
	notices, noticesErr := t.notices()
	return slices.Concat(files, pages, []file{{name: "NOTICES.txt", body: notices}}), errors.Join(manualErr, noticesErr)
}

// manual returns the README and the docs as web pages, with their pictures and the example house rules.
func manual(project fs.FS) (files []file, err error) {
	for _, root := range []string{"README.md", "docs", "examples"} {
		err = errors.Join(err, fs.WalkDir(project, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
				return err
			}
			body, err := fs.ReadFile(project, name)
			if stem, isPage := strings.CutSuffix(name, ".md"); isPage && err == nil {
				name = stem + ".html"
				body, err = webPage(body, strings.Repeat("../", strings.Count(name, "/"))+"README.html")
			}
			files = append(files, file{name: name, body: body})
			return err
		}))
	}
	return files, err
}

const frame = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>%s</title>
<style>
body { font: 17px/1.5 Georgia, serif; max-width: 52em; margin: 1em auto 3em; padding: 0 1em; background: #fdfaf2 }
code { font-size: .85em } pre { background: #f0ead8; padding: .7em; overflow-x: auto; line-height: 1.3 } img { max-width: 100%% }
table { border-collapse: collapse } th, td { border-bottom: 1px solid #cbc2a8; padding: .3em .6em; text-align: left; vertical-align: top }
</style>
<nav><a href="%s">Warden's manual</a></nav>
%s</html>
`

var (
	linkToPage = regexp.MustCompile(`(href="[^":#]+)\.md(["#])`)
	namedFile  = regexp.MustCompile("(?m)^```(\\w+) title=\"([^\"]+)\"$")
)

func webPage(markdown []byte, home string) ([]byte, error) {
	var body bytes.Buffer
	converter := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	err := converter.Convert(namedFile.ReplaceAll(markdown, []byte("In `$2`:\n\n```$1")), &body)
	title, _, _ := strings.Cut(strings.TrimPrefix(string(markdown), "# "), "\n")
	return fmt.Appendf(nil, frame, html.EscapeString(title), home, linkToPage.ReplaceAll(body.Bytes(), []byte("$1.html$2"))), err
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)[^.]*(\.txt|\.md)?$`)

// notices gathers the licences of Go and of every module in the program, which ask to go with it.
func (t target) notices() ([]byte, error) {
	modules, listErr := t.goTool("list", "-deps", "-f", `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}`, "warden/cmd/warden")
	root, rootErr := t.goTool("env", "GOROOT")
	if err := errors.Join(listErr, rootErr); err != nil {
		return nil, err
	}
	text := []byte("Warden is built with the software below. The source of each module is published under its name.\n")
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(modules + "Go|" + root))) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), "|")
		entries, _ := os.ReadDir(dir)
		entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return entry.IsDir() || !licenceName.MatchString(entry.Name()) })
		if len(entries) == 0 && name != "Go" { // some systems install Go's elsewhere; golang.org/x has the same
			return nil, fmt.Errorf("%s has no licence file, so it cannot be handed out", name)
		}
		for _, entry := range entries {
			licence, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n======== %s: %s\n\n%s\n", name, entry.Name(), licence)
		}
	}
	return text, nil
}
