// Package web serves a campaign to browsers.
//
// Each reader has a secret link, and the secret alone decides who he is: no route takes a
// commander's name from a request made by a commander. Every request opens the record afresh and
// calls what the command line calls, so the two can be used together. A commander's pages are built
// from the files that he has been issued, and from his view.
package web

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net/http"
	"strings"
	"sync"

	"warden/internal/campaign"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/fault"
)

// Config says what to serve, and how it is reached.
type Config struct {
	// Dir is the campaign's folder. If it holds none, the referee is asked to start one; if it is empty, in a folder of Warden's choosing.
	Dir string
	// URL is what links begin with, without a last slash.
	URL string
	// Complain is told of each fault that a commander is not shown. It is never told a secret.
	Complain func(message string)
}

// Server is an [http.Handler].
type Server struct {
	Config
	guard       *guard
	firstSecret string // the referee's, until there is a campaign to keep it
	mux         *http.ServeMux

	naming sync.Mutex // guards Dir

	working sync.Mutex // guards what follows, and every use of a campaign
	shelf   campaign.RulesCache
	notices map[string][]string // by secret, for the page that follows a form
}

// route is something that a kind of reader may ask for.
type route struct {
	pattern string // below the link
	serve   func(v *visit)
}

// New returns a server.
func New(config Config) *Server {
	s := &Server{Config: config, guard: newGuard(config.URL), firstSecret: rand.Text(), mux: http.NewServeMux(),
		shelf: campaign.RulesCache{}, notices: map[string][]string{}}
	for prefix, routes := range map[string][]route{"/r/": refereeRoutes(), "/c/": commanderRoutes()} {
		for _, r := range routes {
			method, below, _ := strings.Cut(r.pattern, " ")
			s.mux.HandleFunc(method+" "+prefix+"{secret}"+below, func(w http.ResponseWriter, request *http.Request) { s.admit(w, request, r, prefix) })
		}
	}
	s.mux.HandleFunc("GET /warden.js", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, pages, "pages/warden.js") })
	s.mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" && r.Method == http.MethodGet {
			plain(w, http.StatusOK, "This is a Warden campaign. Use the link that your referee has sent you.")
			return
		}
		plain(w, http.StatusNotFound, noSuchLink)
	})
	return s
}

const noSuchLink = "There is no such page, or its link has been revoked. Ask your referee for your link."

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if s.guard.allows(w, r) {
		s.mux.ServeHTTP(w, r)
	}
}

func (s *Server) dir() string {
	s.naming.Lock()
	defer s.naming.Unlock()
	return s.Dir
}

// secrets returns each reader's, and first gives out links if the campaign has none.
func (s *Server) secrets(dir string) (map[string]string, error) {
	if dir == "" || !campaign.Exists(dir) {
		return map[string]string{engine.Referee: s.firstSecret}, nil
	}
	secrets, err := campaign.Links(dir)
	if err != nil || len(secrets) > 0 {
		return secrets, err
	}
	c, err := campaign.Open(dir, true)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	if err = c.GiveLinks(map[bool]string{true: s.firstSecret}[dir == s.dir()]); err == nil {
		err = c.Commit()
	}
	if err != nil {
		return nil, err
	}
	return campaign.Links(dir)
}

func (s *Server) link(reader, secret string) string {
	return s.URL + map[bool]string{true: "/r/", false: "/c/"}[reader == engine.Referee] + secret + "/"
}

// Links returns the referee's link, and each commander's.
func (s *Server) Links() (referee string, commanders map[string]string, err error) {
	secrets, err := s.secrets(s.dir())
	commanders = map[string]string{}
	for reader, secret := range secrets {
		commanders[reader] = s.link(reader, secret)
	}
	referee = commanders[engine.Referee]
	delete(commanders, engine.Referee)
	return referee, commanders, err
}

// identify finds whose a secret is. The reader is empty if it is nobody's.
func (s *Server) identify(secret string) (dir, reader string, err error) {
	for _, dir := range append([]string{s.dir()}, campaign.Records(s.dir())...) {
		secrets, err := s.secrets(dir)
		if err != nil && dir == s.dir() {
			return "", "", err
		}
		for reader, own := range secrets {
			if subtle.ConstantTimeCompare([]byte(own), []byte(secret)) == 1 {
				return dir, reader, nil
			}
		}
	}
	return "", "", nil
}

