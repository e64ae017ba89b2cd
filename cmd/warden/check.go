package main

import (
	"fmt"

	"github.com/spf13/pflag"

	"warden/engine/source"
	"warden/internal/authoring"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/setup"
)

func checkCommand() command {
	return command{
		name:     "check",
		operands: "NAME|PATH...",
		summary:  "Find every mistake in a ruleset, a house rule or a scenario.",
		details: `
A house rule or a scenario is checked against --ruleset. Name several to check them together.
Checking a script runs its top level, in the sandbox. An error would stop a campaign from starting.
A warning is something that is allowed, but that you may not have meant.`,
		examples:   []string{"warden check frederick"},
		flags:      checkFlags,
		standalone: true,
	}
}

func checkFlags(f *pflag.FlagSet) action {
	var request authoring.CheckRequest
	f.StringVar(&request.Ruleset, "ruleset", "", "the `ruleset` that a house rule or a scenario is for")
	f.StringArrayVar(&request.Houses, "house", nil,
		"the `path` of another house rule to check it with; repeat for more")
	return func(s *session, operands []string) error {
		if len(operands) == 0 && request.Ruleset == "" {
			return usage("Name a ruleset, a house rule or a scenario.")
		}
		request.Named = operands
		return s.printFindings(must(authoring.Check(request)))
	}
}

// problem is a fault as JSON shows it.
type problem struct {
	Severity string `json:"severity"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	Message  string `json:"message"`
}

func problemOf(severity string, f *source.Fault) problem {
	file := source.Where{File: f.Where.File}
	return problem{Severity: severity, File: file.String(), Line: f.Where.Line, Message: f.Message}
}

func (s *session) printFindings(found setup.Findings) error {
	var p report.Page
	for _, line := range found.Printed {
		p.Exact(0, line)
	}
	problems := []problem{}
	for _, f := range found.Errors {
		problems = append(problems, problemOf("error", f))
		p.Exact(0, f.Error())
	}
	for _, f := range found.Warnings {
		problems = append(problems, problemOf("warning", f))
		p.Exact(0, "Warning: "+f.Error())
	}
	p.Gap()
	p.Exact(0, fmt.Sprintf("Errors: %d. Warnings: %d.", len(found.Errors), len(found.Warnings)))
	ok := len(found.Errors) == 0
	if !ok && !s.json {
		return fault.New("%s", p.String())
	}
	return s.printVerdict(p.String(), map[string]any{"ok": ok, "problems": problems}, ok)
}
