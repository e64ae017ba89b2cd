package web

import (
	"errors"
	"io"
	"net/http"
	"path"
	"slices"

	"warden/internal/campaign"
	"warden/internal/fault"
	"warden/internal/paper"
	"warden/internal/setup"
)

// contentTypes is by extension.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".svg":  "image/svg+xml",
	".pdf":  "application/pdf",
	".txt":  "text/plain; charset=utf-8",
}

// document sends a page, a map or a text that stands alone. Nothing in it may run.
func (v *visit) document(name, body string) {
	v.w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	if path.Ext(name) != ".pdf" {
		v.w.Header().Set("Content-Security-Policy", paper.Policy+"; frame-ancestors 'none'")
	}
	_, _ = io.WriteString(v.w, body)
}

// file sends an issued file, or the PDF of one.
func (v *visit) file() {
	name := "reports/" + v.r.PathValue("path")
	body, err := v.read().File(v.reader, name)
	if errors.Is(err, campaign.ErrNoSuchFile) {
		panic(&refusal{http.StatusNotFound, noSuchLink})
	}
	fault.Check(err)
	v.document(name, body)
}

func (v *visit) history() {
	page, err := v.read().History()
	if errors.Is(err, campaign.ErrNoSuchFile) {
		panic(&refusal{http.StatusNotFound, "The history is written when the campaign ends."})
	}
	fault.Check(err)
	v.document("history.html", page)
}

func (v *visit) rules() {
	inForce := must(v.read().Rules(setup.Request{}))
	v.document("rules.html", must(inForce.Book().HTML()))
}

// folder is one reader's files of one turn.
type folder struct {
	Turn   int
	Reader string
	Files  []file
}

// file is the words of a link, and its path below the reader's own.
type file struct{ Name, Path string }

// reports lists all that the reader may read, the latest turn first.
func (v *visit) reports() {
	var folders []folder
	for _, issued := range campaign.Folders(v.read().Files(v.reader)) {
		f := folder{Turn: issued.Turn, Reader: issued.Reader}
		for _, r := range issued.Files {
			f.Files = append(f.Files, file{r.Name(), r.Path})
			if r.IsPage() {
				pdf := r.Stem() + ".pdf"
				f.Files = append(f.Files, file{path.Base(pdf), pdf})
			}
		}
		folders = append(folders, f)
	}
	slices.SortStableFunc(folders, func(a, b folder) int { return b.Turn - a.Turn })
	v.render("reports", "", folders)
}
