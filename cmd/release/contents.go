package main

import (
	"errors"
	"io/fs"
	"slices"
)

// The starters are for a double click. Each serves the campaign in its own folder, and leaves its window open
// after an error so that it can be read. Windows needs pushd, since its cd refuses a folder on a network share.
const (
	windowsStarter = "@echo off\r\npushd \"%~dp0\"\r\n.\\warden.exe serve --open || pause\r\n"
	macStarter     = "#!/bin/sh\ncd \"$(dirname \"$0\")\" && exec ./warden serve --open\n"
)

// contents lists what goes in a target's archive.
func (t target) contents(project fs.FS, program []byte) ([]file, error) {
	pages, manualErr := manual(project)
	notices, noticesErr := t.notices()
	if err := errors.Join(manualErr, noticesErr); err != nil {
		return nil, err
	}
	return slices.Concat(t.executables(program), pages, []file{{name: "NOTICES.txt", body: notices}}), nil
}

// executables returns the program, and its starter if the system has one.
func (t target) executables(program []byte) []file {
	switch t.system {
	case "windows":
		return []file{
			{name: "warden.exe", body: program, executable: true},
			{name: "Start Warden.cmd", body: []byte(windowsStarter), executable: true},
		}
	case "darwin":
		return []file{
			{name: "warden", body: program, executable: true},
			{name: "Start Warden.command", body: []byte(macStarter), executable: true},
		}
	}
	return []file{{name: "warden", body: program, executable: true}}
}
