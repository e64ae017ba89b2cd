package rules

import (
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"warden/engine/source"
	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/fault"
)

// Limits on one HCL file.
const (
	LargestFile    = 32 << 20
	deepestNesting = 100
	longestChain   = 2000 // operators in one expression
)

// Block is a block of HCL, before anything is known of its meaning.
type Block struct {
	Type   string
	Labels []string
	Where  source.Where
	Keys   []*Key // in the order written
	Blocks []*Block
	Layer  *source.Layer // the last to add or change it
	// Was is the block as first written, if a house rule has changed it since.
	Was *Block
	// Removed holds a house rule's remove of each block that was within this one.
	Removed []*Block
	Files   []*source.File // of the outermost block: those that its blocks name
	written string
	broken  bool // it, or a block within it, is too far from its shape to be read
}

// Key is one "name = value" line of a block.
type Key struct {
	Name    string
	Expr    hcl.Expression
	Where   source.Where
	Layer   *source.Layer
	Was     *Key   // the line that a house rule put this one in place of
	cell    string // such as "C5", if its value is the text of a cell
	entries []*Key // if not nil, those of Expr as house rules have left them
}

// Written returns the value as it stands in its file, on one line.
func (k *Key) Written() string {
	at := k.Expr.Range()
	return strings.Join(strings.Fields(k.Where.File.Text[at.Start.Byte:at.End.Byte]), " ")
}

// Constant evaluates a value that refers to nothing.
func (k *Key) Constant() (value.Value, error) { return expr.Constant(k.Where.File, k.Expr) }

// Entries returns the lines of a value written as { name = value, ... }, in order.
func (k *Key) Entries() ([]*Key, error) {
	if k.entries != nil {
		return k.entries, nil
	}
	pairs, problems := hcl.ExprMap(k.Expr)
	if problems.HasErrors() {
		return nil, fault.At(k.Where, "Write %s as { name = value, ... }.", k.Name)
	}
	var entries []*Key
	seen := map[string]bool{}
	for _, pair := range pairs {
		where := source.Where{File: k.Where.File, Line: pair.Key.Range().Start.Line}
		name, ok := expr.Key(where.File, pair.Key)
		if !ok {
			return nil, fault.At(where, `Before the =, write a word, or text in quotes, such as "1-3".`)
		}
		if seen[name] {
			return nil, fault.At(where, "%q is given twice. Remove one of them.", name)
		}
		seen[name] = true
		entries = append(entries, &Key{Name: name, Expr: pair.Value, Where: where, Layer: k.Layer})
	}
	return entries, nil
}

// Key returns the line with this name, or nil. A nil block has none.
func (b *Block) Key(name string) *Key {
	if b != nil {
		for _, key := range b.Keys {
			if key.Name == name {
				return key
			}
		}
	}
	return nil
}

// All lists the blocks of a type within this one.
func (b *Block) All(blockType string) []*Block {
	var found []*Block
	if b != nil {
		for _, inner := range b.Blocks {
			if inner.Type == blockType {
				found = append(found, inner)
			}
		}
	}
	return found
}

// One returns the first block of a type within this one, or nil.
func (b *Block) One(blockType string) *Block {
	if all := b.All(blockType); len(all) > 0 {
		return all[0]
	}
	return nil
}

// Find returns the block of a type with a name, within this one; or nil.
func (b *Block) Find(blockType, name string) *Block {
	for _, inner := range b.All(blockType) {
		if inner.Name() == name {
			return inner
		}
	}
	return nil
}

// Written returns the block as it stands in the file of the last layer to change it, after how it was first written.
func (b *Block) Written() string {
	if b.Was != nil {
		return b.Was.Written() + "\n" + b.written
	}
	return b.written
}

// Name returns the last label.
func (b *Block) Name() string { return b.Labels[len(b.Labels)-1] }

// Address gives the type and the labels: order.advance.
func (b *Block) Address() string { return strings.Join(append([]string{b.Type}, b.Labels...), ".") }

// Heading gives the block as it is written: order "advance".
func (b *Block) Heading() string {
	text := b.Type
	for _, label := range b.Labels {
		text += ` "` + label + `"`
	}
	return text
}

// Parse reads HCL files into one block that holds all that they do.
func Parse(files []*source.File, faults *fault.List) *Block {
	bodies, problems := make([]*Block, len(files)), make([]*source.Fault, len(files))
	var parsing sync.WaitGroup
	for i, file := range files {
		parsing.Go(func() { bodies[i], problems[i] = parseFile(file) })
	}
	parsing.Wait()
	root := &Block{}
	for i, body := range bodies {
		if body == nil {
			*faults = append(*faults, problems[i])
		} else {
			root.Keys, root.Blocks = append(root.Keys, body.Keys...), append(root.Blocks, body.Blocks...)
		}
	}
	return root
}

func parseFile(file *source.File) (*Block, *source.Fault) {
	if problem := checkSize(file); problem != nil {
		return nil, problem
	}
	parsed, problems := hclsyntax.ParseConfig([]byte(file.Text), file.Name, hcl.InitialPos)
	if problems.HasErrors() {
		return nil, firstSyntaxError(file, problems)
	}
	return convert(file, parsed.Body.(*hclsyntax.Body)), nil
}

