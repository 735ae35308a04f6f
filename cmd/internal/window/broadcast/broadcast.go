// Package broadcast is the picture of a race: a camera on one entrant, the
// others as ghosts, the standings and the inputs. The viewer, attract mode and
// exported clips all show it. It reads no input.
package broadcast

import (
	"image"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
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
	// The camera changes to a new leader who is clearly ahead, and not too often.
	clearLead, shortestShot = 18, 90
	// maxHeard is the longest move that makes sounds.
	maxHeard = 2
	// ghostOpacity is higher than in play, since here the ghosts are the subject.
	ghostOpacity = 0.9
)

// Choices are what a spectator can choose about the picture.
type Choices struct {
	// Pinned is the entrant to follow, or nil for whoever leads.
	Pinned *race.Entrant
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

	title    string
	art      *render.Art
	view     *render.View
	cut      domain.Tick      // when the camera last changed its subject
	costumes []domain.Costume // by entrant
	ghosts   []render.Ghost
	names    []string
	rows     []*race.Entrant
}

// Title is the name to show for the level of a race.
func Title(r *race.Race) string { return campaign.NewTrack(r.Followed.Replay.Course).Title() }

// New returns a broadcast that fills an area of the screen.
func New(art *render.Art, r *race.Race, area image.Rectangle) *Broadcast {
	b := &Broadcast{Race: r, title: Title(r), art: art, view: art.NewView(area), cut: -shortestShot}
	b.view.Actor, b.view.Dressed = r.Followed.Actor, campaign.TrackOf(r.Followed.Replay).Course.Level()
	var worn render.Worn
	for _, e := range r.Entrants {
		costume := e.Replay.Runners[e.Actor].Costume
		if len(e.Replay.Runners) > 1 {
			costume.Colors = domain.Courier
		}
		if costume = worn.Claim(costume); medalOf(e) != records.NoMedal {
			costume.Colors = medalColors[medalOf(e)]
		}
		b.costumes = append(b.costumes, costume)
	}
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
	b.direct()
	if apart(r.Tick(), before) > race.MaxObserved {
		b.view.Reset(r.Followed.World())
	} else if moved < 0 {
		b.view.Forget(r.Followed.World())
	}
	return there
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

// direct chooses whom the camera follows.
func (b *Broadcast) direct() {
	r, next := b.Race, b.Pinned
	if next == nil {
		beaten := r.Followed.Gap >= clearLead && apart(r.Tick(), b.cut) >= shortestShot
		if next = r.Followed; beaten || next.Status != r.Leader().Status || next.Status == race.Finished && next.Place > 1 {
			next = r.Leader()
		}
	}
	if b.view.Actor = next.Actor; next != r.Followed {
		r.Followed, b.cut = next, r.Tick()
		b.dress()
		b.view.Forget(next.World())
	}
}

// medalColors are what a medal's bot wears while the camera follows it.
var medalColors = [...]domain.Colorway{records.Bronze: domain.BronzeColors, records.Silver: domain.SilverColors, records.Gold: domain.GoldColors, records.Ace: domain.AceColors}

// dress gives the view the costumes of the followed world.
func (b *Broadcast) dress() {
	e := b.Race.Followed
	copy(b.view.Costumes[:len(e.Replay.Runners)], b.costumes[e.Number-int(e.Actor):])
}

// Color is the colour that an entrant is drawn in.
func (b *Broadcast) Color(e *race.Entrant) canvas.Color {
	if e == b.Race.Followed && len(e.Replay.Runners) == 1 {
		return b.art.RunnerColorIn(b.costumes[e.Number])
	}
	if e.Shares(b.Race.Followed) {
		return b.art.RunnerColor(int(e.Actor))
	}
	if medal := medalOf(e); medal != records.NoMedal {
		return describe.MedalIcon(medal).Color()
	}
	return b.art.GhostColorIn(e.Number, b.costumes[e.Number])
}

// medalOf is the medal whose pace an entrant sets, if any.
func medalOf(e *race.Entrant) records.Medal {
	runner := e.Replay.Runners[e.Actor]
	return records.PacerOf(runner.Name, runner.Driver)
}
