package reading

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"warden/internal/naming"
)

// This file cuts a line into words and marks, and has the ways of looking along a run of them.

const (
	apostrophes = "'’‘`´"
	digits      = "0123456789"
)

// token is a word or a mark of punctuation. A number is a word.
type token struct {
	raw    string // as it was written
	word   string // folded, and without a possessive
	key    string // the word as names are matched: "2" for "second". withCells and withFullKinds may replace it
	isWord bool
	line   int
	spaced bool // whether a gap comes before it
	opens  bool // whether it is the first of its line
}

func (t token) in(list wordList) bool { return list.has(t.key) }

// isNumber reports whether the token is written in digits alone.
func (t token) isNumber() bool { return isDigits(t.raw) }

// isNumberOrOrdinal is true of "2nd" and "second" as well as of "2".
func (t token) isNumberOrOrdinal() bool { return isDigits(t.key) }

func (t token) isCapitalised() bool { return unicode.IsUpper(t.initial()) }

// initial returns the token's first character, as it was written.
func (t token) initial() rune {
	first, _ := utf8.DecodeRuneInString(t.raw)
	return first
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, digits) == "" }

// tokenize cuts one line of text into tokens, which carry the number that is given for it.
func tokenize(text string, line int) tokens {
	var ts tokens
	letters := []rune(text)
	end := -1 // of the last token
	for i := 0; i < len(letters); {
		if isGap(letters[i]) {
			i++
			continue
		}
		t := token{line: line, spaced: i != end, opens: len(ts) == 0, isWord: naming.IsWordPart(letters[i])}
		if t.isWord {
			end = wordEnd(letters, i)
			t.raw = string(letters[i:end])
			t.word = bareWord(t.raw)
			t.key = keyOf(t.word)
		} else {
			end = i + 1
			t.raw = string(letters[i])
			t.word, t.key = t.raw, t.raw
		}
		ts = append(ts, t)
		i = end
	}
	return ts
}

// isGap reports whether a character is a space, or is invisible like a byte order mark.
func isGap(letter rune) bool { return unicode.IsSpace(letter) || unicode.Is(unicode.Cf, letter) }

// wordEnd returns the end of the word at i. It may hold apostrophes, or be a number such as 1,000 or 1.5.
func wordEnd(letters []rune, i int) int {
	onlyDigits := true
	for ; i < len(letters); i++ {
		letter, rest := letters[i], letters[i+1:]
		switch {
		case naming.IsWordPart(letter):
			onlyDigits = onlyDigits && unicode.IsDigit(letter)
		case isInnerApostrophe(letter, rest), onlyDigits && isNumberMark(letter, rest):
			onlyDigits = false
		default:
			return i
		}
	}
	return i
}

// isInnerApostrophe tells the apostrophe of "d'Estrées" from a closing quotation mark, by the rest of the line.
func isInnerApostrophe(mark rune, rest []rune) bool {
	return strings.ContainsRune(apostrophes, mark) && len(rest) > 0 && unicode.IsLetter(rest[0])
}

// isNumberMark reports whether a mark after digits is part of the number. The marks in "1.5" and "1,000" are, but
// not the comma in a list such as "0401,0402".
func isNumberMark(mark rune, rest []rune) bool {
	count := 0
	for count < len(rest) && unicode.IsDigit(rest[count]) {
		count++
	}
	endsWord := count == len(rest) || !naming.IsWordPart(rest[count])
	isDecimal := mark == '.' && count > 0
	isThousands := mark == ',' && count == 3 && endsWord
	return isDecimal || isThousands
}

// foldWord gives the key of a word. Case, accents and a possessive are dropped, and "2nd" and "second" become "2".
func foldWord(word string) string { return keyOf(bareWord(word)) }

// bareWord folds a word, and drops a possessive from it.
func bareWord(word string) string {
	if isPossessive(word) {
		word = word[:strings.LastIndexAny(word, apostrophes)]
	}
	return naming.Fold(word)
}

// isPossessive reports whether a word ends as "Oberg's" does.
func isPossessive(word string) bool {
	rest := strings.TrimSuffix(strings.TrimSuffix(word, "s"), "S")
	return rest != word && strings.TrimRight(rest, apostrophes) != rest
}

// keyOf gives the number of an ordinal, and any other word as it is.
func keyOf(word string) string {
	if suffix := strings.TrimLeft(word, digits); suffix != word && ordinalSuffixes.has(suffix) {
		return strings.TrimSuffix(word, suffix)
	}
	if index := slices.Index(ordinals, word); index >= 0 {
		return strconv.Itoa(index + 1)
	}
	return word
}

// tokens is a run of a text, which may go over several lines.
type tokens []token

// at returns the token at i, or an empty token if i is outside the run.
func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

// written gives the tokens as the player wrote them, with one space for each gap.
func (ts tokens) written() string {
	var text strings.Builder
	for i, t := range ts {
		if t.spaced && i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(t.raw)
	}
	return text.String()
}

// nextWord returns the index of the first word from i on, or the end of the run.
func (ts tokens) nextWord(i int) int {
	for i < len(ts) && !ts[i].isWord {
		i++
	}
	return i
}

// skip returns the index of the first token from i on that is not in the list, or the end of the run.
func (ts tokens) skip(i int, list wordList) int {
	for ts.at(i).in(list) {
		i++
	}
	return i
}

// find returns the index of the first token from i on that is in the list, or the end of the run.
func (ts tokens) find(i int, list wordList) int {
	for i < len(ts) && !ts[i].in(list) {
		i++
	}
	return i
}

// holds reports whether any of the tokens is in the list.
func (ts tokens) holds(list wordList) bool { return ts.find(0, list) < len(ts) }

// index returns the index of the first token that has this key, or -1.
func (ts tokens) index(key string) int {
	return slices.IndexFunc(ts, func(t token) bool { return t.key == key })
}

// firstLine returns the tokens up to the first line break. The run must not be empty.
func (ts tokens) firstLine() tokens {
	end := 1
	for end < len(ts) && !ts[end].opens {
		end++
	}
	return ts[:end]
}

// isComment reports whether a line begins with #.
func (ts tokens) isComment() bool { return ts.at(0).key == "#" }
