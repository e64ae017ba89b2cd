package web

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"time"
)

// line is the connection between a site and its browsers. A test may spoil it at any moment.
type line struct {
	delay        atomic.Int64 // of each reply
	isCut        atomic.Bool  // no request arrives
	losesReplies atomic.Bool  // requests arrive and are carried out, and no reply comes back
}

func (l *line) delayReplies(by time.Duration) { l.delay.Store(int64(by)) }

func (l *line) leadingTo(server http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if l.isCut.Load() {
			panic(http.ErrAbortHandler)
		}
		reply := httptest.NewRecorder()
		server.ServeHTTP(reply, r)
		time.Sleep(time.Duration(l.delay.Load()))
		if l.losesReplies.Load() {
			panic(http.ErrAbortHandler)
		}
		for name, values := range reply.Header() {
			w.Header()[name] = values
		}
		w.WriteHeader(reply.Code)
		_, _ = reply.Body.WriteTo(w)
	})
}
