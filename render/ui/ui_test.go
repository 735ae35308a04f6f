package ui_test

import (
	"image"
	"os"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/render/ui"
)

func TestMain(m *testing.M) { os.Exit(screentest.Main(m)) }

func paint(t *testing.T, draw func(*ui.Painter)) screentest.Frame {
	t.Helper()
	c := canvas.New()
	return screentest.Paint(t, c, func() { draw(ui.New(c)) })
}

var (
	rows = []ui.Row{
		{Kind: ui.HeadingRow, Label: "Display"},
		{Kind: ui.ToggleRow, Label: "Fullscreen", On: true},
		{Kind: ui.ToggleRow, Label: "Screen shake"},
		{Kind: ui.SliderRow, Label: "Music", Value: "70%", Fraction: 0.7, Selected: true},
		{Kind: ui.ChoiceRow, Label: "Ghost", Value: "Next medal"},
		{Label: "Ξενοφών", Value: "Дмитрий Żółć"},
		{Label: "Locked", Disabled: true},
		{Label: "Chosen but locked", Disabled: true, Selected: true},
	}
	prompts = []ui.Prompt{
		{Cap: ui.Cap{Label: "Enter"}, Text: "Select"}, {Cap: ui.Cap{Label: "Left"}, Text: "Seek"},
		{Cap: ui.Cap{Label: "Q"}, Text: "Page"}, {Cap: ui.Cap{Label: "A", Pad: true}, Text: "Jump"},
		{Cap: ui.Cap{Label: "Triangle", Pad: true}, Text: "Details"}, {Cap: ui.Cap{Label: "Start", Pad: true}, Text: "Pause"},
	}
	tabs = []string{"Game", "Sound", "Controls"}
)

func drawEverything(p *ui.Painter) {
	p.Backdrop(0)
	p.Header("Options", "12 of 18 medals")
	p.Logo(canvas.Width/2, 52, 0)
	p.Tabs(canvas.XYWH(24, 120, 290, ui.RowHeight), tabs, 1)
	p.Panel(canvas.XYWH(24, 142, 290, 146))
	for i, row := range rows {
		p.Row(canvas.XYWH(28, 147+i*ui.RowHeight, 273, ui.RowHeight), row)
	}
	p.ScrollBar(canvas.XYWH(301, 147, 9, 136), ui.Scroll{First: 5, Shown: 8, Total: 30}, false)
	for icon := ui.NoMedal; icon <= ui.Ghost; icon++ {
		p.LargeIcon(icon, 322+int(icon)*38, 120)
		p.Icon(icon, 334+int(icon)*38, 162)
	}
	p.Card(canvas.XYWH(330, 185, 60, 40), true)
	p.Card(canvas.XYWH(400, 185, 60, 40), false)
	p.Button(canvas.XYWH(470, 185, 70, 19), "Race", true)
	p.Button(canvas.XYWH(545, 185, 70, 19), "Watch", false)
	p.Progress(canvas.XYWH(470, 215, 145, 4), 0.4)
	p.Field(ui.Field{Area: canvas.XYWH(24, 300, 290, 21), Text: []rune("Ångström José"), Anchor: 3, Caret: 8}, true)
	p.Toast(ui.Toast{Text: "Saved first-steps.replay"}, 300)
	p.Toast(ui.Toast{Text: "The disk is full", Warning: true}, 330)
	p.PromptBar(prompts, 1)
}

func TestEveryWidgetShowsItsText(t *testing.T) {
	frame := paint(t, drawEverything)
	frame.Shot(t, "widgets")
	want := append([]string{"Options", "12 of 18 medals", "On", "Off", "Race", "Watch", "Ångström", "José",
		"Saved first-steps.replay", "The disk is full", "Enter", "←", "△", "Start"}, tabs...)
	for _, row := range rows {
		want = append(want, row.Label, row.Value)
	}
	for _, prompt := range prompts {
		want = append(want, prompt.Text)
	}
	for _, text := range want {
		if text != "" && !frame.Sees(text) {
			t.Errorf("%q is not legible", text)
		}
	}
}

func TestLongTextStaysInsideItsWidget(t *testing.T) {
	long, area := strings.Repeat("Wide\ttext\n", 40), canvas.XYWH(100, 100, 200, ui.RowHeight)
	blank := paint(t, func(*ui.Painter) {})
	frame := paint(t, func(p *ui.Painter) {
		for kind := ui.PlainRow; kind <= ui.ChoiceRow; kind++ {
			p.Row(area, ui.Row{Kind: kind, Label: long, Value: long, Fraction: 7})
		}
		p.Button(area, long, false)
		p.Tabs(area, []string{long, long}, 0)
		p.Field(ui.Field{Area: area, Text: []rune(long + long), Caret: len([]rune(long))}, true)
	})
	if all, inside := frame.Differences(blank, ui.Screen), frame.Differences(blank, area); all != inside || inside == 0 {
		t.Errorf("%d pixels were drawn, and %d of them inside", all, inside)
	}
}

func TestMedalsDifferInShape(t *testing.T) {
	outlines := map[string]ui.Icon{}
	for medal := ui.NoMedal; medal <= ui.Ace; medal++ {
		frame := paint(t, func(p *ui.Painter) { p.Icon(medal, 0, 0) })
		var outline []byte
		for i := range ui.IconSize * ui.IconSize {
			outline = append(outline, frame.RGBAAt(i%ui.IconSize, i/ui.IconSize).A)
		}
		if other, seen := outlines[string(outline)]; seen {
			t.Errorf("icons %d and %d have the same outline", other, medal)
		}
		outlines[string(outline)] = medal
	}
}

func TestTransitionsGoFromCoveredToClear(t *testing.T) {
	for name, transition := range map[string]func(*ui.Painter, float32){"wipe": (*ui.Painter).Wipe, "fade": (*ui.Painter).Fade} {
		at := func(progress float32) screentest.Frame {
			return paint(t, func(p *ui.Painter) {
				drawEverything(p)
				transition(p, progress)
			})
		}
		at(0.5).Shot(t, name)
		if at(0).Sees("Options") {
			t.Errorf("the %s starts uncovered", name)
		}
		if left := at(1).Differences(paint(t, drawEverything), ui.Screen); left != 0 {
			t.Errorf("the %s leaves %d pixels changed", name, left)
		}
	}
}

func TestPromptsAreHitWhereTheyAreDrawn(t *testing.T) {
	frame := paint(t, func(p *ui.Painter) { p.PromptBar(prompts, -1) })
	for i, prompt := range prompts {
		area, _ := frame.Find(prompt.Text)
		if got := ui.PromptAt(prompts, area.Min); got != i {
			t.Errorf("%q is prompt %d, want %d", prompt.Text, got, i)
		}
	}
	if got := ui.PromptAt(prompts, image.Pt(30, 100)); got != -1 {
		t.Errorf("prompt %d is hit above the bar", got)
	}
}

func TestScrollThumbReachesBothEndsAndCanBeGrabbed(t *testing.T) {
	track := canvas.XYWH(0, 10, 9, 200)
	top := ui.Scroll{First: 0, Shown: 10, Total: 10_000}.Thumb(track)
	bottom := ui.Scroll{First: 9_990, Shown: 10, Total: 10_000}.Thumb(track)
	if top.Min.Y != track.Min.Y || bottom.Max.Y != track.Max.Y || top.Dy() < 10 {
		t.Errorf("the thumb goes from %v to %v in %v", top, bottom, track)
	}
}

func BenchmarkFirstLogo(b *testing.B) {
	for b.Loop() {
		ui.New(canvas.New()).Logo(0, 0, 0)
	}
}
