package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// target is a kind of computer that gets an archive of its own.
type target struct {
	name      string // as people know it, for --only and the archive's name
	system    string // as GOOS has it
	processor string // as GOARCH has it
}

// targets has no Windows on Arm, since that runs the amd64 program.
var targets = []target{
	{name: "linux-amd64", system: "linux", processor: "amd64"},
	{name: "linux-arm64", system: "linux", processor: "arm64"},
	{name: "macos-apple", system: "darwin", processor: "arm64"},
	{name: "macos-intel", system: "darwin", processor: "amd64"},
	{name: "windows", system: "windows", processor: "amd64"},
}

// chooseTargets returns the targets named in only, or all of them if it is empty.
func chooseTargets(only []string) ([]target, error) {
	var names []string
	var chosen []target
	for _, t := range targets {
		names = append(names, t.name)
		if len(only) == 0 || slices.Contains(only, t.name) {
			chosen = append(chosen, t)
		}
	}
	for _, name := range only {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("there is no system %q: choose from %s", name, strings.Join(names, ", "))
		}
	}
	return chosen, nil
}

// build makes the target's archive from the project in the current folder.
func (t target) build(version string) (name string, archive []byte, err error) {
	program, err := t.compile(version)
	if err != nil {
		return "", nil, err
	}
	files, err := t.contents(os.DirFS("."), program)
	if err != nil {
		return "", nil, err
	}
	return t.pack("warden-"+version, files)
}

// compile returns the bytes of the program.
func (t target) compile(version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "warden-release-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	program := filepath.Join(scratch, "warden")
	linkerFlags := "-s -w -X main.version=" + version
	_, err = t.goTool("build", "-trimpath", "-buildvcs=false", "-ldflags", linkerFlags, "-o", program, "./cmd/warden")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// goTool runs the go command for the target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s: %w", args[0], t.name, err)
	}
	return string(output), nil
}
