package rulebook

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/outline"
	"warden/internal/report"
	"warden/internal/viewing"
	"warden/scripting"
)

// Guide tells one commander how to play. It is made of the rules' own words and of his view, and has no formulas.
type Guide struct {
	// About says what the game is, who he is in it, and how long it lasts.
	About []string
	// Aim, Turn, Sight and Letters are paragraphs. Letters is empty if he can write to nobody.
	Aim, Turn, Sight, Letters []string
	// Phases takes the place of Turn where the rules have no words for that.
	Phases []string
	// Briefings is his side's and his own.
	Briefings []string
	// Changes is the house rules, and the options that are not as the ruleset has them.
	Changes []Topic
	// Topics is the ruleset's further ones.
	Topics []Topic

	Orders []OrderHelp
	// NoOrders says what a unit does without any, or is empty.
	NoOrders string
	// Plans and Diplomacy are nil where the rules have none.
	Plans, Diplomacy *Topic
	// Marks explains those beside the names of units, or is empty.
	Marks string
	// Fault is for the referee: why the guide blocks of the rules have been left out, or nil.
	Fault error
}

// Topic is a part of a [Guide].
type Topic struct {
	Heading    string
	Paragraphs []string
	Examples   []string // lines for an order sheet, each of which reads cleanly by itself
}

// guideWriter has the rules and the view that a guide is made from.
type guideWriter struct {
	*compiler
	root *engine.Node
	v    *view.View
}

// NewGuide makes the guide for a commander's view, and the rules that it is under. It raises a fault if it cannot.
func NewGuide(rules *engine.Rules, scripts *scripting.Program, v *view.View) *Guide {
	w := guideWriter{compiler: newCompiler(rules, v), root: rules.Outline(), v: v}
	victory, phases := outline.One(w.root, "victory"), outline.Key(outline.One(w.root, "turn"), "phases")
	g := &Guide{
		About:     w.about(),
		Aim:       append(w.wordsOf("victory"), w.topicUnlessOutdated("aim", outline.Key(victory, "by"))...),
		Turn:      w.topicUnlessOutdated("turn", phases),
		Sight:     w.topic("sight"),
		Letters:   HowLettersGo(rules, v),
		Changes:   append(w.changedOptions(rules), w.houseRules(New(rules, scripts, v))...),
		Topics:    w.furtherTopics(),
		Orders:    w.orders(),
		NoOrders:  w.wordsFor(outline.Find(w.root, "order", "none")),
		Diplomacy: w.diplomacy(),
		Marks:     w.marks(),
	}
	_, _, g.Fault = v.Evaluate("guide", v.Commander())
	g.Plans = w.plans(g.Orders)
	if g.Turn == nil {
		g.Phases = w.phasesInWords(phases)
	}
	if g.Sight == nil {
		g.Sight = w.wordsOf("post", "friends")
	}
	for _, briefed := range []view.Value{w.side(), v.Commander()} {
		if briefing := viewing.TextOf(v, briefed, "briefing"); briefing != "" {
			g.Briefings = append(g.Briefings, briefing)
		}
	}
	return g
}

// HowLettersGo gives what some rules tell a commander of that, in paragraphs. It is nil if he can write to nobody.
func HowLettersGo(rules *engine.Rules, v *view.View) []string {
	if report.Correspondents(v) == nil {
		return nil
	}
	w := guideWriter{compiler: newCompiler(rules, v), root: rules.Outline(), v: v}
	told := w.topic("letters")
	for _, rule := range outline.All(w.root, "rule") {
		isUntold := told == nil || w.layerOf(rule).House
		if words := w.wordsFor(rule); isUntold && words != "" && w.reader.Text(rule, "on") == "letter_sent" {
			told = append(told, words)
		}
	}
	return told
}

func (w guideWriter) side() view.Value { return viewing.Get(w.v, w.v.Commander(), "side") }

// wordsFor is [compiler.words] for a block that may be nil.
func (w guideWriter) wordsFor(block *engine.Node) string {
	if block == nil {
		return ""
	}
	return w.words(block)
}

