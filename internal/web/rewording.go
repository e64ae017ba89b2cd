package web

import (
	"html"
	"html/template"
	"regexp"

	"warden/internal/rewording"
)

// rewording puts the engine's messages into words for the reader. It has names only while the campaign is open.
func (v *visit) rewording() *rewording.Rewording {
	if v.campaign == nil {
		return &rewording.Rewording{Dir: v.folder}
	}
	return v.campaign.Rewording(v.reader)
}

var (
	// enginesWords matches the parts of the referee's report that the engine has worded, and no player has.
	enginesWords = regexp.MustCompile(`(?s)<p class="notice">.*?</p>|<h2>What happened</h2>.*?</ul>`)
	betweenTags  = regexp.MustCompile(`>[^<]+`)
)

// rewordedReport puts names for the ids in the body of the referee's report, which was written to go with commands.
func (v *visit) rewordedReport(body template.HTML) template.HTML {
	words := v.rewording()
	reworded := enginesWords.ReplaceAllStringFunc(string(body), func(part string) string {
		return betweenTags.ReplaceAllStringFunc(part, func(text string) string {
			return ">" + html.EscapeString(words.Account(html.UnescapeString(text[1:])))
		})
	})
	return template.HTML(reworded) //nolint:gosec // all that has changed is escaped
}
