package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// programName returns what was typed to start the program, as near as can be told.
func programName() string {
	if strings.Contains(os.Args[0], "go-build") {
		if _, err := os.Stat(filepath.Join("cmd", "warden")); err == nil {
			return "go run ./cmd/warden"
		}
		return "warden"
	}
	if !filepath.IsAbs(os.Args[0]) {
		return quoted(os.Args[0])
	}
	// PowerShell passes the whole path whatever was typed, and will not run one in quotes.
	isThis := func(path string) bool {
		this, _ := os.Stat(os.Args[0])
		that, _ := os.Stat(path)
		return this != nil && that != nil && os.SameFile(this, that)
	}
	file := filepath.Base(os.Args[0])
	name := strings.TrimSuffix(file, ".exe")
	if found, err := exec.LookPath(name); err == nil && isThis(found) {
		return quoted(name)
	}
	if isThis(file) {
		return quoted("." + string(filepath.Separator) + name)
	}
	return quoted(os.Args[0])
}

var needsNoQuotes = regexp.MustCompile(`^[\pL\pN_./\\:=@,+-]+$`)

// quoted writes a word so that a shell takes it as one.
func quoted(word string) string {
	if needsNoQuotes.MatchString(word) {
		return word
	}
	return `"` + word + `"`
}
