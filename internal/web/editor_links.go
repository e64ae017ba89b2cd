package web

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"sync"

	"warden/internal/campaign"
	"warden/internal/design"
	"warden/internal/english"
	"warden/internal/setup"
)

// This file gives out the links of editors. Each opens one scenario's folder, and is had from `warden design` or from
// the page that starts a campaign. There its secret is made from the club's, so it ends when that is revoked.

// editors has those of a club's folder that have been opened. The zero value has none.
type editors struct {
	lock     sync.Mutex
	byFolder map[string]*design.Editor // by its name
	ownKey   string                    // stands in for the club's secret, where the server has just one campaign
}

// EditorLink is that of [Config.Editor].
func (s *Server) EditorLink() string { return s.URL + editorPrefix + s.Editor.Secret() + "/" }

// editorSecret is for a folder of some name in the club's.
func (s *Server) editorSecret(name string) string {
	s.editors.lock.Lock()
	defer s.editors.lock.Unlock()
	s.editors.ownKey = cmp.Or(s.editors.ownKey, rand.Text())
	digest := hmac.New(sha256.New, []byte(cmp.Or(s.club.Secret(), s.editors.ownKey)))
	digest.Write([]byte("editor " + name))
	return hex.EncodeToString(digest.Sum(nil)[:16])
}

// editorWith gives the editor that a secret opens.
func (s *Server) editorWith(secret string) (*design.Editor, error) {
	is := func(other string) bool { return subtle.ConstantTimeCompare([]byte(secret), []byte(other)) == 1 }
	if s.Editor != nil {
		if is(s.Editor.Secret()) {
			return s.Editor, nil
		}
		return nil, notFound
	}
	entries, _ := os.ReadDir(s.club.Dir) // a folder that cannot be read has none
	for _, entry := range entries {
		if entry.IsDir() && is(s.editorSecret(entry.Name())) {
			return s.editorOf(entry.Name(), design.Choice{})
		}
	}
	return nil, notFound
}

// editorOf gives the editor of a folder in the club's. It is opened anew if a ruleset is chosen.
func (s *Server) editorOf(name string, choice design.Choice) (*design.Editor, error) {
	s.editors.lock.Lock()
	defer s.editors.lock.Unlock()
	if s.editors.byFolder[name] == nil || choice.Ruleset != "" {
		opened, err := design.Open(filepath.Join(s.club.Dir, name), choice, campaign.Nearby("")[setup.IsRuleset])
		if err != nil {
			return nil, &refusal{http.StatusUnprocessableEntity, err.Error()}
		}
		if s.editors.byFolder == nil {
			s.editors.byFolder = map[string]*design.Editor{}
		}
		s.editors.byFolder[name] = opened
	}
	return s.editors.byFolder[name], nil
}

// drawnScenarios gives a link to each scenario in the club's folder.
func (v *visit) drawnScenarios() (links []link) {
	for _, name := range design.Folders(v.club.Dir) {
		links = append(links, link{Name: name, URL: editorPrefix + v.editorSecret(name) + "/"})
	}
	return links
}

// beginDrawing makes a folder for a new scenario under the rules that have been chosen, and goes to its editor.
func (v *visit) beginDrawing(chosen setup.Request) error {
	title := english.Shorten(english.Tidy(v.posted("title")), 80)
	name := filepath.Base(v.club.FreeFolder(cmp.Or(title, "scenario"), "scenario"))
	editor, err := v.editorOf(name, design.Choice{Ruleset: chosen.Ruleset, Houses: chosen.Houses})
	if err == nil {
		err = editor.Reserve()
	}
	if err != nil {
		return err
	}
	v.done = &deed{}
	query := url.Values{"name": {title}, "scenario": {chosen.Scenario}}
	http.Redirect(v.w, v.r, editorPrefix+v.editorSecret(name)+"/?"+query.Encode(), http.StatusSeeOther)
	return nil
}
