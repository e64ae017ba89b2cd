package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"fmt"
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
	largestBackup = 256 << 20

	linkRate     = 10  // requests a second, by one link
	linkBurst    = 150 // and at once
	addressRate  = 200 // the same, from one address
	addressBurst = 2000
	mostLimiters = 10_000
)

// guardingHeaders go with every answer.
var guardingHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; " +
		"style-src 'unsafe-inline'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
	"Referrer-Policy":              "no-referrer",
	"Cache-Control":                "no-store",
	"X-Content-Type-Options":       "nosniff",
	"X-Frame-Options":              "DENY",
	"X-Robots-Tag":                 "noindex",
	"Cross-Origin-Resource-Policy": "same-origin",
}

// guard turns away requests that are forged, misdirected, too large or too many.
type guard struct {
	host    string // the one name, besides localhost, that the server goes by; as plainHost gives it
	origins *http.CrossOriginProtection

	lock     sync.Mutex
	limiters map[string]*rate.Limiter // by address, or by secret
}

func newGuard(address string) *guard {
	g := &guard{origins: http.NewCrossOriginProtection(), limiters: map[string]*rate.Limiter{}}
	if public, err := url.Parse(address); err == nil {
		g.host = plainHost(public.Hostname())
		// Behind a proxy, the Host header may be the proxy's own.
		_ = g.origins.AddTrustedOrigin(origin(public, g.host))
		_ = g.origins.AddTrustedOrigin(origin(public, g.host+"."))
	}
	return g
}

func withoutPort(address string) string {
	if host, _, err := net.SplitHostPort(address); err == nil {
		return host
	}
	return strings.Trim(address, "[]")
}

// screen sets the guarding headers, and checks what can be checked without knowing who asks. It gives nil for a
// request that may go on.
func (g *guard) screen(w http.ResponseWriter, r *http.Request) *refusal {
	for name, text := range guardingHeaders {
		w.Header().Set(name, text)
	}
	if r.Header.Get("Origin") == "null" { // as no-referrer makes it on our own forms, which also carry a token
		r.Header.Del("Origin")
	}
	if !g.goesBy(withoutPort(r.Host)) {
		return &refusal{http.StatusForbidden, "Warden does not go by this name. " +
			"Use the link that you were sent, or have the referee start Warden with this address as its own."}
	}
	if g.origins.Check(r) != nil {
		return &refusal{http.StatusForbidden, "This was sent from another site, and is refused."}
	}
	return g.count(withoutPort(r.RemoteAddr), addressRate, addressBurst)
}

// goesBy reports whether a request may call the server by this host. Any IP address will do, since another site can
// point a name of its own at this machine, but cannot make an address its own.
func (g *guard) goesBy(host string) bool {
	_, err := netip.ParseAddr(host)
	name := plainHost(host)
	return err == nil || name == "localhost" || name == g.host
}

// count counts a request against an address or a secret, and refuses it if it is one too many.
func (g *guard) count(who string, perSecond rate.Limit, burst int) *refusal {
	g.lock.Lock()
	defer g.lock.Unlock()
	if len(g.limiters) > mostLimiters {
		clear(g.limiters)
	}
	if g.limiters[who] == nil {
		g.limiters[who] = rate.NewLimiter(perSecond, burst)
	}
	allowed := g.limiters[who].AllowN(time.Now(), 1)
	if !allowed {
		return &refusal{http.StatusTooManyRequests, "That is too many requests at once. Wait a moment, and try again."}
	}
	return nil
}

// formToken is what a link's forms must carry.
func formToken(secret string) string {
	sum := sha256.Sum256([]byte("form " + secret))
	return hex.EncodeToString(sum[:12])
}

// admit is screen for a request with a good secret. It also reads any form, of at most some bytes.
func (g *guard) admit(w http.ResponseWriter, r *http.Request, secret string, limit int64) *refusal {
	refused := g.count(secret, linkRate, linkBurst)
	if refused != nil {
		return refused
	}
	if r.Method != http.MethodPost {
		return nil
	}
	return g.readForm(w, r, secret, limit)
}

// readForm reads a form of at most some bytes, which must be from a page of the link with some secret.
func (g *guard) readForm(w http.ResponseWriter, r *http.Request, secret string, limit int64) *refusal {
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(limit)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		const message = "That is more than the %d MB that Warden takes here, and nothing has been stored. Send less."
		return &refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf(message, max(1, (limit-largestForm)>>20))}
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		const message = "That form could not be read, and nothing has been stored. Send it again."
		return &refusal{http.StatusBadRequest, message}
	}
	if subtle.ConstantTimeCompare([]byte(r.PostFormValue("token")), []byte(formToken(secret))) != 1 {
		return &refusal{http.StatusForbidden, "That form is not from one of your own pages, and is refused."}
	}
	return nil
}
