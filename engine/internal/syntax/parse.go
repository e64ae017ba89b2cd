package syntax

import (
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/source"
	"warden/internal/fault"
)

// Parse reads HCL files into one root that holds all that they do, in the order of the files.
// A file that is not HCL adds one fault, and nothing to the root. The result is never nil.
func Parse(files []*source.File, faults *fault.List) *Block {
	bodies := make([]*Block, len(files))
	problems := make([]*source.Fault, len(files))
	var parsing sync.WaitGroup
	for i, file := range files {
		parsing.Go(func() { bodies[i], problems[i] = parseFile(file) })
	}
	parsing.Wait()

	root := &Block{}
	for i, body := range bodies {
		if body == nil {
			*faults = append(*faults, problems[i])
			continue
		}
		root.Keys = append(root.Keys, body.Keys...)
		root.Blocks = append(root.Blocks, body.Blocks...)
	}
	return root
}

func parseFile(file *source.File) (*Block, *source.Fault) {
	if problem := checkLimits(file); problem != nil {
		return nil, problem
	}
	parsed, problems := hclsyntax.ParseConfig([]byte(file.Text), file.Name, hcl.InitialPos)
	if problems.HasErrors() {
		return nil, firstSyntaxError(file, problems)
	}
	return convertBody(file, parsed.Body.(*hclsyntax.Body)), nil
}

// convertBody makes a block, as yet without a type or labels, of what HCL's parser found between { and }.
func convertBody(file *source.File, body *hclsyntax.Body) *Block {
	block := &Block{}
	for name, attribute := range body.Attributes {
		where := source.Where{File: file, Line: attribute.NameRange.Start.Line}
		block.Keys = append(block.Keys, &Key{Name: name, Expr: attribute.Expr, Where: where})
	}
	slices.SortFunc(block.Keys, func(a, b *Key) int { return a.Expr.Range().Start.Byte - b.Expr.Range().Start.Byte })
	for _, parsed := range body.Blocks {
		inner := convertBody(file, parsed.Body)
		inner.Type = parsed.Type
		inner.Labels = parsed.Labels
		inner.Where = source.Where{File: file, Line: parsed.TypeRange.Start.Line}
		inner.written = file.Text[parsed.Range().Start.Byte:parsed.Range().End.Byte]
		block.Blocks = append(block.Blocks, inner)
	}
	return block
}

// firstSyntaxError leaves out the later errors, which mostly follow from the first.
func firstSyntaxError(file *source.File, problems hcl.Diagnostics) *source.Fault {
	first := slices.MinFunc(problems, func(a, b *hcl.Diagnostic) int { return startOf(a).Byte - startOf(b).Byte })
	start := startOf(first)
	where := source.Where{File: file, Line: start.Line}
	if cure := usualSlip(file.Text, min(start.Byte, len(file.Text))); cure != "" {
		return fault.At(where, "%s", cure)
	}
	detail := first.Detail
	if strings.Contains(first.Summary, "'for'") {
		detail += ` If for is the name of a field, write "for" in quotes.`
	}
	return fault.At(where, "%s. %s", first.Summary, detail)
}

func startOf(problem *hcl.Diagnostic) hcl.Pos {
	if problem.Subject == nil {
		return hcl.InitialPos
	}
	return problem.Subject.Start
}

// operatorsMeant gives HCL's operator for each that people who do not program are apt to write.
var operatorsMeant = map[string]string{
	"and": "&&",
	"or":  "||",
	"x":   "*",
	"×":   "*",
	"÷":   "/",
	"=":   "==",
	"is":  "==",
	"≥":   ">=",
	"≤":   "<=",
}

// usualSlip explains a syntax error at an offset, if it is one that people who do not program often make.
// For any other it returns "".
func usualSlip(text string, offset int) string {
	lineStart := strings.LastIndex(text[:offset], "\n") + 1
	before := text[lineStart:offset]
	rest, _, _ := strings.Cut(text[offset:], "\n")
	word, _, _ := strings.Cut(rest, " ")
	operator := operatorsMeant[strings.ToLower(word)]
	switch {
	case strings.ContainsAny(before+rest, "“”„") && !strings.Contains(before, `"`):
		return `These are curly quotes, as a word processor makes. Type straight ones ("), in a plain text editor.`
	case operator != "" && strings.Contains(before, "="):
		return "Warden does not read " + word + " in an expression. Write " + operator + " in its place."
	}
	return ""
}
