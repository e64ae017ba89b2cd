package web

import (
	"bytes"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"warden/internal/intake"
)

// Limits on requests.
const (
	largestForm   = 1 << 20
	largestUpload = intake.LargestOrders + largestForm // the referee's

	linkRate, linkBurst       = 10, 150 // requests a second, and at once, by one link
	addressRate, addressBurst = 200, 2000
	mostLimiters              = 10_000
)

const policy = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; img-src data:; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guard turns away requests that are forged, misdirected, too large or too many.
type guard struct {
	host    string // the one name, besides localhost, that the server goes by
	origins *http.CrossOriginProtection

	lock     sync.Mutex
	limiters map[string]*rate.Limiter
}

func newGuard(address string) *guard {
	g := &guard{origins: http.NewCrossOriginProtection(), limiters: map[string]*rate.Limiter{}}
	if public, err := url.Parse(address); err == nil {
		g.host = public.Hostname()
		_ = g.origins.AddTrustedOrigin(address) // behind a proxy, the Host header may be the proxy's own
	}
	return g
}

func plain(w http.ResponseWriter, status int, message string) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, message+"\n")
}

func withoutPort(address string) string {
	if host, _, err := net.SplitHostPort(address); err == nil {
		return host
	}
	return strings.Trim(address, "[]")
}

// allows checks what can be checked without knowing who asks. If it does not allow a request, it answers it.
func (g *guard) allows(w http.ResponseWriter, r *http.Request) bool {
	for name, text := range map[string]string{"Content-Security-Policy": policy, "Referrer-Policy": "no-referrer", "Cache-Control": "no-store",
		"X-Content-Type-Options": "nosniff", "X-Frame-Options": "DENY", "X-Robots-Tag": "noindex", "Cross-Origin-Resource-Policy": "same-origin"} {
		w.Header().Set(name, text)
	}
	if r.Header.Get("Origin") == "null" { // as no-referrer makes it on our own forms, which also carry a token
		r.Header.Del("Origin")
	}
	// Another site can point a name of its own at this machine, but not a number.
	host := withoutPort(r.Host)
	_, notNumber := netip.ParseAddr(host)
	switch {
	case notNumber != nil && !strings.EqualFold(host, "localhost") && !strings.EqualFold(host, g.host):
		plain(w, http.StatusForbidden, "Warden does not go by this name. To have it do so, start it with --url.")
	case g.origins.Check(r) != nil:
		plain(w, http.StatusForbidden, "This was sent from another site, and is refused.")
	default:
		return g.within(w, withoutPort(r.RemoteAddr), addressRate, addressBurst)
	}
	return false
}

func (g *guard) within(w http.ResponseWriter, who string, perSecond rate.Limit, burst int) bool {
	g.lock.Lock()
	if len(g.limiters) > mostLimiters {
		clear(g.limiters)
	}
	if g.limiters[who] == nil {
		g.limiters[who] = rate.NewLimiter(perSecond, burst)
	}
	allowed := g.limiters[who].AllowN(time.Now(), 1)
	g.lock.Unlock()
	if !allowed {
		w.Header().Set("Retry-After", "2")
		plain(w, http.StatusTooManyRequests, "That is too many requests at once. Wait a moment, and try again.")
	}
	return allowed
}

// formToken is what a link's forms must carry.
func formToken(secret string) string {
	sum := sha256.Sum256([]byte("form " + secret))
	return hex.EncodeToString(sum[:12])
}

// admits is allows for a request with a good secret. It also reads any form.
func (g *guard) admits(w http.ResponseWriter, r *http.Request, secret string, isReferee bool) bool {
	if !g.within(w, secret, linkRate, linkBurst) {
		return false
	}
	if r.Method != http.MethodPost {
		return true
	}
	limit := map[bool]int64{true: largestUpload, false: largestForm}[isReferee]
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(limit)
	}
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case tooLarge:
		plain(w, http.StatusRequestEntityTooLarge, "That is more than Warden takes at once, and nothing has been stored. Send less.")
	case err != nil && !errors.Is(err, http.ErrNotMultipart):
		plain(w, http.StatusBadRequest, "That form could not be read, and nothing has been stored. Send it again.")
	case subtle.ConstantTimeCompare([]byte(r.PostFormValue("token")), []byte(formToken(secret))) != 1:
		plain(w, http.StatusForbidden, "That form is not from one of your own pages, and is refused.")
	default:
		return true
	}
	return false
}

// heldAnswer keeps an answer until it can be sent.
type heldAnswer struct {
	bytes.Buffer
	header http.Header
	status int
}

func (h *heldAnswer) Header() http.Header    { return h.header }
func (h *heldAnswer) WriteHeader(status int) { h.status = status }

func (h *heldAnswer) send(w http.ResponseWriter) {
	w.WriteHeader(max(h.status, http.StatusOK))
	_, _ = h.WriteTo(w)
}