// wordsOf gives the descriptions of all the blocks of some types.
func (w guideWriter) wordsOf(blockTypes ...string) (all []string) {
	for _, blockType := range blockTypes {
		for _, block := range outline.All(w.root, blockType) {
			if words := w.words(block); words != "" && !w.reader.Flag(block, "internal") {
				all = append(all, words)
			}
		}
	}
	return all
}

func (w guideWriter) about() []string {
	v := w.v
	who := "You command " + v.Show(w.side()) + "."
	if v.Show(w.side()) != v.Show(v.Commander()) {
		who = fmt.Sprintf("You are %s, and your side is %s.", v.Show(v.Commander()), v.Show(w.side()))
	}
	last := int(v.Global("last_turn").Float())
	length := " The campaign lasts for " + english.Counted(last, "turn")
	if end := v.Date(view.Moment{Turn: last}); !end.Get("year").IsNull() {
		start := v.Date(view.Moment{Turn: 1})
		length += fmt.Sprintf(", from %s to %s", start.Get("words").Text(), end.Get("words").Text())
	}
	return append(w.wordsOf("ruleset"), who+length+".")
}

// markOfAttribute finds each attribute that an annotation reads, and any capitals that it then shows.
var markOfAttribute = regexp.MustCompile(`\bunit\.(\w+)(?:[^"?,]*\? *"([A-Z]+)[$"])?`)

// marks gives the ruleset's explanation of them or, failing that, describes the attributes that they are made from.
func (w guideWriter) marks() string {
	annotation := outline.Key(outline.One(w.root, "report"), "annotation")
	if explained := viewing.MarksExplained(w.v); explained != "" || annotation == nil {
		return explained
	}
	var shown []string
	isShown := map[string]bool{}
	for _, match := range markOfAttribute.FindAllStringSubmatch(annotation.Text, -1) {
		name, capitals := match[1], match[2]
		if words := w.wordsFor(outline.Find(w.root, "attribute", name)); words != "" && !isShown[name] {
			shown = append(shown, cmp.Or(capitals, english.Spaced(name))+": "+words)
		}
		isShown[name] = true
	}
	if shown == nil {
		return ""
	}
	return "The marks in brackets after a name show its state. " + strings.Join(shown, " ")
}

// declaredTopics works out the ruleset's guide blocks, with the name of each. If one is at fault, it gives none.
func (w guideWriter) declaredTopics() (names []string, topics []Topic) {
	declared, _, _ := w.v.Evaluate("guide", w.v.Commander())
	for _, record := range declared.Items() {
		name := record.Get("name").Text()
		topic := Topic{Heading: cmp.Or(record.Get("heading").Text(), english.Spaced(name))}
		for _, paragraph := range record.Get("paragraphs").Items() {
			if words := strings.Join(strings.Fields(paragraph.Text()), " "); words != "" {
				topic.Paragraphs = append(topic.Paragraphs, words)
			}
		}
		names, topics = append(names, name), append(topics, topic)
	}
	return names, topics
}

// topic gives the paragraphs of the guide block that has a name, or nil.
func (w guideWriter) topic(name string) []string {
	names, topics := w.declaredTopics()
	if at := slices.Index(names, name); at >= 0 {
		return topics[at].Paragraphs
	}
	return nil
}

// topicUnlessOutdated is nil if a house rule has set the key that a topic tells of, and has left the topic as it was.
func (w guideWriter) topicUnlessOutdated(name string, key *engine.Node) []string {
	block := outline.Find(w.root, "guide", name)
	if block == nil || key != nil && w.layerOf(key).House && !w.layerOf(block).House {
		return nil
	}
	return w.topic(name)
}

func (w guideWriter) phasesInWords(phases *engine.Node) (all []string) {
	for _, name := range w.reader.TextsOf(phases) {
		if words := w.wordsFor(outline.Find(w.root, "phase", name)); words != "" {
			all = append(all, words)
		}
	}
	return all
}

func (w guideWriter) furtherTopics() (further []Topic) {
	names, topics := w.declaredTopics()
	for i, topic := range topics {
		if !slices.Contains([]string{"aim", "turn", "sight", "letters"}, names[i]) && topic.Paragraphs != nil {
			further = append(further, topic)
		}
	}
	return further
}