// firstSyntaxError leaves out the later errors, which mostly follow from the first.
func firstSyntaxError(file *source.File, problems hcl.Diagnostics) *source.Fault {
	start := func(d *hcl.Diagnostic) hcl.Pos {
		if d.Subject == nil {
			return hcl.InitialPos
		}
		return d.Subject.Start
	}
	first := slices.MinFunc(problems, func(a, b *hcl.Diagnostic) int { return start(a).Byte - start(b).Byte })
	if strings.Contains(first.Summary, "'for'") {
		first.Detail += ` If for is the name of a field, write "for" in quotes.`
	}
	where := source.Where{File: file, Line: start(first).Line}
	if cure := usualSlip(file.Text, min(start(first).Byte, len(file.Text))); cure != "" {
		return fault.At(where, "%s", cure)
	}
	return fault.At(where, "%s. %s", first.Summary, first.Detail)
}

// usualSlip explains a syntax error at an offset, if it is one that people who do not program often make.
func usualSlip(text string, at int) string {
	rest, _, _ := strings.Cut(text[at:], "\n")
	before := text[strings.LastIndex(text[:at], "\n")+1 : at]
	word, _, _ := strings.Cut(rest, " ")
	operator := map[string]string{"and": "&&", "or": "||", "x": "*", "×": "*", "÷": "/", "=": "==", "is": "==", "≥": ">=", "≤": "<="}[strings.ToLower(word)]
	switch {
	case strings.ContainsAny(before+rest, "“”„") && !strings.Contains(before, `"`):
		return `These are curly quotes, as a word processor makes. Type straight ones ("), in a plain text editor.`
	case operator != "" && strings.Contains(before, "="):
		return "Warden does not read " + word + " in an expression. Write " + operator + " in its place."
	}
	return ""
}

func convert(file *source.File, body *hclsyntax.Body) *Block {
	block := &Block{}
	for name, a := range body.Attributes {
		block.Keys = append(block.Keys, &Key{Name: name, Expr: a.Expr, Where: source.Where{File: file, Line: a.NameRange.Start.Line}})
	}
	slices.SortFunc(block.Keys, func(a, b *Key) int { return a.Expr.Range().Start.Byte - b.Expr.Range().Start.Byte })
	for _, parsed := range body.Blocks {
		inner := convert(file, parsed.Body)
		inner.Type, inner.Labels, inner.Where = parsed.Type, parsed.Labels, source.Where{File: file, Line: parsed.TypeRange.Start.Line}
		inner.written = file.Text[parsed.Range().Start.Byte:parsed.Range().End.Byte]
		block.Blocks = append(block.Blocks, inner)
	}
	return block
}

// checkSize refuses what would overflow the stack of HCL's parser.
func checkSize(file *source.File) *source.Fault {
	if len(file.Text) > LargestFile {
		return fault.At(source.Where{File: file}, "This file is larger than %d MB. Split it.", LargestFile>>20)
	}
	marks := 0
	for _, mark := range "([{!-?+*/%&|<>." {
		marks += strings.Count(file.Text, string(mark))
	}
	if marks < longestChain {
		return nil // too few to do harm, and reading the tokens twice is slow
	}
	tokens, _ := hclsyntax.LexConfig([]byte(file.Text), file.Name, hcl.InitialPos)
	chains := []int{0} // operators so far, at each depth
	for _, token := range tokens {
		last := len(chains) - 1
		switch token.Type {
		case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen, hclsyntax.TokenTemplateInterp, hclsyntax.TokenTemplateControl:
			chains = append(chains, 0)
			chains[last]++
		case hclsyntax.TokenCBrace, hclsyntax.TokenCBrack, hclsyntax.TokenCParen, hclsyntax.TokenTemplateSeqEnd:
			chains = chains[:max(last, 1)]
		case hclsyntax.TokenComma, hclsyntax.TokenEqual:
			chains[last] = 0
		case hclsyntax.TokenNewline, hclsyntax.TokenComment:
			if last == 0 {
				chains[0] = 0
			}
		case hclsyntax.TokenIdent, hclsyntax.TokenNumberLit, hclsyntax.TokenQuotedLit, hclsyntax.TokenStringLit,
			hclsyntax.TokenOQuote, hclsyntax.TokenCQuote:
		default:
			chains[last]++
		}
		if len(chains) > deepestNesting || chains[len(chains)-1] > longestChain {
			return fault.At(source.Where{File: file, Line: token.Range.Start.Line},
				"This is nested more than %d deep, or has more than %d operators. Close the brackets, or split it.",
				deepestNesting, longestChain)
		}
	}
	return nil
}

// TextKey makes a line that no file holds.
func TextKey(name, text string, where source.Where) *Key {
	return &Key{Name: name, Where: where, Expr: &hclsyntax.LiteralValueExpr{Val: cty.StringVal(text)}}
}
