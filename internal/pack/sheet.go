// Package pack makes what is printed for a battle: the plan of the table, the timetable, the order of battle and the
// result slip.
//
// All that it tells of the forces comes from one [Sheet], which the engine has made for one reader. A view is read only
// for the printed map, the names of things, the date and the templates.
package pack

import (
	"encoding/json"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/tabletop"
)

// Sheet is all that one reader is told of a battle. Its JSON is the engine's record, which docs/go.md describes.
type Sheet struct {
	Key     string `json:"key"`
	Heading string `json:"heading"`
	// Side and Commander are the reader's ids. A side's sheet has no commander, and the referee's has neither.
	Side      string `json:"side"`
	Commander string `json:"commander"`
	// Question is its id. It is empty on a commander's sheet.
	Question  string   `json:"question"`
	CountedIn string   `json:"counted_in"`
	Losses    []string `json:"losses"`
	Field     Field    `json:"field"`
	Notes     []Note   `json:"notes"`
	Forces    []Force  `json:"forces"`
	// Wording is the question's own text, if a house rule has changed that.
	Wording string `json:"wording"`
	// Told and Unaware are, on the referee's sheet, the commanders who have a sheet and those who have yet to hear.
	Told    []string `json:"told"`
	Unaware []string `json:"unaware"`
}

// Field is the ground, and the size of a piece of works.
type Field struct {
	tabletop.Field
	WorksWidth float64 `json:"works_width"`
	WorksDepth float64 `json:"works_depth"`
}

// Note is a paragraph.
type Note struct {
	Heading string `json:"heading"`
	Text    string `json:"text"`
}

// Force is one of those who fight.
type Force struct {
	Name string `json:"name"`
	Camp int    `json:"camp"`
	Arrival

	// The rest is zero for one that the reader only sees.

	ID string `json:"id"`
	Part
	Parts     []Part      `json:"parts"`
	State     []string    `json:"state"`
	Works     int         `json:"works"`
	Commander string      `json:"commander"`
	Above     []Formation `json:"above"` // the nearest first
}

// Arrival is whose a force is, and when and where it comes onto the table.
type Arrival struct {
	Side   string `json:"side"`
	Enters int    `json:"enters"` // the table turn, or 0 if it is there already
	From   string `json:"from"`
	Across bool   `json:"across"`
}

// Part is some troops of one kind.
type Part struct {
	Troops   string  `json:"troops"`
	Arm      string  `json:"arm"`
	Strength float64 `json:"strength"`
	Bases    int     `json:"bases"` // 0 if the club has no scale
}

// Formation is something that a force is listed under.
type Formation struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Sheets lists those that a view has. It raises a fault if it cannot read them.
func Sheets(v *view.View) []*Sheet { return readSheets(v.Global("battles").Items()) }

// SheetsOf lists those of a question among the truth's: the referee's, and then each side's. It may have none.
func SheetsOf(truth *view.View, q view.Question) []*Sheet {
	isAnothers := func(record view.Value) bool { return record.Get("question").Text() != q.ID }
	return readSheets(slices.DeleteFunc(truth.Global("battles").Items(), isAnothers))
}

func readSheets(records []view.Value) (sheets []*Sheet) {
	fault.Check(json.Unmarshal(fault.Must(json.Marshal(records)), &sheets))
	return sheets
}

// Name is that of a question's pack, less its extension.
func Name(key string) string { return strings.ReplaceAll(key, "/", "-") }

// FileName is that of a sheet's own files, less their extensions. The referee's sheet goes by the whole pack's.
func (s *Sheet) FileName() string {
	if s.Side != "" && s.Commander == "" {
		return Name(s.Key) + "-for-" + s.Side
	}
	return Name(s.Key)
}

func (f Force) isKnown() bool { return f.ID != "" }

// troops lists what a force is made of: its parts, or else just itself.
func (f Force) troops() []Part {
	if len(f.Parts) > 0 {
		return f.Parts
	}
	return []Part{f.Part}
}

// sides lists those that have a force on a sheet, camp by camp.
func (s *Sheet) sides() (ids []string) {
	byCamp := slices.Clone(s.Forces)
	slices.SortStableFunc(byCamp, func(a, b Force) int { return a.Camp - b.Camp })
	for _, f := range byCamp {
		if !slices.Contains(ids, f.Side) {
			ids = append(ids, f.Side)
		}
	}
	return ids
}

// CampInWords names the sides of the first camp, for 0, or of the second.
func (s *Sheet) CampInWords(v *view.View, camp int) string {
	var names []string
	for _, side := range s.sides() {
		if slices.ContainsFunc(s.Forces, func(f Force) bool { return f.Side == side && f.Camp == camp }) {
			names = append(names, report.NameOf(v, side, view.Side))
		}
	}
	return english.Series(names, "and")
}

// HasBases reports whether the club has a scale.
func (s *Sheet) HasBases() bool {
	return slices.ContainsFunc(s.Forces, func(f Force) bool { return f.Bases > 0 })
}

// Sample makes up a side's sheet that has something of everything, with which a template can be tried.
func Sample(v *view.View) *Sheet {
	side := v.All(view.Side)[0].Text()
	part := Part{Troops: "Troops", Arm: "arm", Strength: 2, Bases: 1}
	force := Force{
		ID: "unit", Name: "Unit", Arrival: Arrival{Side: side}, Part: part, Parts: []Part{part, part},
		State: []string{"state"}, Above: []Formation{{ID: "formation", Name: "Formation"}},
	}
	notes := []Note{{Heading: "Note", Text: "Text"}}
	return &Sheet{Side: side, CountedIn: "point", Notes: notes, Forces: []Force{force}, Wording: "Text"}
}
