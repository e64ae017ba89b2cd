// Package rewording puts Warden's messages into words for a page.
//
// The engine and the campaign word each message once, for the command line, where a thing goes by the id that one
// types and a cure is a command. They do so in a few notations, and this package has a rule for each notation, so a new
// message needs nothing here. It need only keep to two customs: a cure that is of use only on the command line is a
// sentence of its own, and whatever a person has typed stands in quotation marks.
package rewording

import (
	"regexp"
	"strings"

	"warden/engine/view"
)

// Rewording rewords for one reader. The zero value knows no names, and will do where there is no campaign.
type Rewording struct {
	// View gives the names. A commander's must be his own, so that he is told none that he does not know.
	View *view.View
	// Departed has the names, by id, of any commanders whom the view no longer has.
	Departed map[string]string
	// Labels is the names of the rules' questions and rolls.
	Labels []string
	// Dir is the campaign's folder, which is left out of the paths of its files.
	Dir string

	namesakes map[string]int // how many units have each name; nil until it is needed
}

var (
	// snippet matches the line that a fault shows of a file.
	snippet = regexp.MustCompile(`^\s+\d+ \| `)
	// inRules matches the start of a fault in a file of rules, whose ids are that file's own words.
	inRules = regexp.MustCompile(`^(Warning: )?\S.*\.(hcl|lua):\d+: `)
	quoted  = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
)

// Message rewords an error or a warning.
func (r *Rewording) Message(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if snippet.MatchString(line) {
			continue
		}
		lines[i] = sparingQuotes(line, func(words string) string {
			words = withoutCommands(r.withoutFolders(words))
			if inRules.MatchString(line) {
				return words
			}
			return r.named(words)
		})
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// Account rewords what has happened. It only puts names for ids, and drops nothing.
func (r *Rewording) Account(text string) string { return sparingQuotes(text, r.named) }

// Accounts is [Rewording.Account] for several texts.
func (r *Rewording) Accounts(texts []string) (reworded []string) {
	for _, text := range texts {
		reworded = append(reworded, r.Account(text))
	}
	return reworded
}

var (
	idInBrackets = regexp.MustCompile(` \([a-z0-9]+(_[a-z0-9]+)+\)`)
	null         = regexp.MustCompile(`\bnull\b`)
	codeMarks    = strings.NewReplacer("`", "", "_", " ")
)

// Description rewords what the rules say of a field, which is written with the names of the rules' own file.
func Description(text string) string {
	text = idInBrackets.ReplaceAllString(withoutCommands(text), "")
	return codeMarks.Replace(null.ReplaceAllString(text, "none"))
}

// standIn takes the place of the first quotation, so that no rule can change it.
// It is a character of Unicode's private use area, which also holds the ones that follow it.
const standIn = '\U000F0000'

var standIns = regexp.MustCompile(`[\x{F0000}-\x{FFFFD}]`)

// sparingQuotes rewords a text, but for what is in quotation marks.
func sparingQuotes(text string, reword func(string) string) string {
	var spared []string
	spare := func(words string) string {
		spared = append(spared, words)
		return string(standIn + rune(len(spared)-1))
	}
	text = reword(quoted.ReplaceAllStringFunc(standIns.ReplaceAllString(text, ""), spare))
	return standIns.ReplaceAllStringFunc(text, func(mark string) string {
		if i := int([]rune(mark)[0] - standIn); i < len(spared) {
			return spared[i]
		}
		return mark // it came with a name
	})
}

// withoutFolders leaves just the name of each file in the campaign's folder.
func (r *Rewording) withoutFolders(text string) string {
	if r.Dir == "" || r.Dir == "." {
		return text
	}
	return regexp.MustCompile(regexp.QuoteMeta(r.Dir)+`[/\\]([\w-]+[/\\])*`).ReplaceAllString(text, "")
}

// replace gives each match of a pattern, with its groups, to a function that says what is to stand for it.
func replace(pattern *regexp.Regexp, text string, by func(groups []string) string) string {
	var result strings.Builder
	done := 0
	for _, at := range pattern.FindAllStringSubmatchIndex(text, -1) {
		groups := make([]string, len(at)/2)
		for i := range groups {
			if at[2*i] >= 0 {
				groups[i] = text[at[2*i]:at[2*i+1]]
			}
		}
		result.WriteString(text[done:at[0]] + by(groups))
		done = at[1]
	}
	return result.String() + text[done:]
}
