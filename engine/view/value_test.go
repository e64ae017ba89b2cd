package view

import (
	"encoding/json"
	"strings"
	"testing"

	"warden/engine/internal/value"
	"warden/internal/fault"
)

func TestKindsAreTheEnginesOwn(t *testing.T) {
	for kind, inside := range map[Kind]value.Kind{
		Null: value.Nothing, Flag: value.Flag, Number: value.Numeric, Text: value.Text, List: value.List,
		Record: value.Record, Unit: value.Unit, Place: value.Place, Link: value.Link, Side: value.Side,
		Commander: value.Commander, Campaign: value.Campaign,
	} {
		if value.Kind(kind) != inside {
			t.Errorf("%s is numbered as %s is inside", inside, kind)
		}
	}
}

func TestAValueIsWhatItWasMadeOf(t *testing.T) {
	items := []Value{Of(true), Of(1.0 / 4), Of(nil)}
	v := Of(map[string]Value{"b": Of(items), "a": Of("<x>"), "c": Of(-3)})
	items[0] = Of(false) // the value has its own copy
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil || text.String() != `{"a":"<x>","b":[true,0.25,null],"c":-3}`+"\n" {
		t.Errorf("it is written as %s, %v", text.String(), err)
	}
	if third := Of(1.0 / 3); third.Rat().String() != "1/3" || third.String() != "0.33" {
		t.Errorf("a third is %s", third.Rat())
	}
}

func TestReadingAValueAsAnotherKindIsAFault(t *testing.T) {
	for want, read := range map[string]func(){
		`This needs a number, but got the text "a".`: func() { Of("a").Float() },
		"This needs a list, but got true.":           func() { Of(true).Items() },
		"A value cannot be made of this type.":       func() { Of(uint8(1)) },
	} {
		if err := fault.Try(read); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
