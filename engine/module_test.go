package engine_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var fencedBlock = regexp.MustCompile("(?ms)^```\\w+ title=\"([^\"]+)\"\n(.*?)^```$")

// The program of docs/go.md is built as a module of its own, which can import nothing internal.
func TestAProgramInAnotherModulePlaysATurn(t *testing.T) {
	t.Parallel()
	blocks := map[string]string{}
	for _, block := range fencedBlock.FindAllStringSubmatch(string(must(os.ReadFile("../docs/go.md"))), -1) {
		blocks[block[1]] = block[2]
	}
	warden := filepath.ToSlash(must(filepath.Abs("..")))
	dir := t.TempDir()
	for name, text := range map[string]string{
		"main.go": blocks["bot/main.go"],
		"go.mod":  strings.Replace(blocks["bot/go.mod"], "../warden", strconv.Quote(warden), 1),
		"go.sum":  string(must(os.ReadFile("../go.sum"))),
	} {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	command := exec.CommandContext(t.Context(), "go", "run", "-mod=mod", ".")
	command.Dir = dir
	command.Env = append(os.Environ(), "GOPROXY=off", "GOWORK=off") // all that it needs has been fetched for this test
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil || len(output) == 0 || string(output) != blocks["bot/output.txt"] {
		t.Errorf("it printed this, and not what the page shows:\n%s%s%v", output, complaints.String(), err)
	}
}
