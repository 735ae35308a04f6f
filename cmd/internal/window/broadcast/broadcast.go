// Package broadcast is the picture of a race: a camera on one entrant, the
// others as ghosts, the standings and the inputs. The viewer, attract mode and
// exported clips all show it. It reads no input.
package broadcast

import (
	"image"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/records"
)

const (
	// patience is the share of a frame that goes to moving the runs.
	patience = 2 * time.Millisecond
	// rankEvery keeps the standings still for long enough to be read.
	rankEvery = 12
	// maxHeard is the longest move that makes sounds.
	maxHeard = 2
	// ghostOpacity is higher than in play, since here the ghosts are the subject.
	ghostOpacity = 0.9
)

// Choices are what a spectator can choose about the picture.
type Choices struct {
	// Pinned is the entrant to follow, or nil to leave that to the director.
	Pinned *race.Entrant
	// InCompany frames a pinned entrant with their rivals, as the director would.
	InCompany bool
	// Wide holds the camera at half size.
	Wide bool
	// WholeLevel shows a map with everyone's line, in place of the world.
	WholeLevel bool
	// Details adds hitboxes, speed, tick and hash.
	Details bool
}

// Broadcast shows a race.
type Broadcast struct {
	Choices
	Race *race.Race
	// Speaker, if set, plays what happens in the followed world.
	Speaker *sound.Player
	// Steered heads the standings with whom the camera follows, in place of the
	// level's name, for a spectator who can change that.
	Steered bool
	// Elapsed is added to the timer, and Caption shows at the lower right. They place a run in its marathon.
	Elapsed domain.Tick
	Caption string
	// Covered is a part of the picture that the scene draws over, which names keep clear of.
	Covered image.Rectangle

	title      string
	art        *render.Art
	view       *render.View
	cut        domain.Tick      // when the camera last changed its subject
	pack       *race.Entrant    // stands for the body of a large field in the picture
	costumes   []domain.Costume // by entrant
	colors     []canvas.Color   // see ghostColors
	colorBlind bool             // as the colors were chosen
	ghosts     []render.Ghost
	names      []string
	rows       []*race.Entrant
	pins       []render.Pin
	shares     []float32        // by entrant, eased from one ranking to the next
	routes     *render.RouteMap // nil until it is shown
}

// Title is the name to show for the level of a race.
func Title(r *race.Race) string { return campaign.NewTrack(r.Followed.Replay.Course).Title() }

// New returns a broadcast that fills an area of the screen.
func New(art *render.Art, r *race.Race, area image.Rectangle) *Broadcast {
	b := &Broadcast{Race: r, title: Title(r), art: art, view: art.NewView(area), cut: -longShot, shares: make([]float32, len(r.Entrants))}
	b.view.Actor, b.view.Dressed = r.Followed.Actor, campaign.TrackOf(r.Followed.Replay).Course.Level()
	for _, e := range r.Entrants {
		if medal := medalOf(e); medal != records.NoMedal && strings.EqualFold(e.Name, medal.Pacer()) {
			e.Name = medal.Pacer() // as play and the leaderboard spell it
		}
	}
	b.costumes = costumesOf(r.Entrants)
	b.dress()
	return b
}

// Update takes the picture one frame further, and the race towards a moment. It
// reports whether the race is there; see [race.Race.Approach].
func (b *Broadcast) Update(to render.Moment) bool {
	there := b.approach(to.Tick)
	b.view.UpdateAt(b.Race.Followed.World(), render.Moment{Tick: b.Race.Tick(), Short: to.Short})
	return there
}

// Advance is Update for a recording, in which a frame passes only once the race is there.
func (b *Broadcast) Advance(tick domain.Tick) bool {
	there := b.approach(tick)
	if there {
		b.view.Update(b.Race.Followed.World())
	}
	return there
}

func (b *Broadcast) approach(tick domain.Tick) bool {
	r, before := b.Race, b.Race.Tick()
	there := r.Approach(tick, patience, func(w *domain.World, events []domain.Event) {
		b.observe(w, events, tick-before <= maxHeard)
	})
	moved := r.Tick() - before
	resting := there && moved == 0 && r.Ranked != r.Tick()
	if resting || moved != 0 && (apart(r.Tick(), r.Ranked) >= rankEvery || b.settled(before)) {
		r.Rank()
	}
	if apart(r.Tick(), before) > race.MaxObserved {
		b.Cut()
		return there
	}
	b.direct()
	b.easeShares(1.0 / (rankEvery / 2))
	if moved < 0 {
		b.view.Forget(r.Followed.World())
	}
	return there
}

// Cut starts the picture afresh, after a jump in time.
func (b *Broadcast) Cut() {
	b.cut, b.pack = b.Race.Tick()-longShot, nil
	b.direct()
	b.easeShares(1)
	b.view.Reset(b.Race.Followed.World())
}

// settled reports whether the race of anyone listed has ended, or resumed, since a tick.
func (b *Broadcast) settled(before domain.Tick) bool {
	for _, e := range b.listed() {
		if e.StatusAt(before) != e.StatusAt(b.Race.Tick()) {
			return true
		}
	}
	return false
}

func apart(a, b domain.Tick) domain.Tick { return max(a-b, b-a) }

func (b *Broadcast) observe(w *domain.World, events []domain.Event, heard bool) {
	b.view.Observe(w, events)
	for _, e := range events {
		if e.Kind == domain.Split && e.Actor == b.view.Actor {
			b.view.ShowSplit(w.Tick, b.Race.RivalSplit(b.Race.Followed, e.Piece))
		}
	}
	if heard && b.Speaker != nil {
		b.Speaker.Events(events, w.Runners[b.view.Actor].Box().Centre())
	}
}
