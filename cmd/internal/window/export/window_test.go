package export

import (
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// duel returns a folder with two runs.
func duel(t *testing.T) string {
	folder, lane := t.TempDir(), racetest.Lane(t)
	racetest.Save(t, folder, racetest.Sprint(lane, "Ann", 0), racetest.Sprint(lane, "Bo", 30))
	return folder
}

func export(t *testing.T, args ...string) windowtest.Result {
	return windowtest.Start(t, t.TempDir(), append([]string{"export"}, args...)...).Wait()
}

func decode[T any](t *testing.T, path string, read func(io.Reader) (T, error)) T {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	value, err := read(file)
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func flatten(layers ...image.Image) screentest.Frame {
	frame := image.NewRGBA(ui.Screen)
	for _, layer := range layers {
		draw.Draw(frame, layer.Bounds(), layer, layer.Bounds().Min, draw.Over)
	}
	return screentest.Frame{RGBA: frame}
}

func TestAClipEndsOnThePictureThatAFrameOfThatTickShows(t *testing.T) {
	runs, out := duel(t), t.TempDir()
	clipPath, framePath := filepath.Join(out, "a.gif"), filepath.Join(out, "a.png")
	for _, args := range [][]string{{"-o", clipPath, "--from", "30", "--to", "60"}, {"-o", framePath, "--from", "60"}} {
		if result := export(t, append(args, runs)...); result.Status != 0 || !strings.Contains(result.Stdout, args[1]) {
			t.Fatalf("got %+v", result)
		}
	}
	clip := decode(t, clipPath, gif.DecodeAll)
	var layers []image.Image
	for _, layer := range clip.Image {
		layers = append(layers, layer)
	}
	last, exact := flatten(layers...), flatten(decode(t, framePath, png.Decode))
	if len(layers) != 11 || !exact.Sees("Lane") || !last.Sees("Bo") {
		t.Errorf("the clip has %d frames, or a picture lacks the standings", len(layers))
	}
	off := 0
	for i, want := range exact.Pix {
		off += max(int(want)-int(last.Pix[i]), int(last.Pix[i])-int(want))
	}
	if mean := float64(off) / float64(len(exact.Pix)); mean > 0.5 {
		t.Errorf("the clip's colours are off by %.2f of 255 on average", mean)
	}
}

func TestExportingADivergedReplayStopsThereAndFails(t *testing.T) {
	path := racetest.Save(t, t.TempDir(), racetest.Tampered(racetest.Sprint(racetest.Lane(t), "Ann", 0), 20))[0]
	result := export(t, path, "-o", filepath.Join(t.TempDir(), "a.gif"))
	if result.Status != 1 || !strings.Contains(result.Stderr, "diverged at tick 21") || !strings.Contains(result.Stdout, "ticks 0 to 21") {
		t.Errorf("got %+v", result)
	}
}

func TestAnInterruptedExportLeavesTheOldFile(t *testing.T) {
	out := t.TempDir()
	path := filepath.Join(out, "a.gif")
	if err := os.WriteFile(path, []byte("GIF89a old"), 0o644); err != nil {
		t.Fatal(err)
	}
	g := windowtest.Start(t, t.TempDir(), "export", duel(t), "-o", path)
	g.WaitFor("Exporting")
	result := g.Signal(syscall.SIGTERM)
	files, _ := os.ReadDir(out)
	if kept := decode(t, path, io.ReadAll); result.Status != 2 || len(files) != 1 || string(kept) != "GIF89a old" {
		t.Errorf("got %+v, %d files, and %d bytes in the old one", result, len(files), len(kept))
	}
}

func TestTheCameraFollowsARunnerByName(t *testing.T) {
	runs, path := duel(t), filepath.Join(t.TempDir(), "a.png")
	if result := export(t, runs, "-o", path, "--follow", "Cy"); result.Status != 2 || !strings.Contains(result.Stderr, `["Ann" "Bo"]`) {
		t.Errorf("an unknown name gives %+v", result)
	}
	// A split flashes as ahead for Ann, who leads, and as behind for Bo.
	export(t, runs, "-o", path, "--follow", "bo", "--from", "200")
	if !flatten(decode(t, path, png.Decode)).Sees("+0.50") {
		t.Error("the frame does not show Bo's split")
	}
}

func TestAMissingFolderIsNamed(t *testing.T) {
	if result := windowtest.Run(t, t.TempDir(), "export", duel(t), "-o", filepath.Join(t.TempDir(), "nowhere", "a.gif")); result.Status != 2 || !strings.Contains(result.Stderr, "nowhere does not exist") {
		t.Errorf("got %+v", result)
	}
}

func TestExportRefusesPlainlyBeforeOpeningAWindow(t *testing.T) {
	runs := duel(t)
	twin := filepath.Join(t.TempDir(), "twin.gif")
	if err := os.Link(filepath.Join(runs, "Ann.replay"), twin); err != nil {
		t.Fatal(err)
	}
	out := filepath.Join(t.TempDir(), "a.gif")
	for want, args := range map[string][]string{
		"no display":    {"-o", out},
		"same file":     {"-o", twin},
		"past the end":  {"-o", out, "--from", "5000"},
		"must end":      {"-o", out, "--from", "50", "--to", "20"},
		"limit of 60 s": {"-o", out, "--to", "3601"},
	} {
		result := windowtest.Run(t, t.TempDir(), append([]string{"export", runs}, args...)...)
		if result.Status != 2 || !strings.Contains(result.Stderr, want) || strings.Count(result.Stderr, "\n") != 1 {
			t.Errorf("got %+v, want one line with %q", result, want)
		}
	}
}
