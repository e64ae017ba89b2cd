package web

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
)

func TestASiteIsKnownHoweverABrowserSpellsIt(t *testing.T) {
	const name = "xn--feldzge-r2a.example"
	for _, c := range []struct {
		address, host, origin string
		isAdmitted            bool
	}{
		{"https://feldzüge.example", name, "https://" + name, true},
		{"https://Feldzüge.Example.:443", "XN--FELDZGE-R2A.example:443", "https://" + name, true},
		{"https://feldzüge.example", name + ".", "https://" + name + ".", true},
		{"https://feldzüge.example:443", "127.0.0.1:1757", "https://" + name, true},
		{"https://feldzüge.example", "127.0.0.1:1757", "https://" + name + ".", true},
		{"http://Club_Room.example:8000", "localhost", "http://club_room.example:8000", true},
		{"https://straße.example", "xn--strae-oqa.example", "", true},
		{"https://straße.example", "strasse.example", "", false},
		{"https://feldzüge.example", "feldzuge.example", "", false},
		{"https://feldzüge.example", name, "https://feldzuge.example", false},
		{"https://feldzüge.example", "127.0.0.1:1757", "https://" + name + ":8443", false},
		{"https://feldzüge.example", "127.0.0.1:1757", "http://" + name, false},
	} {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil)
		r.Host = c.host
		r.Header.Set("Origin", c.origin)
		if refused := newGuard(c.address).screen(httptest.NewRecorder(), r); (refused == nil) != c.isAdmitted {
			t.Errorf("%+v: %v", c, refused)
		}
	}
}

func TestLinksSpellTheSiteAsBrowsersDo(t *testing.T) {
	for address, want := range map[string]string{
		"https://Feldzüge.example:443": "https://xn--feldzge-r2a.example",
		"http://club.example:443":      "http://club.example:443",
		"http://[::1]:80":              "http://[::1]",
	} {
		if got := Site(must(url.Parse(address))); got != want {
			t.Errorf("%s gave %s; want %s", address, got, want)
		}
	}
}
