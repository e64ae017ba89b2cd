package main

import (
	"bytes"
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this test binary on the path as warden, and as a tool that runs SQL on a record.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"warden": main, "sql": func() {
		db, err := sql.Open("sqlite", os.Args[1])
		if err == nil {
			_, err = db.Exec(os.Args[2])
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}})
}

func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		roads, err := os.ReadFile("testdata/roads.hcl")
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(env.WorkDir, "roads.hcl"), roads, 0o666)
	}, Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": func(ts *testscript.TestScript, _ bool, args []string) {
		if got := exitStatus(ts.Exec(args[1], args[2:]...)); fmt.Sprint(got) != args[0] {
			ts.Fatalf("exit status %d", got)
		}
	}}})
}

func exitStatus(err error) int {
	if err == nil {
		return 0
	}
	if exit, ok := err.(*exec.ExitError); ok { //nolint:errorlint // exec never wraps it
		return exit.ExitCode()
	}
	return -1
}

func in(dir string, words ...string) *exec.Cmd {
	command := exec.Command(words[0], words[1:]...)
	command.Dir = dir
	return command
}

// succeed runs a command in a folder, and returns its standard output.
func succeed(t testing.TB, dir string, words ...string) string {
	t.Helper()
	var messages bytes.Buffer
	command := in(dir, words...)
	command.Stderr = &messages
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", strings.Join(words, " "), err, output, &messages)
	}
	return string(output)
}

func copyOf(t testing.TB, dir string) string {
	t.Helper()
	copied := t.TempDir()
	if err := os.CopyFS(copied, os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}
	return copied
}

// papers returns the text of every file in a campaign's in-tray and reports.
func papers(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.Contains(path, "/") {
			return err
		}
		text, err := os.ReadFile(filepath.Join(dir, path))
		files[path] = string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
