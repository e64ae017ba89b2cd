package intake

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// reopenedTags are those that HTML opens again in each new paragraph, until they are closed.
var reopenedTags = strings.Fields("a b big code em font i nobr s small strike strong tt u")

// hasTooManyElements reckons, without building it, whether the tree of some HTML could pass mostElements.
func hasTooManyElements(markup string) bool {
	const bytesPerElement = 32 // a long tag that is opened again counts as several
	elements := 0
	unclosed := map[string][]int{} // by name, what each tag that has yet to be closed counts as
	reopened := 0                  // the sum of those
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for elements <= mostElements {
		kind := tokens.Next()
		weight := 1 + len(tokens.Raw())/bytesPerElement
		nameBytes, _ := tokens.TagName()
		name := string(nameBytes)
		switch open := unclosed[name]; {
		case kind == html.ErrorToken:
			return false
		case kind == html.EndTagToken && len(open) > 0:
			reopened -= open[len(open)-1]
			unclosed[name] = open[:len(open)-1]
		case kind != html.EndTagToken && slices.Contains(reopenedTags, name):
			reopened += weight
			unclosed[name] = append(open, weight)
			elements++
		case kind == html.TextToken:
			elements++
		default:
			elements += 1 + reopened
		}
	}
	return true
}
