package web

import (
	"crypto/sha256"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// This file serves the scripts, which are the same for everyone and need no link. On a slow line each round trip
// counts, so a page names all the modules that it will import, and a browser may keep them for good.

// scriptFiles has their paths below the folder pages.
var scriptFiles = sync.OnceValue(func() []string {
	below := must(fs.Sub(pages, "pages"))
	files := append(must(fs.Glob(below, "scripts/*.js")), must(fs.Glob(below, "scripts/*/*.js"))...)
	return append(files, "warden.js")
})

func scriptText(file string) []byte { return must(pages.ReadFile("pages/" + file)) }

// scriptsAddress is where pages load them from. It changes if any of them does.
var scriptsAddress = sync.OnceValue(func() string {
	digest := sha256.New()
	for _, file := range scriptFiles() {
		digest.Write(scriptText(file))
	}
	return fmt.Sprintf("/scripts-%.6x/", digest.Sum(nil))
})

func serveScripts(mux *http.ServeMux) {
	for _, file := range scriptFiles() {
		serve := func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, pages, "pages/"+file) }
		mux.HandleFunc("GET /"+file, serve)
		mux.HandleFunc("GET "+scriptsAddress()+file, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
			serve(w, r)
		})
	}
}

var importOfModule = regexp.MustCompile(`(?m)^(?:import .*|\} )from "(.+)";$`)

// scriptTags gives the markup that runs a script, and that fetches at once all that it imports.
func scriptTags(file string) template.HTML {
	files := []string{file}
	for i := 0; i < len(files); i++ {
		for _, found := range importOfModule.FindAllSubmatch(scriptText(files[i]), -1) {
			if imported := path.Join(path.Dir(files[i]), string(found[1])); !slices.Contains(files, imported) {
				files = append(files, imported)
			}
		}
	}
	var tags strings.Builder
	fmt.Fprintf(&tags, `<script src="%s" type="module"></script>`, scriptsAddress()+file)
	for _, imported := range files[1:] {
		fmt.Fprintf(&tags, `<link rel="modulepreload" href="%s">`, scriptsAddress()+imported)
	}
	return template.HTML(tags.String()) //nolint:gosec // these are the names of Warden's own files
}
