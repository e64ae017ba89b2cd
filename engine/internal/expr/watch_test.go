package expr

import (
	"testing"

	"warden/engine/internal/value"
)

func TestAWatchSeesEveryChangeThatMatters(t *testing.T) {
	for _, text := range []string{`count(units) > 0 && turn > 1`, `any([for u in units : turn > 1])`} {
		b, other := newBench(), newBench()
		watch := Watch{Condition: b.compile("test.hcl", text)}
		expect := func(when string, in bench, want bool) {
			t.Helper()
			if got := watch.IsMet(in.w); got != want {
				t.Errorf("%s is %v %s, want %v", text, got, when, want)
			}
		}
		other.addUnits()
		other.w.SetClock(2, value.Whole(0))
		b.w.SetClock(1, value.Whole(0))

		expect("at first", b, false)
		b.addUnits()
		expect("with units", b, false)
		expect("in another world", other, true)
		b.w.SetClock(2, value.Whole(0))
		expect("in the second turn", b, true)
		expect("when asked again", b, true)
	}
}
