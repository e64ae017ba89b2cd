package hcltext

import (
	"testing"

	"github.com/hashicorp/hcl/v2"
)

func TestAChangeLeavesAllElseAsItWas(t *testing.T) {
	for name, c := range map[string]struct {
		before string
		change func(f *File)
		after  string
	}{
		"nothing": {"a{x=1}  // odd\n\n\n/* end */", func(*File) {}, "a{x=1}  // odd\n\n\n/* end */"},
		"a value": {
			"a {\n    x=1 # one\n  y   = 2\n}\n",
			func(f *File) { f.Blocks[0].Set("x", "10") },
			"a {\n    x=10 # one\n  y   = 2\n}\n",
		},
		"a second key for a block of one line": {
			"a { x = 1 } # kept\n",
			func(f *File) { f.Blocks[0].Set("long", "2") },
			"a {\n  x    = 1\n  long = 2\n} # kept\n",
		},
		"a key that goes": {
			"a {\n  x = 1 # why\n  y = 2\n}\n",
			func(f *File) { f.Blocks[0].Unset("x") },
			"a {\n  # why\n  y = 2\n}\n",
		},
		"a block that goes": {
			"a {}\n\nb {\n  # within\n  x = 1\n} # after\n\nc {}\n",
			func(f *File) { f.Blocks[1].Remove() },
			"a {}\n\n# within\n# after\n\nc {}\n",
		},
		"a block after one with no line end": {
			"a {} # last",
			func(f *File) { f.Blocks[0].Follow(NewBlock("a", []string{`"x"`}, Key{"y", "1"})) },
			"a {} # last\na \"\\\"x\\\"\" { y = 1 }\n",
		},
		"one line of a list": {
			"g {\n  rows = [\n    \"ab\", # north\n    \"cd\" # south\n  ]\n}\n",
			func(f *File) { f.Blocks[0].SetLines("rows", []string{`"ab"`, `"xx"`, `"ef"`}) },
			"g {\n  rows = [\n    \"ab\", # north\n    \"xx\", # south\n    \"ef\",\n  ]\n}\n",
		},
		"an entry": {
			"g { legend = { a = 1 } }\n",
			func(f *File) { f.Blocks[0].AddEntries("legend", []string{"b = 2"}) },
			"g { legend = { a = 1, b = 2 } }\n",
		},
	} {
		f := Parse(c.before)
		c.change(f)
		if got := f.String(); got != c.after {
			t.Errorf("%s gives\n%s\nand not\n%s", name, got, c.after)
		}
	}
}

func TestAnyTextReadsBackAsItWasGiven(t *testing.T) {
	for _, text := range []string{
		"", "plain", "two\nlines\n", "a gap\n\nbelow\n", "  indented\n", "TEXT\n", "${x}\n", "50%\n", "tab\t\n",
		"\"\\", "\n",
	} {
		block := bodyOf(NewBlock("a", nil, Key{"x", Prose(text)}).text + "\n").Blocks[0]
		got, problems := block.Body.Attributes["x"].Expr.Value(&hcl.EvalContext{})
		if problems.HasErrors() || got.AsString() != text {
			t.Errorf("%q reads back as %#v", text, got)
		}
	}
}
