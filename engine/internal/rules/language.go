package rules

import (
	"slices"

	"warden/engine/internal/syntax"
)

// RulesetShape returns everything that the files of a ruleset may say. The result is the caller's own.
func RulesetShape() *syntax.Shape {
	return &syntax.Shape{Blocks: slices.Concat(
		declarationShapes(),
		sequenceShapes(),
		calculationShapes(),
		playShapes(),
		presentationShapes(),
	)}
}

// cited returns some keys, followed by those that say where a rule comes from.
func cited(terms ...syntax.Term) []syntax.Term {
	return append(terms,
		syntax.May("description", "The rule in words."),
		syntax.May("source", "The heading of the rule text that this comes from."),
		syntax.May("ruling", "The number of the ruling that this comes from, where the rule text is silent."),
	)
}

// typedTerms returns the keys of any block that makes a [Spec], with some of its own among them.
func typedTerms(own ...syntax.Term) []syntax.Term {
	shared := []syntax.Term{
		syntax.Must("type", "`whole number`, `number`, `time`, `flag`, `text`, `date`, `record`, "+
			"`record by date`, `unit`, `place`, `link`, `side`, `commander`, or `list of` one of those."),
		syntax.May("choices", "The only texts allowed."),
		syntax.May("default", "The value where none is given."),
		syntax.May("min", "The least number allowed."),
		syntax.May("max", "The greatest number allowed."),
	}
	return cited(slices.Concat(shared, own)...)
}

// requireShape returns the shape of a block that makes a [Requirement], with some keys of its own.
func requireShape(description string, own ...syntax.Term) *syntax.Shape {
	shared := []syntax.Term{
		syntax.Must("condition", "What must be true."),
		syntax.Must("message", "What is said when it is not."),
		syntax.May("only_warns", "When failing it is a warning, and no refusal."),
	}
	return &syntax.Shape{
		Type:        "require",
		Labels:      []string{"name"},
		Description: description,
		Keys:        cited(slices.Concat(own, shared)...),
	}
}

func givenTerm() syntax.Term {
	return syntax.May("given", "What it is told: a list such as `[\"unit\", \"place\"]`, or names with types, "+
		"`{ enemy = \"side\" }`.")
}

func internalTerm() syntax.Term {
	return syntax.May("internal", "True for a helper that house rules should not count on, since it may change.")
}

func countsAsTerm() syntax.Term {
	return syntax.May("counts_as", "`battle` or `contact`, if `warden sim` is to count it as one.")
}

func rollTerm() syntax.Term {
	return syntax.May("roll", "A roll to make. Its total is `roll` in the rest of the block.")
}

func timesTerm() syntax.Term {
	return syntax.May("times", "How many times to make it. The list of totals is then `rolls`, in place of `roll`.")
}
