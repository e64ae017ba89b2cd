package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"warden/engine/view"
	"warden/internal/design"
)

const smallMap = `# Ours.
scenario { turns = 4 }
side "blue" {}
side "red" {}
grid "hex" {
  legend = { "." = {} }
  rows   = ["......", "......", "......", "......"] # all plain
}
`

func openSmallMap(t *testing.T, houses ...string) (*desk, *editorSite) {
	d := newDesk(t)
	s := serveEditor(t, design.Choice{Ruleset: "napoleonic", Houses: houses}, map[string]string{"war.hcl": smallMap})
	d.open(s.link)
	d.ready()
	return d, s
}

func (s *editorSite) hasWoodsIn(places ...string) {
	s.t.Helper()
	same(s.t, "woods", those(truthOf(s.t, "napoleonic", s.dir), view.Place, "terrain", "woods"), places...)
}

func TestWorkOutlastsAStoppedServerAReloadAndALostReply(t *testing.T) {
	t.Parallel()
	d, s := openSmallMap(t)
	d.click("#paint-terrain-woods")
	d.dragThrough("0101")
	d.saved()

	s.line.isCut.Store(true)
	d.dragThrough("0202")
	d.dragThrough("0303")
	d.sees("This browser keeps your last 2 changes")
	d.look("editor-cut-off")
	d.open("about:blank")
	before := s.link
	s.restart(design.Choice{})
	s.line.isCut.Store(false)
	d.open(before)
	d.ready()
	d.saved()
	s.hasWoodsIn("0101", "0202", "0303")

	s.line.losesReplies.Store(true)
	d.click("#undo")
	d.sees("Not saved yet")
	s.line.losesReplies.Store(false)
	d.saved()
	s.hasWoodsIn("0101", "0202")

	d.click(".glass")
	for range 3 {
		d.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(kb.ModifierCtrl)))
	}
	d.await(`document.querySelector("#undo").disabled`)
	if s.file("war.hcl") != smallMap {
		t.Errorf("undoing it all has left:\n%s", s.file("war.hcl"))
	}
	d.click("#redo")
	d.await(`editor.plan.get("place", "0101").terrain`)
	s.hasWoodsIn("0101")
}

func TestAFileThatChangesOrBreaksOnDiskLosesNothing(t *testing.T) {
	t.Parallel()
	d, s := openSmallMap(t)
	d.checked("warning")
	d.click("#paint-terrain-woods")
	s.write("war.hcl", smallMap+`place "0604" { name = "By hand" }`+"\n")
	d.dragThrough("0202")
	d.sees("war.hcl changed on disk")
	d.look("editor-conflict")
	s.hasWoodsIn()
	d.click("#resume")
	d.saved()
	d.await(`editor.plan.nameOf("place", "0604") === "By hand"`)
	s.hasWoodsIn("0202")

	d.checked("warning")
	sound := s.file("war.hcl")
	s.write("war.hcl", sound+"side {{\n")
	d.dragThrough("0303")
	d.click("#resume")
	d.sees("cannot be read")
	d.sees("war.hcl:")
	d.look("editor-broken")
	s.write("war.hcl", strings.Replace(sound, "turns = 4", "turns = 5", 1))
	d.click("#resume")
	d.saved()
	s.hasWoodsIn("0202", "0303")
	if text := s.file("war.hcl"); !strings.Contains(text, "turns = 5") || !strings.Contains(text, "# all plain") {
		t.Errorf("something has been lost:\n%s", text)
	}
}
