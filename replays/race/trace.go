package race

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
)

// maxSamples bounds the traces of one race, which are sparser the longer and more its runs are.
const maxSamples = 1 << 19

// Trace is where an entrant was, every few ticks of their run.
type Trace struct {
	samples []sample
	stride  domain.Tick
	chart   *chart
}

type sample struct {
	x, y  int16
	place placeID
}

func (t *Trace) note(w *domain.World, a domain.Actor, place placeID) {
	if w.Tick%t.stride == 0 {
		at := w.Runners[a].Box().Centre()
		t.samples = append(t.samples, sample{int16(at.X.Pixels()), int16(at.Y.Pixels()), place})
	}
}

// Until is how many samples there are up to a tick of the run.
func (t *Trace) Until(tick domain.Tick) int { return min(int(tick/t.stride)+1, len(t.samples)) }

// At is the runner's middle in a sample, in pixels.
func (t *Trace) At(i int) image.Point { return image.Pt(int(t.samples[i].x), int(t.samples[i].y)) }

// ToGo is the estimate that the standings go by, at a tick of the run.
func (t *Trace) ToGo(tick domain.Tick) domain.Tick {
	return t.chart.toGo[t.samples[t.Until(tick)-1].place]
}
