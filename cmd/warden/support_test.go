package main

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"warden/internal/testsize"
)

// runner runs a command line in a folder, and returns its exit status.
type runner func(dir string, out, messages io.Writer, words ...string) int

// asProcess is the runner that starts a process, as a user does.
func asProcess(dir string, out, messages io.Writer, words ...string) int {
	command := commandIn(dir, words...)
	command.Stdout = out
	command.Stderr = messages
	return exitStatus(command.Run())
}

// quickRunner returns a runner that calls warden within this process, at about half the cost of
// starting another. In a long run of the tests it is asProcess. The test must not be a parallel one.
func quickRunner(t *testing.T) runner {
	t.Chdir(".") // which refuses a parallel test, since the working folder belongs to the whole process
	if testsize.IsLong() {
		return asProcess
	}
	var oneAtATime sync.Mutex // for the test's own parallel subtests
	return func(dir string, out, messages io.Writer, words ...string) int {
		if words[0] != "warden" {
			return asProcess(dir, out, messages, words...)
		}
		oneAtATime.Lock()
		defer oneAtATime.Unlock()
		defer changeFolder(must(os.Getwd()))
		changeFolder(dir)
		return execute(words[1:], &session{in: strings.NewReader(""), out: out, messages: messages, program: "warden"})
	}
}

func changeFolder(dir string) {
	if err := os.Chdir(dir); err != nil {
		panic(err)
	}
}

// succeed runs a command that must not fail, and returns its standard output.
func (run runner) succeed(t testing.TB, dir string, words ...string) string {
	t.Helper()
	var out, messages strings.Builder
	if status := run(dir, &out, &messages, words...); status != 0 {
		t.Fatalf("%s: exit status %d\n%s%s", strings.Join(words, " "), status, &out, &messages)
	}
	return out.String()
}

// succeed is [runner.succeed] in a process of its own.
func succeed(t testing.TB, dir string, words ...string) string {
	t.Helper()
	return runner(asProcess).succeed(t, dir, words...)
}

func commandIn(dir string, words ...string) *exec.Cmd {
	command := exec.Command(words[0], words[1:]...)
	command.Dir = dir
	return command
}

func mustStart(t *testing.T, command *exec.Cmd) {
	t.Helper()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
}

// exitStatus gives -1 for a command that could not be started, or was killed.
func exitStatus(err error) int {
	if err == nil {
		return 0
	}
	if exit, hasExited := errors.AsType[*exec.ExitError](err); hasExited {
		return exit.ExitCode()
	}
	return -1
}

var shellWord = regexp.MustCompile(`(?:[^\s"]|"[^"]*")+`)

// wordsOf splits a command line as a shell would, if it has no quotes but double ones.
func wordsOf(line string) (words []string) {
	line = strings.Replace(line, "go run ./cmd/warden", "warden", 1)
	for _, word := range shellWord.FindAllString(line, -1) {
		words = append(words, strings.ReplaceAll(word, `"`, ""))
	}
	return words
}

func decoded(t *testing.T, text string) (object map[string]any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return object
}

// putFile writes a file below a folder, and makes any folders between.
func putFile(t testing.TB, dir, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func copyOf(t testing.TB, dir string) string {
	t.Helper()
	copied := t.TempDir()
	if err := os.CopyFS(copied, os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}
	return copied
}

// papers returns the text of every file in a campaign's in-tray and reports, by its path.
func papers(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.Contains(path, "/") || strings.HasPrefix(path, "backups/") {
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
