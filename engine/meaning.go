package engine

import (
	"warden/engine/internal/scenario"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/meaning"
)

func init() { meaning.OfScenario = meaningOfScenario } //nolint:gochecknoinits // see the package meaning

func meaningOfScenario(rules any, files []*source.File) ([]meaning.Statement, error) {
	root, err := scenario.Parse(files)
	if err != nil {
		return nil, err
	}
	statements, err := scenario.Outline(rules.(*Rules).ruleset, root)
	return lentStatements(statements), err
}

func lentStatements(statements []scenario.Statement) (lent []meaning.Statement) {
	for _, s := range statements {
		one := meaning.Statement{Type: s.Type, Labels: s.Labels, Where: s.Where, Rows: lentStatements(s.Rows)}
		for _, key := range s.Keys {
			one.Keys = append(one.Keys, meaning.Key{Name: key.Name, Where: key.Where, Value: view.Value(key.Value)})
		}
		lent = append(lent, one)
	}
	return lent
}
