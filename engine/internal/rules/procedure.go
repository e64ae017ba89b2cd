package rules

import (
	"cmp"
	"slices"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
)

// A procedure block holds the last effects of a rule, under a name that is as good as that of a Lua procedure:
// other rules and scripts can call it, and a house rule's script can replace it.

// ProcedurePrefix begins the address of a procedure, whether it is in HCL or in Lua.
const ProcedurePrefix = "procedure."

// Procedure returns the rule that a procedure block of some name is compiled to, or nil.
func (r *Ruleset) Procedure(name string) *Rule { return r.Rules[ProcedurePrefix+name] }

// compileProcedures compiles every procedure block. One outlives its rule, since whatever removes or replaces that
// may still call it.
func (d *decoder) compileProcedures(events map[string]Event) {
	for _, rule := range slices.Concat(d.Root.All("rule"), d.Removals("rule")) {
		blocks := rule.All("procedure")
		if len(blocks) > 1 {
			d.Faults.Add(blocks[1].Where, "A rule has one procedure at most. Join the two.")
		}
		if len(blocks) == 0 && rule.Was != nil {
			rule = rule.Was
			blocks = rule.All("procedure")
		}
		if len(blocks) > 0 {
			d.compileProcedure(blocks[0], rule, events)
		}
	}
}

// compileProcedure compiles one procedure block, which is given what the rule that holds it is.
func (d *decoder) compileProcedure(b, rule *syntax.Block, events map[string]Event) {
	if earlier := d.Procedure(b.Name()); earlier != nil {
		d.Faults.Add(b.Where, "There is already a procedure %q, at %s. Choose another name.",
			b.Name(), earlier.Origin.Where)
		return
	}
	origin := d.origin(b, nil)
	if outer := d.Origins[rule.Address()]; outer != nil && origin.Cite == "" {
		origin.Basis, origin.Cite = outer.Basis, outer.Cite
	}
	r := &Rule{Origin: origin}
	_, r.Given = d.subjectsAndGiven(rule, events)
	if len(r.Given) == 0 {
		r.Given = things(value.Campaign)
	}
	r.When = d.expr(b, "when", r.Given, flagType)
	d.compileBody(r, b, d.Text(rule, "on") == BeforeStep)
}

// scriptOf gives the name of the procedure that a block calls last: its script, or else its procedure block, or "".
func (d *decoder) scriptOf(b *syntax.Block) string {
	own := ""
	if block := b.One("procedure"); block != nil {
		own = block.Name()
	}
	return cmp.Or(d.procedure(b), own)
}
