package design

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"warden/internal/fault"
	"warden/internal/testsize"
)

// A step that makes no sense is either saved, for the check to tell of, or refused. The files stay readable.
func TestNonsenseNeverBreaksTheFiles(t *testing.T) {
	values := []any{
		nil, true, 0.0, -1.5, 1e300, 1.0 / 3, "", "blue", "0101", "A1", "x\ty\n", "\x00", "hex", "4/5/1813",
		[]any{}, []any{"woods", 3.0}, []any{[]any{1.0}}, []any{nil}, Attributes{}, Attributes{"a b": []any{1.0, 2.0}},
	}
	keys := strings.Fields("id through file align all shape columns rows legend first start for")
	for name, start := range starts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := start(t)
			d := &doodler{Rand: rand.New(rand.NewPCG(7, 18))}
			for range testsize.Of(20, 100) {
				edit := Edit{Sort: pick(d, sorts), Remove: d.IntN(12) == 0}
				if things := w.plan().all(edit.Sort); len(things) > 0 && d.IntN(4) > 0 {
					edit.ID = pick(d, things).ID
				} else if d.IntN(2) == 0 {
					edit.ID = fmt.Sprint(pick(d, values))
				}
				key := pick(d, keys)
				if fields := w.rules.fields[edit.Sort]; fields != nil && d.IntN(4) > 0 {
					key = pick(d, fields).Name
				}
				edit.Set = Attributes{key: pick(d, values)}
				before := w.onDisk()
				_, err := w.Take(Step{Edits: []Edit{edit}}, w.stamp())
				if err != nil && !maps.Equal(before, w.onDisk()) {
					t.Fatalf("%+v is refused, and has changed the files", edit)
				}
				if broken := fault.Must(w.State()).Broken; broken != "" {
					t.Fatalf("%+v has broken the files: %s", edit, broken)
				}
				fault.Must(w.Check())
				if d.IntN(3) > 0 && err == nil {
					fault.Must(w.Undo("", w.stamp())) // so that one mistake does not hide the next from the check
				}
			}
		})
	}
}
