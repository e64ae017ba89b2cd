package referee

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// The engine's words for a step and for news.
var (
	stepLine = regexp.MustCompile(`^(.+) moves from (.+) to (.+)$`)
	newsLine = regexp.MustCompile(`^To ([^ :]+): (.*)$`)
)

// Happenings picks out of the working the moves and the news. A unit's march is one line, which stands where it
// set out. So is news that several are sent.
func Happenings(entries []engine.Entry) []string {
	d := digest{marches: map[string]*march{}, news: map[string]int{}}
	for _, e := range entries {
		if isNotable(e) {
			d.add(e)
		}
	}
	return d.lines
}

// digest is the state of [Happenings].
type digest struct {
	lines []string
	// marches has the latest of each unit, by its name and id.
	marches map[string]*march
	// news has the index of the latest line for each text that has been sent.
	news map[string]int
}

// march is the steps of a unit in one phase, each from where the last one ended.
type march struct {
	line   int // its index
	turn   int
	phase  string
	places []string // by name, from where it set out
}

// words tells a march by its ends, and by the places between them that have names and not just numbers.
func (m *march) words(mover string) string {
	steps := len(m.places) - 1
	text := mover + " moves from " + m.places[0] + " to " + m.places[steps]
	hasDigit := func(name string) bool { return strings.ContainsFunc(name, unicode.IsDigit) }
	named := slices.DeleteFunc(slices.Clone(m.places[1:steps]), hasDigit)
	if len(named) > 0 {
		text += " by " + english.Series(named, "and")
	}
	if len(named) < steps-1 {
		text += ", in " + english.Counted(steps, "step")
	}
	return text
}

func (d *digest) add(e engine.Entry) {
	line := inOneLine(e.Text)
	if news := newsLine.FindStringSubmatch(line); news != nil {
		d.addNews(line, news[1], news[2])
	} else if step := stepLine.FindStringSubmatch(line); step != nil {
		d.addStep(e, step[1], step[2], step[3])
	} else {
		d.lines = append(d.lines, e.Text)
	}
}

// inOneLine gives the first line of a text and, if that is only a heading, the start of the rest.
func inOneLine(text string) string {
	const mostOfRest = 200
	first, rest, _ := strings.Cut(text, "\n")
	if strings.HasSuffix(first, ":") {
		return first + " " + english.Shorten(strings.ReplaceAll(rest, "\n", " "), mostOfRest)
	}
	return first
}

func (d *digest) addStep(e engine.Entry, mover, from, to string) {
	m := d.marches[mover]
	if m == nil || m.turn != e.Turn || m.phase != e.Phase || m.places[len(m.places)-1] != from {
		m = &march{line: len(d.lines), turn: e.Turn, phase: e.Phase, places: []string{from}}
		d.marches[mover] = m
		d.lines = append(d.lines, "")
	}
	m.places = append(m.places, to)
	d.lines[m.line] = m.words(mover)
}

func (d *digest) addNews(line, reader, text string) {
	if at, wasSent := d.news[text]; wasSent && at == len(d.lines)-1 {
		d.lines[at] = strings.Replace(d.lines[at], ":", ", "+reader+":", 1)
		return
	}
	d.news[text] = len(d.lines)
	d.lines = append(d.lines, line)
}

// Account is [Happenings] for a campaign. For a table game it has each modifier, which players want too, and no news.
func Account(g *engine.Game, entries []engine.Entry) []string {
	truth := g.Truth()
	if truth.Setup().TakesOrders {
		return Happenings(entries)
	}
	var lines []string
	shown := map[string]bool{} // since the last happening: a cost is worked out to check it, and again to pay it
	for _, e := range entries {
		line, isModifier := modifierLine(truth, e)
		switch {
		case isModifier:
			modifier := strings.Join(e.About, " ") + e.Origin.Address + e.Text
			if !shown[modifier] {
				lines = append(lines, line)
			}
			shown[modifier] = true
		case isNotable(e) && !newsLine.MatchString(e.Text):
			lines = append(lines, e.Text)
			clear(shown)
		}
	}
	return lines
}

// modifierLine rewrites the entry of a modifier, "QUANTITY(ARGUMENTS): EFFECT", as "NAME: EFFECT".
// The name is that of the first thing that it is about.
func modifierLine(truth *view.View, e engine.Entry) (line string, isModifier bool) {
	bracket := strings.LastIndex(e.Text, "): ")
	if !strings.HasPrefix(e.Origin.Address, "modifier.") || bracket <= 0 || len(e.About) == 0 {
		return "", false
	}
	className, id, _ := strings.Cut(e.About[0], "/")
	class, _ := viewing.ClassNamed(className)
	return truth.Show(truth.Lookup(class, id)) + e.Text[bracket+1:], true
}
