// Package scripting runs a ruleset's Lua in a sandbox, as the [engine.Host] of a game.
//
// A script's top level registers procedures, hooks and a deputy. All that it has set up is then frozen, so a call
// depends only on the game that it is handed. Scripts have no files, programs, clock or random numbers, and each call
// has a budget of work and memory. docs/lua.md describes what they can do.
//
// This is the only package that imports gopher-lua, and it has of the engine just what any other program has.
package scripting

import (
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/dice"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
)

// Program is a ruleset's scripts, compiled and checked. It never changes,
// so any number of games and goroutines can share it.
type Program struct {
	rules      *engine.Rules
	chunks     []*chunk                       // in the order in which their top levels run
	layers     map[*source.File]*source.Layer // that each file of the rules belongs to
	removals   []source.Origin                // each remove "hook" of the HCL
	inHCL      []source.Origin                // each procedure block
	rolls      map[string][]string            // the dice that are written out, by label
	procedures []engine.Procedure
	printed    []string
}

// Compile compiles the Lua in the layers of some rules, runs its top levels, and checks the names that it uses. The
// rules may have failed to load. With an error it still returns a Program, which is good only for [Program.Printed].
func Compile(rules *engine.Rules) (*Program, error) {
	p := &Program{rules: rules, layers: map[*source.File]*source.Layer{}, rolls: map[string][]string{}}
	var wanted []source.Origin // the procedures that the HCL names
	for _, origin := range rules.Origins() {
		switch {
		case strings.HasPrefix(origin.Address, "script."):
			wanted = append(wanted, origin)
		case strings.HasPrefix(origin.Address, "procedure.") && strings.Count(origin.Address, ".") == 1:
			p.inHCL = append(p.inHCL, origin)
		case strings.HasPrefix(origin.Address, "remove.hook."):
			p.removals = append(p.removals, origin)
		}
	}
	var problems fault.List
	allCompiled := p.compileFiles(&problems)
	compiled := p.chunks
	allRan := p.runTopLevels(&problems)
	p.checkNames(compiled, allCompiled && allRan, &problems)
	if allCompiled && allRan {
		p.checkWanted(wanted, &problems)
	}
	return p, problems.Err()
}

// compileFiles reports whether every file is Lua.
func (p *Program) compileFiles(problems *fault.List) bool {
	allCompiled := true
	for _, layer := range p.rules.Layers() {
		for _, file := range layer.Files {
			p.layers[file] = layer
		}
		for _, file := range layering.Files(layer, ".lua") {
			c, err := compile(file)
			if err != nil {
				*problems = append(*problems, fault.Of(err)...)
				allCompiled = false
				continue
			}
			p.chunks = append(p.chunks, c)
			p.declareRolls(c, problems)
		}
	}
	return allCompiled
}

func (p *Program) declareRolls(c *chunk, problems *fault.List) {
	for _, found := range c.rolls {
		notations := p.rolls[found.label]
		if found.dice != "" {
			if _, err := dice.Parse(found.dice); err != nil {
				problems.Add(source.Where{File: c.file, Line: found.line}, "%s", err)
			} else {
				notations = append(notations, found.dice)
			}
		}
		p.rolls[found.label] = notations
	}
}

// runTopLevels learns what the scripts declare, and reports whether they all ran. After
// one fails it starts again without that file, so that the mistakes of the others are heard of too.
func (p *Program) runTopLevels(problems *fault.List) bool {
	for allRan := true; ; allRan = false {
		h := &host{program: p}
		err := fault.Try(func() { h.start(problems) })
		if err == nil {
			p.printed = h.printed
			for _, inForce := range h.inForce {
				p.procedures = append(p.procedures, inForce.Procedure)
			}
			return allRan
		}
		*problems = append(*problems, fault.Of(err)...)
		p.chunks = slices.DeleteFunc(slices.Clone(p.chunks), func(c *chunk) bool { return c == h.loading })
	}
}

func (p *Program) checkWanted(wanted []source.Origin, problems *fault.List) {
	names := p.procedureNames()
	for _, origin := range wanted {
		if name := strings.TrimPrefix(origin.Address, "script."); !slices.Contains(names, name) {
			cure := english.Suggest(name, names)
			problems.Add(origin.Where, "No script has warden.procedure(%q, ...). %s", name, cure)
		}
	}
}

// procedureNames lists those that are no hooks, with those of the HCL. It is never nil.
func (p *Program) procedureNames() []string {
	names := []string{}
	for _, block := range p.inHCL {
		names = append(names, strings.TrimPrefix(block.Address, "procedure."))
	}
	for _, procedure := range p.procedures {
		if name, isNamed := strings.CutPrefix(procedure.Origin.Address, "procedure."); isNamed {
			names = append(names, name)
		}
	}
	return names
}

// NewHost returns a host for one game, with a sandbox of its own. Hand the
// method itself to [engine.New]. The deputy, if there is one, is its "procedure.deputy".
func (p *Program) NewHost() engine.Host { return &host{program: p} }

// Printed returns what the scripts printed as they loaded.
func (p *Program) Printed() []string { return slices.Clone(p.printed) }
