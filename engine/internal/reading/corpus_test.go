package reading_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"warden/engine/internal/belief"
	"warden/engine/internal/reading"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

var corpus = flag.String("corpus", "testdata/*.tsv", "the files of labelled texts to score")

// labelled is a row of the corpus, which testdata/README.md describes.
type labelled struct {
	ruleset, commander, text, plain string
	isTrap                          bool // whether plain is a tempting wrong reading, and not the right one
}

func labelledIn(t testing.TB, path string) (rows []labelled) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cells := strings.Split(line, "\t")
		for i := range cells {
			cells[i] = strings.ReplaceAll(cells[i], `\n`, "\n")
		}
		rows = append(rows, labelled{cells[0], cells[1], cells[2], cells[4], cells[3] == "never"})
	}
	return rows
}

// bundledViews returns the belief of each commander of the bundled campaigns, by "ruleset/commander".
func bundledViews(t testing.TB) map[string]*belief.Belief {
	views := map[string]*belief.Belief{}
	for _, ruleset := range []string{"frederick", "hanover", "napoleonic"} {
		for _, v := range beliefs(t, ruleset) {
			views[ruleset+"/"+v.Commander.ID] = v
		}
	}
	return views
}

// deeds words all that a sheet has anybody do, in a form to compare. Letters go by their readers alone.
func deeds(v *belief.Belief, s *belief.Sheet) string {
	var all []string
	for _, o := range s.AllOrders(v.World) {
		o = asOneMarch(o)
		if postures := o.Args.Get("postures"); !postures.IsNull() {
			o.Args = o.Args.With("postures", value.OfTexts(slices.Sorted(slices.Values(postures.Texts()))))
		}
		if o.Name != world.NoOrders {
			all = append(all, strings.TrimSpace(v.Text([]belief.Order{o})))
		}
	}
	for _, letter := range s.Letters {
		all = append(all, "Letter to "+letter.To)
	}
	slices.Sort(all)
	return strings.Join(all, " | ")
}

// asOneMarch makes "to A, then to B" the same as "to B via A", since a labeller may take one text for either.
func asOneMarch(o belief.Order) belief.Order {
	steps := o.Steps()
	if len(steps) != 2 || steps[0].Name != steps[1].Name || steps[0].Args.Get("via").IsNull() {
		return o
	}
	first, second := steps[0].Args, steps[1].Args
	if !value.Equal(first.With("to", second.Get("to")), second) {
		return o
	}
	steps[1].Args = second.With("via", value.OfList([]value.Value{first.Get("to")}))
	return steps[1]
}

func confirmAll(string) bool { return true }

// outcome is "right", "offered", "held" or "misread".
func (row labelled) outcome(v *belief.Belief) string {
	plain := deeds(v, reading.ReadAccepting(v, confirmAll, row.plain))
	sheet := reading.Read(v, row.text)
	confirmed := reading.ReadAccepting(v, confirmAll, row.text)
	switch {
	case sheet.Errors() == 0 && (deeds(v, sheet) == plain) != row.isTrap:
		return "right"
	case sheet.Errors() == 0:
		return "misread"
	case !row.isTrap && confirmed.Errors() == 0 && deeds(v, confirmed) == plain:
		return "offered"
	}
	return "held"
}

// With -v this lists each text that is not read at once, and the figures.
func TestOrdersWrittenBlindToTheGrammar(t *testing.T) {
	views := bundledViews(t)
	paths, err := filepath.Glob(*corpus)
	if err != nil || paths == nil {
		t.Fatal("there is no corpus:", err)
	}
	var all tally
	for _, path := range paths {
		var batch tally
		for _, row := range labelledIn(t, path) {
			v := views[row.ruleset+"/"+row.commander]
			outcome := row.outcome(v)
			batch.add(row, outcome)
			all.add(row, outcome)
			if outcome == "misread" || testing.Verbose() && !row.isTrap && outcome != "right" {
				t.Logf("%s: %q\n%s\nlabel: %q", outcome, row.text, account(v, row.text), row.plain)
			}
		}
		t.Logf("%s: %s", path, batch)
	}
	if all.right*100 < 70*all.meanings || (all.right+all.offered)*100 < 90*all.meanings || all.misread*100 > all.texts {
		t.Error(all)
	}
}

// tally counts what has come of some texts.
type tally struct{ texts, meanings, right, offered, misread int }

func (t *tally) add(row labelled, outcome string) {
	t.texts++
	if !row.isTrap {
		t.meanings++
	}
	switch {
	case outcome == "misread":
		t.misread++
	case outcome == "offered":
		t.offered++
	case outcome == "right" && !row.isTrap:
		t.right++
	}
}

func (t tally) String() string {
	return fmt.Sprintf("of %d meanings, %d right and %d offered; %d of %d texts misread",
		t.meanings, t.right, t.offered, t.misread, t.texts)
}

// account says what a text gives once it is confirmed, and why it holds the turn.
func account(v *belief.Belief, text string) string {
	parts := []string{deeds(v, reading.ReadAccepting(v, confirmAll, text))}
	for _, p := range reading.Read(v, text).Problems {
		if p.IsError() && !slices.Contains(parts, p.Message) {
			parts = append(parts, p.Message)
		}
	}
	return strings.Join(parts, " ! ")
}
