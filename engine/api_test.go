package engine_test

import (
	"flag"
	"go/types"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

var update = flag.Bool("update", false, "add new names to the lists of promised ones, and rewrite the reference pages")

const mostPublicNames = 300

// TestThePublicAPI compares every name that another program can use with testdata/api.list, which has the type of each.
// With -update, new ones are added to that file. Nothing is ever taken from it or changed in it.
func TestThePublicAPI(t *testing.T) {
	t.Parallel()
	const path = "testdata/api.list"
	now := publicNames(t)
	if len(now) > mostPublicNames {
		t.Errorf("there are %d public names, and there may be %d", len(now), mostPublicNames)
	}
	released := map[string]string{}
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		name, was, _ := strings.Cut(strings.TrimSpace(line), " ")
		released[name] = was
		if now[name] != was {
			t.Errorf("programs rely on %s being %q, and it is %q", name, was, now[name])
		}
	}
	var list strings.Builder
	for _, name := range slices.Sorted(maps.Keys(now)) {
		list.WriteString(name + " " + now[name] + "\n")
		if strings.Contains(now[name], "internal/") || strings.HasPrefix(now[name], "alias") {
			t.Errorf("%s exposes the insides: %s", name, now[name])
		}
		if released[name] == "" && !*update {
			t.Errorf("%s is new. If it is to be kept for ever, run this test with -update.", name)
		}
	}
	if *update && !t.Failed() {
		must(0, os.WriteFile(path, []byte(list.String()), 0o666))
	}
}

// publicNames describes each exported name, method and field of the packages that can be imported.
func publicNames(t *testing.T) map[string]string {
	t.Helper()
	var public []string
	for _, p := range must(packages.Load(&packages.Config{Mode: packages.NeedName}, "warden/...")) {
		if p.Name != "main" && !strings.Contains(p.PkgPath+"/", "/internal/") {
			public = append(public, p.PkgPath)
		}
	}
	names := map[string]string{}
	for _, p := range must(packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, public...)) {
		if len(p.Errors) > 0 {
			t.Fatal(p.Errors)
		}
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				describe(names, p.Name+"."+name, object)
			}
		}
	}
	return names
}

func describe(names map[string]string, name string, object types.Object) {
	names[name] = typeText(object.Type())
	typeName, isType := object.(*types.TypeName)
	if !isType {
		return
	}
	if typeName.IsAlias() {
		names[name] = "alias of " + typeText(types.Unalias(object.Type()))
		return
	}
	withMethods := types.Type(types.NewPointer(object.Type()))
	switch underlying := object.Type().Underlying().(type) {
	case *types.Struct:
		names[name] = "struct"
		describeFields(names, name, underlying)
	case *types.Interface: // whoever implements one is broken by a new method too, so it is pinned whole
		names[name] = typeText(underlying)
		withMethods = object.Type()
	default:
		names[name] = typeText(underlying)
	}
	for method := range types.NewMethodSet(withMethods).Methods() {
		if method.Obj().Exported() {
			names[name+"."+method.Obj().Name()] = typeText(method.Type())
		}
	}
}

// describeFields includes those that an embedded struct lends.
func describeFields(names map[string]string, owner string, fields *types.Struct) {
	for field := range fields.Fields() {
		if field.Exported() {
			names[owner+"."+field.Name()] = typeText(field.Type())
		}
		if embedded, isStruct := field.Type().Underlying().(*types.Struct); isStruct && field.Embedded() {
			describeFields(names, owner, embedded)
		}
	}
}

// typeText leaves out the names of a function's parameters, which no caller can rely on.
func typeText(t types.Type) string {
	if function, isFunction := t.(*types.Signature); isFunction {
		params, results := unnamed(function.Params()), unnamed(function.Results())
		t = types.NewSignatureType(nil, nil, nil, params, results, function.Variadic())
	}
	return types.TypeString(t, func(p *types.Package) string { return strings.TrimPrefix(p.Path(), "warden/") })
}

func unnamed(list *types.Tuple) *types.Tuple {
	var params []*types.Var
	for param := range list.Variables() {
		params = append(params, types.NewParam(0, nil, "", param.Type()))
	}
	return types.NewTuple(params...)
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
