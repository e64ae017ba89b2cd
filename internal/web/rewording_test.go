package web

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warden/engine"
)

var (
	unseen = regexp.MustCompile(`(?s)<(style|script|svg|textarea)\b.*?</(style|script|svg|textarea)>`)
	tag    = regexp.MustCompile(`<[^>]*>`)
	linkTo = regexp.MustCompile(`href="(/r/[^"#]*)"`)
	// commandLine matches commands, flags, settings, paths of edits, keys, backquotes, and the ids of the duel.
	commandLine = regexp.MustCompile(`\bwarden [a-z]+|\s--?[a-zA-Z]+\b|\w=|\x60|` +
		`\b(units|places|sides|commanders|options)\.\w|\b[a-z]+_[a-z]+\b|` +
		`\b([br][12m]|blue|red(?:[.,:]| [^r])|mid|elm|ash)\b`)
)

// plainDuel has only names that an order can hold, so that no order has to be worded with an id.
func plainDuel() string { return strings.Replace(duelScenario(), "<b>Ford</b>", "Ford", 1) }

// checkWording fails if what can be read on a page is worded for the command line.
func (s *site) checkWording(name, page string) {
	s.t.Helper()
	shown := html.UnescapeString(tag.ReplaceAllString(unseen.ReplaceAllString(page, " "), " "))
	for line := range strings.Lines(shown) {
		if found := commandLine.FindString(line); found != "" || strings.Contains(line, s.dir) {
			s.t.Errorf("%s has %q in: %.200s", name, found, strings.TrimSpace(line))
		}
	}
}

// crawl checks every page that the referee's first leads to. Issued files and the rules are documents, and not pages.
func (s *site) crawl() {
	s.t.Helper()
	isDocument := regexp.MustCompile(`/(reports/.*|rules|history.*|backup)$`).MatchString
	pages := []string{s.referee}
	for _, subject := range []string{
		"order", "delay", "note", "join", "takeover", "handover", "turncoat", "retire", "new", "options", "campaign",
		"sides.blue", "commanders.red", "places.mid",
	} {
		pages = append(pages, s.referee+"edit?thing="+subject)
	}
	pages = append(pages, s.referee+"why?subject=mid", s.referee+"undo?turn=1", s.referee+"view?as=red")
	for i := 0; i < len(pages); i++ {
		page := s.get(pages[i])
		s.checkWording(strings.TrimPrefix(pages[i], s.referee), page)
		for _, link := range linkTo.FindAllStringSubmatch(page, -1) {
			address := s.url + html.UnescapeString(link[1])
			if strings.HasPrefix(address, s.referee) && !isDocument(address) && !slices.Contains(pages, address) {
				pages = append(pages, address)
			}
		}
	}
}

func TestNoPageOfTheRefereesIsWordedForTheCommandLine(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", plainDuel())
	s.checkWording("undo", s.get(s.referee+"undo"))
	s.meet()
	s.crawl()
	s.submit(s.referee, "", "answer", "f.winner", "blue", "f.victory", "decisive")
	s.checkWording("undo", s.get(s.referee+"undo"))
	_, preview := s.submit(s.referee, "", "run", "do", "preview", "rolls", "red_road/b1=2")
	s.checkWording("preview", preview)
	s.play(engine.Run{Rolls: []string{"red_road/b1=2"}}, 1)
	s.crawl()
}

func TestNoRefusalIsWordedForTheCommandLine(t *testing.T) {
	t.Parallel()
	s := serve(t, "frederick", plainDuel())
	refused := func(page, action string, fields ...string) {
		t.Helper()
		status, body := s.submit(s.referee, page, action, fields...)
		s.expect(422, "")(status, body)
		s.checkWording(strings.Join(fields, " "), body)
	}
	edit := func(thing string, fields ...string) {
		t.Helper()
		refused("edit?thing="+thing, "edit", append(fields, "thing", thing, "why", "a test")...)
	}
	refused("", "orders", "commander", "blue", "text", "Redcoats: scout")
	refused("", "run", "do", "run", "force", "on", "rolls", "red_road/b1=13")
	refused("", "run", "do", "run", "force", "on", "rolls", "unknown/b1=2")
	refused("amend", "amend", "f.supply_range", "many")
	edit("units.b1", "f.at", "none")
	edit("units.b1", "f.at", "Atlantis")
	edit("units.b1", "f.commander", "none")
	edit("units.b1", "f.delay", "-1")
	edit("options", "f.supply_range", "many")
	edit("options", "f.turns", "0")
	edit("retire", "f.commander", "blue")
	edit("retire", "f.commander", "blue", "f.successor", "red")
	edit("turncoat", "f.commander", "blue", "f.side", "red")
	edit("order", "f.unit", "b1", "f.order", "advance to Atlantis")
	edit("new", "f.name", "Newcomers")
	s.meet()
	refused("", "answer", "do", "answer")
	refused("", "answer", "f.winner", "blue")
	refused("", "answer", "f.winner", "green")
}
