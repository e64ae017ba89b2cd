package reading_test

import (
	"slices"
	"strings"
	"testing"

	"warden/engine/internal/belief"
	"warden/engine/internal/reading"
	"warden/engine/internal/world"
)

func bluchersView(t testing.TB) *belief.Belief {
	all := beliefs(t, "napoleonic")
	return all[slices.IndexFunc(all, func(v *belief.Belief) bool { return v.Commander.ID == "blucher" })]
}

func TestAPlanIsReadAndReadsBack(t *testing.T) {
	const there, andBack = "March to Pegau", ", then march to Borna"
	v := bluchersView(t)
	for text, want := range map[string]string{
		"march to Pegau, then march to Borna":                        there + andBack,
		"march to Pegau and then march to Borna":                     there + andBack,
		"march to Pegau; then march to Borna":                        there + andBack,
		"march to Pegau. Then he is to march to Borna.":              there + andBack,
		"march to Pegau.\n- Then march to Borna.":                    there + andBack,
		"first march to Pegau then on to Borna":                      "March to Borna via Pegau",
		"march to Pegau without delay then quickly march to Borna":   there + andBack,
		"march to Pegau, then hold Pegau, note: then rest":           there,
		"march to Pegau, then hold, avoid battle":                    there + ", then hold, avoid battle",
		"march to Pegau, forced, then on to Borna":                   there + ", forced" + andBack,
		"march to Pegau and entrench":                                there + ", then entrench",
		"march to Pegau, forced, then rest, then march to Borna":     there + ", forced, then rest" + andBack,
		"march to Pegau, halt if the enemy is seen, then rest":       there + ", halt if the enemy is seen, then rest",
		"rest for half a day, then march to Borna":                   "Rest half a day; then march to Borna",
		"rest half a day, then march to Pegau":                       there + ", after half a day's rest",
		"rest, then on to Borna":                                     "Rest" + andBack,
		"march to Pegau, then halt if the enemy is seen":             there + ", halt if the enemy is seen",
		"march to Pegau, then Borna":                                 "March to Borna via Pegau",
		"march to Pegau then Borna and then Pegau.":                  there + " via Pegau, Borna",
		"march to Pegau via Borna, then Leipzig":                     there + " via Borna, Leipzig",
		"will then march to Pegau":                                   there,
		"march via Borna then to Pegau":                              there + " via Borna",
		"march to Pegau, if the enemy is met then attack, then rest": there + ", attack from the march, then rest",
	} {
		s := reading.Read(v, "Zieten: "+text)
		if len(s.Orders) != 1 || len(s.Problems) > 0 || belief.Words(v.Rules, v.World, s.Orders[0]) != want {
			t.Errorf("%q gives %s%s", text, v.Text(s.Orders), summary(s))
			continue
		}
		if again := reading.Read(v, v.Text(s.Orders)); len(again.Orders) != 1 || !again.Orders[0].SameAs(s.Orders[0]) {
			t.Errorf("%q reads back as %s", want, summary(again))
		}
	}
}

func TestAStepThatIsNotUnderstoodIsNotDroppedInSilence(t *testing.T) {
	v := bluchersView(t)
	for _, rest := range []string{"then entrnch", "then Borna perhaps", "if possible, then march to Borna"} {
		if s := reading.Read(v, "Zieten: march to Pegau, "+rest); len(s.Problems) == 0 {
			t.Errorf("%q gives %s", rest, summary(s))
		}
	}
}

func TestAPlanIsRefusedWhole(t *testing.T) {
	v := bluchersView(t)
	for text, want := range map[string]string{
		"march to Pegau, then march to Atlantis":   "Step 2: No place is called",
		"march to Pegau, then march to Bornna":     "Did you mean Borna?",
		"march to Pegau, then march":               "does not say where",
		"continue, then march to Pegau":            "cannot be part of a plan",
		"rest until noon, then march to Pegau":     "does not judge the condition",
		"rest" + strings.Repeat(", then rest", 10): "at most 10 steps",
	} {
		if s := reading.Read(v, "Zieten: "+text); len(s.Orders) > 0 || !strings.Contains(summary(s), want) {
			t.Errorf("%q gives %s", text, summary(s))
		}
	}
}

func FuzzPlans(f *testing.F) {
	f.Add("march to Pegau, then rest half a day; then on to Borna and then")
	f.Add("first then if then march then to")
	f.Add("cross then, then attack Pegau. Then note: then rest")
	views := []*belief.Belief{bluchersView(f), beliefs(f, "hanover")[0]}
	f.Fuzz(func(t *testing.T, text string) {
		for _, v := range views {
			unit := v.Units()[len(v.Units())-1].Ref()
			stood := v.World.Slot(unit, world.At)
			s := reading.Read(v, unit.ID+": "+text)
			if summary(s) == "" || v.World.Slot(unit, world.At).Ref() != stood.Ref() {
				t.Errorf("%q is not accounted for, or has moved the unit", text)
			}
		}
	})
}
