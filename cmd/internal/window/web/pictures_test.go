package web_test

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"reflect"
	"testing"

	"github.com/ghostline-game/ghostline/render/ui"
)

var update = flag.Bool("update", false, "rewrite the page's pictures from the game's")

// The page shows these before there is a game to draw them.
func TestThePageHasTheGamesLogoAndIcon(t *testing.T) {
	for name, drawn := range map[string]image.Image{"logo.png": ui.LogoPicture(), "icon.png": ui.WindowIcons()[1]} {
		path := "../../headless/site/page/" + name
		var encoded bytes.Buffer
		check(t, png.Encode(&encoded, drawn))
		if *update {
			check(t, os.WriteFile(path, encoded.Bytes(), 0o666))
		}
		kept, err := os.ReadFile(path)
		check(t, err)
		got, err := png.Decode(bytes.NewReader(kept))
		check(t, err)
		if want, _ := png.Decode(&encoded); !reflect.DeepEqual(got, want) {
			t.Errorf("%s is not as the game draws it; run this test with -update", name)
		}
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
