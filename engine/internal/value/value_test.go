package value

import (
	"encoding/json"
	"math/big"
	"math/rand/v2"
	"testing"

	"warden/internal/fault"
)

func TestArithmeticAgreesWithBigRat(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	draw := func() (Number, *big.Rat) {
		top, bottom := r.Int64N(20001)-10000, r.Int64N(60)+1
		return Fraction(top, bottom), big.NewRat(top, bottom)
	}
	for range 5000 {
		a, x := draw()
		b, y := draw()
		check := func(op string, got Number, want *big.Rat) {
			if text, _ := got.MarshalText(); string(text) != want.RatString() {
				t.Fatalf("%s %s %s = %s, want %s", x, op, y, text, want)
			}
		}
		check("+", a.Add(b), new(big.Rat).Add(x, y))
		check("-", a.Sub(b), new(big.Rat).Sub(x, y))
		check("*", a.Mul(b), new(big.Rat).Mul(x, y))
		check("floor", a.Floor(), new(big.Rat).SetInt(new(big.Int).Div(x.Num(), x.Denom())))
		check("through a float", FromFloat(a.Float()), x)
		if y.Sign() != 0 {
			check("/", a.Div(b), new(big.Rat).Quo(x, y))
		}
		if a.Cmp(b) != x.Cmp(y) {
			t.Fatalf("comparing %s with %s gives %d", x, y, a.Cmp(b))
		}
	}
}

func TestAHalfRoundsUp(t *testing.T) {
	for text, want := range map[string]int{"2.5": 3, "2.49": 2, "-2.5": -2, "7/2": 4, "1e3": 1000} {
		if n, ok := ParseNumber(text); !ok || n.Round() != Whole(want) {
			t.Errorf("%s rounds to %s, want %d", text, n.Round(), want)
		}
	}
}

func TestWhatCannotBeExactIsAFault(t *testing.T) {
	huge := Whole(1 << 52)
	for name, work := range map[string]func(){
		"product":          func() { huge.Mul(huge) },
		"sum":              func() { huge.Add(huge).Add(huge) },
		"division by zero": func() { huge.Div(Number{}) },
	} {
		if fault.Try(work) == nil {
			t.Errorf("%s gave no fault", name)
		}
	}
	for _, text := range []string{"1e99", "1e99999999", "1/0", "", "NaN", "0x10"} {
		if n, ok := ParseNumber(text); ok {
			t.Errorf("%q was read as %s", text, n)
		}
	}
}

func TestJSONLosesNothing(t *testing.T) {
	place := &Ref{Class: Place, ID: "gratz"}
	v := OfRecord([]Field{
		{"record", OfRecord([]Field{{"place", OfText("gratz")}})},
		{"list", OfList([]Value{
			Null(), OfBool(true), Fraction(46, 3).Value(), OfInt(-7), place.Value(), OfList(nil), OfRecord(nil),
		})},
	})
	data, err := json.Marshal(v)
	var back Value
	if err != nil || json.Unmarshal(data, &back) != nil {
		t.Fatal(err, string(data))
	}
	back = back.Bind(func(Kind, string) *Ref { return place })
	text, thing := back.Get("record").Get("place"), back.Get("list").Items()[4]
	if !Equal(back, v) || text.Kind() != Text || thing.Ref() != place {
		t.Errorf("got %s from %s", back, data)
	}
}
