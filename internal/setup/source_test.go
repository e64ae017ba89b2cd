package setup

import (
	"os"
	"path/filepath"
	"testing"

	"warden/internal/fault"
)

func TestARefereesOwnScenarioComesBeforeABundledOneOfItsName(t *testing.T) {
	for _, c := range []struct {
		name, text  string
		wantBundled bool
	}{
		{"1815", `side "french" {}`, false},
		{"1815", `mail {}`, true},            // such as a campaign's folder
		{"saxony", `side "french" {}`, true}, // the usual one
	} {
		t.Chdir(t.TempDir())
		fault.Check(os.Mkdir(c.name, 0o700))
		fault.Check(os.WriteFile(filepath.Join(c.name, "club.hcl"), []byte(c.text), 0o600))
		found := fault.Must(fault.Must(FindRuleset("napoleonic")).FindScenario(c.name))
		if found.Bundled != c.wantBundled {
			t.Errorf("beside a folder %s with %s, bundled is %t", c.name, c.text, found.Bundled)
		}
	}
}
