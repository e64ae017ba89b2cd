package reading_test

import (
	"testing"

	"warden/engine/internal/reading"
)

// Each of these has the words of an order in it, and means something else, or something that Warden cannot be sure of.
func TestWhatOnlyLooksLikeAnOrderHoldsTheTurn(t *testing.T) {
	t.Parallel()
	views := bundledViews(t)
	for kind, texts := range map[string]map[string][]string{
		"a deed that is stopped": {
			"frederick/west": {"1st: stop fortifying", "Keep the 1st from going to Rossau.", "1st: Rossau can wait"},
			"hanover/french": {"Grand Army: halt the attack"},
			"napoleonic/ney": {"Souham: put off the march to Lützen", "Souham (cancelled): march to Lützen"},
		},
		"a deed that is only spoken of": {
			"frederick/west": {
				"1st: scouting is pointless", "The 1st can reach Rossau.", "I told him the 1st goes to Rossau.",
				"As for Rossau, the 1st will hold.",
			},
			"hanover/french": {
				"Grand Army: move to Bielefeld, the garrison is weak", "Soubise: move to Hamm to avoid losses",
			},
			"napoleonic/ney": {"Souham is rested and goes to Lützen."},
		},
		"somebody else's deed": {
			"frederick/west": {"1st: let them take Rossau"},
			"hanover/french": {"Grand Army: hold, they will attack", "Soubise to Lippstadt\nI'm on the train to Hamm"},
		},
		"a condition or a time": {
			"frederick/west": {
				"1st to Rossau should he move", "1st: advance to Rossau unles attacked", "1st: advance to Rossau (Nov)",
				"1st: advance to Rossau. Await my signal.", "He may attack. In that case\n1st to Rossau.",
				"1st to Rossau.\n\nIt depends on the weather.",
			},
		},
		"second thoughts": {
			"frederick/west": {
				"1st: advance to Rossau, nope", "1st: scout\nIgnore that last email.",
				"1st to Rossau\nI changed my mind.",
				"1st: scout\n2nd: fortify\nOther way round, sorry.", "1st can go to Rossau but I want it to hold",
				"1st to Rossau\n2nd to Mühlbach\nSorry, Grossnitz not Rossau",
			},
		},
		"a part of a force": {
			"frederick/west":      {"All divisions in the north fortify", "The 1st sends men to Rossau."},
			"hanover/french":      {"Grand Army: split and keep 300 points"},
			"napoleonic/ney":      {"Souham: send a battalion to Lützen", "Souham to Lützen, baggage to Naumburg"},
			"napoleonic/napoleon": {"Old Guard to Lützen without Drouot", "Guard: march to Lützen"},
		},
		"a route that is not plain": {
			"napoleonic/ney": {
				"Souham: march to Lützen (1125, 1225)", "Souham: march to Leipzig (Lützen first)",
				"Souham: 0630 march to Lützen",
				"Souham: march to Lützen and return", "Souham: march to Lützen, fall back to Naumburg",
				"Souham: march to Lützen but rest first",
			},
		},
		"units that may share an order": {
			"frederick/west": {
				"1st Division\n2nd Division\nAdvance to Rossau", "1st to Rossau. And the 2nd.",
				"1st scouts and 2nd, 3rd fortifies",
			},
			"hanover/allied": {"Spork to Minden. Hessians to Rinteln. They fortify."},
			"napoleonic/ney": {
				"To Lützen:\nSouham\nGirard (dig in)", "Everyone to Lützen\nHussars: avoid battle",
				"Souham: march to Lützen\nGirard: dig in there", "Souham to Lützen with Girard, who then digs in.",
			},
		},
	} {
		for commander, texts := range texts {
			for _, text := range texts {
				if sheet := reading.Read(views[commander], text); sheet.Errors() == 0 {
					t.Errorf("%s: %q gives %s", kind, text, summary(sheet))
				}
			}
		}
	}
}

func TestSmallTalkLeavesAnOrderAlone(t *testing.T) {
	v := westernView(t)
	for _, talk := range []string{
		"Sorry to keep you waiting", "Actually I need a rest.", "When is the next deadline?", "I am away next week.",
		"If anything is unclear, ring me.", "Thanks, Ann", "Let me know if that is not allowed.",
	} {
		sheet := reading.Read(v, "d1 to Minden\n"+talk)
		if sheet.Errors() > 0 || deeds(v, sheet) != "1st Division: Advance to Minden" {
			t.Errorf("%q gives %s", talk, summary(sheet))
		}
	}
}
