package design

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"warden/internal/fault"
)

// workshop is an editor on a folder of a test's own.
type workshop struct {
	*Editor
	t   testing.TB
	dir string
}

func newWorkshop(t testing.TB, ruleset string, texts map[string]string) *workshop {
	t.Helper()
	w := &workshop{t: t, dir: filepath.Join(t.TempDir(), "our-war")}
	for name, text := range texts {
		w.write(name, text)
	}
	w.Editor = fault.Must(Open(w.dir, Choice{Ruleset: ruleset}, nil))
	return w
}

func begun(t testing.TB, ruleset string, b Beginning) *workshop {
	t.Helper()
	w := newWorkshop(t, ruleset, nil)
	if _, err := w.Begin(b); err != nil {
		t.Fatal(err)
	}
	return w
}

func (w *workshop) write(name, text string) {
	at := filepath.Join(w.dir, name)
	fault.Check(os.MkdirAll(filepath.Dir(at), 0o777))
	fault.Check(os.WriteFile(at, []byte(text), 0o666))
}

func (w *workshop) text(name string) string {
	return string(fault.Must(os.ReadFile(filepath.Join(w.dir, name))))
}

// onDisk has every file in the folder but the editor's own.
func (w *workshop) onDisk() map[string]string {
	all := map[string]string{}
	fault.Check(fs.WalkDir(os.DirFS(w.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(name, ownFolder) {
			all[name] = w.text(name)
		}
		return err
	}))
	return all
}

func (w *workshop) stamp() Stamp { return fault.Must(w.State()).Stamp }

func (w *workshop) plan() *Plan { return w.sound().doc.plan }

// reopen stands for a server that has been stopped and started again.
func (w *workshop) reopen() { w.Editor = fault.Must(Open(w.dir, Choice{}, nil)) }

func (w *workshop) do(edits ...Edit) State {
	w.t.Helper()
	state, err := w.Take(Step{Label: "A step", Edits: edits}, w.stamp())
	if err != nil {
		w.t.Fatal(err)
	}
	return state
}

func set(sort, id string, pairs ...any) Edit {
	edit := Edit{Sort: sort, ID: id, Set: Attributes{}}
	for i := 0; i < len(pairs); i += 2 {
		edit.Set[pairs[i].(string)] = pairs[i+1]
	}
	return edit
}

func holds(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func fails(t testing.TB, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, where one should say %q", parts)
	}
	holds(t, err.Error(), parts...)
}

// handWritten is a scenario for Frederick, as a person might type it, with its sheets.
func handWritten() map[string]string {
	return map[string]string{
		"war.hcl": strings.ReplaceAll("\ufeff"+`# Our war, by the Tuesday club.
scenario {
    name="The  valley"   // its title
    start = "1712-10"
    turns = 6 # no more
}

side "blue" {} # us
/* them */ side "red" {
  name = "Red"  # for now
  briefing = <<-EOT
    Hold the ford.
  EOT
}

sheet "places" { file = "towns.csv" }
sheet "links" { file = "sheets/roads.csv" }
sheet "units" {
  file    = "armies.csv"
  kind    = "division"          # where a row does not say
  columns = { Army = "side" }
  ignore  = ["Painted"]
}

# The ford is not in the sheet.
place "ford" { name = "Mill Ford" }
place "ostwald" { value = 3 } # the prize
route {
  through = [
    "Bad Düben", # start here
    "ford",
    "Ostwald",
  ]
}
unit "spare" {
  # He came late.
  kind = "division"
  side = "red"
  at   = "Mill Ford"
}
# The end.`, "\n", "\r\n"),
		"towns.csv": "Name;Owner;X;Y;Notes\nBad D\xfcben;blue;10,5;20;spa\nOstwald;red;200;80;\n" +
			"Aue;;90;150;wet\n",
		"sheets/roads.csv": "From,To,Road\nBad Düben,Aue,red\nAue,Ostwald,\n",
		"armies.csv": "Order of battle\n\nArmy,Name,Kind,At,Muster,Painted\nblue,1st Division,,Bad Düben,2,yes\n" +
			"# the stores\nblue,Depot,magazine,Bad Düben,,no\nred,1st Division,,Ostwald,,yes\n",
	}
}
