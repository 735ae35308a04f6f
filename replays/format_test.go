package replays_test

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// elaborate is a short run that fills every field of the format.
func elaborate() *replays.Replay {
	level := courseOf(arena).Level()
	level.Name, level.Author, level.Theme, level.Seed = "Über \"Ψ\"\x1b[2J", "Ada\u202e", "summit", 1<<63+5
	level.Platforms = []domain.Mover{{Path: []domain.Cell{{Col: 1, Row: 1}, {Col: 4, Row: 2}}, Width: 3, Speed: 60}}
	level.Saws = []domain.Mover{{Path: []domain.Cell{{Col: 30, Row: 1}}, Speed: 7}}
	level.Signs = []domain.Sign{{At: domain.Cell{Col: 2, Row: 4}, Text: "Press {jump}\n[<&>]"}}
	level.Medals = domain.Medals{Bronze: 400, Silver: 300, Gold: 200, Ace: 100}
	setup := replays.NewSetup(must(domain.NewCourse(level)), "some-id",
		replays.Runner{Name: "名前", Marks: replays.Rewound | replays.SlowMotion}, replays.Runner{Driver: replays.Bot, Marks: replays.TakenOver})
	setup.Tuning.Invincible, setup.Tuning.CoyoteTicks = 1, 0
	var commands []domain.Command
	for kind := range domain.NumKinds {
		for arg := range domain.NumArgs {
			if tick := domain.Tick(len(commands) * 3); kind.Accepts(arg) {
				commands = append(commands, domain.Command{Tick: tick, Kind: kind, Arg: arg}, domain.Command{Tick: tick, Actor: 1, Kind: kind, Arg: arg, X: -1000, Y: 257})
			}
		}
	}
	return replays.Record(setup, commands, 70)
}

func TestAReplayComesBackEqualFromAFileAndFromJSON(t *testing.T) {
	for name, r := range map[string]*replays.Replay{
		"elaborate": elaborate(), "machines": amongMachines(), "plain": elaborate().Plain(), "finished": sprinted(), "empty": replays.Record(setupOf(yard, 1), nil, 0),
	} {
		t.Run(name, func(t *testing.T) {
			file := must(replays.Encode(r))
			for _, back := range []*replays.Replay{must(replays.Decode(file)), must(replays.DecodeJSON(must(replays.EncodeJSON(r))))} {
				equal(t, "same level and setup", reflect.DeepEqual(back.Setup, r.Setup), true)
				equal(t, "same commands", slices.Equal(back.Commands, r.Commands), true)
				equal(t, "same bytes", bytes.Equal(must(replays.Encode(back)), file), true)
				equal(t, "error", replays.Verify(back), nil)
			}
		})
	}
}

func TestAnyMsgpackReaderCanOpenAFile(t *testing.T) {
	var fields map[string]any
	equal(t, "error", msgpack.Unmarshal(must(replays.Encode(elaborate())), &fields), nil)
	equal(t, "version", fields["ghostline"], any(int8(1)))
	equal(t, "level id", fields["level_id"], any("some-id"))
}

func TestFilesAreSmall(t *testing.T) {
	tenMinutes := mashed(yard, 1, 10*minute, 1).Plain()
	if count := len(tenMinutes.Commands); count < 3500 || count > 3700 {
		t.Fatalf("%d commands are not 6 a second", count)
	}
	for name, c := range map[string]struct {
		run   *replays.Replay
		limit int
	}{
		"10 minutes at 6 commands a second":    {tenMinutes, 7000},
		"a traced minute":                      {mashed(yard, 1, minute, 1), 30_000},
		"a traced minute of four in a fight":   {mashed(arena, 4, minute, 1), 30_000},
		"a traced minute of a trembling stick": {trembling(arena, minute), 200_000},
	} {
		size := len(must(replays.Encode(c.run)))
		if t.Logf("%s: %d bytes", name, size); size > c.limit {
			t.Errorf("%s is over %d bytes", name, c.limit)
		}
	}
}

func TestEveryTruncationAndFlippedBitIsCalledDamage(t *testing.T) {
	file := must(replays.Encode(elaborate()))
	for i := range file {
		if _, err := replays.Decode(file[:i]); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Fatalf("cut to %d bytes: %v", i, err)
		}
		for bit := range 8 {
			file[i] ^= 1 << bit
			if _, err := replays.Decode(file); !errors.Is(err, replays.ErrDamaged) {
				t.Fatalf("bit %d of byte %d flipped: %v", bit, i, err)
			}
			file[i] ^= 1 << bit
		}
	}
	_, err := replays.Decode(append(file, '\n'))
	equal(t, "damaged by a byte too many", errors.Is(err, replays.ErrDamaged), true)
}

func TestAnotherKindOfFileIsNotAReplay(t *testing.T) {
	_, err := replays.Decode([]byte("name = \"a level\"\nmap = 'S.G'\n"))
	equal(t, "not a replay", errors.Is(err, replays.ErrNotReplay), true)
}

func TestDecodingManyLevelsAtOnceIsSafeAndHoldsBoundedMemory(t *testing.T) {
	files := make([][]byte, 40)
	for i := range files {
		level := &domain.Level{Seed: uint64(i), Width: 1024, Height: 256, Tiles: slices.Repeat([]domain.Tile{domain.Air}, 1024*256)}
		level.Tiles[0], level.Tiles[9] = domain.Start, domain.Goal
		files[i] = must(replays.Encode(replays.Record(replays.NewSetup(must(domain.NewCourse(level)), "", replays.Runner{}), nil, 1)))
	}
	before := heapInUse()
	var readers sync.WaitGroup
	for range 3 {
		readers.Go(func() {
			for i, file := range files {
				if seed := must(replays.Decode(file)).Level().Seed; seed != uint64(i) {
					t.Errorf("file %d has the level of file %d", i, seed)
				}
			}
		})
	}
	readers.Wait()
	if held := heapInUse() - before; held > 24<<20 {
		t.Errorf("the cache holds %d MB", held>>20)
	}
}

func TestDecodingOnACourseSharesItOnlyWithRunsOfItsLevel(t *testing.T) {
	run := mashed(arena, 1, minute, 1).Plain()
	file := must(replays.Encode(run))
	restyled, reseeded := run.Level().Clone(), run.Level().Clone()
	restyled.Look.Weather, reseeded.Seed = "rain", reseeded.Seed+1
	same, other := must(domain.NewCourse(restyled)), must(domain.NewCourse(reseeded))
	equal(t, "the course, given one of the same level", must(replays.DecodeOn(same, file)).Course, same)
	equal(t, "the course, given one of another level", must(replays.DecodeOn(other, file)).Course, must(replays.Decode(file)).Course)
}
