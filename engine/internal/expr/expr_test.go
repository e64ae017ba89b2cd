package expr

import (
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// bench is a small world, and a compiler for it. Its places are a, b and c in a row. It has no units.
type bench struct {
	*Compiler
	w *world.World
}

var placeVar = Var{Name: "place", Type: world.Of(value.Place)}

func newBench() bench {
	schema := world.NewSchema([]string{"column", "wagon"}, nil)
	w := world.New(schema, world.Layout{
		Places: []string{"a", "b", "c"},
		Links:  [][2]int{{0, 1}, {1, 2}},
		Sides:  []string{"blue", "red"},
	})
	c := &Compiler{Schema: schema, Functions: map[string]*Function{}}
	for _, f := range Library() {
		c.Functions[f.Name] = f
	}
	return bench{Compiler: c, w: w}
}

// compile compiles the text of a file, and raises a fault if it cannot.
func (b bench) compile(name, text string, given ...Var) *Expr {
	parsed, problems := hclsyntax.ParseExpression([]byte(text), name, hcl.InitialPos)
	if problems.HasErrors() {
		fault.Raise("%s", problems)
	}
	e, err := b.Compile(&source.File{Name: name, Text: text}, parsed, given, world.Of(value.Any))
	fault.Check(err)
	return e
}

// evaluate works out an expression in which place is a.
func evaluate(text string) (result string, err error) {
	defer fault.Catch(&err)
	b := newBench()
	return b.compile("test.hcl", text, placeVar).Eval(b.w, b.w.Ref(value.Place, 0).Value()).String(), nil
}

func TestExpressions(t *testing.T) {
	for text, want := range map[string]string{
		`0.1 + 0.2 == 0.3`:           "true",
		`1 / 3 * 3`:                  "1",
		`-7 % 3`:                     "2",
		`[7 % -3, -7 % -3, 5.5 % 2]`: "[-2, -1, 1.5]",
		`(true ? 1 : "a") + 1`:       "2",
		`"${1}" == "1"`:              "true",
		`{ a = 1 }.b == null`:        "true",
		`[round(2.5), floor(-0.5), ceil(0.1), abs(-3)]`:            "[3, -1, 1, 3]",
		`[1 < 2, 2 <= 2, 1 > 2, 1 >= 2, 1 != 1]`:                   "[true, true, false, false, false]",
		`false && 1 / 0 > 0 || true`:                               "true",
		`place == "a" && place.neighbours[0].id == "b"`:            "true",
		`[for i, n in range(3, 5) : i * n if n != 4]`:              "[0, 10]",
		`[for a in [1, 2] : sum([for b in [3, 4] : a * b])]`:       "[7, 14]",
		`{ for k, v in { b = 1, a = 2 } : k => v + 1 }`:            "{a = 3, b = 2}",
		`sort(["x", "y", "z"], [null, 2, 2])`:                      "[y, z, x]",
		`[min(3, [2, null]), max([]), coalesce(null, 4)]`:          "[2, none, 4]",
		`distinct(flatten([[1, 2], [2, null]]))`:                   "[1, 2]",
		`[any([]), all([]), contains([1], 1), first([])]`:          "[false, true, true, none]",
		`"${[1, 2, 3]}; ${null}${plural(2, "town")}"`:              "1, 2 and 3; 2 towns",
		`"%{for n in [1, 2]}${n}%{if n < 2},%{endif}%{endfor}"`:    "1,2",
		`join("-", [capital(spaced("a_b")), "", keys({ k = 1 })])`: "A b-k",
	} {
		if got, err := evaluate(text); got != want {
			t.Errorf("%s = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestMistakesAreExplained(t *testing.T) {
	wide := "range(1, 3000)"
	for text, want := range map[string]string{
		`place.neighbors`:                    "Did you mean neighbours?",
		`plaice.name`:                        "Did you mean place?",
		`turn-1`:                             "Did you mean turn?",
		`place.x-100`:                        "put spaces around the minus sign",
		`date.mnth`:                          "Did you mean month?",
		`cuont([])`:                          "Did you mean count?",
		`count([], [])`:                      "Write it as count(list)",
		`first(units).kind == "colum"`:       "Did you mean column?",
		`contains(["colum"], units[0].kind)`: "Did you mean column?",
		`place == 1`:                         "can never be equal",
		`1 + "two"`:                          "type number",
		`{ a = 1, a = 2 }`:                   "given twice",
		`1 % 0`:                              "divides by zero",
		`"1" + 1`:                            "type number",
		`1 == "1"`:                           "can never be equal",
		`{ (place.id) = 1 }`:                 "Before the =",
		`places[*].name`:                     "does not read",
		`places.*.name`:                      "does not read",
		`max([1, 2]...)`:                     "...",
		`{ for n in [1] : "a" => n... }`:     "does not read",
		`1 / 0`:                              "divides by zero",
		`first(units).name`:                  "not there",
		`[1][1]`:                             "no item 1",
		`"x${"1e99999999" + 0}"`:             "type number",
		`1e99999999`:                         "too large",
		`range(1, 1e15)`:                     "steps",
		`[for a in ` + wide + ` : [for b in ` + wide + ` : [for c in ` + wide + ` : 1]]]`: "steps",
		strings.Repeat("(", 200) + "1" + strings.Repeat(")", 200):                         "nested",
	} {
		_, err := evaluate(text)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "test.hcl:1: ") {
			t.Errorf("%.60s: got %v, want a position and %q", text, err, want)
		}
	}
}

func FuzzExpression(f *testing.F) {
	for _, seed := range []string{
		`[for p in places : p.name if p != place]`, `"${1 / 3}" == {a = [null]}.a[0]`, `sort([1, "a"])`, `place["x"]`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > 300 {
			t.Skip()
		}
		first, _ := evaluate(text)
		if second, _ := evaluate(text); first != second {
			t.Errorf("%q gave %q and then %q", text, first, second)
		}
	})
}
