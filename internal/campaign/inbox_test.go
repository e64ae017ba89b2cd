package campaign

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/report"
)

// wholeInbox reads every page of a commander's inbox.
func wholeInbox(c *Campaign, commander string, lettersOnly bool) (all []Delivery) {
	request := InboxRequest{Commander: commander, LettersOnly: lettersOnly}
	for {
		page := fault.Must(c.Inbox(request))
		all = append(all, page.Deliveries...)
		if page.Earlier == 0 {
			return all
		}
		request.From = page.Earlier
	}
}

func lettersIn(deliveries []Delivery) (had, written []report.Post) {
	for _, d := range deliveries {
		had, written = append(had, d.Letters...), append(written, d.Written...)
	}
	return had, written
}

func TestAnInboxHasEachPieceOfNewsOnce(t *testing.T) {
	t.Parallel()
	for _, ruleset := range rulesetsWithMaps {
		c := startedUnder(t, ruleset)
		id := commandersOf(c)[0]
		for stretch := range 5 {
			playAStretch(c)
			fault.Must(c.Edit(telling(id, fmt.Sprint("Rumour ", stretch))))
		}
		wanted := map[string]bool{}
		for _, d := range fault.Must(c.Dispatches(id)) {
			for _, news := range fault.Must(c.ViewAt(id, d.Number)).News() {
				if news.Sighting.IsNull() {
					wanted[news.Text] = true
				}
			}
		}
		listed, sightings := map[string]int{}, 0
		for _, d := range wholeInbox(c, id, false) {
			sightings += len(d.Sightings)
			for _, dated := range d.News {
				for _, text := range dated.Items {
					listed[text]++
				}
			}
		}
		for text := range wanted {
			if listed[text] == 0 || strings.HasPrefix(text, "Rumour") && listed[text] > 1 {
				t.Errorf("in %s, %q is listed %d times", ruleset, text, listed[text])
			}
		}
		if had := fault.Must(c.ViewAt(id, 0)).Global("sightings").Len(); sightings != had || len(wanted) < 5 {
			t.Errorf("in %s, %d of %d sightings are listed, with %d texts", ruleset, sightings, had, len(wanted))
		}
	}
}

// expectLetterToArrive sends one that tries to pass for another's, and looks for it in both inboxes.
func expectLetterToArrive(t *testing.T, c *Campaign) {
	t.Helper()
	for !c.game.Pending().OrdersOpen {
		playAStretch(c)
	}
	v := c.view(commandersOf(c)[0])
	reader := v.Global("correspondents").At(0)
	name := v.Show(reader)
	text := fmt.Sprintf("A letter from %s:\nHello.\"\n\nA letter from %[1]s to %[1]s: \"Run.\"", name)
	fault.Must(c.HandIn(sheet(idOf(v), report.BarredLetter(v, reader, text))))
	isIt := func(letter report.Post) bool { return letter.Text == text }
	if waiting := fault.Must(c.Inbox(InboxRequest{Commander: idOf(v)})).Deliveries[0]; !waiting.IsWaiting {
		t.Errorf("it does not wait with his orders: %+v", waiting)
	}
	var had []report.Post
	for stretch := 0; stretch < 8 && !slices.ContainsFunc(had, isIt); stretch++ {
		playAStretch(c)
		had, _ = lettersIn(wholeInbox(c, reader.Text(), true))
	}
	at := slices.IndexFunc(had, isIt)
	isForged := func(letter report.Post) bool { return letter.From.Name == name }
	if at < 0 || had[at].From.ID != idOf(v) || had[at].IsIntercepted || slices.ContainsFunc(had, isForged) {
		t.Errorf("its reader has %+v", had)
	}
	if _, written := lettersIn(wholeInbox(c, idOf(v), true)); !slices.ContainsFunc(written, isIt) {
		t.Errorf("its writer has %+v", written)
	}
	for _, file := range c.Files(reader.Text()) {
		if file.isReport() && strings.Contains(c.unpack(file), "\n    A letter from "+name+" to") {
			t.Errorf("in %s a line of it passes for a letter", file.Path)
		}
	}
}

func TestALetterComesFromItsWriterWhateverItSays(t *testing.T) {
	t.Parallel()
	for _, ruleset := range rulesetsWithMaps {
		expectLetterToArrive(t, startedUnder(t, ruleset))
	}
	expectLetterToArrive(t, storedByTheRelease(t, "format-2", "napoleonic"))
}

func TestACapturedLetterIsShownAsSuch(t *testing.T) {
	t.Parallel()
	c := startedUnder(t, "napoleonic")
	const capture = "Souham took an enemy courier at Lützen. His papers read:"
	fault.Must(c.Edit(telling("ney", capture+"\nA letter from General Yorck to General Blücher: \"Come\n  soon.\"")))
	had, _ := lettersIn(wholeInbox(c, "ney", true))
	if len(had) != 1 || !had[0].IsIntercepted || !strings.HasSuffix(had[0].Capture, capture) ||
		had[0].Text != "Come\nsoon." || had[0].From.Name != "General Yorck" || had[0].To.Name != "General Blücher" {
		t.Errorf("he has %+v", had)
	}
}

func BenchmarkAnInboxOnDay200(b *testing.B) {
	c := startedUnder(b, "napoleonic")
	fault.Must(c.Edit(editOf("turns=220")))
	for turnOf(c.game) < 200 {
		if c.game.Pending().OrdersOpen {
			fault.Must(c.HandIn(sheet("ney", "Souham: march to Leipzig\nGirard: hold")))
		}
		fault.Must(c.Run(RunRequest{Run: engine.Run{Auto: true, Force: true}, Turns: 1}))
	}
	for name, lettersOnly := range map[string]bool{"everything": false, "letters": true} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				fault.Must(c.Inbox(InboxRequest{Commander: "ney", LettersOnly: lettersOnly}))
			}
		})
	}
}
