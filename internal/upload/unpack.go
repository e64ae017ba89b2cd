// Package upload takes in the files of a scenario or of house rules that have come from a browser, and keeps them.
//
// Each upload has a folder of its own, which is named after its contents. So none overwrites another, and a scenario,
// which reads only its own folder, can name no file that did not come with it.
package upload

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"warden/internal/fault"
	"warden/internal/naming"
)

// Limits on one upload.
const (
	MostFiles       = 200
	LargestUnpacked = 64 << 20 // bytes
	longestPath     = 150      // bytes
)

// File is one that has been uploaded.
type File struct {
	Name string // with forward slashes
	Data []byte
}

// unpack gives the files that matter among some, under safe names and in order of name. If they came in a zip,
// it also gives the name of their folder.
func unpack(sent []File) (files []File, folder string) {
	isZip := func(f File) bool { return strings.EqualFold(path.Ext(f.Name), ".zip") }
	switch {
	case len(sent) == 1 && isZip(sent[0]):
		files, folder = withoutWrapping(unzip(sent[0]), strings.TrimSuffix(sent[0].Name, path.Ext(sent[0].Name)))
		checkName(folder)
	case slices.ContainsFunc(sent, isZip):
		fault.Raise("Upload a zip by itself, or else the files that are in it.")
	default:
		files = slices.DeleteFunc(slices.Clone(sent), func(f File) bool { return isLitter(f.Name) })
	}
	checkCount(len(files))
	taken := map[string]bool{}
	for i, file := range files {
		name := usualName(file.Name, len(files) == 1)
		checkName(name)
		if taken[strings.ToLower(name)] {
			fault.Raise("Two of these files are called %s. Leave one out, or rename it.", name)
		}
		taken[strings.ToLower(name)] = true
		files[i].Name = name
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	return files, folder
}

func checkCount(files int) {
	if files > MostFiles {
		fault.Raise("That is more than %d files. Upload only those of one scenario or house rule.", MostFiles)
	}
}

func unzip(archive File) (files []File) {
	check := func(err error) {
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // checkName says more of such a path
			fault.Raise("%s cannot be unpacked (%s). Zip its files again, with no password.", archive.Name, err)
		}
	}
	reader, err := zip.NewReader(bytes.NewReader(archive.Data), int64(len(archive.Data)))
	check(err)
	room := int64(LargestUnpacked)
	for _, packed := range reader.File {
		name := strings.TrimPrefix(strings.ReplaceAll(packed.Name, `\`, "/"), "./")
		if name == "" || strings.HasSuffix(name, "/") || isLitter(name) {
			continue
		}
		checkName(name)
		checkCount(len(files) + 1)
		if !packed.Mode().IsRegular() {
			fault.Raise("%s is a link, or no ordinary file. Put a copy of the file in its place.", name)
		}
		opened, err := packed.Open()
		check(err)
		data, err := io.ReadAll(io.LimitReader(opened, room+1))
		check(errors.Join(err, opened.Close()))
		room -= int64(len(data))
		if room < 0 {
			fault.Raise("%s unpacks to more than %d MB. Zip only the files that are played with.",
				archive.Name, LargestUnpacked>>20)
		}
		files = append(files, File{Name: name, Data: data})
	}
	return files
}

// withoutWrapping takes off the folders that hold all of some files, and names the innermost, if there are any.
func withoutWrapping(files []File, outermost string) (_ []File, folder string) {
	folder = outermost
	for len(files) > 0 {
		first, _, _ := strings.Cut(files[0].Name, "/")
		if slices.ContainsFunc(files, func(f File) bool { return !strings.HasPrefix(f.Name, first+"/") }) {
			break
		}
		for i := range files {
			files[i].Name = strings.TrimPrefix(files[i].Name, first+"/")
		}
		folder = first
	}
	return files, folder
}

// isLitter reports whether a path is, or is within, one of those that systems and editors add.
func isLitter(name string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(name), "/"), func(part string) bool {
		isHidden := strings.HasPrefix(part, ".") && part != ".." || strings.HasPrefix(part, "~$")
		return isHidden || slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, part)
	})
}

// usualName undoes what systems do to a name: a Mac parts accents from their letters, and Notepad adds .txt.
func usualName(name string, isAlone bool) string {
	name = norm.NFC.String(name)
	for _, extension := range []string{".hcl", ".lua"} {
		for _, ending := range []string{extension, extension + ".txt"} {
			if at := len(name) - len(ending); at > 0 && strings.EqualFold(name[at:], ending) {
				return name[:at] + extension
			}
		}
	}
	if before, isText := strings.CutSuffix(name, ".txt"); isText && isAlone {
		return before + ".hcl"
	}
	return name
}

// checkName raises a fault unless a path stays within its folder, and means the same file on every system.
func checkName(name string) {
	isUnsafe := func(part string) bool {
		return strings.HasPrefix(part, ".") || naming.IsDevice(part) || strings.TrimRight(part, ". ") != part
	}
	hasOddMark := strings.ContainsAny(name, `\:*?"<>|`) || strings.ContainsFunc(name, unicode.IsControl)
	isPlain := fs.ValidPath(name) && len(name) <= longestPath && !hasOddMark
	if !isPlain || slices.ContainsFunc(strings.Split(name, "/"), isUnsafe) {
		fault.Raise("%.150q cannot be the name of a file here. Give it a short name of plain letters and digits.", name)
	}
}
