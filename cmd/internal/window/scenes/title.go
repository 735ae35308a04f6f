package scenes

import (
	"context"
	"image"
	"path/filepath"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/crash"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/attract"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/ending"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/levelselect"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
)

// idleTicks is how long the title waits before attract mode, and planTicks before it has the first race planned.
const idleTicks, planTicks = 15 * domain.TicksPerSecond, 6 * domain.TicksPerSecond

const titleRowHeight = 19

var titleMenuArea = canvas.XYWH(36, 146, 132, 8*titleRowHeight)

// title is the first screen: the menu, with a bot running behind it.
type title struct {
	game      *Game
	backdrop  *attract.Backdrop
	demo      *attract.Scene
	top       menu.List
	list      *menu.List         // top, or the submenu that is open
	subItems  func() []menu.Item // the rows of that submenu
	catalogue stage.Feed[library.Catalogue]
	levels    []library.Listing
	// wantsPlay is a press of Play that came before the library had answered.
	wantsPlay bool
	idle      int
}

// PushTitle opens the title screen.
func (g *Game) PushTitle() {
	t := &title{game: g, backdrop: attract.NewBackdrop(), demo: attract.New()}
	t.catalogue.Ask = func(ctx context.Context, l *library.Library) (library.Catalogue, error) { return l.Catalogue(ctx) }
	t.catalogue.Show = func(c library.Catalogue) {
		t.levels = c.Campaign
		if t.top.Items = t.topItems(); t.list != &t.top {
			t.list.Items = t.subItems()
		}
	}
	t.top = menu.List{RowHeight: titleRowHeight, Items: t.topItems()}
	t.list = &t.top
	t.fitList(g.Stage)
	g.Push(t)
	g.mentionCrash()
}

// mentionCrash says once where the last crash left its log.
func (g *Game) mentionCrash() {
	home := g.Home.Folder
	stage.Go(g.Stage, func(context.Context) (string, error) { return crash.Unseen(home), nil }, func(log string, _ error) {
		if log != "" {
			g.ToastAbout("The game stopped with an error last time. The log is "+log, filepath.Dir(log))
		}
	})
}

func (t *title) selectLevel() { t.game.Push(levelselect.New(t.game.links())) }

// next is the first level of the campaign that has not been finished.
func (t *title) next() (library.Listing, bool) {
	at := slices.IndexFunc(t.levels, func(l library.Listing) bool {
		return !l.Finished
	})
	if at < 0 {
		return library.Listing{}, false
	}
	return t.levels[at], true
}

func (t *title) Update(s *stage.Stage) {
	s.Sound.Music("title")
	if s.Ticks > 1 { // reading every level would take a processor from the window's first frame
		t.catalogue.Update(s)
	}
	t.backdrop.Update(s)
	if t.idle++; s.Input.AnyPressed() || s.Input.Mouse().Moved || s.Input.Held(input.MenuUp) || s.Input.Held(input.MenuDown) {
		t.idle = 0
	}
	if t.list != &t.top && menu.SelectOrBack.Back(s) {
		t.closeSubmenu()
	} else {
		t.list.Update(s)
	}
	switch {
	case s.Top() != stage.Scene(t):
	case t.game.endingOwed && ending.Earned(t.levels):
		t.game.playEnding()
	case t.wantsPlay && t.catalogue.Shown():
		if level, ok := t.next(); ok {
			t.game.Play(level.Track)
		} else {
			t.selectLevel()
		}
	case t.idle >= idleTicks:
		s.Push(t.demo)
		t.demo = attract.New()
	case t.idle >= planTicks:
		t.demo.Prepare(s)
	}
	if s.Top() != stage.Scene(t) {
		t.backdrop.Stop()
		t.demo.Leave(s)
		t.idle, t.wantsPlay = 0, false
	}
	t.fitList(s)
}

func (t *title) closeSubmenu() { t.list = &t.top }

// fitList gives a finger all the room that there is beneath the logo.
func (t *title) fitList(s *stage.Stage) {
	if t.list.Area = titleMenuArea; s.Input.Touching() {
		t.list.Area = image.Rect(titleMenuArea.Min.X, 122, titleMenuArea.Max.X+30, 308)
	}
}

func (t *title) Leave(*stage.Stage) {
	t.backdrop.Stop()
	t.catalogue.Stop()
}

func (t *title) Draw(s *stage.Stage) {
	c := s.Canvas
	t.backdrop.Draw(s)
	none := canvas.Alpha(ui.Night, 0)
	c.Fill(image.Rect(0, 0, 110, canvas.Height), canvas.Alpha(ui.Night, 0.8))
	c.GradientAcross(image.Rect(110, 0, 270, canvas.Height), canvas.Alpha(ui.Night, 0.8), none)
	c.Gradient(image.Rect(0, 0, canvas.Width, 130), canvas.Alpha(ui.Night, 0.55), none)
	s.UI.Logo(48+ui.LogoWidth/2, 46, s.Ticks)
	c.TextStyled("Outrun yourself.", 44, 46+ui.LogoHeight+12, canvas.TextStyle{Color: ui.Accent, Outline: ui.Night})
	t.list.Draw(s)
	c.TextStyled(t.hint(), 44, t.list.Area.Max.Y+14, canvas.TextStyle{Color: ui.Ink, Outline: ui.Night})
	if t.list == &t.top {
		menu.Bar{{Action: input.MenuConfirm, Text: "Select"}}.Draw(s)
	} else {
		menu.SelectOrBack.Draw(s)
	}
	s.UI.Label(ui.Bar.Inset(ui.Padding/2).Sub(image.Pt(ui.Padding, 0)), replays.Build(), ui.Faint, canvas.Right)
}

func (t *title) hint() string {
	if t.list != &t.top || t.list.Selected != 0 {
		return t.list.Current().Hint
	}
	if level, ok := t.next(); ok {
		return "Next up: " + level.Name
	}
	if len(t.levels) > 0 {
		return "Every level is finished. Go for the medals!"
	}
	return ""
}
