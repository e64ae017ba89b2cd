package web

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
)

// A module that was loaded from two addresses would run twice.
func TestEveryScriptIsLoadedFromOneAddress(t *testing.T) {
	t.Parallel()
	for _, file := range append(must(fs.Glob(pages, "pages/*.html")), must(fs.Glob(pages, "pages/parts/*"))...) {
		if strings.Contains(string(must(pages.ReadFile(file))), "<script src") {
			t.Errorf("%s should load its script with the function script", file)
		}
	}
	s := serve(t, "frederick", duelScenario())
	page := s.get(s.commanders["blue"])
	for _, address := range regexp.MustCompile(`/scripts-[^"]*`).FindAllString(page, -1) {
		s.get(s.url + address)
	}
	if !strings.Contains(page, `rel="modulepreload" href="`+scriptsAddress()+`scripts/lens.js"`) {
		t.Error("the page does not name a module that is imported at second hand")
	}
	s.get(s.url + "/warden.js")
}
