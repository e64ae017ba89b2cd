package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// askEditor sends a form, or a GET for nil. It gives an error for anything but success.
func askEditor(address string, form url.Values) (string, error) {
	send := http.Get
	if form != nil {
		send = func(address string) (*http.Response, error) { return http.PostForm(address, form) }
	}
	answer, err := send(address)
	if err != nil {
		return "", err
	}
	defer func() { _ = answer.Body.Close() }()
	text, err := io.ReadAll(answer.Body)
	if answer.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s: %s", answer.Status, text)
	}
	return string(text), err
}

var (
	tokenInPage  = regexp.MustCompile(`name="token" value="(\w+)"`)
	stampInState = regexp.MustCompile(`"stamp":(\{.*?\})`)
)

// Each step renames a town, which changes three files.
func TestAKilledEditorLosesNoStepThatItHasAcknowledged(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	putFile(t, dir, "ours/war.hcl", "side \"blue\" {}\nside \"red\" {}\nplace \"b\" {}\n"+
		"sheet \"links\" { file = \"roads.csv\" }\nsheet \"units\" { file = \"armies.csv\" }\n"+
		"place \"a\" { name = \"Town 0\" }\n")
	putFile(t, dir, "ours/roads.csv", "From,To\nTown 0,b\n")
	putFile(t, dir, "ours/armies.csv", "Side,Name,Kind,At\nred,Guard,division,Town 0\n")
	acknowledged := 0
	for round := range 8 {
		command := commandIn(dir, "warden", "design", "ours", "--json", "--addr", "127.0.0.1:0")
		out := must(command.StdoutPipe())
		mustStart(t, command)
		t.Cleanup(func() { kill(command) })
		var links printedLinks
		must(0, json.NewDecoder(out).Decode(&links))
		token := tokenInPage.FindStringSubmatch(must(askEditor(links.Editor, nil)))[1]
		state := must(askEditor(links.Editor+"state", nil))
		isNamed := func(n int) bool { return strings.Contains(state, fmt.Sprintf(`"Town %d"`, n)) }
		if isNamed(acknowledged + 1) {
			acknowledged++
		}
		if !isNamed(acknowledged) {
			t.Fatalf("after step %d it has %s", acknowledged, state)
		}
		succeed(t, dir, "warden", "check", "ours", "--ruleset", "frederick")

		time.AfterFunc(time.Duration(40+13*round)*time.Millisecond, func() { _ = command.Process.Kill() })
		for {
			step := fmt.Sprintf(`{"edits":[{"sort":"place","id":"a","set":{"name":"Town %d"}}]}`, acknowledged+1)
			form := url.Values{"token": {token}, "seen": stampInState.FindStringSubmatch(state)[1:], "step": {step}}
			answer, err := askEditor(links.Editor+"step", form)
			if err != nil {
				break
			}
			state = answer
			acknowledged++
		}
		kill(command)
	}
	if acknowledged == 0 {
		t.Error("no step was taken, so this test proves nothing")
	}
}

func TestDesignMakesNothingUntilAScenarioIsBegun(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	link := startServing(t, dir, "warden", "design", "ours", "--ruleset", "hanover").Editor
	token := tokenInPage.FindStringSubmatch(must(askEditor(link, nil)))[1]
	if entries := must(os.ReadDir(dir)); len(entries) > 0 {
		t.Errorf("it has made %v", entries)
	}
	must(askEditor(link+"begin", url.Values{"token": {token}, "from": {"copy"}, "scenario": {"electorate"}}))
	must(askEditor(link+"start", url.Values{"token": {token}}))
	if entries := must(os.ReadDir(dir)); len(entries) != 1 {
		t.Errorf("it has made %v", entries)
	}
	succeed(t, dir, "warden", "check", "ours", "--ruleset", "hanover")
	succeed(t, filepath.Join(dir, "ours"), "warden", "status")
}
