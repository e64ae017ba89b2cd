package intake

import "testing"

func TestANumberBesideAnOrderIsPartOfItOrGetsAWarning(t *testing.T) {
	t.Parallel()
	for table, want := range map[string]string{
		"Unit,Order,Where,How many\na,tax,Ulm,60": "# Unit, Order, Where, How many\na: tax Ulm 60.",
		"Number,Unit,Men,Order\n7,a,900,rest":     "# Number, Unit, Men, Order\na: rest note: Number 7, Men 900.",
		"Unit,Order,Remarks\na,rest,12":           "# Unit, Order, Remarks\na: rest note: 12.",
		"Unit,Order,Coins\na,tax,60\nb,tax,70": "# Unit, Order, Coins\n" +
			"a: tax note: Coins 60.\nb: tax note: Coins 70.\n" +
			`#! The column "Coins" is only a note. A number for an order goes under "Amount".`,
	} {
		got, err := Orders("a.csv", []byte(table))
		if err != nil || got != want {
			t.Errorf("%q gives %q, %v", table, got, err)
		}
	}
}
