package main

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

type printedLinks struct {
	Referee    string
	Commanders map[string]string
}

// startServing runs a serve command on a free port of loopback, until the test ends.
func startServing(t *testing.T, dir string, words ...string) (links printedLinks) {
	t.Helper()
	command := in(dir, append(words, "--json", "--addr", "127.0.0.1:0")...)
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })
	if err := json.NewDecoder(out).Decode(&links); err != nil || links.Referee == "" {
		t.Fatalf("%s printed no links: %v", words, err)
	}
	return links
}

func TestServeSharesTheCampaignWithTheCommandLine(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	succeed(t, dir, "warden", "new", "--ruleset", "frederick")
	links := startServing(t, dir, "warden", "serve")
	succeed(t, dir, "warden", "run")
	answer, err := http.Get(links.Commanders["west"]) //nolint:noctx // it is the test's own server
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = answer.Body.Close() }()
	if page, _ := io.ReadAll(answer.Body); !strings.Contains(string(page), "November 1712") {
		t.Errorf("the page does not show the turn that was run:\n%s", page)
	}
	secret := func(link string) string { _, after, _ := strings.Cut(link, "/r/"); return after }
	if again := startServing(t, dir, "warden", "serve"); secret(again.Referee) == "" || secret(again.Referee) != secret(links.Referee) {
		t.Error("the referee's secret has changed")
	}
}

func TestServeOpensTheRefereesLink(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("The stand-in for the browser is Linux's.")
	}
	dir := t.TempDir()
	opened := filepath.Join(dir, "opened")
	succeed(t, dir, "mkfifo", opened)
	if err := os.WriteFile(filepath.Join(dir, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >opened\n"), 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
	links := startServing(t, dir, "warden", "serve", "--open")
	if link, err := os.ReadFile(opened); strings.TrimSpace(string(link)) != links.Referee {
		t.Errorf("opened %q: %v", link, err)
	}
}
