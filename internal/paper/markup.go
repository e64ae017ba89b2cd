package paper

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

var allowedElements = strings.Fields(`
	a b blockquote br caption dd details div dl dt em figcaption figure footer h1 h2 h3 h4 header hr i img input
	label li nav ol p pre section small span strong summary table tbody td tfoot th thead tr ul
	svg defs g path text use image`)

// checkMarkup raises a fault in a template's file if the page that it made could run, load or send anything.
func checkMarkup(file *source.File, page string) {
	tokens := html.NewTokenizer(strings.NewReader(page))
	for tokens.Next() != html.ErrorToken {
		if what := forbiddenIn(tokens.Token()); what != "" {
			panic(fault.At(source.Where{File: file}, "A report may hold no script and may load nothing, "+
				"so this template cannot use %s. Take that out.", what))
		}
	}
}

// forbiddenIn names the first part of a token that a page may not have, or returns "" if there is none.
func forbiddenIn(token html.Token) string {
	if token.Type == html.TextToken {
		return ""
	}
	if !slices.Contains(allowedElements, token.Data) || token.Type == html.CommentToken {
		return "<" + english.Shorten(token.Data, 20) + ">"
	}
	for _, a := range token.Attr {
		if isForbiddenAttribute(a.Key) {
			return a.Key + "="
		}
		isAddress := strings.HasSuffix(a.Key, "href") || a.Key == "src"
		if isAddress && !staysInPage(token.Data, a.Val) {
			return "the address " + english.Shorten(a.Val, 60)
		}
	}
	return ""
}

// isForbiddenAttribute reports whether an attribute could run a script, take part in a form or make a request.
func isForbiddenAttribute(name string) bool {
	switch name {
	case "srcset", "ping", "name":
		return true
	}
	return strings.HasPrefix(name, "on") || strings.HasPrefix(name, "form")
}

// staysInPage reports whether an element's address is a place in the page or, unless the element is a link,
// a picture that is written out in full.
func staysInPage(element, address string) bool {
	return strings.HasPrefix(address, "#") || element != "a" && strings.HasPrefix(address, "data:image/")
}
