package main

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	fenced    = regexp.MustCompile("(?ms)^```(\\w*)(?: title=\"([^\"]+)\")?\n(.*?)^```$")
	shellWord = regexp.MustCompile(`(?:[^\s"]|"[^"]*")+`)
	hyperlink = regexp.MustCompile(`\]\(([^):#]+)[^):]*\)`)
)

func words(line string) []string {
	found := shellWord.FindAllString(strings.Replace(line, "go run ./cmd/warden", "warden", 1), -1)
	for i := range found {
		found[i] = strings.ReplaceAll(found[i], `"`, "")
	}
	return found
}

func flat(text string) string { return strings.Join(strings.Fields(filepath.ToSlash(text)), " ") }

// TestDocs follows each page in a folder of its own. A block with a title is saved
// as that file. In a console block, a line after $ is run, and the lines below it
// must be in its output, in order.
func TestDocs(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			for _, link := range hyperlink.FindAllSubmatch(fenced.ReplaceAll(text, nil), -1) {
				if _, err := os.Stat(filepath.Join(filepath.Dir(page), string(link[1]))); err != nil {
					t.Errorf("a link leads nowhere: %s", link[1])
				}
			}
			dir := t.TempDir()
			for _, block := range fenced.FindAllStringSubmatch(string(text), -1) {
				switch language, title, body := block[1], block[2], block[3]; {
				case title != "":
					_ = os.MkdirAll(filepath.Dir(filepath.Join(dir, title)), 0o777)
					if err := os.WriteFile(filepath.Join(dir, title), []byte(body), 0o666); err != nil {
						t.Fatal(err)
					}
				case language == "console":
					follow(t, dir, body)
				case language == "hcl" || language == "lua":
					t.Errorf("this example has no title, so nothing runs it:\n%s", body)
				}
			}
		})
	}
}

func follow(t *testing.T, dir, session string) {
	t.Helper()
	for _, exchange := range strings.Split("\n"+session, "\n$ ")[1:] {
		line, shown, _ := strings.Cut(exchange, "\n")
		line, fails := strings.CutSuffix(line, "   # exits 1")
		output, err := in(dir, words(line)...).CombinedOutput()
		if exitStatus(err) != map[bool]int{true: 1}[fails] {
			t.Fatalf("%s: %v\n%s", line, err, output)
		}
		rest := flat(string(output))
		for wanted := range strings.Lines(shown) {
			if wanted = flat(wanted); wanted != "..." {
				var found bool
				if _, rest, found = strings.Cut(rest, wanted); !found {
					t.Fatalf("%s\ndoes not print: %s\n%s", line, wanted, output)
				}
			}
		}
	}
}

func TestEveryExampleInTheHelpWorks(t *testing.T) {
	t.Parallel()
	playing := t.TempDir()
	succeed(t, playing, "warden", "run", "--ruleset", "frederick", "--seed", "help")
	for name, text := range map[string]string{"west.txt": "w1 scout", "sketch.csv": "woods,plain\nhills,town: Hameln\n"} {
		if err := os.WriteFile(filepath.Join(playing, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	fighting := copyOf(t, playing)
	succeed(t, fighting, "warden", "edit", "units.e1.at=rossau", "--why", "a battle")
	succeed(t, fighting, "warden", "run", "--force")
	for _, c := range commands() {
		help := succeed(t, playing, "warden", c.name, "--help")
		if len(c.examples) == 0 || !strings.Contains(help, "--json") {
			t.Errorf("the help of %s lacks examples or --json", c.name)
		}
		for _, example := range c.examples {
			dir := copyOf(t, cmp.Or(map[string]string{"answer": fighting, "battle": fighting, "new": t.TempDir()}[c.name], playing))
			if c.name == "serve" {
				startServing(t, dir, words(example)...)
			} else if output := succeed(t, dir, append(words(example), "--json")...); !json.Valid([]byte(output)) {
				t.Errorf("%s --json printed:\n%s", example, output)
			}
		}
	}
}
