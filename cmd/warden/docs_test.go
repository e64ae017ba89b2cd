package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	// fenced matches a block of code, with its language, its title and its body.
	fenced    = regexp.MustCompile("(?ms)^```(\\w*)(?: title=\"([^\"]+)\")?\n(.*?)^```$")
	hyperlink = regexp.MustCompile(`\]\(([^):#]+)[^):]*\)`)
)

// TestDocs follows each page in a folder of its own. A block with a title is saved
// as that file. In a console block, a line after $ is run, and the lines below it
// must be whole lines of its output, with "..." for any that are left out between them.
func TestDocs(t *testing.T) {
	run := quickRunner(t)
	for _, page := range append(must(filepath.Glob("../../docs/*.md")), "../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			text := string(must(os.ReadFile(page)))
			checkHyperlinks(t, filepath.Dir(page), text)
			followPage(t, run, text)
		})
	}
}

func checkHyperlinks(t *testing.T, folder, text string) {
	t.Helper()
	for _, link := range hyperlink.FindAllStringSubmatch(fenced.ReplaceAllString(text, ""), -1) {
		if _, err := os.Stat(filepath.Join(folder, link[1])); err != nil {
			t.Errorf("a link leads nowhere: %s", link[1])
		}
	}
}

func followPage(t *testing.T, run runner, text string) {
	t.Helper()
	dir := t.TempDir()
	for _, block := range fenced.FindAllStringSubmatch(text, -1) {
		language, title, body := block[1], block[2], block[3]
		switch {
		case title != "":
			putFile(t, dir, title, body)
		case language == "console":
			for _, exchange := range strings.Split("\n"+body, "\n$ ")[1:] {
				followExchange(t, run, dir, exchange)
			}
		case language == "hcl" || language == "lua":
			t.Errorf("this example has no title, so nothing runs it:\n%s", body)
		}
	}
}

// followExchange runs the first line of an exchange, and looks for the others in its output.
func followExchange(t *testing.T, run runner, dir, exchange string) {
	t.Helper()
	line, shown, _ := strings.Cut(exchange, "\n")
	line, fails := strings.CutSuffix(line, "   # exits 1")
	wantStatus := 0
	if fails {
		wantStatus = 1
	}
	var output strings.Builder
	if status := run(dir, &output, &output, wordsOf(line)...); status != wantStatus {
		t.Fatalf("%s: exit status %d\n%s", line, status, &output)
	}
	if !excerptPattern(shown).MatchString(evenLines(output.String())) {
		t.Fatalf("%s\ndoes not print:\n%s\nbut:\n%s", line, shown, &output)
	}
}

// excerptPattern matches output that has the lines shown, whole and together but for the gaps marked "...".
func excerptPattern(shown string) *regexp.Regexp {
	pattern := "(?m)^"
	for line := range strings.Lines(evenLines(shown)) {
		if line == "...\n" {
			pattern += `(?:.*\n)+`
		} else {
			pattern += regexp.QuoteMeta(line)
		}
	}
	return regexp.MustCompile(pattern)
}

// evenLines gives a text's lines that are not blank, each flattened.
func evenLines(text string) string {
	var lines strings.Builder
	for line := range strings.Lines(text) {
		if flat := flattened(line); flat != "" {
			lines.WriteString(flat + "\n")
		}
	}
	return lines.String()
}

// flattened evens out the spaces of a text, and the slashes of its paths.
func flattened(text string) string { return strings.Join(strings.Fields(filepath.ToSlash(text)), " ") }

func TestEveryExampleInTheHelpWorks(t *testing.T) {
	run := quickRunner(t)
	playing := t.TempDir()
	run.succeed(t, playing, "warden", "run", "--ruleset", "frederick", "--seed", "help")
	run.succeed(t, playing, "warden", "backup", "our-war.db")
	putFile(t, playing, "west.txt", "w1 scout")
	putFile(t, playing, "sketch.csv", "woods,plain\nhills,town: Hameln\n")
	fighting := copyOf(t, playing)
	run.succeed(t, fighting, "warden", "edit", "units.e1.at=rossau", "--why", "a battle")
	run.succeed(t, fighting, "warden", "run", "--force")
	edited := copyOf(t, playing)
	folderFor := func(name string) string {
		switch name {
		case "edit": // whose examples follow on from each other
			return edited
		case "new":
			return t.TempDir()
		case "answer", "battle":
			return copyOf(t, fighting)
		}
		return copyOf(t, playing)
	}
	for _, c := range commands() {
		help := run.succeed(t, playing, "warden", c.name, "--help")
		if len(c.examples) == 0 || !strings.Contains(help, "--json") {
			t.Errorf("the help of %s lacks examples or --json", c.name)
		}
		for _, example := range c.examples {
			if c.name == "serve" || c.name == "design" {
				startServing(t, folderFor(c.name), wordsOf(example)...)
				continue
			}
			output := run.succeed(t, folderFor(c.name), wordsOf(example+" --json")...)
			if !json.Valid([]byte(output)) {
				t.Errorf("%s --json printed:\n%s", example, output)
			}
		}
	}
}
