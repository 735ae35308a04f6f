package replays_test

import (
	"bytes"
	"errors"
	"runtime"
	"slices"
	"testing"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

const stroll = `
............
.S........G.
############`

// marathon gives up sprint twice, after 70 ticks and after 5, finishes it, and then finishes stroll.
func marathon() *replays.Marathon {
	finish := sprinted().Plain()
	finish.BuiltIn = "sprint"
	givenUp := func(ticks domain.Tick) *replays.Replay {
		return replays.Record(finish.Setup, finish.Commands, ticks).Plain()
	}
	second := replays.Record(setupOf(stroll, 1), []domain.Command{{X: domain.FullTilt}}, minute).Plain()
	return &replays.Marathon{ID: "park", Name: "Park", Levels: []replays.Tries{{givenUp(70), givenUp(5), finish}, {second}}}
}

func TestAMarathonsClockCountsEveryTickPlayed(t *testing.T) {
	file := must(replays.EncodeMarathon(marathon()))
	m := must(replays.DecodeMarathon(file))
	equal(t, "verified", m.Verify(), nil)
	equal(t, "same bytes", bytes.Equal(must(replays.EncodeMarathon(m)), file), true)
	finish := sprinted().Result.Time()
	equal(t, "time", m.Time(), 75+finish+m.Last().Result.Time())
	for ticks, want := range map[domain.Tick][2]int{0: {0, 0}, 69: {0, 69}, 70: {1, 0}, 75: {2, 0}, hour: {2, int(finish)}} {
		try, tick := m.TriesAt("sprint").At(ticks)
		equal(t, "try and tick", [2]int{try, int(tick)}, want)
	}
	throughFile(t, m.Last())
}

func TestAFalseMarathonNamesItsTry(t *testing.T) {
	m := marathon()
	m.Levels[0][1].Result.Ticks-- // a tick off the clock
	err := must(replays.DecodeMarathon(must(replays.EncodeMarathon(m)))).Verify()
	refused(t, err, "level 1, try 2: diverged")
	_, diverged := errors.AsType[*replays.Divergence](err)
	equal(t, "diverged", diverged, true)
}

func TestAMarathonIsHeldToAnItinerary(t *testing.T) {
	a, b := replays.Stop{Course: courseOf(sprint), BuiltIn: "sprint"}, replays.Stop{Course: courseOf(stroll), BuiltIn: "stroll"}
	on := must(marathon().On(replays.Itinerary{ID: "ours", Stops: []replays.Stop{a, b}}))
	equal(t, "verified", on.Verify(), nil)
	equal(t, "our own course", on.Levels[0][0].Course == a.Course && on.Last().BuiltIn == "stroll" && on.ID == "ours", true)
	for _, stops := range [][]replays.Stop{{a}, {b, a}, {a, a}, {a, b, b}} {
		_, err := marathon().On(replays.Itinerary{Stops: stops})
		equal(t, "refused", errors.Is(err, replays.ErrOtherLevels), true)
	}
}

func TestAMarathonThatCouldNotHaveBeenPlayedIsRefused(t *testing.T) {
	for words, spoil := range map[string]func(m *replays.Marathon){
		"0 levels":                 func(m *replays.Marathon) { m.Levels = nil },
		"no tries":                 func(m *replays.Marathon) { m.Levels[0] = nil },
		"does not end at the goal": func(m *replays.Marathon) { m.Levels[0] = m.Levels[0][:2] },
		"is not the level's last":  func(m *replays.Marathon) { m.Levels[1] = append(m.Levels[1], m.Last()) },
		"not that of the others":   func(m *replays.Marathon) { m.Levels[0][0].Tuning.Invincible = 1 },
		"traced":                   func(m *replays.Marathon) { m.Levels[0] = replays.Tries{sprinted()} },
		"2 runners":                func(m *replays.Marathon) { m.Last().Runners = make([]replays.Runner, 2) },
		"UTF-8":                    func(m *replays.Marathon) { m.Name = "\xff" },
	} {
		m := marathon()
		spoil(m)
		_, err := replays.EncodeMarathon(m)
		refused(t, err, words)
	}
}

func TestEachKindOfFileIsNamedWhenGivenForTheOther(t *testing.T) {
	file := must(replays.EncodeMarathon(marathon()))
	_, err := replays.Decode(file)
	refused(t, err, "it is a marathon, where a replay")
	_, err = replays.DecodeMarathon(must(replays.Encode(sprinted())))
	refused(t, err, "it is a replay, where a marathon")
	_, err = replays.DecodeMarathon(file[:len(file)/2])
	equal(t, "damaged", errors.Is(err, replays.ErrDamaged), true)
	_, err = replays.DecodeMarathon(sealed(replaced(file, "ghostline-marathon", encoded(2))))
	equal(t, "newer", errors.Is(err, replays.ErrNewer), true)
}

func TestAMarathonPastALimitIsRefusedWithLittleMemory(t *testing.T) {
	file, one := must(replays.EncodeMarathon(marathon())), must(replays.Encode(sprinted()))
	try := func(count int, ticks domain.Tick) []any {
		return []any{[][]any{{"", "person", []string{}}}, count, packed(0, nil), []any{ticks, false, []int{0}, 0, false}, []byte{}}
	}
	_, small, _ := splitAt(one, "level")
	wide := replaced(replaced(unpackedField(one, "level"), "width", encoded(1024)), "height", encoded(512))
	large := packedField(replaced(wide, "tiles", encoded(append([]byte("SG"), bytes.Repeat([]byte("."), 1024*512-2)...))))
	levels := func(count int, level msgpack.RawMessage, tries int, try []any) []byte {
		return encoded(slices.Repeat([][]any{{"", level, 0, slices.Repeat([][]any{try}, tries)}}, count))
	}
	for words, value := range map[string][]byte{
		"the limit is 256":     levels(257, small, 1, try(0, 1)),
		"limit of 10000 tries": levels(2, small, 6000, try(0, 1)),
		"6 hours":              levels(7, small, 1, try(0, hour)),
		"the limit is 4000000": levels(1, small, 1, try(domain.MaxCommands+1, 1)),
		"limit of 4 MB":        levels(9, large, 1, try(0, 1)),
		"no tries":             levels(1, small, 0, nil),
	} {
		hostile := sealed(replaced(file, "levels", value))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := replays.DecodeMarathon(hostile)
		runtime.ReadMemStats(&after)
		refused(t, err, words)
		equal(t, "invalid", errors.Is(err, replays.ErrInvalid), true)
		if used := after.TotalAlloc - before.TotalAlloc; used > 64<<20 {
			t.Errorf("%s: the refusal allocated %d bytes", words, used)
		}
	}
}

func FuzzMarathon(f *testing.F) {
	f.Add(must(replays.EncodeMarathon(marathon())))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := replays.DecodeMarathon(sealed(data))
		if err != nil {
			return
		}
		equal(t, "time", must(replays.DecodeMarathon(must(replays.EncodeMarathon(m)))).Time(), m.Time())
		for _, try := range m.Runs() {
			exercise(t, try)
		}
	})
}
