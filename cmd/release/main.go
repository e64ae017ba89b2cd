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
	"strings"

	"github.com/spf13/pflag"
)

func main() {
	out := pflag.String("out", "dist", "the `folder` for the archives")
	version := pflag.String("version", "", "the `name` of the release (default: from git)")
	only := pflag.StringSlice("only", nil, "build just these `systems`, such as linux-amd64,windows")
	pflag.Parse()
	if err := release(*out, cmp.Or(*version, versionFromGit()), *only); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func versionFromGit() string {
	name, _ := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	return cmp.Or(strings.TrimSpace(string(name)), "development")
}

var safeVersion = regexp.MustCompile(`^[\w.+-]+$`)

// release writes an archive for each system named in only, or for all if it is empty, and then their checksums.
// It prints the path of each file that it writes.
func release(out, version string, only []string) error {
	if !safeVersion.MatchString(version) {
		return fmt.Errorf("the version %q cannot be part of a file's name: give one such as --version 1.0", version)
	}
	wanted, err := chooseTargets(only)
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
		name, archive, err := t.build(version)
		if err != nil {
			return err
		}
		path := filepath.Join(out, name)
		if err := os.WriteFile(path, archive, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(path)
	}
	sumsPath := filepath.Join(out, "SHA256SUMS")
	fmt.Println(sumsPath)
	return os.WriteFile(sumsPath, []byte(sums.String()), 0o666)
}
