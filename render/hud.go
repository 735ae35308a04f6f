package render

import (
	"image"
	"strconv"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// HUD is what the head-up display needs besides the world.
type HUD struct {
	// Item is the selected item: domain.Heal, Haste or Bomb, or NoArg for none.
	Item domain.Arg
	// Label returns the player's control for an action's name, such as "jump".
	// When it is nil, nobody is playing, and signs and prompts are not shown.
	Label func(action string) (string, bool)
	// Pad draws controls as a pad's buttons, not as keys.
	Pad bool
	// Covered is what the left thumb and the right one hide, which signs keep clear of.
	Covered [2]image.Rectangle
	// Elapsed is time from before this world, which the timer adds, as in a marathon.
	Elapsed domain.Tick
	// HideTimer leaves the time to a scene that shows its own.
	HideTimer bool
}

const (
	hudMargin = 6
	slotSize  = 18
)

var outlined = canvas.TextStyle{Color: white, Outline: ink}

// DrawHUD draws the time and the Actor's health, cooldowns, effects and
// belongings over the viewport, and any sign or prompt that they stand by.
func (v *View) DrawHUD(w *domain.World, h HUD) {
	c, r := v.art.canvas, &w.Runners[v.Actor]
	c.PushClip(v.area)
	corner := v.area.Min.Add(image.Pt(hudMargin, hudMargin))
	v.drawCooldowns(w, r, corner)
	v.drawWireTimers(w, v.drawEffects(w, r, v.drawHealth(w, r, corner.Add(image.Pt(0, slotSize+4)))))
	v.drawBelongings(w, r, h, image.Pt(v.area.Max.X-hudMargin, corner.Y))
	top := image.Pt(v.area.Min.X+v.area.Dx()/2, corner.Y)
	if !h.HideTimer {
		v.drawTimer(w, r, h.Elapsed, top)
	}
	v.drawSplit(top.Add(image.Pt(0, 12*v.timerScale())))
	if h.Label != nil && r.Active() {
		v.drawSigns(w, h)
		v.drawPrompt(w, h)
	}
	c.Pop()
}

// hudAreas are the parts of the screen that the HUD may cover: the health and
// effects, the time and split, and the belongings.
func (v *View) hudAreas() [3]image.Rectangle {
	scale, top := v.timerScale(), v.area.Min.Y
	return [...]image.Rectangle{
		canvas.XYWH(v.area.Min.X, top, 88, 24+16*scale),
		canvas.XYWH(v.area.Min.X+v.area.Dx()/2-22*scale, top, 44*scale, 26*scale),
		canvas.XYWH(v.area.Max.X-68, top, 68, 48),
	}
}

// plate is the dark, round-cornered backing of the HUD's parts.
func (a *Art) plate(r image.Rectangle, fill canvas.Color) {
	a.canvas.Rect(r.Min.X+1, r.Min.Y, r.Dx()-2, 1, fill)
	a.canvas.Rect(r.Min.X, r.Min.Y+1, r.Dx(), r.Dy()-2, fill)
	a.canvas.Rect(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1, fill)
}

// meter is a bar that is filled by a share of its length.
func (a *Art) meter(r image.Rectangle, share float32, color canvas.Color) {
	a.plate(r, ink)
	r = r.Inset(1)
	a.canvas.Fill(r, canvas.Mix(ink, slate, 0.5))
	r.Max.X = r.Min.X + round(clamp(share, 0, 1)*float32(r.Dx())+0.49)
	a.canvas.Fill(r, color)
	a.canvas.Rect(r.Min.X, r.Min.Y, r.Dx(), 1, canvas.Mix(color, white, 0.5))
}

func shareOf[T ~int32](part, whole T) float32 { return float32(part) / float32(max(whole, 1)) }

// drawHealth shows health only while some is missing, and returns where the next thing goes.
func (v *View) drawHealth(w *domain.World, r *domain.Runner, at image.Point) image.Point {
	if !r.Active() || r.Health >= w.Tuning().MaxHealth {
		return at
	}
	a, bar := v.art, canvas.XYWH(at.X+8, at.Y+1, 50, 7)
	color := red
	if v.actors[v.Actor].flash > 0 && a.Options.Flashes {
		color = white
	}
	a.meter(bar, shareOf(r.Health, w.Tuning().MaxHealth), color)
	a.canvas.Rect(bar.Min.X, bar.Max.Y-2, bar.Dx(), 1, canvas.Alpha(ink, 0.3))
	a.canvas.Draw(a.sprite("icon_heart"), at.X, at.Y)
	a.canvas.TextStyled(strconv.Itoa(int(max(r.Health, 0))), bar.Max.X+3, bar.Min.Y, outlined)
	return at.Add(image.Pt(0, 14))
}

// slot is a framed icon. The share of it that is not ready is dark.
func (a *Art) slot(at image.Point, icon string, ready float32, frame canvas.Color) {
	box := canvas.XYWH(at.X, at.Y, slotSize, slotSize)
	a.plate(box, canvas.Alpha(ink, 0.8))
	if ready < 1 {
		frame = slate
	}
	a.canvas.Outline(box.Inset(1), frame)
	a.centred(a.sprite(icon), at.Add(box.Size().Div(2)), canvas.Style{})
	inside := box.Inset(2)
	a.canvas.Rect(inside.Min.X, inside.Min.Y, inside.Dx(), round(float32(inside.Dy())*(1-clamp(ready, 0, 1))), canvas.Alpha(ink, 0.75))
}

func (v *View) drawCooldowns(w *domain.World, r *domain.Runner, at image.Point) {
	t, next := w.Tuning(), image.Pt(slotSize+2, 0)
	dash := 1 - shareOf(w.Left(r.DashCooldownEnd), t.DashCooldown)
	if w.CanDash(v.Actor) {
		dash = 1
	} else if r.DashSpent {
		dash = 0
	}
	frame := canvas.Mix(silver, slate, 0.4)
	v.art.slot(at, "icon_dash", dash, frame)
	v.art.slot(at.Add(next), "icon_attack", 1-shareOf(w.Left(r.SwingCooldownEnd), t.SwingCooldown), frame)
	v.art.slot(at.Add(next.Mul(2)), "bolt", 1-shareOf(w.Left(r.FrostCooldownEnd), t.FrostCooldown), frame)
}

// drawEffects returns where its list ends.
func (v *View) drawEffects(w *domain.World, r *domain.Runner, at image.Point) image.Point {
	t := w.Tuning()
	for _, effect := range [...]struct {
		icon       string
		end, whole domain.Tick
		color      canvas.Color
	}{
		{"shield", r.ShieldEnd, t.ShieldTicks, blue}, {"haste", r.HasteEnd, t.HasteTicks, yellow},
		{"icon_burn", r.BurnEnd, t.BurnTicks, orange}, {"bolt", r.ChillEnd, t.ChillTicks, cyan},
	} {
		left := w.Left(effect.end)
		if left == 0 || !r.Active() {
			continue
		}
		v.art.centred(v.art.sprite(effect.icon), at.Add(image.Pt(6, 6)), canvas.Style{})
		v.art.drawCountdown(at, left, effect.whole, effect.color)
		at.Y += 15
	}
	return at
}

// drawCountdown draws the bar and the seconds that follow an icon.
func (a *Art) drawCountdown(at image.Point, left, whole domain.Tick, color canvas.Color) {
	a.meter(canvas.XYWH(at.X+15, at.Y+4, 43, 5), shareOf(left, whole), color)
	a.canvas.TextStyled(strconv.FormatFloat(float64(left)/domain.TicksPerSecond, 'f', 1, 32), at.X+61, at.Y+3, outlined)
}

// drawBelongings lays out from a top right corner only what the runner has or can find.
func (v *View) drawBelongings(w *domain.World, r *domain.Runner, h HUD, corner image.Point) {
	a, held, x := v.art, r.Inventory, corner.X
	count := func(icon, text string) {
		style := outlined
		style.Align = canvas.Right
		x -= a.canvas.TextStyled(text, x, corner.Y+3, style) + 2 + a.sprite(icon).W
		a.canvas.Draw(a.sprite(icon), x, corner.Y+6-a.sprite(icon).H/2)
		x -= 7
	}
	if all := w.Course().Shards(); all > 0 {
		count("shard", outOf(int(held.Shards), all))
	}
	if held.Keys > 0 {
		count("key", strconv.Itoa(int(held.Keys)))
	}
	if x < corner.X {
		corner.Y += 17
	}
	if held.Heals+held.Hastes+held.Bombs > 0 || v.refusal > 0 {
		v.drawItems(held, h, corner)
	}
}

func (v *View) drawItems(held domain.Inventory, h HUD, corner image.Point) {
	a := v.art
	for i, tile := range [...]domain.Tile{domain.HealItem, domain.HasteItem, domain.BombItem} {
		at, count := image.Pt(corner.X-(3-i)*(slotSize+2)+2, corner.Y), held.Count(tile.Item())
		selected := tile.Item() == h.Item
		if selected {
			at.X += v.headShake()
		}
		a.slot(at, pieceLooks[tile].sprite, float32(min(count, 1)), slate)
		if selected {
			a.canvas.Outline(canvas.XYWH(at.X, at.Y, slotSize, slotSize), white)
			a.centred(a.turned("pointer", 3)[0], at.Add(image.Pt(slotSize/2, slotSize+4)), canvas.Style{})
		}
		if count > 0 {
			a.canvas.TextStyled(strconv.Itoa(count), at.X+slotSize-6, at.Y+slotSize-8, outlined)
		}
	}
}

// headShake is the sideways wobble of whatever has just refused the runner.
func (v *View) headShake() int { return round(2 * sin(float32(v.refusal))) }
