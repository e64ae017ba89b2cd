package reading

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warden/internal/naming"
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

const apostrophes = "'’‘`´"

// wordEnd returns the end of the word at i. It may hold apostrophes, or be a number such as 1,000 or 1.5.
func wordEnd(letters []rune, i int) int {
	digits := true
	for ; i < len(letters); i++ {
		next := rune(0)
		if i+1 < len(letters) {
			next = letters[i+1]
		}
		switch r := letters[i]; {
		case naming.IsWordPart(r):
			digits = digits && unicode.IsDigit(r)
		case strings.ContainsRune(apostrophes, r) && unicode.IsLetter(next):
			digits = false
		case digits && unicode.IsDigit(next) && (r == '.' || r == ',' && isThousands(letters[i+1:])):
			digits = false
		default:
			return i
		}
	}
	return i
}

// isThousands tells "1,000" from a list such as "0401,0402".
func isThousands(rest []rune) bool {
	length := slices.IndexFunc(rest, func(r rune) bool { return !unicode.IsDigit(r) })
	return length == 3 && !naming.IsWordPart(rest[3]) || length < 0 && len(rest) == 3
}

func tokenize(text string, line int) []token {
	var tokens []token
	letters, end := []rune(text), -1
	for i := 0; i < len(letters); i = max(i+1, end) {
		if unicode.IsSpace(letters[i]) || unicode.Is(unicode.Cf, letters[i]) {
			continue
		}
		t := token{line: line, spaced: i != end, opens: end < 0, isWord: naming.IsWordPart(letters[i])}
		if end = i + 1; t.isWord {
			end = wordEnd(letters, i)
		}
		t.raw = string(letters[i:end])
		if t.key = t.raw; t.isWord {
			t.key = foldWord(t.raw)
		}
		tokens = append(tokens, t)
	}
	return tokens
}

func foldWord(word string) string {
	for _, mark := range apostrophes {
		word = strings.TrimSuffix(word, string(mark)+"s")
	}
	word = naming.Fold(word)
	if suffix := strings.TrimLeft(word, "0123456789"); suffix != word && (token{key: suffix}).in(" st nd rd th d ") {
		return strings.TrimSuffix(word, suffix)
	}
	if before, _, found := strings.Cut(ordinalWords, " "+word+" "); found && word != "" {
		return strconv.Itoa(strings.Count(before, " ") + 1)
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
	titles       = " the duc duke count comte graf prince marshal general lord sir von de of "
	fillers      = " will shall is are am to must should please and the then also now "
	negations    = " not dont doesnt never no wont shant cannot cant mustnt shouldnt isnt arent without neither nor cancel stop cease rather" + retractions
	retractions  = " cancelled canceled forget ignore disregard scrap scratch belay actually correction "
	conditions   = " if unless should when whenever once otherwise else provided until except "
	timeWords    = " tomorrow tonight later noon midday midnight dusk nightfall afternoon evening oclock "
	connectives  = " and or then the a an of in at by with to on for but will is , : & - ( "
	separators   = " , and & + / "
	sentenceEnds = " . ! ? ; "
	bullets      = " - * • · – — + ◦ ▪ ● ‣ | "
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
	case year.isNumber() && len(year.raw) == 4 && year.raw[0] != '0':
		return month + 2
	}
	return i
}

// afterTime returns the index after words at i that say when, such as "noon", "next month" or "14:00", or i.
func (ts tokens) afterTime(i int) int {
	first, second, third := ts.at(i), ts.at(i+1), ts.at(i+2)
	leadsToDate := first.in(" in on by until during ")
	suffix := token{key: strings.TrimLeft(first.key, "#0123456789.")}
	switch {
	case leadsToDate && second.isNumber() && third.in(months), first.isNumber() && second.key == ":" && third.isNumber() && len(third.raw) == 2:
		return i + 3
	case leadsToDate && second.in(months), first.key == "next" && second.in(" turn day morning week month year "):
		return i + 2
	case first.in(timeWords), suffix.in(" am pm ") && (suffix.key != first.key || ts.at(i-1).isNumber()):
		return i + 1
	}
	return i
}
