package main

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestScripts runs each testdata/*.txtar in a folder that also has roads.hcl. Besides testscript's own, it has:
//
//	warden ...          must succeed or, after a !, fail. To feed it stdin, write: exec warden ...
//	exits N warden ...  must end with that exit status
func TestScripts(t *testing.T) {
	run := quickRunner(t)
	status := func(ts *testscript.TestScript, words []string) int {
		return run(ts.MkAbs("."), ts.Stdout(), ts.Stderr(), words...)
	}
	roads := must(os.ReadFile("testdata/roads.hcl"))
	testscript.Run(t, testscript.Params{
		Dir: must(filepath.Abs("testdata")),
		Setup: func(env *testscript.Env) error {
			return os.WriteFile(filepath.Join(env.WorkDir, "roads.hcl"), roads, 0o666)
		},
		Cmds: map[string]func(ts *testscript.TestScript, shouldFail bool, args []string){
			"warden": func(ts *testscript.TestScript, shouldFail bool, args []string) {
				if got := status(ts, append([]string{"warden"}, args...)); (got != 0) != shouldFail {
					ts.Fatalf("exit status %d", got)
				}
			},
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := status(ts, args[1:]); strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit status %d", got)
				}
			},
		},
	})
}
