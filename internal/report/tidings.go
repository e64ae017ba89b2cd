package report

import (
	"slices"

	"warden/engine/view"
	"warden/internal/viewing"
)

// Tidings is what one report has told a commander that the one before had not.
type Tidings struct {
	When      string // the date of the report
	Result    string // empty unless the campaign has ended since the one before
	Letters   []Post
	News      []Dated
	Sightings []Sighting
	Fates     []Fate
}

// IsEmpty reports whether there is nothing to tell.
func (t *Tidings) IsEmpty() bool {
	return t.Result == "" && len(t.Letters)+len(t.News)+len(t.Sightings)+len(t.Fates) == 0
}

// NewTidings compares a commander's view at one report with that at the one before, which is nil for his first.
// It raises a fault if it cannot.
func NewTidings(v, before *view.View) *Tidings {
	t := &Tidings{When: When(v)}
	var others []view.News
	for _, item := range newsSince(v, before) {
		if letter, isLetter := postIn(v, item); isLetter {
			t.Letters = append(t.Letters, letter)
		} else {
			others = append(others, item)
		}
	}
	t.News, t.Sightings = textsByDate(v, others), sightingsInWords(v, others)

	var earlier view.Pending
	if before != nil {
		earlier = before.Pending()
	}
	pending := v.Pending()
	hasEnded := pending.Over && !earlier.Over
	if hasEnded {
		t.Result = Result(v, pending.Winner)
	}
	if hasEnded || pending.OrdersOpen && pending.OrdersTurn != earlier.OrdersTurn {
		t.Fates = fates(v)
	}
	return t
}

// newsSince lists the news of a view's last report, less what it repeats of an earlier view's, which may be nil.
func newsSince(v, before *view.View) []view.News {
	type identity struct {
		dated          view.Moment
		text, at, side string
	}
	identify := func(n view.News) identity {
		return identity{n.Dated, n.Text, n.Sighting.Get("at").Text(), n.Sighting.Get("side").Text()}
	}
	told := map[identity]bool{}
	if before != nil {
		for _, item := range before.News() {
			told[identify(item)] = true
		}
	}
	return slices.DeleteFunc(v.News(), func(n view.News) bool { return n.Report != v.Reports() || told[identify(n)] })
}

// Correspondent is someone to whom a commander can write.
type Correspondent struct {
	Choice
	// Standing says whose he is, as "your side" or "Prussia, ally".
	Standing string
}

// Correspondents lists those to whom a commander can write. It is empty if the rules have no letters.
func Correspondents(v *view.View) (all []Correspondent) {
	if v.Setup().Letter == "" {
		return nil
	}
	for _, commander := range v.Global("correspondents").Items() {
		side := viewing.Get(v, commander, "side")
		standing := viewing.RelationTo(v, side).Words()
		if !side.Equal(ownSide(v)) && v.Show(side) != v.Show(commander) {
			standing = v.Show(side) + ", " + standing
		}
		all = append(all, Correspondent{Choice{ID: commander.Text(), Name: v.Show(commander)}, standing})
	}
	return all
}
