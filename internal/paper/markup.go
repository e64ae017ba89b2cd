package paper

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

const allowedElements = "a b blockquote br caption dd details div dl dt em figcaption figure footer h1 h2 h3 h4 header hr i img input label li nav ol p pre " +
	"section small span strong summary table tbody td tfoot th thead tr ul svg defs g path text use image"

// checkMarkup refuses a page that could run, load or send anything.
func checkMarkup(file *source.File, page string) {
	refuse := func(what string) {
		panic(fault.At(source.Where{File: file}, "A report may hold no script and may load nothing, so this template cannot use %s. Take that out.", what))
	}
	allowed, tokens := strings.Fields(allowedElements), html.NewTokenizer(strings.NewReader(page))
	for tokens.Next() != html.ErrorToken {
		token := tokens.Token()
		if token.Type == html.TextToken {
			continue
		}
		if !slices.Contains(allowed, token.Data) || token.Type == html.CommentToken {
			refuse("<" + english.Shorten(token.Data, 20) + ">")
		}
		for _, a := range token.Attr {
			isAddress := strings.HasSuffix(a.Key, "href") || a.Key == "src"
			switch {
			case strings.HasPrefix(a.Key, "on"), strings.HasPrefix(a.Key, "form"), a.Key == "srcset", a.Key == "ping", a.Key == "name":
				refuse(a.Key + "=")
			case isAddress && !strings.HasPrefix(a.Val, "#") && (token.Data == "a" || !strings.HasPrefix(a.Val, "data:image/")):
				refuse("the address " + english.Shorten(a.Val, 60))
			}
		}
	}
}
