package view

import (
	"slices"
	"strings"

	"warden/engine/fault"
	"warden/engine/value"
	"warden/engine/world"
)

// Letter is a message from one commander to another of his side.
type Letter struct {
	From string `json:"from"`
	To   string `json:"to"`
	Text string `json:"text"`
}

// letterOpening returns the index after "letter to", or 0 if a line does not begin so.
func (r *reader) letterOpening(ts tokens) int {
	i := ts.skip(0, bullets)
	if r.Rules.Post == nil || ts.at(i+1).key != "to" || !slices.Contains(r.Rules.Post.Letters, ts.at(i).key) {
		return 0
	}
	return i + 2
}

// letter reads a letter that begins at a line, and returns how many lines it takes:
// up to a gap, or to a line that begins another letter or an order.
func (r *reader) letter(first int, ts tokens) (lines int) {
	at := r.letterOpening(ts)
	commanders, end := r.things[value.Commander].match(ts, at)
	text := written(ts[ts.skip(end, " : , - "):])
	for lines = 1; first+lines < len(r.lines); lines++ {
		next := tokens(r.withFullKinds(tokenize(r.lines[first+lines], first+lines+1)))
		if len(next) == 0 || next[0].in(" # > ") || r.letterOpening(next) > 0 || r.beginsOrder(next, r.opening(next, 0)) {
			break
		}
		text += " " + written(next)
	}
	var colleagues []string
	for _, c := range r.World.CommandersOf(r.Side()).Items() {
		if c.Ref() != r.Commander {
			colleagues = append(colleagues, r.World.Name(c.Ref()))
		}
	}
	switch text = strings.TrimSpace(text); {
	case len(commanders) != 1 || commanders[0] == r.Commander || r.World.Slot(commanders[0], world.Side).Ref() != r.Side():
		r.problem("error", first+1, nil, "A letter goes to another commander of your side. %s", fault.Suggest(ts.at(at).raw, colleagues))
	case text == "" || len(text) > longestNote:
		r.problem("error", first+1, nil, "Write the letter after the name, in no more than %d letters.", longestNote)
	default:
		r.sheet.Letters = append(r.sheet.Letters, Letter{r.Commander.ID, commanders[0].ID, fault.Shorten(text, longestNote)})
	}
	return lines
}
