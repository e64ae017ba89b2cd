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

// printedLinks is the JSON of warden serve, or of warden design.
type printedLinks struct {
	Referee    string
	Commanders map[string]string
	Club       string
	Editor     string
	Campaigns  map[string]printedLinks
}

func (l printedLinks) refereesSecret() string {
	_, secret, _ := strings.Cut(l.Referee, "/r/")
	return secret
}

// startServing runs a command that serves on a free port of loopback, until the test ends.
func startServing(t *testing.T, dir string, words ...string) (links printedLinks) {
	t.Helper()
	command := commandIn(dir, append(words, "--json", "--addr", "127.0.0.1:0")...)
	out := must(command.StdoutPipe())
	mustStart(t, command)
	t.Cleanup(func() { kill(command) })
	if err := json.NewDecoder(out).Decode(&links); err != nil || links.Referee+links.Editor == "" {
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
	again := startServing(t, dir, "warden", "serve")
	if again.refereesSecret() == "" || again.refereesSecret() != links.refereesSecret() {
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
	const browser = "#!/bin/sh\necho \"$1\" >opened\n"
	if err := os.WriteFile(filepath.Join(dir, "xdg-open"), []byte(browser), 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
	links := startServing(t, dir, "warden", "serve", "--open")
	if link, err := os.ReadFile(opened); strings.TrimSpace(string(link)) != links.Referee {
		t.Errorf("opened %q: %v", link, err)
	}
}

func TestServeHoldsEveryCampaignInItsFolderOrTheOneNamed(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, name := range []string{"one", "two"} {
		succeed(t, dir, "warden", "new", "--ruleset", "frederick", "-C", name)
	}
	all := startServing(t, dir, "warden", "serve")
	if all.Referee != all.Club || len(all.Campaigns) != 2 {
		t.Errorf("the club's links are %v", all)
	}
	named := startServing(t, dir, "warden", "serve", "-C", "two")
	isTheSame := named.refereesSecret() == all.Campaigns["two"].refereesSecret()
	if named.Club != "" || !isTheSame || named.Commanders["west"] == "" {
		t.Errorf("the links of one campaign are %v", named)
	}
}

func TestServeGivesFirstTheLinksOfTheCampaignThatItIsStartedIn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, name := range []string{".", "trial"} {
		succeed(t, dir, "warden", "new", "--ruleset", "frederick", "-C", name)
	}
	links := startServing(t, dir, "warden", "serve")
	if links.Referee != links.Campaigns["."].Referee || links.Commanders["west"] == "" || len(links.Campaigns) != 2 {
		t.Errorf("the links are %v", links)
	}
}
