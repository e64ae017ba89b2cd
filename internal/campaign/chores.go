package campaign

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"warden/internal/fault"
)

// chore is a file to write or to remove. Doing one twice does no harm.
type chore struct {
	path string // below the campaign's folder, with forward slashes
	body []byte // writeSign and what to write; copySign alone; or nil, to remove the file
	mark string // of a removal: what markOf must still give for the file, which is otherwise kept
}

// What the body of a chore begins with.
const (
	writeSign = "+" // it tells an empty file from NULL
	copySign  = "=" // the file is the report that has the chore's path
)

// Path gives the place on disk of a file that is named, with forward slashes, from the campaign's folder.
func (c *Campaign) Path(below string) string { return filepath.Join(c.Dir, filepath.FromSlash(below)) }

func (c *Campaign) writeLater(path string, body []byte) {
	c.chores = append(c.chores, chore{path: path, body: append([]byte(writeSign), body...)})
}

func (c *Campaign) copyLater(report string) {
	c.chores = append(c.chores, chore{path: report, body: []byte(copySign)})
}

func (c *Campaign) removeLater(path, mark string) {
	c.chores = append(c.chores, chore{path: path, mark: mark})
}

func (c *Campaign) willRemove(path string) bool {
	return slices.ContainsFunc(c.chores, func(todo chore) bool { return todo.body == nil && todo.path == path })
}

// markOf tells one saving of a file from another, even with the same text.
func markOf(info fs.FileInfo, data []byte) string {
	return fmt.Sprintf("%d %x", info.ModTime().UnixNano(), digest(data))
}

// doChores does all that the store lists, under its lock, and strikes them off.
func (c *Campaign) doChores() error {
	err := fault.Try(func() {
		c.store.exec("BEGIN IMMEDIATE")
		for _, todo := range c.store.chores() {
			c.doChore(todo)
		}
		c.store.exec("DELETE FROM chores; COMMIT")
	})
	if err != nil {
		_ = fault.Try(func() { c.store.exec("ROLLBACK") }) // SQLite may have done so already
	}
	return err
}

func (s *store) chores() (all []chore) {
	var todo chore
	add := func() { all = append(all, todo) }
	s.each("SELECT path, body, unless FROM chores ORDER BY id", add, &todo.path, &todo.body, &todo.mark)
	return all
}

func (c *Campaign) doChore(todo chore) {
	if string(todo.body) == copySign {
		todo.body = []byte(writeSign + c.unpack(Report{Path: todo.path}))
	}
	if !filepath.IsLocal(filepath.FromSlash(todo.path)) {
		c.store.damaged("it names a file outside its folder")
	}
	var err error
	if len(todo.body) == 0 {
		err = removeIfMarked(c.Path(todo.path), todo.mark)
	} else {
		err = c.writeWhole(todo.path, todo.body[len(writeSign):])
	}
	if err != nil {
		fault.Raise("%s cannot be written or moved: %s. Put that right, and the next command will finish the job.",
			c.Path(todo.path), fault.Cause(err))
	}
}

// writeWhole writes a file below the campaign's folder, so that nobody can see a part of it.
func (c *Campaign) writeWhole(below string, data []byte) error {
	path := c.Path(below)
	if _, err := os.Lstat(path); err == nil && filepath.Dir(below) == trayFolder {
		return nil // example orders never take the place of a player's
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	// The draft is kept out of the readers' folders, whose every file may be sent.
	draft := c.Path(".writing")
	if err := os.WriteFile(draft, data, 0o666); err != nil {
		_ = os.Remove(draft)
		return err
	}
	return os.Rename(draft, path)
}

func removeIfMarked(path, mark string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	data, err := os.ReadFile(path)
	if err != nil || markOf(info, data) != mark {
		return err
	}
	return os.Remove(path)
}
