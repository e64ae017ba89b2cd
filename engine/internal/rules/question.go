package rules

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// Question is something that a rule or a script can ask, which pauses the turn until it is answered.
type Question struct {
	// Name is what the ruleset calls it.
	Name string
	// Origin says where its block comes from.
	Origin *source.Origin
	// About is the class of its subject.
	About value.Kind
	// Facts is a record of what the answer depends on. It is given the subject.
	Facts *expr.Expr
	// Asks is the commander who answers, or his unit or side; by default, the referee answers. It is given the
	// subject and the facts.
	Asks *expr.Expr
	// Heading is one line that says what is asked. It is given the subject and the facts.
	Heading *expr.Expr
	// Details is the key `sheet`: a text for whoever answers. It is given the subject and the facts.
	Details *expr.Expr
	// Concerns is the units, commanders or sides who get their news while the turn waits. It is given the subject and
	// the facts.
	Concerns *expr.Expr
	// Briefing is the secret text that the referee prints for a side. It is given the subject, the facts and the side.
	Briefing *expr.Expr
	// CountsAs is what a simulation counts it as: [Battle], [Contact], or "" for nothing.
	CountsAs string
	// Fields are the parts of the answer, in the order written.
	Fields []*Field
	// Requirements must be met for an answer to be accepted. Their expressions are given the subject, the facts and
	// the answer.
	Requirements []*Requirement
	// Auto has the value of each field when nobody is asked and there is no Script. They are given the subject and
	// the facts.
	Auto []NamedExpr
	// SettlesByFacts is true if Asks, Fields, Requirements or Auto read the facts. If none does, a game that words no
	// questions need work out the facts only for Script.
	SettlesByFacts bool
	// Script names a Lua procedure that returns the answer when nobody is asked, or is empty.
	Script string
	// Offers are the likely answers.
	Offers []Offer
	// Confirm is what a page asks before it takes an answer, if that is not empty. It is given the subject, the facts
	// and the answer.
	Confirm *expr.Expr
	// Battle is its battle block, or nil.
	Battle *TableBattle
	// IsForTheTable is true if anything shows that a club answers it by fighting a battle.
	IsForTheTable bool
}

// Field is one part of an answer.
type Field struct {
	// The expressions of the Spec are given the question's subject, its facts, the answer so far, and a key from Each.
	Spec
	// OrNone is true if "none" is an answer.
	OrNone bool
	// When says whether it is wanted. It is given the subject, the facts and the answer so far.
	When *expr.Expr
	// Each, unless it is nil, lists keys. The field is then answered once for each, as NAME.KEY. It is given the
	// subject and the facts.
	Each *expr.Expr
	// Layout says how a page shows it.
	Layout FieldLayout
}

// The positions of the facts and of the answer among what a question's expressions are given.
const (
	factsIndex  = 1
	answerIndex = 2
)

// DependsOnAnswer reports whether the fields before this one have any say in whether it is wanted.
func (f *Field) DependsOnAnswer() bool { return f.When.Uses(answerIndex) }

// subjectAndFacts is what most of the question's expressions are given.
func (q *Question) subjectAndFacts() []expr.Var {
	return with(things(q.About), variable("facts", value.Record))
}

func (d *decoder) compileQuestions() {
	for _, b := range d.Root.All("question") {
		d.checkName(b.Where, b.Name())
		d.Questions[b.Name()] = d.compileQuestion(b)
	}
}

// questionSubject reads the class of things that a question block is about.
func (d *decoder) questionSubject(b *syntax.Block) value.Kind {
	return d.class(b, "about", "unit", "place", "side", "commander", "campaign")
}

func (d *decoder) compileQuestion(b *syntax.Block) *Question {
	q := &Question{
		Name:     b.Name(),
		Origin:   d.origin(b, nil),
		Script:   d.procedure(b),
		CountsAs: d.Choice(b, "counts_as", Battle, Contact),
		About:    d.questionSubject(b),
	}
	asking := q.subjectAndFacts()
	q.Facts = d.expr(b, "facts", things(q.About), recordType)
	q.Asks = d.expr(b, "asks", asking, anyType)
	q.Concerns = d.expr(b, "concerns", asking, anyType)
	q.Heading = d.expr(b, "heading", asking, textType)
	q.Details = d.expr(b, "sheet", asking, textType)
	q.Briefing = d.expr(b, "briefing", with(asking, variable("reader", value.Side)), textType)

	fieldNames := []string{} // It is not nil, which would let the answer have fields of any name.
	for _, field := range b.All("field") {
		fieldNames = append(fieldNames, field.Name())
	}
	answer := expr.Var{Name: "answer", Type: world.Type{Kind: value.Record, Choices: fieldNames}}
	answering := with(asking, answer)
	for _, field := range b.All("field") {
		q.Fields = append(q.Fields, d.compileField(field, q, answering))
	}
	q.Requirements = d.requirements(b, q.Origin, answering)
	for _, offer := range b.All("offer") {
		q.Offers = append(q.Offers, d.compileOffer(offer, asking, answering))
	}
	q.Confirm = d.expr(b, "confirm", answering, textType)
	q.Auto = d.compileAuto(b.One("auto"), asking, fieldNames)
	q.SettlesByFacts = slices.ContainsFunc(q.settling(), readsFacts)
	q.IsForTheTable = q.CountsAs == Battle || q.Briefing != nil || d.Root.Find("battle", q.Name) != nil
	return q
}

func readsFacts(e *expr.Expr) bool { return e.Uses(factsIndex) }

// compileField compiles a field of a question. answering is the subject, the facts and the answer.
func (d *decoder) compileField(b *syntax.Block, q *Question, answering []expr.Var) *Field {
	f := &Field{
		Spec:   d.declareSpec(b, q.Origin),
		OrNone: d.Flag(b, "or_none"),
		When:   d.expr(b, "when", answering, flagType),
		Each:   d.expr(b, "each", q.subjectAndFacts(), listOf(value.Any)),
		Layout: d.compileFieldLayout(b, answering),
	}
	d.compileSpec(&f.Spec, b, with(answering, variable("key", value.Text)))
	return f
}

// compileAuto compiles an auto block, which may be nil. Each of its keys must name a field.
func (d *decoder) compileAuto(b *syntax.Block, given []expr.Var, fieldNames []string) []NamedExpr {
	if b == nil {
		return nil
	}
	var fields []NamedExpr
	for _, key := range b.Keys {
		_, err := new(world.World).Coerce(syntax.OneOf(fieldNames), value.OfText(key.Name))
		d.Note(key.Where, err)
		fields = append(fields, d.namedExpr(key, given, anyType))
	}
	return fields
}

// settling lists the expressions that go into the answer to a question, as against its wording. Some may be nil.
func (q *Question) settling() []*expr.Expr {
	all := []*expr.Expr{q.Asks}
	for _, f := range q.Fields {
		all = append(all, f.When, f.Each, f.Default, f.Min, f.Max, f.Among)
	}
	for _, r := range q.Requirements {
		all = append(all, r.Condition, r.Message, r.OnlyWarns)
	}
	for _, field := range q.Auto {
		all = append(all, field.Expr)
	}
	return all
}

// CanSettle reports whether the ruleset has a way to settle the question without an answer.
func (q *Question) CanSettle() bool { return q.Script != "" || q.Auto != nil }
