package outline

import (
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/source"
)

func parse(t *testing.T, text string) *engine.Node {
	t.Helper()
	root, err := engine.Parse([]*source.File{{Name: "x.hcl", Text: text}})
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func TestBlocksAreFoundAndRead(t *testing.T) {
	root := parse(t, `
order "halt" {}
order "march" {
  description = "Two   words"
  says        = "go"
  hours       = 3
  moves       = true
  costs       = { road = 1, hill = 2 }
}`)
	march := Find(root, "order", "march")
	if Address(march) != "order.march" || Heading(One(root, "order")) != `order "halt"` {
		t.Errorf("found %q and %q", Address(march), Heading(One(root, "order")))
	}
	var r Reader
	if r.Description(march) != "Two words" || !slices.Equal(r.Texts(march, "says"), []string{"go"}) {
		t.Errorf("read %q and %q", r.Description(march), r.Texts(march, "says"))
	}
	if r.Int(march, "hours", 1, 3) != 3 || !r.Flag(march, "moves") || len(r.Entries(Key(march, "costs"))) != 2 {
		t.Error("the number, the flag or the entries are misread")
	}
	missing := One(One(root, "rule"), "outcome")
	if r.Text(missing, "text") != "" || r.Int(missing, "hours", 1, 3) != 0 || r.Texts(missing, "says") != nil {
		t.Error("a block that is not there has values")
	}
	if len(r.Faults) > 0 {
		t.Error(r.Faults)
	}
}

func TestWhatIsWrongIsGathered(t *testing.T) {
	text := func(r *Reader, block *engine.Node) { r.Text(block, "x") }
	number := func(r *Reader, block *engine.Node) { r.Int(block, "x", 1, 3) }
	entries := func(r *Reader, block *engine.Node) { r.Entries(Key(block, "x")) }
	for _, test := range []struct {
		read        func(*Reader, *engine.Node)
		value, want string
	}{
		{read: text, value: "1", want: "This needs text"},
		{read: number, value: "4", want: "x is 4. It must be from 1 to 3."},
		{read: number, value: "1.5", want: "whole number"},
		{read: entries, value: "[1]", want: "Write x as { name = value, ... }."},
		{read: entries, value: "{ a = 1, a = 2 }", want: "twice"},
	} {
		var r Reader
		test.read(&r, One(parse(t, "block {\nx = "+test.value+"\n}"), "block"))
		if len(r.Faults) != 1 || r.Faults[0].Where.Line != 2 || !strings.Contains(r.Faults[0].Message, test.want) {
			t.Errorf("x = %s gave %v; want %q", test.value, r.Faults, test.want)
		}
	}
}
