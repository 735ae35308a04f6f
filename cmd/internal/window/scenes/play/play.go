// Package play is the solo run: one person against the clock and the ghosts,
// with rewinding and saved states for practice, and the result at the end.
package play

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/live"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
)

// Scene is solo play on one level, over any number of tries.
type Scene struct {
	track campaign.Track
	to    nav.Links
	// terms, if set, has the Tuning and seed of a challenge, in place of the standard ones.
	terms *replays.Setup
	// newRun starts each try.
	newRun func(s *stage.Stage) *replays.Recorder
	// tested, if set, makes this a playtest, which saves nothing and hands its tries back.
	tested func(*replays.Replay)
	drill  *drill

	player     *input.Player
	controller domain.Controller
	view       *render.View
	pauser     live.Pauser
	rivals     rivals
	strip      live.Strip
	saved      *replays.Snapshot
	// storyOver has the next result lead to the game's ending. It outlasts a hasty restart.
	storyOver bool

	try
}

// try is what a restart replaces.
type try struct {
	run     *replays.Recorder
	pace    live.Pace
	short   float32 // how far short of the world's tick slow motion has the picture
	waiting bool    // for an input: before the first step, and after a jump in time
	begun   bool    // the player has played or moved in time
	winding int     // ticks for which time has been wound; negative when backwards
	result  *result
	// ending is the result at the far end of a finished run that has been rewound.
	ending *result
	lap    lap // of a drill
}

// New starts play on a level, against the ghosts that the settings choose and any extra ones.
func New(s *stage.Stage, track campaign.Track, to nav.Links, extra ...library.Ghost) *Scene {
	return start(s, &Scene{track: track, to: to}, extra)
}

func start(s *stage.Stage, p *Scene, extra []library.Ghost) *Scene {
	p.rivals.extra = extra
	p.newRun = p.freshRun
	p.open(s, 0)
	p.rivals.load(s, p.track)
	return p
}

// NewTakeOver carries on from a tick of a replay with the player as one of its
// runners, against the ghost of what that runner really did. A restart returns to that tick.
func NewTakeOver(s *stage.Stage, to nav.Links, replay *replays.Replay, tick domain.Tick, actor domain.Actor) *Scene {
	p := &Scene{track: campaign.TrackOf(replay), to: to}
	p.newRun = func(s *stage.Stage) *replays.Recorder { return replays.TakeOver(replay, tick, actor, s.Settings.Name) }
	p.open(s, actor)
	p.controller = domain.Controllers{p.player, replay.Rivals(actor)}
	p.rivals.raceOnly(replay, actor)
	return p
}

// NewTest plays a level for its maker. It saves nothing, and calls done with
// each try that finishes or is under way on leaving. The level must be playable.
func NewTest(s *stage.Stage, level *domain.Level, done func(*replays.Replay)) (*Scene, error) {
	course, err := domain.NewCourse(level)
	if err != nil {
		return nil, err
	}
	p := &Scene{track: campaign.NewTrack(course), tested: done}
	p.newRun = p.freshRun
	p.open(s, 0)
	return p, nil
}

func (p *Scene) open(s *stage.Stage, actor domain.Actor) {
	p.player = input.NewPlayer(s.Input, nil, actor)
	p.controller = p.player
	p.view = s.Art.NewView(ui.Screen)
	p.view.Actor = actor
	p.restart(s)
	s.PlayTheme(p.track.Course.Level())
}

func (p *Scene) freshRun(s *stage.Stage) *replays.Recorder {
	setup := live.Setup(s, p.track)
	if p.terms != nil {
		setup.BuiltIn, setup.Tuning, setup.Seed = p.terms.BuiltIn, p.terms.Tuning, p.terms.Seed
	}
	setup.Tuning = live.Assisted(s, setup.Tuning)
	return replays.NewRecorder(setup)
}

func (p *Scene) restart(s *stage.Stage) {
	p.replaceTry(s, try{run: p.newRun(s), waiting: true})
	p.player.Resume()
	p.view.Costumes = p.run.Setup().Costumes()
	p.view.Reset(p.run.World())
}

func (p *Scene) replaceTry(s *stage.Stage, next try) {
	p.ending.dismiss(s)
	if p.run != nil && p.run.Setup().Tuning != next.run.Setup().Tuning {
		p.saved = nil // it belongs to other rules
	}
	p.try = next
}

// world is what is on screen: the run, or what follows its end.
func (p *Scene) world() *domain.World {
	if p.result != nil {
		return p.result.afterwards
	}
	return p.run.World()
}

// Touch keeps the controls up until the result shows, so a last jump chooses nothing from it.
func (p *Scene) Touch() (offer input.TouchOffer, runner image.Point) {
	if !p.result.showing() {
		offer, runner = live.Touch(p.view, p.world())
		offer.Practice = true
	}
	return offer, runner
}

// Resume follows whatever the pause menu or the options changed.
func (p *Scene) Resume(s *stage.Stage) {
	if !p.begun {
		p.restart(s)
	}
	p.player.Resume()
	p.rivals.follow(s, p.track)
	s.PlayTheme(p.track.Course.Level())
}

// Leave stops the search for medals, and hands a playtest the try that is under way.
func (p *Scene) Leave(s *stage.Stage) {
	p.ending.dismiss(s)
	p.rivals.stop()
	p.strip.Stop()
	if p.tested != nil && p.result == nil {
		p.tested(p.run.Replay())
	}
}

// OwnsPaste keeps Ctrl and V for the runner until the run is over.
func (p *Scene) OwnsPaste() bool { return p.result == nil }

// Rescue saves the run that a panic interrupted.
func (p *Scene) Rescue(s *stage.Stage) { live.Rescue(s, p.track, p.run) }
