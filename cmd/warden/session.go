package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/pflag"

	"warden/internal/campaign"
	"warden/internal/engine/rules"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

// session is one use of the program.
type session struct {
	in            io.Reader
	out, messages io.Writer
	program       string // what the referee types to start it
	dir           string // as given with -C
	json          bool
	campaign      *campaign.Campaign
}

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

func quoted(word string) string {
	if needsNoQuotes.MatchString(word) {
		return word
	}
	return `"` + word + `"`
}

func (s *session) say(format string, args ...any) {
	_, _ = fmt.Fprintf(s.messages, format+"\n", args...)
}

// open opens the campaign that is meant, with the lock if it is to be changed.
func (s *session) open(lock bool) (c *campaign.Campaign, err error) {
	dir := s.dir
	if dir == "" {
		if dir, err = campaign.Find(""); err != nil {
			return nil, err
		}
	}
	if dir == "" {
		return nil, fault.New("There is no campaign in this folder or directly below it. Name its folder with -C, or start one: warden new --ruleset frederick")
	}
	s.campaign, err = campaign.Open(dir, lock)
	return s.campaign, err
}

func (s *session) close() {
	if s.campaign != nil {
		s.campaign.Close()
	}
}

// print gives a command's warnings, and then its result as text or as JSON.
func (s *session) print(text string, result any) error {
	if s.campaign != nil {
		s.campaign.Close() // a slow reader of the output must not hold up other commands
		for _, warning := range s.campaign.Warnings {
			s.say("Warning: %s", warning)
		}
	}
	if s.json {
		return printJSON(s.out, result)
	}
	_, err := io.WriteString(s.out, text)
	return err
}

// finish ends a command that changes the campaign: it commits, if asked, and
// prints the page with what to do next. Its JSON is the status.
func (s *session) finish(p *report.Page, commit bool) (err error) {
	var status *report.Status
	if s.json {
		status, err = referee.Status(s.campaign.Game())
	}
	if err == nil && commit {
		err = s.campaign.Commit()
	}
	if err != nil {
		return err
	}
	if commit {
		s.listReports(p)
		s.whatNext(p)
	}
	if s.json {
		s.say("%s", strings.TrimSpace(p.String()))
	}
	return s.print(p.String(), status)
}

// writeFile writes a file that the referee has named.
func writeFile(path string, data []byte) error {
	if campaign.IsRecord(path) {
		return fault.New("%s is a campaign's record, which Warden never overwrites. Name another file.", path)
	}
	if err := os.WriteFile(path, data, 0o666); err != nil {
		return fault.New("%s cannot be written: %s. Name a file in a folder where you may write.", path, fault.Cause(err))
	}
	return nil
}

// pairs splits each of some words at its first =.
func pairs(words []string, form string) ([]rules.Setting, error) {
	var all []rules.Setting
	for _, word := range words {
		name, text, found := strings.Cut(word, "=")
		if !found || strings.TrimSpace(name) == "" {
			return nil, usage("%q should be written as %s, with no spaces around the =.", word, form)
		}
		all = append(all, rules.Setting{Name: strings.TrimSpace(name), Value: text})
	}
	return all, nil
}

// turnFlag declares --turn, and returns what reads it: 0 if it was not given.
func turnFlag(f *pflag.FlagSet, description string) func() (int, error) {
	turn := f.Int("turn", 0, description)
	return func() (int, error) {
		if f.Changed("turn") && *turn < 1 {
			return 0, fault.New("There is no turn %d. The first is 1.", *turn)
		}
		return *turn, nil
	}
}
