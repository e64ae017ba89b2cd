package design

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"warden/engine/source"
	"warden/internal/decoding"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/setup"
)

// files is the bytes of a scenario's HCL, and of the sheets and the picture that it names, by their paths.
type files map[string][]byte

func digestOf(data []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(data)) }

// Stamp tells one state of a scenario's files from another: it has a digest of each, by its path.
type Stamp map[string]string

func (f files) stamp() Stamp {
	stamp := Stamp{}
	for name, data := range f {
		stamp[name] = digestOf(data)
	}
	return stamp
}

// differences lists the files that are not the same under two stamps.
func (s Stamp) differences(other Stamp) []string {
	all := slices.AppendSeq(slices.Collect(maps.Keys(s)), maps.Keys(other))
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(name string) bool { return s[name] == other[name] })
}

// hcl decodes the files of HCL, in the order in which a folder is read. It raises a fault for one that is no text.
func (f files) hcl() (all []*source.File) {
	byFolder := func(a, b string) int { return slices.Compare(strings.Split(a, "/"), strings.Split(b, "/")) }
	for _, name := range slices.SortedFunc(maps.Keys(f), byFolder) {
		if strings.EqualFold(path.Ext(name), ".hcl") {
			all = append(all, &source.File{Name: name, Text: fault.Must(intake.Text(name, f[name]))})
		}
	}
	return all
}

// setText puts a changed text in place of a file's, with the line ends that it had. Unless it can keep its
// encoding, it is saved as UTF-8, with a byte-order mark if it had one or was in another encoding.
func (f files) setText(name, text string) {
	old := f[name]
	if written := decoding.AsWritten(old, ""); 2*strings.Count(written, "\r\n") > strings.Count(written, "\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if same, isSame := decoding.EncodedLike(old, text); isSame {
		f[name] = same
		return
	}
	if bytes.HasPrefix(old, []byte(decoding.ByteOrderMark)) || !utf8.Valid(old) {
		text = decoding.ByteOrderMark + text
	}
	f[name] = []byte(text)
}

// decoder puts files in the form that the engine takes. It remembers its last sheets and picture, since a large one
// takes seconds. The zero value is ready, and any number of goroutines may use it.
type decoder struct {
	lock   sync.Mutex
	latest map[string]decoded // by reference
}

type decoded struct {
	data []byte
	file *source.File
}

// sources raises a fault if a file cannot be read, or is not there.
func (d *decoder) sources(f files) []*source.File {
	d.lock.Lock()
	defer d.lock.Unlock()
	all := f.hcl()
	used := map[string]decoded{}
	for _, included := range setup.Inclusions(all) {
		data, isThere := f[included.Path()]
		if !isThere {
			fault.Raise("%s is not in the scenario's folder.", included.Path())
		}
		known := d.latest[included.Reference()]
		if known.file == nil || !bytes.Equal(known.data, data) {
			known = decoded{data, fault.Must(included.Decode("", data))}
		}
		used[included.Reference()] = known
		all = append(all, known.file)
	}
	d.latest = used
	return all
}
