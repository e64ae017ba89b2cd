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
	files := fstest.MapFS{}
	entries := tar.NewReader(must(gzip.NewReader(bytes.NewReader(archive))))
	for header, err := entries.Next(); err == nil; header, err = entries.Next() {
		files[header.Name] = &fstest.MapFile{Data: must(io.ReadAll(entries)), Mode: header.FileInfo().Mode()}
	}
	return files
}

// The real programs take minutes to compile, so .ci/run builds them, and runs the one for Linux.
func TestArchives(t *testing.T) {
	for _, want := range []struct{ system, name, program, starter string }{
		{system: "linux-amd64", name: "warden-1-linux-amd64.tar.gz", program: "warden", starter: "warden"},
		{system: "macos-apple", name: "warden-1-macos-apple.zip", program: "warden", starter: "Start Warden.command"},
		{system: "windows", name: "warden-1-windows.zip", program: "warden.exe", starter: "Start Warden.cmd"},
	} {
		system := must(chooseTargets([]string{want.system}))[0]
		files := must(system.contents(os.DirFS("../.."), []byte("program")))
		name, archive, err := system.pack("warden-1", files)
		_, again, _ := system.pack("warden-1", files)
		if err != nil || name != want.name || !bytes.Equal(archive, again) {
			t.Fatalf("%s is misnamed, or not the same twice: %v", name, err)
		}
		unpacked := unpack(name, archive)
		program := must(fs.ReadFile(unpacked, want.program))
		starter := must(fs.Stat(unpacked, want.starter))
		if string(program) != "program" || starter.Mode()&0o111 != 0o111 {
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
	pages := map[string]string{}
	for _, f := range must(manual(os.DirFS("../.."))) {
		pages[f.name] = string(f.body)
	}
	linkPattern := regexp.MustCompile(`(?:href|src)="([^":#]*)(?:#([^"]*))?"`)
	links := 0
	for name, page := range pages {
		for _, link := range linkPattern.FindAllStringSubmatch(page, -1) {
			links++
			address, anchor := link[1], link[2]
			to := page
			if address != "" {
				to = pages[path.Join(path.Dir(name), address)]
			}
			if to == "" || anchor != "" && !strings.Contains(to, `id="`+anchor+`"`) {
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

func TestTheWindowsStarterCanEnterANetworkShare(t *testing.T) {
	if !strings.Contains(windowsStarter, `pushd "%~dp0"`) || strings.Contains(windowsStarter, "cd ") {
		t.Errorf("the starter is %q", windowsStarter)
	}
}
