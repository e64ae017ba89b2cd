// Command release builds the archives that are handed out, and their checksums. Run it in the project's folder.
package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// targets are named as people know them. Windows on Arm runs the amd64 program.
func targets() []target {
	return []target{
		{"linux-amd64", "linux", "amd64"}, {"linux-arm64", "linux", "arm64"},
		{"macos-apple", "darwin", "arm64"}, {"macos-intel", "darwin", "amd64"}, {"windows", "windows", "amd64"},
	}
}

type target struct{ name, system, processor string }

// goTool runs the go command for a target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s: %w", args[0], t.name, err)
	}
	return string(output), nil
}

func (t target) compile(version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "warden-release-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	program := filepath.Join(scratch, "warden")
	if _, err := t.goTool("build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w -X main.version="+version, "-o", program, "./cmd/warden"); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

func main() {
	out := pflag.String("out", "dist", "the `folder` for the archives")
	version := pflag.String("version", "", "the `name` of the release (default: from git)")
	only := pflag.StringSlice("only", nil, "build just these `systems`, such as linux-amd64,windows")
	pflag.Parse()
	if err := release(*out, cmp.Or(*version, described()), *only); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func described() string {
	name, _ := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	return cmp.Or(strings.TrimSpace(string(name)), "development")
}

func chosen(only []string) ([]target, error) {
	var names []string
	for _, t := range targets() {
		names = append(names, t.name)
	}
	for _, name := range only {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("there is no system %q: choose from %s", name, strings.Join(names, ", "))
		}
	}
	return slices.DeleteFunc(targets(), func(t target) bool { return len(only) > 0 && !slices.Contains(only, t.name) }), nil
}

func release(out, version string, only []string) error {
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) {
		return fmt.Errorf("the version %q cannot be part of a file's name: give one such as --version 1.0", version)
	}
	wanted, err := chosen(only)
	if err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join("cmd", "warden")); err != nil {
		return errors.New("run this in the folder that holds go.mod")
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums strings.Builder
	for _, t := range wanted {
		program, err := t.compile(version)
		if err != nil {
			return err
		}
		files, err := t.contents(os.DirFS("."), program)
		if err != nil {
			return err
		}
		name, archive, err := t.pack("warden-"+version, files)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o666)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	fmt.Println(filepath.Join(out, "SHA256SUMS"))
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), []byte(sums.String()), 0o666)
}
