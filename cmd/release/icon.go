package main

import (
	"bytes"
	"errors"
	"image"
	"image/png"

	"golang.org/x/image/draw"
)

// icon is the game's icon in each size that the game draws, the smallest first.
type icon []image.Image

func (t toolchain) drawIcon() (icon, error) {
	output, err := t.run(nil, "run", "./render/ui/appicon")
	if err != nil {
		return nil, err
	}
	var drawn icon
	for pictures := bytes.NewReader(output); pictures.Len() > 0; {
		picture, err := png.Decode(pictures)
		if err != nil {
			return nil, err
		}
		drawn = append(drawn, picture)
	}
	if len(drawn) == 0 {
		return nil, errors.New("the game drew no icon")
	}
	return drawn, nil
}

// sized enlarges the biggest drawing that goes into size a whole number of times,
// so the pixels stay square.
func (i icon) sized(size int) image.Image {
	source := i[0]
	for _, drawing := range i {
		if size%drawing.Bounds().Dx() == 0 {
			source = drawing
		}
	}
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	draw.NearestNeighbor.Scale(picture, picture.Rect, source, source.Bounds(), draw.Src, nil)
	return picture
}

func (i icon) png(size int) []byte {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, i.sized(size)) // only an empty picture or a failed write is an error
	return encoded.Bytes()
}
