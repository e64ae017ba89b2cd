package web

import (
	"embed"
	"html/template"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"

	"warden/internal/campaign"
	"warden/internal/engine"
	"warden/internal/engine/rules"
	"warden/internal/fault"
	"warden/internal/paper"
	"warden/internal/report"
	"warden/internal/rulebook"
)

//go:embed pages
var pages embed.FS

// frame is what every page is filled in with.
type frame struct {
	Title, Base, Token, Stamp string
	Style                     template.CSS
	Tabs                      []tab
	Problem                   string
	Notices                   []string
	Page                      any
}

type tab struct {
	Name, Path string
	Here       bool
}

// render writes a page. stamp goes into its forms.
func (v *visit) render(name, stamp string, data any) {
	f := frame{Title: "Warden", Base: v.base, Token: formToken(v.secret), Stamp: stamp, Problem: v.problem, Notices: v.notices[v.secret], Page: data}
	delete(v.notices, v.secret)
	var r *rules.Ruleset
	if v.campaign != nil {
		g := v.campaign.Game()
		r, f.Title, f.Tabs = g.Rules, g.Scenario.Name, v.tabs()
	}
	for i, t := range f.Tabs {
		f.Tabs[i].Here = v.r.URL.Path == v.base+t.Path
	}
	f.Style = template.CSS(paper.Style(r) + string(must(pages.ReadFile("pages/style.css")))) //nolint:gosec // Style has checked it
	functions := template.FuncMap{"lines": paper.Lines, "spaced": report.Spaced, "prefix": strings.HasPrefix,
		"listed": func(list, item string) bool { return slices.Contains(strings.Split(list, ","), item) },
		"pair":   func(a, b any) []any { return []any{a, b} }}
	t := must(template.New("frame.html").Funcs(functions).ParseFS(pages, "pages/frame.html", "pages/"+name+".html"))
	var text strings.Builder
	fault.Check(t.Execute(&text, f))
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(v.status)
	_, _ = io.WriteString(v.w, text.String())
}

func (v *visit) tabs() []tab {
	if v.reader == engine.Referee {
		return v.refereeTabs()
	}
	tabs := []tab{{Name: "Report"}, {Name: "Orders", Path: "orders"}, {Name: "All reports", Path: "reports"}, {Name: "Rules", Path: "rules"}}
	if v.view().Over {
		tabs = append(tabs, tab{Name: "History", Path: "history"})
	}
	return tabs
}

// isPart reports whether the page's script has asked just for what changes, so that the map can be left out.
func (v *visit) isPart() bool { return v.r.Header.Get("Warden-Part") != "" }

// document sends a page, a map or a text that stands alone. Nothing in it may run.
func (v *visit) document(name, body string) {
	kind := map[string]string{".html": "text/html; charset=utf-8", ".svg": "image/svg+xml", ".pdf": "application/pdf", ".txt": "text/plain; charset=utf-8"}[path.Ext(name)]
	v.w.Header().Set("Content-Type", kind)
	if path.Ext(name) != ".pdf" {
		v.w.Header().Set("Content-Security-Policy", paper.Policy+"; frame-ancestors 'none'")
	}
	_, _ = io.WriteString(v.w, body)
}

// files lists what the reader may read: for the referee, everything.
func (v *visit) files() []campaign.Report {
	return v.campaign.Reports(map[bool]string{false: v.reader}[v.reader == engine.Referee])
}

// file sends an issued file, or the PDF of one.
func (v *visit) file() {
	c, name := v.open(false), "reports/"+v.r.PathValue("path")
	stored, isPDF := strings.CutSuffix(name, ".pdf")
	if isPDF {
		stored += ".html"
	}
	files := v.files()
	at := slices.IndexFunc(files, func(r campaign.Report) bool { return r.Path == stored })
	if at < 0 {
		panic(refusal{http.StatusNotFound, noSuchLink})
	}
	body := must(c.Read(files[at]))
	if isPDF {
		body = string(must(paper.PDF(body)))
	}
	v.document(name, body)
}

// folder is one reader's files of one turn.
type folder struct {
	Turn   int
	Reader string
	Files  []file
}

type file struct{ Name, Path string }

func (v *visit) reports() {
	v.open(false)
	var folders []*folder
	for _, r := range v.files() {
		at := slices.IndexFunc(folders, func(f *folder) bool { return f.Turn == r.Turn && f.Reader == r.Reader })
		if at < 0 {
			at, folders = len(folders), append(folders, &folder{Turn: r.Turn, Reader: r.Reader})
		}
		folders[at].Files = append(folders[at].Files, file{path.Base(r.Path), r.Path})
		if stem, isPage := strings.CutSuffix(r.Path, ".html"); isPage {
			folders[at].Files = append(folders[at].Files, file{path.Base(stem) + ".pdf", stem + ".pdf"})
		}
	}
	slices.SortStableFunc(folders, func(a, b *folder) int { return b.Turn - a.Turn })
	v.render("reports", "", folders)
}

// latest returns the last page among some files whose name begins so, or nil.
func latest(files []campaign.Report, begins string) *campaign.Report {
	for _, r := range slices.Backward(files) {
		if name := path.Base(r.Path); strings.HasPrefix(name, begins) && strings.HasSuffix(name, ".html") {
			return &r
		}
	}
	return nil
}

func (v *visit) rules() {
	c := v.open(false)
	v.document("rules.html", must(rulebook.New(c.Game().Rules, c.Setup().Scripts, c.Game().World.Options).HTML()))
}

// history is open to everyone once the campaign is over.
func (v *visit) history() {
	c := v.open(false)
	found := latest(c.Reports(engine.Referee), "history")
	if !c.Game().Over || found == nil {
		panic(refusal{http.StatusNotFound, "The history is written when the campaign ends."})
	}
	v.document("history.html", must(c.Read(*found)))
}
