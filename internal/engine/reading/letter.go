package reading

import (
	"slices"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
)

// letterOpening returns the index after "letter to", or 0 if a line does not begin so.
func (r *reader) letterOpening(ts tokens) int {
	i := ts.skip(0, bullets)
	if r.Rules.Post == nil || ts.at(i+1).key != "to" || !slices.Contains(r.Rules.Post.Letters, ts.at(i).key) {
		return 0
	}
	return i + 2
}

// letter reads a letter that begins at a line, and returns how many lines it takes: up to a gap,
// another letter, or an order in the plain form. A line that could be either letter or order is an error.
func (r *reader) letter(first int, ts tokens) (lines int) {
	readers, end, unknown := r.letterReaders(ts, r.letterOpening(ts))
	text := written(ts[ts.skip(end, " : , - "):])
	for lines = 1; first+lines < len(r.lines); lines++ {
		next := r.tokens(first + lines)
		if len(next) == 0 || r.unread[first+lines] != "" || next[0].key == "#" || r.letterOpening(next) > 0 {
			break
		}
		who, addressed := r.addressees(next, r.opening(next, 0))
		isOrder := r.beginsOrder(next, r.opening(next, 0))
		isProse := next.at(who.end).in(fillers) || strings.HasSuffix(text, ",") || strings.HasSuffix(next.at(who.end).key, "s") && next[len(next)-1].key == "."
		if addressed && next.at(who.end).key == ":" || r.isMisaddressed(next) || isOrder && (next[0].in(bullets) || !isProse) {
			break
		}
		if isOrder {
			r.problem("error", first+lines+1, nil, "This could be an order, or more of the letter. "+
				"For an order, leave an empty line above it. For the letter, join it to the line above.")
			continue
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
	case unknown >= 0:
		r.problem("error", first+1, nil, "A letter goes to another commander of your side. %s", english.Suggest(ts.at(unknown).raw, colleagues))
	case text == "" || len(text) > longestNote:
		r.problem("error", first+1, nil, "Write the letter after the name, in no more than %d letters.", longestNote)
	default:
		for _, to := range readers {
			r.sheet.Letters = append(r.sheet.Letters, belief.Letter{From: r.Commander.ID, To: to.ID, Text: english.Shorten(text, longestNote)})
		}
	}
	return lines
}

// isMisaddressed reports whether a line is an order in the plain form, with a slip in the unit's name.
func (r *reader) isMisaddressed(ts tokens) bool {
	colon := slices.IndexFunc(ts, func(t token) bool { return t.key == ":" })
	if colon < 1 || !r.verbs.has(ts, colon+1) {
		return false
	}
	near, _ := r.things[value.Unit].nearest(ts[:colon], ts.nextWord(0))
	return near != ""
}

// letterReaders reads the names at i. unknown is the index of one that is no colleague's, or -1.
func (r *reader) letterReaders(ts tokens, i int) (readers []*value.Ref, end, unknown int) {
	names, colon := r.things[value.Commander], slices.IndexFunc(ts, func(t token) bool { return t.key == ":" })
	for {
		found, end := names.match(ts, i)
		if len(found) != 1 || found[0] == r.Commander || r.World.Slot(found[0], world.Side).Ref() != r.Side() {
			return nil, max(end, i), i
		}
		if !slices.Contains(readers, found[0]) {
			readers = append(readers, found[0])
		}
		i = ts.skip(end, separators)
		if afterComma := ts.at(i-1).key == ","; i == end || afterComma && (colon < i || !names.has(ts, i)) {
			return readers, end, -1
		}
	}
}
