package campaign

import (
	"path/filepath"
	"slices"

	"warden/engine"
	"warden/internal/fault"
)

// OwnerOf gives the folder of the campaign whose table game is in a folder, or "" if that holds no such game.
func OwnerOf(dir string) string {
	parent := filepath.Join(dir, "..")
	owner := filepath.Join(parent, "..")
	whole, err := filepath.Abs(parent)
	if dir == "" || err != nil || filepath.Base(whole) != tableGamesFolder || !Exists(owner) {
		return ""
	}
	return owner
}

// TableGameDir finds, by its name, the folder of a table game of the campaign in a folder. It is "" if there is none.
func TableGameDir(dir, name string) string {
	for _, found := range tableGameDirs(dir) {
		if filepath.Base(found) == name {
			return found
		}
	}
	return ""
}

// TableGame is one of a campaign's table games, and how it stands with the campaign.
type TableGame struct {
	Name  string // of its folder
	Title string
	// Secret is that of its own link, which the players at the table share.
	Secret string
	// Result says who has won. It is empty until the game is over.
	Result string
	// IsAwaited tells whether its question has yet to be answered, and IsAnswered whether it has been.
	// Neither is true if the question has been taken back, or its forces have changed.
	IsAwaited, IsAnswered bool
}

// TableGames lists the campaign's table games, the latest first. One that cannot be read is only a warning.
func (c *Campaign) TableGames() (all []TableGame) {
	for _, dir := range slices.Backward(tableGameDirs(c.Dir)) {
		described, err := c.TableGame(filepath.Base(dir))
		if err != nil {
			c.warnOnce("%s", err)
			continue
		}
		all = append(all, described)
	}
	return all
}

// TableGame describes the table game whose folder has a name. It gives it a link, if it has none.
func (c *Campaign) TableGame(name string) (described TableGame, err error) {
	defer fault.Catch(&err)
	tableGame := c.openTableGame(name)
	defer tableGame.Close()
	progress, stamp := tableGame.Progress(), tableGame.inForce().ScenarioName
	described = TableGame{
		Name:       name,
		Title:      progress.Truth.Setup().Scenario,
		Secret:     fault.Must(Secrets(tableGame.Dir, ""))[engine.Referee],
		Result:     progress.Result,
		IsAnswered: len(answersTo(stamp, c.standing())) > 0,
	}
	_, isAsked := awaits(c.game.Pending(), stamp)
	described.IsAwaited = isAsked && !described.IsAnswered
	return described, nil
}

// openTableGame opens one to read, by the name of its folder. The caller closes it.
func (c *Campaign) openTableGame(name string) *Campaign {
	dir := TableGameDir(c.Dir, name)
	if dir == "" {
		fault.Raise("This campaign has no such table record.")
	}
	return fault.Must(c.rulesCache.Open(dir, ToRead))
}

// CloseNamedTableGame is [Campaign.CloseTableGame] for the one whose folder has a name.
// It replaces an answer that no run has used yet.
func (c *Campaign) CloseNamedTableGame(name string) (answered *Answered, err error) {
	defer fault.Catch(&err)
	tableGame := c.openTableGame(name)
	defer tableGame.Close()
	q, isAsked := awaits(c.game.Pending(), tableGame.inForce().ScenarioName)
	switch {
	case !isAsked:
		fault.Raise("The campaign no longer waits for the result of that record, so nothing has been stored.")
	case !tableGame.game.Pending().Over:
		fault.Raise("That record has not come to its end, so it has no result to store.")
	}
	return c.CloseTableGame(q.ID, nil)
}
