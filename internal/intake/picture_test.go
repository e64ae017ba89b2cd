package intake

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
)

func TestAPictureKeepsItsOwnSize(t *testing.T) {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, 3000, 10)))
	if text, err := PackPicture("scan.png", data.Bytes()); err != nil || !strings.HasPrefix(text, "3000 10 /9j/") {
		t.Errorf("got %.30s, %v", text, err)
	}
	if _, err := PackPicture("scan.png", data.Bytes()[:40]); err == nil {
		t.Error("half a picture was read")
	}
}
