package ruletest

import (
	"reflect"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/viewing"
)

// shapes makes the shapes of the documents of a game, under some declarations.
//
// What is only kept from a reader, such as an enemy's unit or an internal attribute, is in the shape of his status,
// since a case may well be there to show that it is kept from him.
type shapes struct {
	declared *declarations
	trial    *trial
}

func (s *shapes) truth() *view.View { return s.trial.game.Truth() }

func (s *shapes) trueStatus() shape {
	status := s.commandersStatus()
	return func(name string, held any) (shape, error) {
		if name == "sightings" || name == "friends" {
			return nil, fault.New(`Only a commander has %s. Name one, as in expect "blue" { ... }.`, name)
		}
		return status(name, held)
	}
}

func (s *shapes) commandersStatus() shape {
	fields := fieldsOf(reflect.TypeFor[report.Status](), s.open(nil))
	fields["waiting"] = complete(s.waiting)
	fields["options"] = s.options()
	fields["campaign"] = s.attributes(view.Campaign)
	fields["sides"] = s.things(view.Side)
	fields["commanders"] = s.things(view.Commander)
	fields["places"] = s.things(view.Place)
	fields["links"] = s.things(view.Link)
	fields["units"] = s.things(view.Unit)
	fields["sightings"] = listOf(s.sighting())
	fields["friends"] = listOf(s.sighting("unit", "what", "time", "relation"))
	return recordOf("A status", fields)
}

// typed is the shape of a value whose type is written as in a ruleset.
func (s *shapes) typed(typeName string) shape {
	switch item, isList := strings.CutPrefix(typeName, "list of "); {
	case isList:
		return listOf(s.typed(item))
	case typeName == "list":
		return listOf(s.open(nil))
	case typeName == "record" || typeName == "any":
		return s.open(nil)
	}
	return single()
}

// open is the shape of what rules work out as they go, which may have any field. It refuses only a name that
// looks like a slip: for one of those that are expected, for one that is there, or for the id of a unit.
func (s *shapes) open(expected []string) shape {
	return complete(func(name string, held any) (shape, error) {
		known := slices.Concat(expected, fieldNames(held))
		if slices.Contains(known, name) || s.isID(name) {
			return s.open(nil), nil
		}
		if meant := s.slipFor(name, slices.Concat(known, s.unitIDs())); meant != "" {
			return nil, fault.New("Nothing there is called %q. Did you mean %s?", name, meant)
		}
		return s.open(nil), nil
	})
}

func (s *shapes) options() shape {
	fields := map[string]shape{}
	for _, option := range s.declared.rules.Declared("option") {
		fields[option.Name] = s.typed(option.Type)
	}
	return recordOf("The list of options", fields)
}

// attributes is the shape of one thing of a class.
func (s *shapes) attributes(class view.Kind) shape {
	return complete(func(name string, _ any) (shape, error) {
		var names []string
		for _, attribute := range s.declared.rules.Declared(class.String()) {
			if attribute.Name == name {
				return s.typed(attribute.Type), nil
			}
			names = append(names, attribute.Name)
		}
		return nil, fault.New("A %s has no attribute %q. %s", class, name, suggest(name, names))
	})
}

// things is the shape of the section for a class.
func (s *shapes) things(class view.Kind) shape {
	return complete(func(id string, _ any) (shape, error) {
		err := s.checkID(class, id)
		switch {
		case err == nil:
			return s.attributes(class), nil
		case s.mapMightHave(class, id): // a case may show that it is missing, but it can have no attributes
			return refusing(err), nil
		}
		return nil, err
	})
}

// sighting is the shape of one, with some more fields. It has the attributes of a unit, since a case may show that
// they are not seen.
func (s *shapes) sighting(more ...string) shape {
	fields := slices.Concat([]string{"at", "side", "turn", "seen", "received"}, more, s.declared.sighted)
	for _, attribute := range s.declared.rules.Declared(view.Unit.String()) {
		fields = append(fields, attribute.Name)
	}
	if s.declared.scriptsSight {
		return s.open(fields)
	}
	return recordOf("A sighting under these rules", eachOf(fields, s.open(nil)))
}

