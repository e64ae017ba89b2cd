package intake

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"warden/internal/fault"
)

var (
	cssComment = regexp.MustCompile(`(?s)/\*.*?\*/|<!--|-->`)
	// These match declarations in lower case, without their spaces.
	striking = regexp.MustCompile(`(^|;)text-decoration(-line)?:[^;]*line-through`)
	hiding   = regexp.MustCompile(`(^|;)(display:none|visibility:(hidden|collapse)|opacity:0(\.0*)?)(!|;|$)`)
	// everyScreen matches the head of a block whose rules hold on a screen of any size.
	everyScreen = regexp.MustCompile(`(?i)^@(media\s+(only\s+)?(screen|all)|layer\b.*)$`)
	// plainSelector matches the selectors that are understood: tags, classes and ids, within each other.
	plainSelector = regexp.MustCompile(`^[-\pL\d_.#*\s>]+$`)
	selectorName  = regexp.MustCompile(`[.#]?[-\pL\d_]+`)
)

// visibilityOfStyle reads the declarations of a rule, or of a style attribute.
func visibilityOfStyle(declarations string) visibility {
	if declarations == "" {
		return inSight
	}
	text := strings.ToLower(strings.Join(strings.Fields(cssComment.ReplaceAllString(declarations, "")), ""))
	return max(struck.onlyIf(striking.MatchString(text)), hidden.onlyIf(hiding.MatchString(text)))
}

// styleRule is a rule that strikes out or hides elements.
type styleRule struct {
	// path has what an element and its ancestors must each be called, from the element outwards: "p", ".old", "#x".
	path       [][]string
	visibility visibility
}

// styleSheet has those rules of a page. It heeds no rule that would undo one of them.
type styleSheet struct {
	name  string // of the file
	rules []styleRule
	// isBeyondUs says that a rule strikes out elements by a selector that is not understood.
	isBeyondUs bool
	steps      int // of matching, so far
}

func readStyleSheet(name string, root *html.Node) *styleSheet {
	sheet := &styleSheet{name: name}
	for n := range root.Descendants() {
		if tagOf(n) == "style" && n.FirstChild != nil {
			sheet.addRules(cssComment.ReplaceAllString(n.FirstChild.Data, ""))
		}
	}
	return sheet
}

// addRules passes over the rules that are only for print, or for screens of some size.
func (s *styleSheet) addRules(css string) {
	var heads []string // of the blocks that are open
	conditional := 0   // how many of them hold only at times
	isConditional := func(head string) bool { return strings.HasPrefix(head, "@") && !everyScreen.MatchString(head) }
	for end := strings.IndexAny(css, "{}"); end >= 0; end = strings.IndexAny(css, "{}") {
		text, opens := css[:end], css[end] == '{'
		css = css[end+1:]
		if opens {
			head := strings.TrimSpace(text[strings.LastIndex(text, ";")+1:]) // after any @import
			heads = append(heads, head)
			if isConditional(head) {
				conditional++
			}
		} else if last := len(heads) - 1; last >= 0 {
			if isConditional(heads[last]) {
				conditional--
			} else if conditional == 0 {
				s.addRule(heads[last], visibilityOfStyle(text))
			}
			heads = heads[:last]
		}
	}
}

func (s *styleSheet) addRule(selectors string, v visibility) {
	if v == inSight {
		return
	}
	for selector := range strings.SplitSeq(strings.ToLower(selectors), ",") {
		rule := styleRule{visibility: v}
		for step := range strings.FieldsSeq(strings.ReplaceAll(selector, ">", " ")) {
			s.spend(len(step))
			rule.path = append(rule.path, selectorName.FindAllString(step, -1))
		}
		slices.Reverse(rule.path)
		if plainSelector.MatchString(selector) && rule.path != nil {
			s.rules = append(s.rules, rule)
		} else if v == struck {
			s.isBeyondUs = true
		}
		if len(s.rules) > mostStyleRules {
			s.refuse()
		}
	}
}

// visibilityOf returns how an element appears by its own tag, attributes and rules, whatever it is within.
func (s *styleSheet) visibilityOf(n *html.Node) visibility {
	if n.Type != html.ElementNode {
		return inSight
	}
	v := struck.onlyIf(slices.Contains(struckTags, n.Data) || isCalled(n, ".line-through"))
	for _, attribute := range n.Attr {
		switch attribute.Key {
		case "hidden":
			v = hidden
		case "style":
			v = max(v, visibilityOfStyle(attribute.Val))
		}
	}
	for _, rule := range s.rules {
		if rule.visibility > v && s.matches(n, rule.path) {
			v = rule.visibility
		}
	}
	return v
}

func (s *styleSheet) matches(n *html.Node, path [][]string) bool {
	if !s.hasNames(n, path[0]) {
		return false
	}
	path = path[1:]
	for outer := n.Parent; outer != nil && len(path) > 0; outer = outer.Parent {
		if s.hasNames(outer, path[0]) {
			path = path[1:]
		}
	}
	return len(path) == 0
}

func (s *styleSheet) hasNames(n *html.Node, names []string) bool {
	size := 1
	for _, attribute := range n.Attr {
		size++
		if attribute.Key == "class" || attribute.Key == "id" {
			size += len(attribute.Val)
		}
	}
	s.spend(size * (1 + len(names)))
	return !slices.ContainsFunc(names, func(name string) bool { return !isCalled(n, name) })
}

// isCalled reports whether an element has a tag such as "p", a class such as ".old", or an id such as "#x".
func isCalled(n *html.Node, name string) bool {
	key := "class"
	if name[0] == '#' {
		key = "id"
	} else if name[0] != '.' {
		return tagOf(n) == name
	}
	for _, attribute := range n.Attr {
		if attribute.Key != key {
			continue
		}
		for word := range strings.FieldsSeq(attribute.Val) {
			if strings.EqualFold(word, name[1:]) {
				return true
			}
		}
	}
	return false
}

// spend counts some work, and raises a fault once there has been too much.
func (s *styleSheet) spend(steps int) {
	s.steps += steps
	if s.steps > mostStyleSteps {
		s.refuse()
	}
}

func (s *styleSheet) refuse() {
	fault.Check(refuse(s.name, "This HTML has more rules that hide or strike out text than Warden follows on a page "+
		"of its size. Copy the orders into a .txt file."))
}
