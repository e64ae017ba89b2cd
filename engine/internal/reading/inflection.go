package reading

import (
	"strings"

	"warden/internal/naming"
)

// This file works out the plain form of a word, so that a vocabulary or a ruleset need list no other.

// inflection is the form that a word is in.
type inflection uint8

const (
	plainForm   inflection = iota // as the vocabulary or the ruleset has it
	formWithS                     // "marches", "divisions"
	pastForm                      // "marched", "sent"
	formWithIng                   // "marching"
)

// stem is a word of which another may be a form.
type stem struct {
	word string     // folded
	form inflection // that of the other word
}

// endings lists the regular ways of making a form: what is added to a word, and what that takes the place of.
var endings = []struct {
	added, replaced string
	form            inflection
}{
	{"s", "", formWithS}, {"es", "", formWithS}, {"ies", "y", formWithS},
	{"ed", "e", pastForm}, {"ed", "", pastForm}, {"ied", "y", pastForm},
	{"ing", "e", formWithIng}, {"ing", "", formWithIng},
}

// irregularForms has the plain form of each verb's form that the endings do not give.
var irregularForms = pairsListed("irregular")

// stemsOf lists the words of which a token may be a form. Most will be no words at all, and so will match nothing.
func stemsOf(t token) []stem {
	const shortest = 2 // letters that must be left, so that "ring" is not a form of "r"
	written := strings.ToLower(t.raw)
	var stems []stem
	if word, isIrregular := irregularForms[written]; isIrregular {
		stems = append(stems, stem{word, irregularForm(written)})
	}
	for _, e := range endings {
		rest, hasEnding := strings.CutSuffix(written, e.added)
		isTooShort := len(rest) < shortest || e.form == formWithS && len(rest) == shortest // "its", "was"
		if !hasEnding || isTooShort {
			continue
		}
		stems = append(stems, stem{naming.Fold(rest + e.replaced), e.form})
		last := len(rest) - 1
		mayDouble := e.replaced == "" && e.form != formWithS
		if mayDouble && rest[last] == rest[last-1] { // "digging"
			stems = append(stems, stem{naming.Fold(rest[:last]), e.form})
		}
	}
	return stems
}

// irregularForm tells which form one of the irregularForms is.
func irregularForm(written string) inflection {
	switch {
	case strings.HasSuffix(written, "s"):
		return formWithS
	case strings.HasSuffix(written, "ing"):
		return formWithIng
	}
	return pastForm
}
