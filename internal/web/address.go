package web

import (
	"net"
	"net/url"
	"strings"

	"golang.org/x/net/idna"
)

// asBrowsersDo spells host names. Like a browser, it allows underscores, and hyphens anywhere.
var asBrowsersDo = idna.New(idna.MapForLookup(), idna.StrictDomainName(false), idna.CheckHyphens(false))

var defaultPorts = map[string]string{"http": "80", "https": "443"}

// plainHost spells a host name as browsers send it, in lower-case ASCII, but without any dot at its end.
func plainHost(name string) string {
	ascii, _ := asBrowsersDo.ToASCII(name) // of a name that no browser would send, this spells what it can
	return strings.TrimSuffix(ascii, ".")
}

// Site gives the address of a whole site as browsers spell it, which any mail program can make a link of.
func Site(at *url.URL) string {
	site := url.URL{Scheme: at.Scheme, User: at.User, Host: withPort(at, plainHost(at.Hostname()))}
	return site.String()
}

// origin is the Origin header that comes from the site at an address, if a browser calls it by some host name.
func origin(at *url.URL, host string) string { return at.Scheme + "://" + withPort(at, host) }

// withPort adds to a host name the port of an address, unless that is the usual one.
func withPort(at *url.URL, host string) string {
	port := at.Port()
	if port == defaultPorts[at.Scheme] {
		port = ""
	}
	return strings.TrimSuffix(net.JoinHostPort(host, port), ":")
}
