package reading_test

import (
	"fmt"
	"strings"
	"testing"

	"warden/engine/internal/reading"
	"warden/engine/source"
)

// An emoji often ends in an invisible mark, which is a word of no letters.
func TestNamesWithEmoji(t *testing.T) {
	const swords = "\u2694\ufe0f"
	text := towns + `place "lemgo" { name = "Lemgoburg ` + swords + `" }
route { through = ["herford", "lemgo"] }` +
		fmt.Sprintf(unitBlock, "m", "magazine", "west", "Depot", "herford") +
		fmt.Sprintf(unitBlock, "d1", "division", "west", "Light Division "+swords, "herford") +
		fmt.Sprintf(unitBlock, "d2", "division", "west", "Heavy Division", "herford") +
		fmt.Sprintf(unitBlock, "e1", "division", "east", "Seydlitz", "neu2")
	v := beliefs(t, "frederick", &source.File{Name: "towns.hcl", Text: text})[0]
	for _, e := range []example{
		{"Lt Division: scout", "d1 scout"},
		{"Light Division: scout", "d1 scout"},
		{"Light Division " + swords + ": scout", "d1 scout"},
		{"d2: advance to Lemgoburg", "d2 advance lemgo"},
		{"d2: advance to Lemgoburg " + swords, "d2 advance lemgo"},
		{"d2: advance to Lemgobrug", `"Lemgobrug"`},
	} {
		if got := summary(reading.Read(v, e.text)); !strings.Contains(got, e.want) {
			t.Errorf("%q\n got: %s\nwant: %s", e.text, got, e.want)
		}
	}
}

func TestATownWithTheNameOfAMonth(t *testing.T) {
	text := towns + `place "july" { name = "July" }
route { through = ["herford", "july"] }` +
		fmt.Sprintf(unitBlock, "m", "magazine", "west", "Depot", "herford") +
		fmt.Sprintf(unitBlock, "d1", "division", "west", "1st Division", "herford") +
		fmt.Sprintf(unitBlock, "e1", "division", "east", "Seydlitz", "neu2")
	checkExamples(t, beliefs(t, "frederick", &source.File{Name: "towns.hcl", Text: text})[0], []example{
		{"For July, d1 will hold.", "d1 none"},
		{"Orders for July\nd1: scout", "d1 scout; skip 1"},
		{"d1: make for July", "d1 advance july"},
	})
}

func TestAnAmountInWordsIsTheSameAsInDigits(t *testing.T) {
	v := bundledViews(t)["hanover/french"]
	for words, digits := range map[string]string{
		"forty": "40", "forty-two": "42", "a hundred": "100", "two hundred and fifty": "250",
		"three hundred twenty one": "321", "twelve hundred": "1200", "a thousand and five": "1005",
	} {
		const order = "Grand Army: hold, avoid from %s points"
		got := summary(reading.Read(v, fmt.Sprintf(order, words)))
		if want := summary(reading.Read(v, fmt.Sprintf(order, digits))); got != want || !strings.Contains(got, digits) {
			t.Errorf("%q\n got: %s\nwant: %s", words, got, want)
		}
	}
}

func TestListOfUnitsOverLines(t *testing.T) {
	checkExamples(t, westernView(t), []example{
		{"d1 and\nd2 and d3: scout", "d1 scout; d2 scout; d3 scout"},
		{"d1 and\nd2 scout\nd3: scout", "d1 scout; d2 scout; d3 scout"},
	})
}

func BenchmarkListOfUnitsOverLines(b *testing.B) {
	v := westernView(b)
	for _, lines := range []int{200, 2000} {
		text := strings.Repeat("d1 and\n", lines) + "d2: scout"
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			for b.Loop() {
				reading.Read(v, text)
			}
		})
	}
}
