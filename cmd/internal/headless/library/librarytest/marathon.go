package librarytest

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Corridors is an itinerary with a corridor for each row, such as "a=S..G", where a is its id.
func Corridors(t testing.TB, rows ...string) replays.Itinerary {
	t.Helper()
	it := replays.Itinerary{ID: "park", Name: "Park"}
	for _, row := range rows {
		id, tiles, _ := strings.Cut(row, "=")
		it.Stops = append(it.Stops, replays.Stop{Course: Track(t, t.TempDir(), id, Corridor(tiles)).Course, BuiltIn: id})
	}
	return it
}

// Marathon is a person who gives each level up once, after some ticks, and then finishes it: with the
// commands of a medal's bot if the level is built in, and else by holding right.
func Marathon(t testing.TB, it replays.Itinerary, name string, medal records.Medal, wasted domain.Tick) *replays.Marathon {
	t.Helper()
	m := &replays.Marathon{ID: it.ID, Name: it.Name}
	for _, stop := range it.Stops {
		commands := paceOf(t, stop.BuiltIn, medal)
		setup := replays.NewSetup(stop.Course, stop.BuiltIn, replays.Runner{Name: name})
		m.Levels = append(m.Levels, replays.Tries{replays.Record(setup, commands, wasted).Plain(), Play(setup, commands...).Plain()})
	}
	return m
}

// SaveMarathon saves a marathon as the player's own.
func SaveMarathon(t testing.TB, lib *library.Library, m *replays.Marathon) records.Marathon {
	t.Helper()
	saved, err := lib.SaveMarathon(m)
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

// EncodeMarathon is a marathon's file.
func EncodeMarathon(t testing.TB, m *replays.Marathon) []byte {
	t.Helper()
	data, err := replays.EncodeMarathon(m)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// AtPace is a person who makes the commands of a medal's bot on a built-in level.
func AtPace(t testing.TB, track campaign.Track, name string, medal records.Medal) *replays.Replay {
	t.Helper()
	return Play(Setup(track, name), paceOf(t, track.BuiltIn, medal)...)
}

func paceOf(t testing.TB, builtIn string, medal records.Medal) []domain.Command {
	t.Helper()
	file, err := assets.Ghost(builtIn, medal.Word())
	if err != nil {
		return []domain.Command{Move(0, domain.FullTilt)}
	}
	bot, err := replays.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return bot.Commands
}
