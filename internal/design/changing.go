package design

import (
	"bytes"
	"image"
	"maps"
	"path"
	"slices"
	"strings"

	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/naming"
	"warden/internal/upload"
)

// Conflict refuses a change that was made while looking at files that have changed since.
type Conflict struct{ Files []string }

func (c *Conflict) Error() string {
	return english.Series(c.Files, "and") + " changed on disk while you were working, in another program or tab."
}

// change carries out a request, unless it has been already. seen is the stamp of the files that it was made for.
func (e *Editor) change(id string, seen Stamp, work func(now reading) State) (state State, err error) {
	defer fault.Catch(&err)
	e.lock.Lock()
	defer e.lock.Unlock()
	now := e.look()
	if id != "" && slices.Contains(now.journal.Seen, id) {
		return now.state(), nil
	}
	if changed := seen.differences(now.stamp); len(changed) > 0 {
		return State{}, &Conflict{changed}
	}
	return work(now), nil
}

// Take takes a step, and saves it. With an error, which may be a [Conflict], nothing has changed.
func (e *Editor) Take(step Step, seen Stamp) (State, error) {
	return e.change(step.ID, seen, func(now reading) State { return e.take(now, step, nil) })
}

// take is for a step that may name some files which are not in the folder yet.
func (e *Editor) take(now reading, step Step, added files) State {
	fault.Check(now.broken)
	if len(now.doc.files) == 0 {
		fault.Raise("The scenario's files are no longer in %s. Put them back, or load the page again to begin afresh.",
			e.folder)
	}
	before := *now.doc
	before.files = maps.Clone(before.files)
	maps.Copy(before.files, added)
	r := &rewriter{rules: e.rules, decoder: &e.decoder, freeName: e.folder.freeName}
	after := r.take(&before, step)
	if c := e.folder.keepCopies(step.Label, now.doc.files, after.files); len(c.After) > 0 {
		e.folder.carryOut(c, now.journal, now.journal.with(c).having(step.ID))
	}
	e.latest = after
	isPlain := func(edit Edit) bool { return !edit.Remove && edit.Rename == nil }
	asSaid := len(r.renamed) == 0 && len(differences(after.plan, r.wanted)) == 0
	for _, edit := range step.Edits {
		asSaid = asSaid && isPlain(edit)
	}
	if asSaid {
		return e.look().briefState()
	}
	state := e.look().state()
	state.Renamed = r.renamed
	return state
}

// LayScan puts a copy of a picture in the folder, and lays it under the map in place of any other. id is as a step's.
func (e *Editor) LayScan(id string, file upload.File, seen Stamp) (State, error) {
	return e.change(id, seen, func(now reading) State {
		name := e.nameForScan(file)
		edit := Edit{Sort: picture, Set: Attributes{"file": name, "align": nil}}
		e.take(now, Step{ID: id, Label: "Lay a scan under the map", Edits: []Edit{edit}}, files{name: file.Data})
		return e.look().state()
	})
}

// nameForScan raises a fault for a file that is no picture, or is too large.
func (e *Editor) nameForScan(file upload.File) string {
	fault.Must(intake.PackPicture(file.Name, file.Data))
	_, format, _ := image.DecodeConfig(bytes.NewReader(file.Data)) // which has just been done
	extension := "." + strings.Replace(format, "jpeg", "jpg", 1)
	stem := naming.IDFor(english.Shorten(strings.TrimSuffix(path.Base(file.Name), path.Ext(file.Name)), 40))
	if stem == "" || naming.IsDevice(stem) {
		stem = "scan"
	}
	return e.folder.freeName(stem + extension)
}

// Undo takes back the last step that stands. id is as a step's.
func (e *Editor) Undo(id string, seen Stamp) (State, error) {
	return e.change(id, seen, func(now reading) State {
		if j := now.journal; j.Done > 0 {
			j.Done--
			e.folder.carryOut(j.Changes[j.Done].reversed(), now.journal, j.having(id))
		}
		return e.look().state()
	})
}

// Redo takes again the last step that has been undone. id is as a step's.
func (e *Editor) Redo(id string, seen Stamp) (State, error) {
	return e.change(id, seen, func(now reading) State {
		if j := now.journal; j.Done < len(j.Changes) {
			j.Done++
			e.folder.carryOut(j.Changes[j.Done-1], now.journal, j.having(id))
		}
		return e.look().state()
	})
}
