package fault

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"warden/engine/source"
)

func lineOf(file string, line int) source.Where {
	return source.Where{File: &source.File{Name: file}, Line: line}
}

func TestAListIsInOrderOfPositionWithoutRepeats(t *testing.T) {
	var list List
	if err := list.Err(); err != nil {
		t.Errorf("an empty list gives %v", err)
	}
	list.Add(lineOf("b.hcl", 1), "Last.")
	list.Add(lineOf("a.hcl", 10), "Third. %s", "")
	list.Add(lineOf("a.hcl", 9), "Second.")
	list.Add(lineOf("a.hcl", 9), "Second.")
	list.Add(source.Where{}, "First.")
	want := "First.\na.hcl:9: Second.\na.hcl:10: Third.\nb.hcl:1: Last."
	if got := list.Err().Error(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if list[0].Message != "Last." {
		t.Error("Err changed the list itself")
	}
}

func TestALongListIsCutShort(t *testing.T) {
	var list List
	for line := 1; line <= 32; line++ {
		list.Add(lineOf("a.hcl", line), "Wrong.")
	}
	if got := list.Error(); !strings.HasSuffix(got, "a.hcl:30: Wrong.\nThere are 2 more. Mend these first.") {
		t.Error(got)
	}
}

func TestOfFindsTheFaultsInAnyError(t *testing.T) {
	first, second := At(lineOf("a.hcl", 1), "One."), At(lineOf("a.hcl", 2), "Two.")
	for want, err := range map[string]error{
		"":                             nil,
		"disk full":                    errors.New("disk full"),
		"a.hcl:1: One.":                fmt.Errorf("loading: %w", first),
		"a.hcl:1: One.\na.hcl:2: Two.": fmt.Errorf("loading: %w", List{first, second}),
	} {
		if got := Of(err).Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARaisedFaultTakesTheInnermostPosition(t *testing.T) {
	outer, inner := lineOf("outer.hcl", 1), lineOf("inner.hcl", 2)
	original := At(source.Where{}, "Too far.")
	err := Try(func() {
		defer Locate(&outer)
		defer Locate(&inner)
		Check(original)
	})
	if err == nil || err.Error() != "inner.hcl:2: Too far." {
		t.Errorf("got %v", err)
	}
	if original.Where.File != nil {
		t.Error("the original fault was given a position")
	}
}

func TestOtherPanicsAreNotCaught(t *testing.T) {
	defer func() {
		if r := recover(); r != "a bug" {
			t.Errorf("the panic is %v", r)
		}
	}()
	_ = Try(func() { panic("a bug") })
}

func TestCauseLeavesOutThePath(t *testing.T) {
	err := &fs.PathError{Op: "open", Path: "west.txt", Err: New("Access is denied.")}
	if got := Cause(fmt.Errorf("reading: %w", err)); got != "Access is denied" {
		t.Error(got)
	}
}
