package referee

import (
	"regexp"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// The engine's words for a step and for news.
var (
	stepLine = regexp.MustCompile(`^(.+ moves from ).+( to .+)$`)
	newsLine = regexp.MustCompile(`^To ([^ :]+): (.*)$`)
)

// Happenings picks out of the working the moves and the news. A unit's steps between one
// piece of news and the next make one line, and so does news that several are sent.
func Happenings(entries []engine.Entry) []string {
	d := digest{marches: map[string]int{}, news: map[string]int{}}
	for _, e := range entries {
		if isNotable(e) {
			d.add(e.Text)
		}
	}
	return d.lines
}

// digest is the state of [Happenings].
type digest struct {
	lines []string
	// marches has the index of the line of each unit that has moved since the last news, by "UNIT moves from ".
	marches map[string]int
	// news has the index of the latest line for each text that has been sent.
	news map[string]int
}

func (d *digest) add(text string) {
	line := inOneLine(text)
	if step := stepLine.FindStringSubmatch(line); step != nil {
		d.addStep(line, step[1], step[2])
	} else if news := newsLine.FindStringSubmatch(line); news != nil {
		d.addNews(line, news[1], news[2])
	} else {
		d.lines = append(d.lines, text)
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

func (d *digest) addStep(line, mover, destination string) {
	if at, isMarching := d.marches[mover]; isMarching {
		d.lines[at] += destination
		return
	}
	d.marches[mover] = len(d.lines)
	d.lines = append(d.lines, line)
}

func (d *digest) addNews(line, reader, text string) {
	if at, wasSent := d.news[text]; wasSent && at == len(d.lines)-1 {
		d.lines[at] = strings.Replace(d.lines[at], ":", ", "+reader+":", 1)
		return
	}
	d.news[text] = len(d.lines)
	d.lines = append(d.lines, line)
	clear(d.marches)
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
