package scenario

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/spreadsheet"
)

const inSpreadsheets = `side "west" { name = "The West" }
sheet "places" { file = "places" }
sheet "links" { file = "links" }
sheet "units" {
  file    = "units"
  kind    = "column"
  columns = { Strength = "men" }
  ignore  = ["Painted"]
}
`

// withSpreadsheets loads a scenario, with some of its spreadsheets replaced. In them, | parts the cells.
func withSpreadsheets(t testing.TB, changed map[string]string) (*Scenario, error) {
	spreadsheets := map[string]string{
		"places": "Name|Alias\nBad Düben|Dieben, Spa\nUlm\nNeu Ulm|Spa",
		"links":  "From|To\nUlm|Bad Düben",
		"units":  "Name|Side|At",
	}
	maps.Copy(spreadsheets, changed)
	files := []*source.File{{Name: "s.hcl", Text: inSpreadsheets}}
	for name, text := range spreadsheets {
		files = append(files, &source.File{
			Name:     name,
			Text:     strings.ReplaceAll(text, "|", "\t"),
			Included: "sheet." + name + ":" + name + ":",
		})
	}
	return Load(loadRules(t), files, nil)
}

// unitSpreadsheets has spreadsheets of units, each with the units that it gives or the start of its fault.
var unitSpreadsheets = []struct{ text, want string }{
	{"Name|Side|At|Men\nGuard|west|Ulm|40", "Guard ulm 40"},
	{
		"Name:|Our army\n\nSTRENGTH|Painted|location|Side|Unit\n\n40|no|bad dueben|The West|Guard",
		"Guard bad_duben 40",
	},
	{"Name|Side|At\n#1 Column|west|Ulm\n# Guard|west|Ulm\nName|Side|At", "#1 Column ulm 300"},
	{"Name|Side|At|Type|Men\nBase|west|Ulm|Camp|0", "Base ulm"},
	{"Old|west|Ulm\nName|Side|At", "units:1: This row is above the headings"},
	{"Name|Side|At|Men\nGuard|west|Ulm|1,000", "units:2: Cell D2 (men): 1,000 could be"},
	{"Name|Side|At\n#REF!|west|Ulm", "units:2: Cell A2 holds #REF!"},
	{"Name|Side|At\nTotal", "units:2: This row seems to be a total"},
	{"Name|Side|At\nGuard", "units:2: Cell B2 has no side"},
	{"Name|Side|At\nGuard|west|Ulm|4", `units:2: Cell D2 holds "4", under no heading`},
	{"Name|Side|At|Morale", "units:1: Cell D1:"},
	{"Name|Side|At|Men|Strength", "units:1: Cells D1 and E1"},
	{"Name|Side|At\nGuard|west|Ulm\nGuard|west|Ulm", "units:3: The unit at units:2"},
	{"Guard|west|Ulm", "units: No row of this sheet has the headings"},
}

func TestUnitsFromASpreadsheet(t *testing.T) {
	for _, c := range unitSpreadsheets {
		s, err := withSpreadsheets(t, map[string]string{"units": c.text})
		if err == nil {
			err = s.Warnings.Err()
		}
		if strings.HasPrefix(c.want, "units:") || err != nil {
			wantError(t, c.text, err, c.want)
			continue
		}
		var got []string
		for _, unit := range s.Start.All(value.Unit).Items() {
			got = append(got, s.Start.Name(unit.Ref()), s.Start.Slot(unit.Ref(), world.At).Text())
			if s.Start.Slot(unit.Ref(), world.Kind).Text() == "column" {
				got = append(got, s.Start.Member(unit, "men").String())
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q gives %v, want %s", c.text, got, c.want)
		}
	}
}

func TestLinksFromASpreadsheet(t *testing.T) {
	for _, name := range []string{"bad_duben", "BAD DÜBEN", "Bad Dueben", "Dieben"} {
		s, err := withSpreadsheets(t, map[string]string{"links": "To|From|Paved\nUlm|" + name + "|Ja"})
		if err != nil {
			t.Fatal(err)
		}
		link := s.Start.Lookup(value.Link, "bad_duben-ulm")
		if link == nil || !s.Start.Member(link.Value(), "paved").Bool() {
			t.Errorf("%s makes no paved link", name)
		}
	}
	for row, want := range map[string]string{
		"Ulm|Spa":           `links:2: Cell B2: "Spa" fits more than one place. Write bad_duben or neu_ulm.`,
		"Neu Ulmm|Ulm":      `links:2: Cell A2: No place is called "Neu Ulmm". Did you mean Neu Ulm?`,
		"Ulm|Neu Ulm|maybe": "links:2: Cell C2 (paved)",
	} {
		_, err := withSpreadsheets(t, map[string]string{"links": "From|To|Paved\n" + row})
		wantError(t, row, err, want)
	}
}

// numbers gives the plain form of numbers as spreadsheets write them, or "" where one could be read two ways.
var numbers = map[string]string{
	"2,5":       "2.5",
	"0,125":     "0.125",
	"1 500":     "1500",
	"1'500":     "1500",
	"1.234,5":   "1234.5",
	"1,234.5":   "1234.5",
	"1,234,567": "1234567",
	"−3":        "-3",
	"+3":        "3",
	"1.5000":    "1.5000",
	"1,500":     "",
	"1.500":     "",
}

func TestNumbersAsSpreadsheetsWriteThem(t *testing.T) {
	for text, want := range numbers {
		if got, err := spreadsheet.PlainNumber(text); got != want || (err != nil) != (want == "") {
			t.Errorf("%s gives %q, %v", text, got, err)
		}
	}
}

func FuzzSpreadsheet(f *testing.F) {
	for _, c := range unitSpreadsheets {
		f.Add(uint8(0), c.text)
	}
	f.Add(uint8(1), "Id|Name|X|Y|Aliases\nulm|Ulm|1,5|2|a; b\n|Bad Düben")
	f.Add(uint8(2), "From|To|Paved\nUlm|Dieben|x")
	names := []string{"units", "places", "links"}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		s, err := withSpreadsheets(t, map[string]string{names[which%3]: text})
		if (s == nil) == (err == nil) {
			t.Errorf("got %v, %v", s, err)
		}
	})
}

func FuzzCell(f *testing.F) {
	for text := range numbers {
		f.Add(text)
	}
	f.Add("a = 1, b = Ulm; yes")
	s, err := withSpreadsheets(f, nil)
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, kind := range []value.Kind{value.Numeric, value.Flag, value.Text, value.Record, value.Place} {
			_, _ = readCell(s.Start, world.ListOf(world.Of(kind)), text)
			if v, err := readCell(s.Start, world.Of(kind), text); err == nil && !v.IsNull() && v.Kind() != kind {
				t.Errorf("%q as a %s gives %s", text, kind, v)
			}
		}
	})
}

// BenchmarkSpreadsheets builds a scenario with many places, and as many links and units.
func BenchmarkSpreadsheets(b *testing.B) {
	for _, size := range []int{500, 5000} {
		var places, links, units strings.Builder
		for i := range size {
			fmt.Fprintf(&places, "\nTown %d|%d|%d", i, i%100*50, i/100*50)
			fmt.Fprintf(&links, "\nTown %d|Town %d", i, (i+1)%size)
			fmt.Fprintf(&units, "\nColumn %d|west|Town %d", i, i)
		}
		spreadsheets := map[string]string{
			"places": "Name|X|Y" + places.String(),
			"links":  "From|To" + links.String(),
			"units":  "Name|Side|At" + units.String(),
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				if _, err := withSpreadsheets(b, spreadsheets); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
