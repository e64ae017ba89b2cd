package paper

import (
	"slices"
	"strings"
	"text/template/parse"

	"warden/internal/english"
	"warden/internal/fault"
)

// Limits on one template.
const (
	largestTemplate = 64 << 10
	mostBrackets    = 1_000
	mostRounds      = 2_000_000 // of its loops
	mostCalls       = 2_000     // of templates within it
	longestText     = 1 << 20   // that it may build in a variable
	longestOutput   = 128 << 20
	mostPrinted     = 20 // the arguments of print that are used
	deepestIndent   = 20
)

// filling is the output of one use of a template, and how much of each limit it has used.
type filling struct {
	strings.Builder
	rounds, calls int
	built         int // the bytes of all the texts that its functions have made
}

// Write adds to the output, unless that would make it too long.
func (f *filling) Write(data []byte) (int, error) {
	if f.Len()+len(data) > longestOutput {
		return 0, fault.New("it writes more than %d MB", longestOutput>>20)
	}
	return f.Builder.Write(data)
}

// functions returns those that a template can call. Go's own that could do unbounded work are replaced or refused.
func (f *filling) functions() map[string]any {
	functions := map[string]any{
		"capital": english.Capital,
		"lines":   Lines,
		"indent":  f.indent,
		"print":   f.print,
		// meter puts in the calls of these two.
		"round": func() (string, error) { return "", countUpTo(&f.rounds, mostRounds) },
		"nest":  func() (string, error) { return "", countUpTo(&f.calls, mostCalls) },
	}
	refuse := func(...any) (string, error) { return "", fault.New("Warden's templates do without this function") }
	for _, name := range []string{"printf", "println", "js", "html", "urlquery", "call"} {
		functions[name] = refuse
	}
	return functions
}

// countUpTo adds one to a counter, and returns an error if it has passed its limit.
func countUpTo(counter *int, most int) error {
	*counter++
	if *counter > most {
		return fault.New("it repeats itself more than %d times", most)
	}
	return nil
}

func (f *filling) print(parts ...string) (string, error) {
	return f.bounded(strings.Join(parts[:min(len(parts), mostPrinted)], ""))
}

func (f *filling) indent(spaces int, text string) (string, error) {
	margin := strings.Repeat(" ", max(0, min(spaces, deepestIndent)))
	return f.bounded(margin + strings.ReplaceAll(text, "\n", "\n"+margin))
}

// bounded counts a text that a function has made against the limits, and returns it if it is within them.
func (f *filling) bounded(text string) (string, error) {
	f.built += len(text)
	if len(text) > longestText || f.built > longestOutput {
		return "", fault.New("it builds too much text")
	}
	return text, nil
}

// meter makes a template count each call of itself, and each round of its loops. It does nothing for nil.
func meter(tree *parse.Tree) {
	if tree != nil {
		meterLoops(tree.Root)
		callFirst(tree.Root, "nest")
	}
}

func meterLoops(list *parse.ListNode) {
	const bytesToARound = 200 // so that a long body counts for more
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		switch n := node.(type) {
		case *parse.RangeNode:
			meterBranches(&n.BranchNode)
			for range 1 + len(n.List.String())/bytesToARound {
				callFirst(n.List, "round")
			}
		case *parse.IfNode:
			meterBranches(&n.BranchNode)
		case *parse.WithNode:
			meterBranches(&n.BranchNode)
		}
	}
}

func meterBranches(n *parse.BranchNode) {
	meterLoops(n.List)
	meterLoops(n.ElseList)
}

// callFirst puts a call of a function at the start of a list. Its result goes into a variable, so it writes nothing.
func callFirst(list *parse.ListNode, function string) {
	trees, _ := parse.Parse("meter", "{{$warden := "+function+"}}", "", "", map[string]any{function: true})
	list.Nodes = slices.Insert(list.Nodes, 0, trees["meter"].Root.Nodes[0])
}
