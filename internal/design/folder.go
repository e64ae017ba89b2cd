package design

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/setup"
)

// folder is the path of a scenario's. All that is read or written goes through an [os.Root], so that neither a name in
// a file nor a link on disk can lead out of it. Its methods raise faults.
type folder string

// open gives nil if the folder is not there. The caller closes it.
func (f folder) open() *os.Root {
	root, err := os.OpenRoot(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		fault.Check(intake.Unreadable(string(f), err))
	}
	return root
}

// readFile gives nil if there is no such file.
func (f folder) readFile(name string) []byte {
	root := f.open()
	if root == nil {
		return nil
	}
	defer func() { _ = root.Close() }()
	file, err := root.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		fault.Check(intake.Unreadable(name, err))
	}
	defer file.Close()
	return append([]byte{}, fault.Must(intake.ReadAll(name, file, intake.LargestFile))...)
}

// readScenario gives no files if none has been begun. With an error it gives those that it had come to.
func (f folder) readScenario() (found files, err error) {
	found = files{}
	defer fault.Catch(&err)
	root := f.open()
	if root == nil {
		return found, nil
	}
	defer func() { _ = root.Close() }()
	for _, name := range fault.Must(fault.Must(setup.OnDisk(string(f))).HCLPaths()) {
		found[name] = f.readFile(name)
	}
	for _, included := range setup.Inclusions(found.hcl()) {
		found[included.Path()] = fault.Must(included.Read(root.FS(), ".", ""))
	}
	return found, nil
}

// freeName gives a name like some other that nothing in the folder has.
func (f folder) freeName(name string) string {
	extension := path.Ext(name)
	free := name
	for n := 2; f.has(free); n++ {
		free = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension)
	}
	return free
}

func (f folder) has(name string) bool {
	_, err := os.Lstat(path.Join(string(f), name))
	return err == nil
}

// put gives a file some bytes, whole or not at all, and keeps its permissions if it is there. For nil it removes it.
func (f folder) put(name string, data []byte, mode fs.FileMode) {
	err := os.MkdirAll(string(f), 0o777)
	if err == nil {
		root := f.open()
		defer func() { _ = root.Close() }()
		if data == nil {
			err = root.RemoveAll(name)
		} else {
			err = replace(root, name, data, mode)
		}
	}
	if err != nil {
		fault.Raise("%s cannot be saved: %s. Close any other program that has it open, see that there is room on the "+
			"disk and that you may write there, and try again.", path.Join(string(f), name), fault.Cause(err))
	}
}

func replace(root *os.Root, name string, data []byte, mode fs.FileMode) error {
	const draftName = ownFolder + "/draft"
	if err := errors.Join(root.MkdirAll(ownFolder, 0o700), root.MkdirAll(path.Dir(name), 0o777)); err != nil {
		return err
	}
	_ = root.Remove(draftName) // one that is left over has another file's permissions
	draft, err := root.OpenFile(draftName, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if old, err := root.Stat(name); err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // which some file systems do not keep
	}
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return root.Rename(draftName, name)
}
