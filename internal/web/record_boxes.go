package web

import (
	"net/url"
	"strings"

	"warden/internal/campaign"
)

// box is a place to type a field of an entry, or one item of it.
type box struct {
	Label, Text string
	Keyboard    string // the inputmode that a phone is to use, or empty for letters
}

// boxesOf gives a field's boxes. typed is the form that has just been sent, which alone tells which were left blank.
func boxesOf(field campaign.EntryField, typed url.Values) []box {
	var keyboard string
	switch {
	case !strings.HasSuffix(field.Type, "number"):
	case field.Type == "whole number", field.ItemType() == "whole number" && (field.Boxes != nil || field.Pad != nil):
		keyboard = "numeric"
	default:
		keyboard = "decimal" // which has a comma or a point
	}
	if field.Boxes == nil {
		return []box{{field.Label, field.Text, keyboard}}
	}
	texts := typed[fieldPrefix+field.Name]
	if texts == nil {
		texts = strings.Split(field.Text, ",")
	}
	boxes := make([]box, len(field.Boxes))
	for i, label := range field.Boxes {
		boxes[i] = box{Label: label, Keyboard: keyboard}
		if i < len(texts) {
			boxes[i].Text = texts[i]
		}
	}
	return boxes
}
