package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"time"
)

// file is one entry of an archive.
type file struct {
	name string
	body []byte
	runs bool
}

func (f file) mode() fs.FileMode { return map[bool]fs.FileMode{true: 0o755, false: 0o644}[f.runs] }

// dated is the date of every file, so that the same source gives the same checksums.
func dated() time.Time { return time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC) }

// pack returns the name and bytes of the kind of archive that the system opens by itself.
// The files are at its top: Windows and macOS make a folder for them.
func (t target) pack(stem string, files []file) (string, []byte, error) {
	name, write := stem+"-"+t.name+".zip", writeZip
	if t.system == "linux" {
		name, write = stem+"-"+t.name+".tar.gz", writeTar
	}
	var archive bytes.Buffer
	err := write(&archive, files)
	return name, archive.Bytes(), err
}

func writeZip(out io.Writer, files []file) error {
	archive := zip.NewWriter(out)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: dated()}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f.body)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeTar(out io.Writer, files []file) error {
	squeezed := gzip.NewWriter(out)
	archive := tar.NewWriter(squeezed)
	for _, f := range files {
		err := archive.WriteHeader(&tar.Header{Name: f.name, Mode: int64(f.mode()), Size: int64(len(f.body)), ModTime: dated()})
		if err == nil {
			_, err = archive.Write(f.body)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), squeezed.Close())
}
