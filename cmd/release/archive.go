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
	name       string // its path in the archive, with forward slashes
	body       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// fileDate is the date of every file, so that the same source gives the same checksums.
var fileDate = time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)

// pack returns the name and bytes of the kind of archive that the system opens by itself.
// The files are at its top: Windows and macOS make a folder for them.
func (t target) pack(stem string, files []file) (string, []byte, error) {
	name := stem + "-" + t.name
	var archive bytes.Buffer
	if t.system == "linux" {
		err := writeTar(&archive, files)
		return name + ".tar.gz", archive.Bytes(), err
	}
	err := writeZip(&archive, files)
	return name + ".zip", archive.Bytes(), err
}

func writeZip(out io.Writer, files []file) error {
	archive := zip.NewWriter(out)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: fileDate}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.body); err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeTar(out io.Writer, files []file) error {
	compressed := gzip.NewWriter(out)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		header := &tar.Header{Name: f.name, Mode: int64(f.mode()), Size: int64(len(f.body)), ModTime: fileDate}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.body); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}
