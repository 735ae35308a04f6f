package input

import (
	"cmp"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/hajimehoshi/ebiten/v2"
)

// Player is the domain.Controller of a person. It answers with everything that
// was pressed since it was last asked, so it may be asked in every Update or,
// in slow motion, only in some. Moves and jump releases are worked out against
// the runner's own state, so they stay right when the world is rewound or replaced.
type Player struct {
	devices *Devices
	// own is the one device that the player uses, or nil for all of them.
	own   []*Device
	actor domain.Actor
	// asked is the number of the Update up to which presses have been used.
	asked       int
	stick       Stick
	frostOwed   bool
	respawnOwed bool
	item        domain.Arg
}

var _ domain.Controller = (*Player)(nil)

// NewPlayer returns the controller of one runner. It reads one device, or all
// of them if device is nil, and ignores what was pressed up to this Update.
func NewPlayer(devices *Devices, device *Device, actor domain.Actor) *Player {
	p := &Player{devices: devices, actor: actor, item: domain.Heal}
	p.Use(device)
	return p
}

// Use hands the player another device, or all of them if it is nil. A pad that
// is plugged back in needs no handing over.
func (p *Player) Use(device *Device) {
	p.own = nil
	if device != nil {
		p.own = []*Device{device}
	}
	p.Resume()
}

// Device returns the player's own device, or else the one last used.
func (p *Player) Device() *Device {
	if p.own != nil {
		return p.own[0]
	}
	return p.devices.last
}

// Resume forgets what was pressed up to and including this Update. Call it when
// play goes on after a pause, countdown, restart, rewind, load or take-over.
// Held directions then steer at once, but the press that confirmed a menu does
// not jump or dash.
func (p *Player) Resume() { p.asked, p.frostOwed = p.devices.updates, false }

// Respawn has the runner give up on the next tick, as their control for it
// would. It is for menus, so it outlasts Resume.
func (p *Player) Respawn() { p.respawnOwed = true }

// Ready reports whether the player has given an input that Commands would act
// on. A solo run waits for it, and then steps in the same Update.
func (p *Player) Ready() bool {
	x, y := p.move()
	return x != 0 || y != 0 || p.givesUp() || slices.ContainsFunc([]Action{Jump, Dash, Attack, Frost, Interact, UseItem}, p.pressed)
}

// Commands appends the runner's commands for this tick, in their total order.
func (p *Player) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	runner := &w.Runners[p.actor]
	emit := func(kind domain.Kind, arg domain.Arg) {
		dst = append(dst, domain.Command{Tick: w.Tick, Actor: p.actor, Kind: kind, Arg: arg})
	}
	if x, y := p.move(); x != runner.StickX || y != runner.StickY {
		dst = append(dst, domain.Command{Tick: w.Tick, Actor: p.actor, Kind: domain.Move, X: x, Y: y})
	}
	if p.pressed(Jump) {
		emit(domain.Jump, domain.Press)
	} else if runner.JumpHeld && !p.check(Jump, (*controlState).down) {
		emit(domain.Jump, domain.Release)
	}
	if p.pressed(Attack) {
		emit(domain.Attack, domain.NoArg)
	}
	if ability := p.takeAbility(w); ability != domain.NoArg {
		emit(domain.UseAbility, ability)
	}
	p.selectItem(w)
	if p.pressed(UseItem) {
		emit(domain.UseItem, p.item)
	}
	if p.pressed(Interact) || p.pressed(Attack) && prompting(w, p.actor) {
		emit(domain.Interact, domain.NoArg)
	}
	p.asked = p.devices.updates
	return dst
}

// prompting reports whether a door or lever would take an Interact. An anchor does
// not count, or the sword could not be used near one.
func prompting(w *domain.World, actor domain.Actor) bool {
	_, found := w.Prompt(actor)
	_, anchored := w.AnchorFor(actor)
	return found && !anchored
}

// takeAbility puts frost off by a tick when dash is pressed with it, because a
// tick has room for one ability and a dash is the one that cannot wait.
func (p *Player) takeAbility(w *domain.World) domain.Arg {
	p.frostOwed = p.frostOwed || p.pressed(Frost)
	givesUp := p.givesUp() && w.Tick > 0
	p.respawnOwed = false
	switch {
	case givesUp:
		return domain.Respawn
	case p.pressed(Dash):
		return domain.Dash
	case p.frostOwed:
		p.frostOwed = false
		return domain.Frost
	}
	return domain.NoArg
}

// givesUp ignores a click of the left stick while it is steering, which is far
// more often a heavy thumb than a wish to die.
func (p *Player) givesUp() bool {
	const stickClick = firstButton + Control(ebiten.StandardGamepadButtonLeftStick)
	x, y := p.move()
	return p.respawnOwed || slices.ContainsFunc(p.reading(), func(device *Device) bool {
		return device.check(Respawn, func(c *controlState) bool {
			return c.struckAt > p.asked && (c != &device.controls[stickClick] || x|y == 0)
		})
	})
}

// Item is the item that [UseItem] would use, or NoArg if the runner holds none.
func (p *Player) Item(w *domain.World) domain.Arg { return p.heldItemFrom(w, 0) }

func (p *Player) selectItem(w *domain.World) {
	p.item = cmp.Or(p.Item(w), p.item)
	if p.pressed(NextItem) {
		p.item = cmp.Or(p.heldItemFrom(w, 1), p.item)
	}
}

// heldItemFrom goes round the items, from skip places after the selected one.
func (p *Player) heldItemFrom(w *domain.World, skip int) domain.Arg {
	items := [...]domain.Arg{domain.Heal, domain.Haste, domain.Bomb}
	first := slices.Index(items[:], p.item) + skip
	for i := range items {
		if item := items[(first+i)%len(items)]; w.Runners[p.actor].Inventory.Count(item) > 0 {
			return item
		}
	}
	return domain.NoArg
}

// move lets keys and D-pads override the stick, one axis at a time.
func (p *Player) move() (x, y domain.Axis) {
	tiltX, tiltY := furthestTilt(p.reading())
	x, y = p.stick.Round(tiltX, tiltY, p.devices.config.DeadZone)
	return cmp.Or(p.newer(Left, Right), x), cmp.Or(p.newer(Up, Down), y)
}

// newer settles opposite directions: the later press wins, and two that came together cancel.
func (p *Player) newer(negative, positive Action) domain.Axis {
	return domain.FullTilt * domain.Axis(cmp.Compare(p.steeringSince(positive), p.steeringSince(negative)))
}

// steeringSince is the latest Update in which one of the direction's keys or
// buttons went down, of those that are held or were tapped since the last tick.
func (p *Player) steeringSince(direction Action) int {
	latest := 0
	for _, device := range p.reading() {
		for _, c := range device.bound(direction) {
			if state := &device.controls[c]; !c.isAxis() && (state.Down || state.struckAt > p.asked) {
				latest = max(latest, state.struckAt)
			}
		}
	}
	return latest
}

func (p *Player) pressed(a Action) bool {
	return p.check(a, func(c *controlState) bool { return c.struckAt > p.asked })
}

func (p *Player) check(a Action, test func(*controlState) bool) bool {
	return slices.ContainsFunc(p.reading(), func(device *Device) bool { return device.check(a, test) })
}

func (p *Player) reading() []*Device {
	if p.own != nil {
		return p.own
	}
	return p.devices.connected
}