// waiting is the shape of what a game waits for, by "orders/COMMANDER" or by the key of a question.
func (s *shapes) waiting(key string, _ any) (shape, error) {
	name, subject, hasSubject := strings.Cut(key, "/")
	question := outline.Find(s.declared.root, "question", name)
	var reader outline.Reader
	about, _ := viewing.ClassNamed(reader.Text(question, "about"))
	if question == nil {
		if name != "orders" {
			names := append(blockNames(s.declared.root, "question"), "orders")
			return nil, fault.New("The rules have no question %q. %s", name, suggest(name, names))
		}
		about = view.Commander
	}
	switch {
	case about == view.Campaign && hasSubject:
		return nil, fault.New("The question %s is about the whole campaign. Leave out /%s.", name, subject)
	case about == view.Campaign:
		return s.wait(question), nil
	case !hasSubject:
		return nil, fault.New("That needs the id of a %s. Write %s/ID.", about, name)
	}
	return s.wait(question), s.checkID(about, subject)
}

// wait is the shape of one question that is waiting or, for nil, of a call for orders.
func (s *shapes) wait(question *engine.Node) shape {
	fields := fieldsOf(reflect.TypeFor[report.Wait](), s.open(nil))
	description := recordOf("A field", fieldsOf(reflect.TypeFor[view.Field](), s.open(nil)))
	fields["fields"] = s.answer("The question", outline.All(question, "field"), description)
	fields["facts"] = s.facts(question)
	return recordOf("What is waiting", fields)
}

// facts is the shape of those of a question, which may be nil.
func (s *shapes) facts(question *engine.Node) shape {
	facts := outline.Key(question, "facts")
	areWorkedOut := facts != nil && facts.Keys == nil
	if question != nil && (areWorkedOut || s.declared.scriptsAsk) {
		return s.open(keyNames(facts))
	}
	return recordOf("The record of its facts", eachOf(keyNames(facts), s.open(nil)))
}

// answer is the shape of a record with an entry for each of some field blocks. what names it for a message.
func (s *shapes) answer(what string, blocks []*engine.Node, entry shape) shape {
	fields := map[string]shape{}
	for _, block := range blocks {
		name := outline.Name(block)
		fields[name] = entry
		if outline.Key(block, "each") != nil {
			fields[name] = s.keyedField(name, entry)
		}
	}
	return recordOf(what, fields)
}

// keyedField is the shape of what follows the name of a field that is given as NAME.KEY, for each of some keys.
func (s *shapes) keyedField(name string, entry shape) shape {
	return func(key string, _ any) (shape, error) {
		if key == endOfPath {
			return nil, fault.New("The field %s is given for each of several keys. Write %s.KEY.", name, name)
		}
		_, err := s.open(nil)(key, nil)
		return entry, err
	}
}

// tableAnswer is the shape of the answer that a table game gives.
func (s *shapes) tableAnswer(table referee.Table) shape {
	var given []string
	for _, block := range outline.All(outline.Find(s.declared.root, "table", table.Ruleset), "answer") {
		given = append(given, keyNames(block)...)
	}
	fields := outline.All(outline.Find(s.declared.root, "question", table.Question), "field")
	fields = slices.DeleteFunc(fields, func(f *engine.Node) bool { return !slices.Contains(given, outline.Name(f)) })
	return s.answer("The answer from "+table.Ruleset, fields, single())
}

func (s *shapes) receipt() shape {
	arguments := append(s.declared.arguments(), "to", "text", "side", "then") // of letters, diplomacy and plans
	order := fieldsOf(reflect.TypeFor[report.ReceiptOrder](), s.open(nil))
	order["args"] = recordOf("An order under these rules", eachOf(arguments, s.open(nil)))
	fields := fieldsOf(reflect.TypeFor[report.Receipt](), s.open(nil))
	fields["orders"] = listOf(recordOf("An order", order))
	fields["dropped"] = fields["orders"]
	return recordOf("A receipt", fields)
}
