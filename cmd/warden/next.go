package main

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"warden/internal/campaign"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/english"
	"warden/internal/report"
)

// line gives a command as it must be typed to reach this campaign.
func (s *session) line(name string, words ...string) string {
	line := s.program + " " + name
	if found, _ := campaign.Find(""); filepath.Clean(found) != filepath.Clean(s.campaign.Dir) || found == "" {
		line += " -C " + quoted(s.campaign.Dir)
	}
	return strings.Join(append([]string{line}, words...), " ")
}

func (s *session) inCampaign(below string) string {
	return filepath.Join(s.campaign.Dir, filepath.FromSlash(below))
}

// listReports names the files of the last turn that has new ones, a line for each reader.
func (s *session) listReports(p *report.Page) {
	issued := s.campaign.Issued()
	p.Section("New reports. Send each commander the files in his own folder, and no others:")
	if !s.campaign.Game().Rules.TakesOrders() {
		p.Section("To print:")
	}
	var folders []string
	files := map[string][]string{}
	for _, r := range issued {
		if folder := path.Dir(r.Path); r.Turn == issued[len(issued)-1].Turn {
			if files[folder] == nil {
				folders = append(folders, folder)
			}
			files[folder] = append(files[folder], path.Base(r.Path))
		}
	}
	for _, folder := range folders {
		p.Exact(2, s.inCampaign(folder)+string(filepath.Separator)+strings.Join(files[folder], ", "))
	}
	for _, r := range s.campaign.Withdrawn() {
		if r.Reader != engine.Referee && files[path.Dir(r.Path)] != nil {
			p.Write(2, "Send just these. Some older files beside them have been withdrawn by an undo.")
			break
		}
	}
	if len(issued) > 0 && issued[0].Turn != issued[len(issued)-1].Turn {
		p.Write(2, "Those of earlier turns are beside them, from turn-%02d on.", issued[0].Turn)
	}
}

// whatNext says what the campaign waits for, and exactly what to type.
func (s *session) whatNext(p *report.Page) {
	g := s.campaign.Game()
	p.Section("")
	p.Gap()
	switch {
	case g.Over && !g.Rules.TakesOrders():
		p.Write(0, "%s", report.Result(g.Rules, g.World, g.Winner))
		return
	case g.Over:
		p.Write(0, "%s", report.Result(g.Rules, g.World, g.Winner))
		for _, r := range s.campaign.Reports(engine.Referee) {
			if strings.HasPrefix(path.Base(r.Path), "history") {
				p.Exact(0, "The history to share with everyone is "+s.inCampaign(r.Path))
			}
		}
		p.Write(0, "To check the whole record:")
		p.Exact(2, s.line("verify"))
		return
	case g.Awaiting > 0:
		s.awaitOrders(p)
	case len(g.Waiting()) > 0 && !g.Rules.TakesOrders():
		s.awaitEntry(p)
	case len(g.Waiting()) > 0:
		s.awaitAnswers(p)
	default:
		p.Write(0, "Nothing is awaited. To play on:")
		p.Exact(2, s.line("run"))
	}
	if s.campaign.CanReuse() {
		p.Write(0, "Or, to take up what was set aside by the undo:")
		p.Exact(2, s.line("run", "--reuse"))
	}
}

func (s *session) awaitOrders(p *report.Page) {
	c, g := s.campaign, s.campaign.Game()
	inTray := map[*belief.Belief]bool{}
	for _, name := range c.Tray() {
		if v, err := c.Writer(name); err == nil {
			inTray[v] = true
		}
	}
	p.Write(0, "Orders for %s:", report.Turn(g.World, g.Awaiting))
	missing, faulty := false, false
	for _, v := range g.Views {
		id, state := v.Commander.ID, "stored"
		file := s.inCampaign("orders/" + id + ".txt")
		switch {
		case inTray[v]:
			state = "in the in-tray"
		case v.Sheet == nil:
			state, missing = "missing; save them as "+file, true
		case v.Sheet.Unclear:
			state, faulty = "the sheet names no unit; save a new one as "+file, true
		case v.OwesOrders():
			state, faulty = fmt.Sprintf("%d refused; save the whole sheet, corrected, as %s", v.Sheet.Errors(), file), true
		}
		p.Exact(2, id+": "+state)
	}
	if missing || faulty {
		p.Write(0, "When they are in:")
	} else {
		p.Write(0, "To play on:")
	}
	p.Exact(2, s.line("run"))
	switch {
	case faulty:
		p.Write(0, "Or, to go on without what is refused or missing:")
		p.Exact(2, s.line("run", "--force"))
	case missing:
		p.Write(0, "Or, to have deputies write what is missing and dice settle any battle:")
		p.Exact(2, s.line("run", "--auto"))
	}
}

func (s *session) awaitAnswers(p *report.Page) {
	for _, q := range s.campaign.Game().Waiting() {
		who := "the referee"
		if q.For != engine.Referee {
			who = q.For
		}
		p.Write(0, "Waiting for %s: %s", who, q.Heading)
		var example, optional []string
		for _, field := range q.Fields {
			switch {
			case len(field.Choices) > 0 && !strings.HasPrefix(field.Type, "list"):
				p.Write(2, "%s is %s", field.Name, english.Series(field.Choices, "or"))
				example = append(example, field.Name+"="+cmp.Or(field.Default, field.Choices[0]))
			case !field.Optional:
				example = append(example, field.Name+"="+strings.ToUpper(strings.ReplaceAll(field.Type, " ", "_")))
			default:
				optional = append(optional, field.Name)
			}
		}
		if optional != nil {
			p.Write(2, "You may also give %s.", english.Series(optional, "and"))
		}
		p.Exact(2, s.line("answer", slices.Concat([]string{q.Key}, example)...))
	}
	p.Write(0, "Type each with the true answer, and then:")
	p.Exact(2, s.line("run"))
}

// awaitEntry shows what can be entered in a record of the table: a line for each choice of a question's first field.
func (s *session) awaitEntry(p *report.Page) {
	g := s.campaign.Game()
	for _, q := range g.Waiting() {
		p.Write(0, "%s", strings.TrimSpace(q.Heading+"\n"+q.Sheet))
		p.Exact(0, "Type "+s.line("answer", q.Key)+" and then:")
		starts := []map[string]string{nil}
		if len(q.Fields) > 0 && q.Fields[0].Type == "text" && q.Fields[0].Choices != nil {
			starts = nil
			for _, choice := range q.Fields[0].Choices {
				starts = append(starts, map[string]string{q.Fields[0].Name: choice})
			}
		}
		for _, start := range starts {
			fields, _ := g.AnswerFields(q.ID, start)
			sample := maps.Clone(start) // some fields show only once those before them are filled in
			for _, field := range fields {
				if sample != nil && sample[field.Name] == "" && !field.Optional && len(field.Choices) > 0 {
					sample[field.Name] = field.Choices[0]
				}
			}
			fields, _ = g.AnswerFields(q.ID, sample)
			var words []string
			for _, field := range fields {
				switch {
				case start[field.Name] != "":
					words = append(words, start[field.Name])
				case field.Type == "flag":
					words = append(words, "["+field.Name+"]")
				case field.Optional:
					words = append(words, "["+field.Name+"=]")
				default:
					words = append(words, strings.ToUpper(field.Name))
				}
			}
			p.Write(2, "%s", strings.Join(words, " "))
		}
	}
}
