// Package web serves a campaign to browsers.
//
// Each reader has a secret link, and the secret alone decides who he is: no route takes a commander's name from a
// request made by a commander. Every request opens the campaign afresh, calls the function of the package campaign
// that the command line calls, and words its result, so the two can be used together. A commander's pages are built
// from the files that he has been issued, and from his view.
package web

import (
	"crypto/rand"
	"net/http"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzhttp"

	"warden/engine"
	"warden/internal/campaign"
)

// Config says what to serve, and how it is reached.
type Config struct {
	// Dir is the campaign's folder. If it holds none, the referee is asked to
	// start one there or, if it is empty, in a folder of Warden's choosing.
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
	compressing http.Handler // the mux, with its answers compressed

	dirLock sync.Mutex // guards Dir

	rulesCache campaign.RulesCache
	writers    queues // by a campaign's folder
	notices    noticeBoard
	repeats    repeats
}

// What the path of a link begins with.
const (
	refereePrefix   = "/r/"
	commanderPrefix = "/c/"
)

const noSuchLink = "There is no such page, or its link has been revoked. Ask your referee for your link."

var notFound = &refusal{http.StatusNotFound, noSuchLink}

// route is something that a kind of reader may ask for.
type route struct {
	pattern string // a method, and a path below the link
	serve   func(v *visit)
}

// New returns a server.
func New(config Config) *Server {
	s := &Server{
		Config:      config,
		guard:       newGuard(config.URL),
		firstSecret: rand.Text(),
		mux:         http.NewServeMux(),
	}
	s.compressing = compress(s.mux)
	s.handle(refereePrefix, refereeRoutes())
	s.handle(refereePrefix, routesBeneathCampaign())
	s.handle(commanderPrefix, commanderRoutes())
	serveScripts(s.mux)
	s.mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" && r.Method == http.MethodGet {
			const welcome = "This is a Warden campaign. Use the link that your referee has sent you."
			sendMessage(w, r, http.StatusOK, welcome, "")
			return
		}
		notFound.send(w, r, "")
	})
	return s
}

// compress packs answers. Each is padded by an amount that comes from a digest of all of it. So its length does not
// tell an eavesdropper whether some text of his own matches a secret beside it, and equal pages are equal bytes.
func compress(handler http.Handler) http.Handler {
	const mostPadding, digested = 64, 1 << 20
	return must(gzhttp.NewWrapper(gzhttp.RandomJitter(mostPadding, digested, true)))(handler)
}

func (s *Server) handle(prefix string, routes []route) {
	for _, route := range routes {
		method, below, _ := strings.Cut(route.pattern, " ")
		s.mux.HandleFunc(method+" "+prefix+"{secret}"+below, func(w http.ResponseWriter, r *http.Request) {
			s.admit(w, r, route, prefix)
		})
	}
}

// ServeHTTP answers a request. It may be called from any number of goroutines.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	refused := s.guard.screen(w, r)
	if refused != nil {
		refused.send(w, r, "")
		return
	}
	s.compressing.ServeHTTP(w, r)
}

// admit serves a route to the holder of a secret, if the prefix is that of his kind of link.
func (s *Server) admit(w http.ResponseWriter, r *http.Request, route route, prefix string) {
	v := &visit{Server: s, w: w, r: r, secret: r.PathValue("secret"), status: http.StatusOK}
	holder, err := campaign.HolderOf(v.secret, s.dir(), s.firstSecret)
	if err != nil {
		v.fail(err)
		return
	}
	if holder.Reader == "" || prefixOf(holder.Reader) != prefix {
		notFound.send(w, r, "")
		return
	}
	v.folder = holder.Dir
	v.reader = holder.Reader
	if !v.findRecord(route) {
		notFound.send(w, r, linkPath(v.reader, v.secret))
		return
	}
	refused := s.guard.admit(w, r, v.secret, v.isReferee())
	if refused != nil {
		refused.send(w, r, v.base())
		return
	}
	v.answerOnce(route).send(w)
}

func (s *Server) dir() string {
	s.dirLock.Lock()
	defer s.dirLock.Unlock()
	return s.Dir
}

func (s *Server) setDir(dir string) {
	s.dirLock.Lock()
	defer s.dirLock.Unlock()
	s.Dir = dir
}

func prefixOf(reader string) string {
	if reader == engine.Referee {
		return refereePrefix
	}
	return commanderPrefix
}

func linkPath(reader, secret string) string { return prefixOf(reader) + secret + "/" }

func (s *Server) link(reader, secret string) string { return s.URL + linkPath(reader, secret) }

// Links returns the referee's link, and each commander's by his id. It gives them out if the campaign has none.
func (s *Server) Links() (referee string, commanders map[string]string, err error) {
	secrets, err := campaign.Secrets(s.dir(), s.firstSecret)
	if err != nil {
		return "", nil, err
	}
	commanders = map[string]string{}
	for reader, secret := range secrets {
		if reader != engine.Referee {
			commanders[reader] = s.link(reader, secret)
		}
	}
	return s.link(engine.Referee, secrets[engine.Referee]), commanders, nil
}
