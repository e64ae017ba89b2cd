package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func unpack(name string, archive []byte) fs.FS {
	if strings.HasSuffix(name, ".zip") {
		return must(zip.NewReader(bytes.NewReader(archive), int64(len(archive))))
	}
	files, entries := fstest.MapFS{}, tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive))))
	for header, err := entries.Next(); err == nil; header, err = entries.Next() {
		files[header.Name] = &fstest.MapFile{Data: must(io.ReadAll(entries)), Mode: header.FileInfo().Mode()}
	}
	return files
}

// The real programs take minutes to compile, so .ci/run builds them, and runs the one for Linux.
func TestArchives(t *testing.T) {
	for _, want := range []struct{ system, name, program, starter string }{
		{"linux-amd64", "warden-1-linux-amd64.tar.gz", "warden", "warden"},
		{"macos-apple", "warden-1-macos-apple.zip", "warden", "Start Warden.command"},
		{"windows", "warden-1-windows.zip", "warden.exe", "Start Warden.cmd"},
	} {
		system := must(chosen([]string{want.system}))[0]
		files := must(system.contents(os.DirFS("../.."), []byte("program")))
		name, archive, err := system.pack("warden-1", files)
		if _, again, _ := system.pack("warden-1", files); err != nil || name != want.name || !bytes.Equal(archive, again) {
			t.Fatalf("%s is misnamed, or not the same twice: %v", name, err)
		}
		unpacked := unpack(name, archive)
		if string(must(fs.ReadFile(unpacked, want.program))) != "program" || must(fs.Stat(unpacked, want.starter)).Mode()&0o111 != 0o111 {
			t.Errorf("%s cannot be started", name)
		}
		for _, words := range []string{"modernc.org/sqlite", "Mozilla Public License"} {
			if !bytes.Contains(must(fs.ReadFile(unpacked, "NOTICES.txt")), []byte(words)) {
				t.Errorf("the notices of %s lack %s", name, words)
			}
		}
	}
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	pages, links := map[string]string{}, 0
	for _, f := range must(manual(os.DirFS("../.."))) {
		pages[f.name] = string(f.body)
	}
	for name, page := range pages {
		for _, link := range regexp.MustCompile(`(?:href|src)="([^":#]*)(?:#([^"]*))?"`).FindAllStringSubmatch(page, -1) {
			to := pages[path.Join(path.Dir(name), link[1])]
			if links++; link[1] == "" {
				to = page
			}
			if to == "" || link[2] != "" && !strings.Contains(to, `id="`+link[2]+`"`) {
				t.Errorf("%s has %s", name, link[0])
			}
		}
	}
	if links < 20 || !strings.Contains(pages["docs/guide.html"], "<code>from-anna.txt</code>") {
		t.Errorf("the manual has %d links, or does not name the files of its examples", links)
	}
}

func TestRefusals(t *testing.T) {
	for want, err := range map[string]error{
		"file's name":  release(t.TempDir(), "1 -X", nil),
		"macos-apple":  release(t.TempDir(), "1", []string{"amiga"}),
		"holds go.mod": release(t.TempDir(), "1", nil),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