// visit is one request by a reader who has shown his secret.
type visit struct {
	*Server
	w        http.ResponseWriter
	r        *http.Request
	folder   string // of the campaign that the secret belongs to
	reader   string
	secret   string
	base     string // his link's path
	campaign *campaign.Campaign
	status   int
	problem  string // why his form was refused
}

// refusal is a fault that the reader may be told, with its status.
type refusal struct {
	status  int
	message string
}

func (r refusal) Error() string { return r.message }

func (s *Server) admit(w http.ResponseWriter, r *http.Request, route route, prefix string) {
	v := &visit{Server: s, w: w, r: r, secret: r.PathValue("secret"), status: http.StatusOK}
	var err error
	v.folder, v.reader, err = s.identify(v.secret)
	switch v.base = prefix + v.secret + "/"; {
	case err != nil:
		v.fail(err)
	case v.reader == "" || (v.reader == engine.Referee) != (prefix == "/r/"):
		plain(w, http.StatusNotFound, noSuchLink)
	case s.guard.admits(w, r, v.secret, v.reader == engine.Referee):
		answer := &heldAnswer{header: w.Header()}
		v.w = answer
		v.work(route)
		answer.send(w) // outside the lock, so that a slow reader holds up nobody
	}
}

func (v *visit) work(route route) {
	v.working.Lock()
	defer v.working.Unlock()
	defer v.close()
	defer func() {
		if r := recover(); r != nil {
			err, isError := r.(error)
			if !isError {
				err = fault.New("Warden has a fault: %v", r)
			}
			v.fail(err)
		}
	}()
	route.serve(v)
}

// fail tells a commander nothing of a fault that was not meant for him, since it may name what he does not know.
func (v *visit) fail(err error) {
	if refused, ok := errors.AsType[refusal](err); ok {
		plain(v.w, refused.status, refused.message)
		return
	}
	if v.reader == engine.Referee {
		clear(v.shelf) // a script may have been stopped half way
		plain(v.w, http.StatusUnprocessableEntity, err.Error())
		return
	}
	v.Complain(err.Error())
	plain(v.w, http.StatusServiceUnavailable, "Warden could not do that just now, and has changed nothing. Try again, or tell your referee.")
}

// open opens the campaign, in place of any that is open, whose changes are forgotten.
func (v *visit) open(lock bool) *campaign.Campaign {
	v.close()
	if !campaign.Exists(v.folder) || v.folder == "" {
		panic(refusal{http.StatusNotFound, "No campaign has been started yet."})
	}
	v.campaign = must(v.shelf.Open(v.folder, lock))
	return v.campaign
}

func (v *visit) close() {
	if v.campaign != nil {
		v.campaign.Close()
	}
	v.campaign = nil
}

// view returns the reader's own view.
func (v *visit) view() *belief.Belief { return must(v.campaign.Game().View(v.reader)) }

// change does some work on the campaign and commits it, unless the form is stale or the work is refused.
// It reports whether it did. If not, the campaign is open as it was, and the page will say why.
func (v *visit) change(stamp func() string, work func(c *campaign.Campaign) error) bool {
	c := v.open(true)
	if v.r.PostFormValue("stamp") != stamp() {
		v.status, v.problem = http.StatusConflict, "The campaign has moved on since that page was made, so nothing has been stored. Look again, and then send it again."
		return false
	}
	if err := work(c); err != nil {
		v.status, v.problem = http.StatusUnprocessableEntity, err.Error()
		v.open(false)
		return false
	}
	if fault.Check(c.Commit()); v.reader == engine.Referee {
		for _, warning := range c.Warnings {
			v.notify("Warning: " + warning)
		}
	}
	return true
}

func (v *visit) notify(text string) { v.notices[v.secret] = append(v.notices[v.secret], text) }

// goTo ends a form with a redirection, so that reloading the page does not send it again.
func (v *visit) goTo(below string) { http.Redirect(v.w, v.r, v.base+below, http.StatusSeeOther) }

func must[T any](v T, err error) T {
	fault.Check(err)
	return v
}
