package campaign

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"warden/engine"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/setup"
)

// Club is the campaigns that one server holds, and knows whose each secret is. Any number of goroutines may use it.
type Club struct {
	// Dir is the folder that the campaigns are in, or directly below.
	Dir string
	// IsOneCampaign tells whether only a campaign in Dir itself is served. Then the club has no link of its own.
	IsOneCampaign bool

	firstSecret string     // the referee's, until there is a campaign to keep it
	starting    sync.Mutex // held while a folder is chosen and filled

	latest   atomic.Pointer[survey]
	surveyor sync.Mutex // held while one is made

	recordLock sync.Mutex
	record     clubRecord // as it was last read or changed
	unsaved    bool       // whether its file could not be written, so that this is the only copy
}

// NewClub returns the club in a folder or, if isOneCampaign, a club of just the campaign there.
// It reads nothing yet.
func NewClub(dir string, isOneCampaign bool) *Club {
	club := &Club{Dir: dir, IsOneCampaign: isOneCampaign, firstSecret: rand.Text()}
	club.latest.Store(&survey{})
	return club
}

// Member is one of a club's campaigns.
type Member struct {
	Dir string
	// Secrets is those of its links, by reader. It is nil unless it is served.
	Secrets map[string]string
	// Problem says why its links cannot be read, or is nil.
	Problem error
	// CopyOf is the folder of another that has the same links, and which they open. Unless it is empty, this one
	// is not served.
	CopyOf string
}

// Members lists the campaigns in order of folder, and gives out links in any that has none.
func (club *Club) Members() []Member { return club.resurvey().members }

// Member finds the campaign in a folder. It is the only way from a folder that a form names to one on disk.
func (club *Club) Member(dir string) (Member, error) {
	for _, member := range club.Members() {
		if member.Dir == dir {
			return member, nil
		}
	}
	return Member{}, fault.New("The club has no campaign in %q.", english.Shorten(dir, 100))
}

// FirstSecret is that of the link which starts a campaign, and is then its referee's.
// It is empty once the club has had a campaign.
func (club *Club) FirstSecret() string {
	if club.resurvey().hasHadCampaign {
		return ""
	}
	return club.firstSecret
}

// folders lists those that hold a campaign, or the backups of one that has lost its store.
func (club *Club) folders() (dirs []string) {
	dirs = []string{club.Dir}
	if !club.IsOneCampaign {
		entries, _ := os.ReadDir(club.Dir) // a folder that cannot be read has none to serve
		for _, entry := range entries {
			dirs = append(dirs, filepath.Join(club.Dir, entry.Name()))
		}
	}
	return slices.DeleteFunc(dirs, func(dir string) bool { return !Exists(dir) && automaticCopies(dir) == nil })
}

// newFolder chooses where a campaign of some name goes. Nothing is there yet.
func (club *Club) newFolder(name string) string {
	if club.IsOneCampaign {
		return club.Dir
	}
	return club.FreeFolder(name, "campaign")
}

// FreeFolder gives a path in the club's folder at which nothing is, called after a name.
// A word is added to one that will not do by itself.
func (club *Club) FreeFolder(name, word string) string {
	const longestName = 40
	name = strings.ReplaceAll(naming.IDFor(english.Shorten(name, longestName)), "_", "-")
	isReserved := slices.Contains([]string{"uploads", backupsFolder, reportsFolder, trayFolder, tableGamesFolder}, name)
	if name == "" || isReserved || naming.IsDevice(name) {
		name = strings.TrimPrefix(name+"-"+word, "-")
	}
	dir := filepath.Join(club.Dir, name)
	for n := 2; isPresent(dir); n++ {
		dir = filepath.Join(club.Dir, fmt.Sprintf("%s-%d", name, n))
	}
	return dir
}

// Started is a campaign that has been added to a club.
type Started struct {
	Dir            string
	RefereesSecret string
	Warnings       []string
	// IsTableGame tells whether it is the record of a battle, which has no commanders' links.
	IsTableGame bool
}

// ErrStartedAlready refuses to start a campaign by the link of one.
var ErrStartedAlready = fault.New("The campaign has been started already.")

// Start starts a campaign, and stores it in a new folder, which is called after a name or else after its ruleset.
// If mustBeFirst, that is refused where the club has a campaign.
func (club *Club) Start(request StartRequest, name string, mustBeFirst bool) (started Started, err error) {
	defer fault.Catch(&err)
	club.starting.Lock()
	defer club.starting.Unlock()
	firstSecret := club.FirstSecret()
	if mustBeFirst && firstSecret == "" {
		return Started{}, ErrStartedAlready
	}
	if strings.TrimSpace(name) == "" {
		name = fault.Must(setup.FindRuleset(request.Ruleset)).Name + "-campaign"
	}
	request.Dir = club.newFolder(name)
	c := fault.Must(Start(request))
	defer c.Close()
	secrets := c.giveLinks(firstSecret)
	fault.Check(c.Commit())
	club.resurvey()
	return Started{
		Dir:            c.Dir,
		RefereesSecret: secrets[engine.Referee],
		Warnings:       c.Warnings,
		IsTableGame:    c.isTableGame(),
	}, nil
}

// OpenBackup makes a new campaign of the bytes of a backup, which messages call by some name. It has links of its own,
// since the campaign that it was made from may still be played.
func (club *Club) OpenBackup(name string, data []byte) (started Started, err error) {
	defer fault.Catch(&err)
	club.starting.Lock()
	defer club.starting.Unlock()
	draft := fault.Must(newDraft(club.Dir))
	defer os.Remove(draft)
	fault.Check(os.WriteFile(draft, data, 0o600))
	checkBackup(draft, name)
	dir := club.newFolder(strings.TrimSuffix(name, filepath.Ext(name)))
	replaced := restoreWith(draft, dir, func(r *rebuild) { r.newLinks = true })
	secrets := fault.Must(Secrets(dir, club.FirstSecret()))
	return Started{Dir: dir, RefereesSecret: secrets[engine.Referee], Warnings: replaced.Warnings}, nil
}

// Separate gives a campaign that is a copy of another links of its own, so that both can be served.
func (club *Club) Separate(dir string) (err error) {
	defer fault.Catch(&err)
	club.starting.Lock()
	defer club.starting.Unlock()
	if fault.Must(club.Member(dir)).CopyOf == "" {
		return nil
	}
	for _, tableGame := range tableGameDirs(dir) {
		_ = fault.Try(func() { renewLinks(tableGame) }) // one that still has the other's links is not served
	}
	renewLinks(dir)
	return nil
}

// renewLinks gives every reader of a campaign a new link, and forgets every old one.
func renewLinks(dir string) {
	c := fault.Must(Open(dir, ToChange))
	defer c.Close()
	c.links = c.allLinks()
	for i := range c.links { // they stay in the list, by whose length a repair tells it from the one in a backup
		c.links[i].Secret = rand.Text()
		c.links[i].Revoked = true
	}
	c.giveLinks("")
	fault.Check(c.Commit())
}
