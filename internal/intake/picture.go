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
	jpegQuality = 70
)

// PackPicture makes text of a PNG or a JPEG: its own width and height in pixels, and a copy small enough to
// mail as a JPEG in base64, with spaces between the three. It returns a fault for any other file.
func PackPicture(name string, data []byte) (string, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return "", notAPicture(name)
	}
	if pixels := size.Width * size.Height; pixels > mostPixels || pixels == 0 {
		return "", refuse(name, "This picture is %d by %d pixels, and Warden reads up to %d million. Save it smaller.",
			size.Width, size.Height, mostPixels/1_000_000)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return "", notAPicture(name)
	}
	var packed bytes.Buffer
	if err := jpeg.Encode(&packed, shrink(picture, size), &jpeg.Options{Quality: jpegQuality}); err != nil {
		return "", err
	}
	return fmt.Sprintf("%d %d %s", size.Width, size.Height, base64.StdEncoding.EncodeToString(packed.Bytes())), nil
}

func notAPicture(name string) error {
	return refuse(name, "This is not a PNG or JPEG picture that Warden can read. Save it as one of those.")
}

// shrink returns a copy with no side over longestSide. It is laid on white, since a JPEG cannot be transparent.
func shrink(picture image.Image, size image.Config) image.Image {
	longest := max(size.Width, size.Height, longestSide)
	width := max(1, size.Width*longestSide/longest)
	height := max(1, size.Height*longestSide/longest)
	small := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(small, small.Rect, image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(small, small.Rect, picture, picture.Bounds(), draw.Over, nil)
	return small
}
