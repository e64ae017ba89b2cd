package paper

import (
	htmltemplate "html/template"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// PastBody is [Body] for a report that is looked back on. It leaves out what was then wanted from its reader, which
// is any element of the class "wanted".
func PastBody(page string) htmltemplate.HTML {
	var kept strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(string(Body(page))))
	leftOut, depth := "", 0 // the element that is being left out, and how many of its name are open
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		raw := string(tokens.Raw()) // a copy, made first, since Token unescapes these bytes where they lie
		token := tokens.Token()
		switch {
		case depth == 0 && kind == html.StartTagToken && slices.ContainsFunc(token.Attr, isWanted):
			leftOut, depth = token.Data, 1
		case depth == 0:
			kept.WriteString(raw)
		case kind == html.StartTagToken && token.Data == leftOut:
			depth++
		case kind == html.EndTagToken && token.Data == leftOut:
			depth--
		}
	}
	return htmltemplate.HTML(kept.String()) //nolint:gosec // Page wrote it
}

func isWanted(a html.Attribute) bool {
	return a.Key == "class" && slices.Contains(strings.Fields(a.Val), "wanted")
}
