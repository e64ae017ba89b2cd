package ruletest

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/viewing"
)

// unitIDs lists, in order, those of the units that are in play or have been.
func (s *shapes) unitIDs() []string { return slices.Sorted(maps.Keys(s.trial.unitIDs)) }

// has reports whether a thing of a class has, or has had, an id.
func (s *shapes) has(class view.Kind, id string) bool {
	return !s.truth().Lookup(class, id).IsNull() || class == view.Unit && s.trial.unitIDs[id]
}

// isID reports whether any thing has, or has had, an id.
func (s *shapes) isID(id string) bool {
	classes := []view.Kind{view.Unit, view.Place, view.Link, view.Side, view.Commander}
	return slices.ContainsFunc(classes, func(class view.Kind) bool { return s.has(class, id) })
}

// checkID refuses an id that no thing of a class could have. That of a unit which has not been in play is refused if
// it looks like a slip, or if nothing could make it.
func (s *shapes) checkID(class view.Kind, id string) error {
	if s.has(class, id) || class == view.Unit && slices.Contains(s.trial.editedUnits, id) {
		return nil
	}
	if class != view.Unit {
		return fault.New("No %s has the id %q. %s", class, id, s.suggestID(class, id))
	}
	meant := s.slipFor(id, s.unitIDs())
	if named, err := s.truth().Find(view.Unit, id); meant == "" && err == nil && !s.declared.spellOut(id) {
		meant = named.Text()
	}
	switch {
	case meant != "":
		return fault.New("No unit has had the id %q. Did you mean %s?", id, meant)
	case !s.mightBeMade(id):
		return fault.New("No unit has had the id %q, and nothing here could make one that has. %s",
			id, suggest(id, s.unitIDs()))
	}
	return nil
}

// mightBeMade reports whether a unit with some id could come into play. It errs towards true.
func (s *shapes) mightBeMade(id string) bool {
	owner := strings.TrimSuffix(s.ownerPrefix(id), "_")
	isPart := s.has(view.Unit, owner) && (s.declared.splits && lettersOf(id[len(owner):]) == "" || s.trial.isTableGame)
	switch {
	case isPart:
		return true
	case !s.declared.scriptsAdd:
		return false
	}
	// A script begins an id with that of some thing, or with words that the rules spell out.
	for end := range len(id) {
		if start := id[:end+1]; s.isID(start) || s.declared.spellOut(start) {
			return true
		}
	}
	return false
}

func (s *shapes) suggestID(class view.Kind, id string) string {
	if from, to, _ := strings.Cut(id, "-"); s.has(class, to+"-"+from) {
		return "Did you mean " + to + "-" + from + "?"
	}
	if named, err := s.truth().Find(class, id); err == nil {
		return "Did you mean " + named.Text() + "?"
	}
	return suggest(id, viewing.IDs(s.truth().All(class)))
}

var cellID = regexp.MustCompile(`^[A-Z]*\d+$`)

// mapMightHave reports whether an id is that of a link or a cell which the map might have had. Whether
// it has is up to the scenario's blocks and the rules, as when those leave out the links between corners.
func (s *shapes) mapMightHave(class view.Kind, id string) bool {
	if class == view.Place {
		return cellID.MatchString(id) && !s.truth().Global("grid").IsNull()
	}
	from, to, _ := strings.Cut(id, "-")
	return class == view.Link && from < to && s.has(view.Place, from) && s.has(view.Place, to)
}

// slipFor returns the known name that an unknown one seems to misspell, or "".
//
// Rules make names in ways that leave them much alike, and those are not slips: one that the rules spell out; one
// that differs only in its numbers, as b1_7 does from b1_6 and b1; and one made from the id of a unit or a side, as
// b1_depot is, where only the part that has been added is compared.
func (s *shapes) slipFor(name string, known []string) string {
	prefix := s.ownerPrefix(name)
	byLetters := map[string]string{}
	for _, candidate := range known {
		if rest, hasPrefix := strings.CutPrefix(candidate, prefix); hasPrefix && byLetters[lettersOf(rest)] == "" {
			byLetters[lettersOf(rest)] = candidate
		}
	}
	letters := lettersOf(strings.TrimPrefix(name, prefix))
	if byLetters[letters] != "" {
		return ""
	}
	nearest := english.Nearest(letters, slices.Collect(maps.Keys(byLetters)))
	if nearest == "" || s.declared.spellOut(name) {
		return ""
	}
	return byLetters[nearest]
}

// ownerPrefix returns the longest start of a name that is the id of a thing and then "_", or "" if there is none.
func (s *shapes) ownerPrefix(name string) string {
	for i := len(name) - 1; i > 0; i-- {
		if name[i] == '_' && s.isID(name[:i]) {
			return name[:i+1]
		}
	}
	return ""
}

// lettersOf takes from a name its numbers, and any "_" that is then left at its end.
func lettersOf(name string) string {
	withoutNumbers := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return r
	}, name)
	return strings.TrimRight(withoutNumbers, "_")
}
