package web

import (
	"errors"
	"io"
	"net/http"
	"path"

	"warden/internal/campaign"
	"warden/internal/fault"
	"warden/internal/paper"
)

// contentTypes is by extension.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".svg":  "image/svg+xml",
	".csv":  "text/csv; charset=utf-8",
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
