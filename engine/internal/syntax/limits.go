package syntax

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/source"
	"warden/internal/fault"
)

// LargestFile is the most bytes that [Parse] accepts in one file.
const LargestFile = 32 << 20

// HCL's parser calls itself for each bracket and each operator. These limits keep it from overflowing the stack.
const (
	deepestNesting = 100  // brackets within brackets
	longestChain   = 2000 // operators in one expression
)

// checkLimits returns a fault for a file that is not safe to parse, and nil for any other.
func checkLimits(file *source.File) *source.Fault {
	if len(file.Text) > LargestFile {
		return fault.At(source.Where{File: file}, "This file is larger than %d MB. Split it.", LargestFile>>20)
	}
	if countPunctuation(file.Text) < longestChain {
		return nil // There is too little to do harm, and reading the tokens twice is slow.
	}
	tokens, _ := hclsyntax.LexConfig([]byte(file.Text), file.Name, hcl.InitialPos)
	open := chains{0}
	for _, token := range tokens {
		open = open.after(token.Type)
		if len(open) > deepestNesting || open[len(open)-1] > longestChain {
			return fault.At(source.Where{File: file, Line: token.Range.Start.Line},
				"This is nested more than %d deep, or has more than %d operators. Close the brackets, or split it.",
				deepestNesting, longestChain)
		}
	}
	return nil
}

// countPunctuation counts the characters that could open a bracket or be an operator.
func countPunctuation(text string) int {
	count := 0
	for _, mark := range "([{!-?+*/%&|<>." {
		count += strings.Count(text, string(mark))
	}
	return count
}

// chains counts the operators of the expression being read: first outside all brackets, then within each bracket
// that is open. It is never empty.
type chains []int

// after returns the counts once one more token has been read. It reuses the memory of c.
func (c chains) after(token hclsyntax.TokenType) chains {
	innermost := len(c) - 1
	switch token {
	case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen,
		hclsyntax.TokenTemplateInterp, hclsyntax.TokenTemplateControl:
		c[innermost]++
		return append(c, 0)
	case hclsyntax.TokenCBrace, hclsyntax.TokenCBrack, hclsyntax.TokenCParen, hclsyntax.TokenTemplateSeqEnd:
		return c[:max(innermost, 1)]
	case hclsyntax.TokenComma, hclsyntax.TokenEqual:
		c[innermost] = 0
	case hclsyntax.TokenNewline, hclsyntax.TokenComment:
		if innermost == 0 { // Within brackets, an expression may run over several lines.
			c[0] = 0
		}
	case hclsyntax.TokenIdent, hclsyntax.TokenNumberLit, hclsyntax.TokenQuotedLit, hclsyntax.TokenStringLit,
		hclsyntax.TokenOQuote, hclsyntax.TokenCQuote:
		// These are operands, and do not lengthen the chain.
	default:
		c[innermost]++
	}
	return c
}
