package campaign

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"warden/engine"
	"warden/internal/store"
)

// This file finds whose a secret is. A survey indexes the links of all of a club's stores. A secret that is in the
// index is checked against its own store alone. Only one that is not sets off a new survey, which opens just those
// stores that have changed.

// survey is what was found in a club's folder at one time. It never changes.
type survey struct {
	members        []Member
	stores         map[string]surveyed  // by folder
	holders        map[store.Key]Holder // by a secret's digest, so that the time of a look-up tells nothing of one
	hasHadCampaign bool
}

// surveyed is what has been read from one store.
type surveyed struct {
	links []store.Link // as they last could be read
	err   error
	file  fs.FileInfo // as it was before the reading; nil if a later change might leave that the same
}

// family is the same for a store and all its copies, since no link is ever taken out. It is empty if it is not known.
func (s surveyed) family() store.Key {
	if len(s.links) == 0 {
		return ""
	}
	return store.KeyOf([]byte(s.links[0].Secret))
}

// coarsestClock is the longest time within which a disk may give two changes the same date.
const coarsestClock = 3 * time.Second

// surveyStore reads the links in a folder, unless its store is as it was, and gives them out if it has none.
func surveyStore(dir string, earlier surveyed, refereesSecret string) surveyed {
	file, err := os.Stat(filepath.Join(dir, storeName))
	if err != nil {
		return surveyed{links: earlier.links, err: checkExists(dir)}
	}
	was := earlier.file
	if was != nil && os.SameFile(was, file) && was.ModTime().Equal(file.ModTime()) && was.Size() == file.Size() {
		return earlier
	}
	now := surveyed{links: earlier.links}
	_, now.err = Secrets(dir, refereesSecret)
	if now.err == nil {
		now.err = peek(dir, func(s *store.Store) { now.links = s.Links() })
	}
	if now.err == nil && time.Since(file.ModTime()).Abs() > coarsestClock {
		now.file = file
	}
	return now
}

// resurvey makes a survey of the club as it is now.
func (club *Club) resurvey() *survey {
	club.surveyor.Lock()
	defer club.surveyor.Unlock()
	earlier := club.latest.Load()
	s := &survey{stores: map[string]surveyed{}, holders: map[store.Key]Holder{}}
	s.hasHadCampaign = earlier.hasHadCampaign
	dirs := club.folders()
	within := map[string]string{} // the campaign of each table game
	for _, dir := range dirs {
		firstSecret := club.firstSecret
		if s.hasHadCampaign {
			firstSecret = ""
		}
		s.stores[dir] = surveyStore(dir, earlier.stores[dir], firstSecret)
		s.hasHadCampaign = s.hasHadCampaign || Exists(dir)
		for _, tableGame := range tableGameDirs(dir) {
			s.stores[tableGame] = surveyStore(tableGame, earlier.stores[tableGame], "")
			within[tableGame] = dir
		}
	}
	originals := club.settleOriginals(s.stores, within, len(dirs))
	isOriginal := func(dir string) bool { return originals[s.stores[dir].family()] == dir }
	for dir, found := range s.stores {
		if !isOriginal(dir) {
			continue
		}
		for reader, secret := range secretsOf(found.links) {
			s.holders[store.KeyOf([]byte(secret))] = Holder{Dir: dir, Reader: reader}
		}
	}
	for _, dir := range dirs {
		member := Member{Dir: dir, Problem: s.stores[dir].err}
		if !isOriginal(dir) {
			member.CopyOf = originals[s.stores[dir].family()]
		} else if member.Problem == nil {
			member.Secrets = secretsOf(s.stores[dir].links)
		}
		s.members = append(s.members, member)
	}
	club.latest.Store(s)
	return s
}

// settleOriginals says, for each family of stores, which one its links open. That is the one that they have opened
// before, while it is there, even if it is damaged. Otherwise it is the one that has been played furthest.
// A table game goes with its campaign.
func (club *Club) settleOriginals(stores map[string]surveyed, within map[string]string, campaigns int) (
	originals map[store.Key]string,
) {
	families := map[store.Key][]string{}
	for _, dir := range slices.Sorted(maps.Keys(stores)) {
		if family := stores[dir].family(); family != "" {
			families[family] = append(families[family], dir)
		}
	}
	originals = map[store.Key]string{}
	club.changeRecord(func(record *clubRecord) {
		for family, dir := range record.Originals {
			found, isThere := stores[dir]
			if isThere && (found.family() == family || found.family() == "") {
				originals[family] = dir
			}
		}
		isTableGame := func(dir string) bool { return within[dir] != "" }
		for family, dirs := range families {
			if originals[family] == "" && !slices.ContainsFunc(dirs, isTableGame) {
				originals[family] = furthestPlayed(dirs)
			}
		}
		for family, dirs := range families {
			isInACopy := func(dir string) bool {
				original := originals[stores[within[dir]].family()]
				return isTableGame(dir) && original != "" && original != within[dir]
			}
			dirs = slices.DeleteFunc(dirs, isInACopy)
			if originals[family] == "" && len(dirs) > 0 {
				originals[family] = furthestPlayed(dirs)
			}
		}
		record.Originals = originals
		record.IsTakenUp = record.IsTakenUp || campaigns > 1
	})
	return originals
}

// furthestPlayed picks the folder with the longest journal and, of several, the shortest name: a copy's is longer.
func furthestPlayed(dirs []string) string {
	entries := func(dir string) (n int) {
		_ = peek(dir, func(s *store.Store) { n = len(s.Journal()) }) // a damaged one has none
		return n
	}
	return slices.MinFunc(dirs, func(a, b string) int { return cmp.Or(entries(b)-entries(a), len(a)-len(b)) })
}

// HolderOf finds whose a secret is. Its Reader is empty if it is nobody's. The error is for a link whose store has
// been damaged since it was last read, and comes with the holder that the link then had.
func (club *Club) HolderOf(secret string) (Holder, error) {
	key := store.KeyOf([]byte(secret))
	if holder, isKnown := club.latest.Load().holders[key]; isKnown {
		secrets, err := Secrets(holder.Dir, "")
		if err == nil && readerWith(secret, secrets) == holder.Reader {
			return holder, nil
		}
	}
	s := club.resurvey()
	if !s.hasHadCampaign && key == store.KeyOf([]byte(club.firstSecret)) {
		return Holder{Reader: engine.Referee}, nil
	}
	holder := s.holders[key]
	return holder, s.stores[holder.Dir].err
}

// HistorySecret gives the secret of the address at which anyone can read a campaign's history, once it has one.
// The referee's secret cannot be worked out from it.
func HistorySecret(refereesSecret string) string {
	return string(store.KeyOf([]byte("history " + refereesSecret)))[:32]
}

// HistoryOf gives the folder of the campaign that has a [HistorySecret], or "".
func (club *Club) HistoryOf(secret string) string {
	for _, member := range club.Members() {
		own := map[string]string{member.Dir: HistorySecret(member.Secrets[engine.Referee])}
		if member.Secrets != nil && readerWith(secret, own) != "" {
			return member.Dir
		}
	}
	return ""
}
