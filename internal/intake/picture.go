package intake

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/jpeg"
	_ "image/png" // a scan may be either

	"golang.org/x/image/draw"
)

const (
	mostPixels  = 100_000_000
	longestSide = 2400 // of the copy that goes into every report
)

// PackPicture makes text of a PNG or a JPEG: its size, and a copy small enough to mail.
func PackPicture(name string, data []byte) (string, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil && (size.Width*size.Height > mostPixels || size.Width*size.Height == 0) {
		return "", refuse(name, "This picture is %d by %d pixels, and Warden reads up to %d million. Save it smaller.", size.Width, size.Height, mostPixels/1_000_000)
	}
	var scan image.Image
	if err == nil {
		scan, _, err = image.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return "", refuse(name, "This is not a PNG or JPEG picture that Warden can read. Save it as one of those.")
	}
	longest := max(size.Width, size.Height, longestSide)
	small := image.NewRGBA(image.Rect(0, 0, max(1, size.Width*longestSide/longest), max(1, size.Height*longestSide/longest)))
	draw.Draw(small, small.Rect, image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(small, small.Rect, scan, scan.Bounds(), draw.Over, nil)
	var packed bytes.Buffer
	err = jpeg.Encode(&packed, small, &jpeg.Options{Quality: 70})
	return fmt.Sprintf("%d %d %s", size.Width, size.Height, base64.StdEncoding.EncodeToString(packed.Bytes())), err
}
