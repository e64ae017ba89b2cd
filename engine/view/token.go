package view

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warden/engine/world"
)

// token is a word or a mark of punctuation.
type token struct {
	raw    string
	key    string // folded, for matching
	isWord bool
	line   int
	spaced bool // whether a gap comes before it
	opens  bool // whether it is the first of its line
}

var (
	tokenShape = regexp.MustCompile(`\d+[.,]\d+\b|[\pL\pN\pM_]+(?:['’‘` + "`" + `´][\pL\pM]+)*|[^\pZ\s\p{Cf}]`)
	possessive = regexp.MustCompile(`['’´]s$`)
	ordinal    = regexp.MustCompile(`^(\d+)(?:st|nd|rd|th|d)$`)
)

func tokenize(text string, line int) []token {
	var tokens []token
	end := -1
	for _, span := range tokenShape.FindAllStringIndex(text, -1) {
		t := token{raw: text[span[0]:span[1]], line: line, spaced: span[0] != end, opens: end < 0}
		first := []rune(t.raw)[0]
		t.key, end = t.raw, span[1]
		if t.isWord = unicode.IsLetter(first) || unicode.IsNumber(first) || first == '_'; t.isWord {
			t.key = foldWord(t.raw)
		}
		tokens = append(tokens, t)
	}
	return tokens
}

func foldWord(word string) string {
	word = world.Fold(possessive.ReplaceAllString(word, ""))
	if parts := ordinal.FindStringSubmatch(word); parts != nil {
		return parts[1]
	}
	if n := slices.Index(strings.Fields(ordinalWords), word); n >= 0 {
		return strconv.Itoa(n + 1)
	}
	return word
}

// spell returns the words of a name or a phrase.
func spell(phrase string) []token {
	return slices.DeleteFunc(tokenize(phrase, 0), func(t token) bool { return !t.isWord })
}

// written gives tokens as the player wrote them.
func written(tokens []token) string {
	var text strings.Builder
	for i, t := range tokens {
		if t.spaced && i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(t.raw)
	}
	return text.String()
}

// The English that orders are read with, as folded words between spaces.
const (
	ordinalWords = " first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth" +
		" fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth "
	months       = " january february march april may june july august september october november december "
	fillers      = " will shall is are am to must should please and the then also now "
	negations    = " not dont doesnt never no wont shant cannot cant mustnt shouldnt isnt arent without neither nor cancel stop cease rather "
	conditions   = " if unless should when whenever once otherwise else provided until except "
	connectives  = " and or then the a an of in at by with to on for but will is , : & - ( "
	separators   = " , and & + / "
	sentenceEnds = " . ! ? ; "
	bullets      = " - * • · – — + ◦ ▪ ● ‣ "
	quotes       = ` " “ ” „ « » ' ‘ ’ `
)

// in reports whether the token is one of a list of words.
func (t token) in(list string) bool { return t.key != "" && strings.Contains(list, " "+t.key+" ") }

func (t token) isNumber() bool { return t.raw != "" && strings.Trim(t.raw, "0123456789") == "" }

// tokens is a run of a sheet. Reading past its end gives an empty token.
type tokens []token

func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

// nextWord returns the index of the first word from i on.
func (ts tokens) nextWord(i int) int {
	for i < len(ts) && !ts[i].isWord {
		i++
	}
	return i
}

// skip returns the index of the first token from i on that is not in the list.
func (ts tokens) skip(i int, list string) int {
	for ts.at(i).in(list) {
		i++
	}
	return i
}

// afterDate returns the index after a date such as "1 May 1813" or "July1757" at i, or i.
func (ts tokens) afterDate(i int) int {
	month := i
	if day := ts.at(i); len(day.key) <= 2 && (token{raw: day.key}).isNumber() {
		month++
	}
	name := token{key: strings.TrimRight(ts.at(month).key, "0123456789")}
	switch year := ts.at(month + 1); {
	case !name.in(months):
		return i
	case len(ts[month].key) == len(name.key)+4:
		return month + 1
	case year.isNumber() && len(year.raw) == 4:
		return month + 2
	}
	return i
}
