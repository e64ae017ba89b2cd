package rules

import (
	"path"
	"strings"

	"warden/engine/internal/expr"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
)

// Setting is a value for an option, as it is typed after --set.
type Setting struct {
	// Name is the name of the option.
	Name string `json:"name"`
	// Value is the text after the =, not yet read or checked.
	Value string `json:"value"`
}

// Option returns the index in Options of the option with a name, or an error that suggests another name.
func (r *Ruleset) Option(name string) (int, error) {
	var names []string
	for i, option := range r.Options {
		if option.Name == name {
			return i, nil
		}
		names = append(names, option.Name)
	}
	return 0, fault.New("%s has no option %q. %s", r.Name, name, english.Suggest(name, names))
}

// OptionMeantIn gives the present name of an option that a scenario's file sets. One that has yielded its name to a
// house rule's is still the one that is meant in the folder of its own ruleset.
func (r *Ruleset) OptionMeantIn(file *source.File, name string) string {
	yielded := r.Root.Find("option", naming.RulesetsOwn+name)
	if yielded != nil && strings.HasPrefix(file.Name, path.Dir(yielded.Where.File.Name)+"/") {
		return yielded.Name()
	}
	return name
}

// ReadSetting returns the index in Options of a setting's option, and its value. It is an error if there is no such
// option, or the value is of the wrong type or outside the limits.
func (r *Ruleset) ReadSetting(setting Setting) (int, value.Value, error) {
	var v value.Value
	index, err := r.Option(setting.Name)
	if err == nil {
		v, err = parseOption(r.Options[index], setting.Value)
	}
	if err != nil {
		err = fault.New("The setting %s=%s: %s", setting.Name, setting.Value, err)
	}
	return index, v, err
}

func parseOption(option *Spec, text string) (value.Value, error) {
	empty := &world.World{}
	v, err := empty.Parse(option.Type, text)
	if err == nil && v.IsNull() { // "none" stands for null elsewhere, but here must be one of the choices.
		v, err = empty.Coerce(option.Type, value.OfText(text))
	}
	if err != nil {
		return v, err
	}
	return v, option.CheckRange(empty, v)
}

// declareOptions runs before attributes and functions are declared, so that an option's default and limits can be
// worked out without a world.
func (d *decoder) declareOptions() {
	for _, b := range d.Root.All("option") {
		option := d.declareSpec(b, nil)
		if option.Type.Kind.IsThing() || option.Type.ItemType().Kind.IsThing() {
			d.Faults.Add(b.Where, `An option cannot be a %s, since the ruleset knows no map or army. Use "text".`,
				option.Type)
			continue
		}
		if d.Flag(b, "yields") && b.YieldedTo != nil {
			d.yieldOption(b.YieldedTo, option.Name)
		}
		d.compileSpec(&option, b, nil)
		d.Note(b.Where, checkDefault(&option))
		d.Options = append(d.Options, &option)
		d.Compiler.Options = append(d.Compiler.Options, expr.Var{Name: option.Name, Type: option.Type})
	}
}

// checkDefault returns an error if an option's default cannot be worked out, or is outside its limits.
func checkDefault(option *Spec) error {
	return fault.Try(func() {
		initial := option.Initial(&world.World{})
		fault.Check(option.CheckRange(&world.World{}, initial))
	})
}
