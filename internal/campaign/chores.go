package campaign

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"warden/internal/fault"
)

// chore is a file to write, or to remove if body is nil. Doing one twice does no harm.
type chore struct {
	path   string // below the campaign's folder, with forward slashes
	body   []byte
	unless string // the mark that a file must still have to be removed
}

func (c *Campaign) path(below string) string { return filepath.Join(c.Dir, filepath.FromSlash(below)) }

func (c *Campaign) writeLater(path string, body []byte) {
	c.chores = append(c.chores, chore{path: path, body: append([]byte("+"), body...)}) // the + tells an empty file from NULL
}

func (c *Campaign) copyLater(report string) {
	c.chores = append(c.chores, chore{path: report, body: []byte("=")})
}

// markOf tells one saving of a file from another, even with the same text.
func markOf(info fs.FileInfo, data []byte) string {
	return fmt.Sprintf("%d %x", info.ModTime().UnixNano(), digest(data))
}

// doChores does all that the record lists, under its lock, and strikes them off.
func (c *Campaign) doChores() error {
	r := c.record
	err := fault.Try(func() {
		r.exec("BEGIN IMMEDIATE")
		var read chore
		var jobs []chore
		r.each("SELECT path, body, unless FROM chores ORDER BY id", func() { jobs = append(jobs, read) }, &read.path, &read.body, &read.unless)
		for _, job := range jobs {
			if string(job.body) == "=" {
				job.body = []byte("+" + c.unpack(Report{Path: job.path}))
			}
			if !filepath.IsLocal(filepath.FromSlash(job.path)) {
				r.damaged("it names a file outside its folder")
			}
			if err := c.do(job); err != nil {
				fault.Raise("%s cannot be written or moved: %s. Put that right, and the next command will finish the job.", c.path(job.path), fault.Cause(err))
			}
		}
		r.exec("DELETE FROM chores; COMMIT")
	})
	if err != nil {
		_ = fault.Try(func() { r.exec("ROLLBACK") }) // SQLite may have done so already
	}
	return err
}

func (c *Campaign) do(job chore) error {
	path := c.path(job.path)
	if len(job.body) == 0 {
		return removeIfMarked(path, job.unless)
	}
	if _, err := os.Lstat(path); err == nil && filepath.Dir(job.path) == trayFolder {
		return nil // example orders never take the place of a player's
	}
	// The draft is kept out of the readers' folders, whose every file may be sent.
	draft := c.path(".writing")
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = os.WriteFile(draft, job.body[1:], 0o666)
	}
	if err == nil {
		return os.Rename(draft, path)
	}
	_ = os.Remove(draft)
	return err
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
