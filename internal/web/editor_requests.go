package web

import (
	"encoding/json"
	"errors"
	"net/http"

	"warden/internal/design"
	"warden/internal/fault"
	"warden/internal/upload"
)

// This file answers the editor's script. Its forms hold JSON, and so do the answers, but for a refusal.

func (v *visit) sendJSON(data any, err error) {
	if conflict, isConflict := errors.AsType[*design.Conflict](err); isConflict {
		panic(&refusal{http.StatusConflict, conflict.Error()})
	}
	if err != nil { // which may quote a file, and so is not reworded
		panic(&refusal{http.StatusUnprocessableEntity, err.Error()})
	}
	v.w.Header().Set("Content-Type", "application/json")
	fault.Check(json.NewEncoder(v.w).Encode(data))
}

func postedJSON[T any](v *visit, name string) (data T) {
	if json.Unmarshal([]byte(v.posted(name)), &data) != nil {
		const message = "That could not be read, and nothing has been stored. Load the page again."
		panic(&refusal{http.StatusBadRequest, message})
	}
	return data
}

func (v *visit) sendState() { v.sendJSON(v.editor.State()) }

func (v *visit) sendFindings() { v.sendJSON(v.editor.Check()) }

func (v *visit) sendScan() { v.sendJSON(v.editor.Scan()) }

func (v *visit) sendLooks() { v.sendJSON(v.editor.Looks(postedJSON[[]design.Thing](v, "things"))) }

func (v *visit) seenStamp() design.Stamp { return postedJSON[design.Stamp](v, "seen") }

func (v *visit) takeStep() {
	v.sendJSON(v.editor.Take(postedJSON[design.Step](v, "step"), v.seenStamp()))
}

func (v *visit) undoStep() { v.sendJSON(v.editor.Undo(v.posted("id"), v.seenStamp())) }

func (v *visit) redoStep() { v.sendJSON(v.editor.Redo(v.posted("id"), v.seenStamp())) }

func (v *visit) layScan() { v.sendJSON(v.editor.LayScan(v.posted("id"), v.sentFile(), v.seenStamp())) }

func (v *visit) openArmyList() { v.sendJSON(v.editor.OpenArmyList(v.sentFile(), v.posted("tab"))) }

func (v *visit) readArmyList() {
	v.sendJSON(v.editor.ReadArmyList(postedJSON[design.ArmyList](v, "list")))
}

func (v *visit) sentFile() upload.File {
	files := v.sentFiles("file")
	if len(files) != 1 {
		fault.Raise("Choose one file.")
	}
	return files[0]
}
