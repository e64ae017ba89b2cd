package web

import (
	"bytes"
	"html/template"
	"io"
	"maps"
	"net/http"
	"strings"

	"warden/internal/paper"
)

// refusal is an error that any reader may be told, with its status.
type refusal struct {
	status  int
	message string
}

func (r *refusal) Error() string { return r.message }

// send answers a request with the refusal. home is the path of the reader's link, or empty if he has none.
func (r *refusal) send(w http.ResponseWriter, request *http.Request, home string) {
	if r.status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "2")
	}
	sendMessage(w, request, r.status, r.message, home)
}

// messagePage stands in for the page that was asked for.
type messagePage struct {
	Text    string
	WasForm bool
	CanMend bool // whether it tells of damage, which the page Backups can mend
}

// sendMessage answers with a few words: as a small page for a browser's window, and as a line of text for a script.
func sendMessage(w http.ResponseWriter, r *http.Request, status int, message, home string) {
	w.Header().Del("Content-Disposition")
	if !strings.Contains(r.Header.Get("Accept"), "text/html") {
		w.Header().Set("Content-Type", contentTypes[".txt"])
		w.WriteHeader(status)
		_, _ = io.WriteString(w, message+"\n")
		return
	}
	w.Header().Set("Content-Type", contentTypes[".html"])
	w.WriteHeader(status)
	_ = pageTemplates()["message"].Execute(w, frame{ // it fails only if the reader has gone
		Title: headingFor(status),
		Base:  home,
		Style: template.CSS(paper.Style(nil) + ownStyle()),
		Page: messagePage{
			Text:    message,
			WasForm: r.Method == http.MethodPost,
			CanMend: strings.Contains(message, cureOnAPage),
		},
	})
}

func headingFor(status int) string {
	switch status {
	case http.StatusOK:
		return "Warden"
	case http.StatusNotFound:
		return "Nothing is here"
	case http.StatusRequestEntityTooLarge:
		return "That is too large"
	case http.StatusTooManyRequests:
		return "Wait a moment"
	}
	return "That could not be done"
}

// heldAnswer is an [http.ResponseWriter] that keeps an answer until it can be sent.
type heldAnswer struct {
	bytes.Buffer
	header http.Header
	status int
}

func (h *heldAnswer) Header() http.Header    { return h.header }
func (h *heldAnswer) WriteHeader(status int) { h.status = status }

// send may be called more than once, and from several goroutines.
func (h *heldAnswer) send(w http.ResponseWriter) {
	maps.Copy(w.Header(), h.header.Clone())
	w.WriteHeader(max(h.status, http.StatusOK))
	_, _ = w.Write(h.Bytes())
}
