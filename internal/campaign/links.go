package campaign

import (
	"crypto/rand"
	"path/filepath"

	"warden/internal/engine"
	"warden/internal/fault"
)

// Links reads the secret of each reader's link, without loading the campaign.
func Links(dir string) (secrets map[string]string, err error) {
	defer fault.Catch(&err)
	r := openRecord(filepath.Join(dir, recordName))
	defer r.close()
	r.checkFormat()
	return r.links(), nil
}

func (r *record) links() map[string]string {
	secrets := map[string]string{}
	var reader, secret string
	r.each("SELECT reader, secret FROM links WHERE NOT revoked", func() { secrets[reader] = secret }, &reader, &secret)
	return secrets
}

// GiveLinks gives a link to each reader who has none. The referee's is the secret given, if that is not empty.
// It needs the lock, and a commit.
func (c *Campaign) GiveLinks(referee string) (err error) {
	defer fault.Catch(&err)
	readers, secrets := []string{engine.Referee}, c.record.links()
	for _, v := range c.game.Views {
		readers = append(readers, v.Commander.ID)
	}
	for _, reader := range readers {
		secret := rand.Text()
		if reader == engine.Referee && referee != "" {
			secret = referee
		}
		if secrets[reader] == "" {
			c.record.exec("INSERT INTO links VALUES (?, ?, 0)", secret, reader)
		}
	}
	return nil
}

// Revoke ends a reader's link, and gives him another. It needs the lock, and a commit.
func (c *Campaign) Revoke(reader string) (err error) {
	defer fault.Catch(&err)
	c.record.exec("UPDATE links SET revoked = 1 WHERE reader = ?", reader)
	return c.GiveLinks("")
}
