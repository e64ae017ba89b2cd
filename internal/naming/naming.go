// Package naming says what may be an id, and which spellings of a name count as the same.
package naming

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"warden/internal/english"
	"warden/internal/fault"
)

const longestID = 64 // in bytes

// RulesetsOwn begins the names of helpers that have been added to a ruleset since house rules were written for it.
// No house rule has ever been let declare such a name, so none can clash with one.
const RulesetsOwn = "warden_own_"

// CheckID returns a fault for an id that is reserved, or that could not be typed on a command line or name a folder.
func CheckID(id string) error {
	barred := func(r rune) bool { return r != '_' && isSeparator(r) }
	if id == "" || len(id) > longestID || strings.ContainsFunc(id, barred) {
		return fault.New(`%q cannot be an id. Use letters, digits and _ only, and give the full name as name = "...".`,
			english.Shorten(id, 70))
	}
	if lower := strings.ToLower(id); lower == "referee" || lower == "none" {
		return fault.New("The id %q is reserved. Choose another.", id)
	}
	return nil
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }

var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[1-9¹²³])(\.|$)`)

// IsDevice reports whether Windows keeps a name for a device, so that no file or folder can have it.
func IsDevice(name string) bool { return device.MatchString(name) }

var spellings = strings.NewReplacer(
	"ß", "ss", "æ", "a", "œ", "o", "ø", "o", "ł", "l", // letters that have no accent to take off
	"ae", "a", "oe", "o", "ue", "u", // umlauts that are written out
)

// Fold removes the differences of spelling that do not matter in a name: letter
// case, accents, apostrophes, and ue for ü. The result is for comparing, and not for showing.
func Fold(name string) string { return spellings.Replace(Unaccented(name)) }

// Unaccented gives a name in lower case, without accents and apostrophes.
func Unaccented(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || strings.ContainsRune("'’‘`´", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
}

// IDFor makes an id of a name or a heading: "Bad Düben" gives bad_duben. The result may be empty, too long
// or reserved, which [CheckID] tells.
func IDFor(name string) string {
	return strings.Join(strings.FieldsFunc(Unaccented(name), isSeparator), "_")
}

// IsWordPart reports whether a character can be part of a word in an order.
func IsWordPart(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) || r == '_'
}
