package campaign

import (
	"os"
	"path/filepath"
	"strings"

	"warden/internal/fault"
	"warden/internal/setup"
	"warden/internal/store"
)

// Format is the version of the store's layout.
const Format = store.Format

const storeName = setup.CampaignStore

// openStore opens the store of the campaign in a folder. The caller closes it.
func openStore(dir string) *store.Store {
	s := store.Open(filepath.Join(dir, storeName))
	s.Cure = cureFor(dir)
	return s
}

// peek reads something from the store in a folder, without loading its campaign.
func peek(dir string, read func(s *store.Store)) error {
	return store.Peek(filepath.Join(dir, storeName), cureFor(dir), read)
}

// cureFor says what to do about any damage to the campaign in a folder.
func cureFor(dir string) string {
	if strings.Contains(dir, " ") {
		dir = `"` + dir + `"`
	}
	return CureByCommand + dir
}

// CureByCommand begins the last sentence of a message about damage, which ends with the campaign's folder.
const CureByCommand = "To mend it, or go on from its last sound step: warden repair -C "

// content returns one that this command has made, or else the store's, as [store.Store.Content] does.
func (c *Campaign) content(key store.Key) (store.Content, error) {
	if content, isNew := c.unstored.Content(key); isNew {
		return content, nil
	}
	return c.store.Content(key)
}

// read is [Campaign.content], unpacked.
func (c *Campaign) read(key store.Key) ([]byte, error) {
	content, err := c.content(key)
	if err != nil {
		return nil, err
	}
	return content.Unpack()
}

// keep makes a content of some data, which is stored if a journal entry refers to it when the campaign is committed.
func (c *Campaign) keep(data []byte) store.Key {
	content := store.Pack(data)
	c.unstored.Add(content)
	return content.Key
}

// WriteFile writes a file that the referee has named, unless that is a campaign's store or a copy of one.
func WriteFile(path string, data []byte) error {
	if isStore(path) {
		return fault.New("%s is a campaign's record, which Warden never overwrites. Name another file.", path)
	}
	if err := os.WriteFile(path, data, 0o666); err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

func cannotWrite(path string, err error) error {
	return fault.New("%s cannot be written: %s. Name a file in a folder where you may write.", path, fault.Cause(err))
}

// isStore reports whether a file is a store under any name, or has the name of one.
func isStore(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	return hasStoresName(path) || store.Peek(path, "", func(*store.Store) {}) == nil
}

func hasStoresName(path string) bool { return strings.EqualFold(filepath.Base(path), storeName) }
