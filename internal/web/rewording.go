package web

import (
	"warden/internal/rewording"
)

// rewording puts the engine's messages into words for the reader. It has names only while the campaign is open.
func (v *visit) rewording() *rewording.Rewording {
	if v.campaign == nil {
		return &rewording.Rewording{Dir: v.folder}
	}
	return v.campaign.Rewording(v.reader)
}
