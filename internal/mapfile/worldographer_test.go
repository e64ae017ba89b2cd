package mapfile

import "testing"

func TestWorldographerFeaturesAndLabels(t *testing.T) {
	city := func(attributes, at, label string) string {
		return `<features><feature type="City" ` + attributes + `><location ` + at + `/>` +
			label + `</feature></features>`
	}
	const (
		ulm    = `<label>Ulm</label>`
		corner = `x="150" y="150"`
	)
	wantParts(t, "m.wxx",
		// In rows the second is 225 lower and 150 further right, and squares are 300 apart each way.
		example{wxx(`hexOrientation="ROWS"`, city("", `x="600" y="375"`, ulm)), ulmIn("0202")},
		example{wxx(`hexOrientation="SQUARE"`, city("", `x="450" y="290"`, ulm)), `grid "square" ... ` + ulmIn("B1")},
		example{wxx(inColumns, city("", corner, `<label><location x="375" y="600"/>Ulm</label>`)), ulmIn("0101")},
		example{wxx(inColumns, city("", corner, `<label isGMOnly="true">Ulm</label>`)), "Blank + City ... !Ulm"},
		example{wxx(inColumns, city(`isGMOnly="true"`, corner, ulm)), "game master ... !City ... !Ulm"},
		example{
			wxx(inColumns, `<maplayer name="Plans" isVisible="false"/>`+city(`mapLayer="Plans"`, corner, ulm)),
			"hidden layer ... !City ... !Ulm",
		},
		example{wxx(inColumns, city("", `x="9000"`, ulm)), `"City" lies off the map ... Ulm lies off the map`},
		example{
			wxx(inColumns, `<shapes><shape/></shapes><notes><note/></notes>`),
			"shapes are not read ... notes are left",
		},
		example{packed("gzip", "<svg/>"), "not a Worldographer map"},
	)
}
