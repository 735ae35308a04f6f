package rooms_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func corridor(t testing.TB, name string) *domain.Course {
	return racetest.Course(t, name, "..........G", ".S........G", "###########")
}

// lobby is a room for versus with some walkers in it, each slower than the one before.
func lobby(t *testing.T, walkers int, courses ...*domain.Course) *roomstest.Network {
	n := roomstest.New(t, 1, wire.Rules{Mode: wire.Versus}, append(courses, corridor(t, "Last"))...)
	for range walkers {
		enter(n, named("Walker"))
	}
	return n
}

func enter(n *roomstest.Network, hello wire.Hello) *roomstest.Machine {
	m := n.Join(hello, delay(40*ms))
	m.Walk(10 * domain.Tick(len(n.Machines)))
	n.Run(200 * ms)
	return m
}

// ask returns the room's complaint about a request.
func ask(n *roomstest.Network, m *roomstest.Machine, request wire.Request) (complaint string) {
	m.Frame = func(u guest.Update) { complaint += u.Complaint }
	m.Ask(request)
	n.Run(300 * ms)
	return complaint
}

func wantEnd(t *testing.T, m *roomstest.Machine, words string) {
	t.Helper()
	if m.Err == nil || !strings.Contains(m.Err.Error(), words) {
		t.Errorf("the visit ended with %v, want %q", m.Err, words)
	}
}

func TestAMatchRotatesItsLevelsEndsWithAChampionAndReturnsToTheLobby(t *testing.T) {
	n := lobby(t, 2, corridor(t, "First"))
	maker, other := n.Machines[0], n.Machines[1]
	ask(n, maker, wire.Request{Start: true})
	n.Until("there is a champion", func() bool { return other.Round.Champion != 0 })
	if winner, _ := other.Member(other.Round.Champion); winner.ID != maker.You || winner.Wins != 3 {
		t.Errorf("the champion is %+v", winner)
	}
	n.Until("the lobby", func() bool { return other.Round.Phase == wire.Lobby })
	var levels []string
	for _, round := range other.Saved {
		levels = append(levels, round.Level().Name)
	}
	if want := []string{"First", "Last", "First"}; !slices.Equal(levels, want) {
		t.Errorf("the rounds saved are of %v, want %v", levels, want)
	}
	ask(n, maker, wire.Request{Start: true})
	if again, _ := other.Member(maker.You); again.Wins != 0 || other.Round.OfMatch != 1 {
		t.Errorf("the next match starts at round %d, with %d wins", other.Round.OfMatch, again.Wins)
	}
}

func TestALateJoinerWatchesOneRoundAndRunsTheNextAheadOfBots(t *testing.T) {
	n := lobby(t, 1)
	for range 3 {
		enter(n, wire.Hello{Runner: replays.Runner{Name: "Bot", Driver: replays.Bot}})
	}
	ask(n, n.Machines[0], wire.Request{Start: true})
	late := enter(n, named("Late"))
	if late.Peer == nil || late.Actor() != domain.Nobody {
		t.Fatal("they are not watching")
	}
	n.Until("the next round", func() bool { return late.Round.Number == 2 })
	if late.Actor() != 3 || n.Machines[3].Actor() != domain.Nobody || len(late.Saved) != 1 {
		t.Errorf("the seats are %+v, and they saved %d rounds", late.Round.Seats, len(late.Saved))
	}
}

func TestInACrowdTheWinnerStaysOnAndTheRestTakeTurns(t *testing.T) {
	for people, want := range map[int]string{4: "1234 1234 1234 1234 1234", 5: "1234 1235 1245 1345 1234", 9: "1234 1567 1289 1345 1678"} {
		n := lobby(t, people)
		maker, rounds := n.Machines[0], []string{}
		for number := 1; number <= 5; number++ {
			if n.Until("a round or the lobby", func() bool { return maker.Round.Number == number || maker.Round.Phase == wire.Lobby }); maker.Round.Phase == wire.Lobby {
				ask(n, maker, wire.Request{Start: true})
			}
			seats := ""
			for _, seat := range maker.Round.Seats {
				seats += fmt.Sprint(seat.Member)
			}
			rounds = append(rounds, seats)
		}
		if got := strings.Join(rounds, " "); got != want {
			t.Errorf("of %d people the seats went to %s, want %s", people, got, want)
		}
	}
}

func TestABotThatIsAwayLeavesTheLobbySoonAndJoinsAgainIfItWakes(t *testing.T) {
	n := lobby(t, 2)
	maker, bot := n.Machines[0], enter(n, wire.Hello{Runner: replays.Runner{Name: "Bot", Driver: replays.Bot}})
	bot.Sleep(time.Minute)
	n.Machines[1].Sleep(time.Minute)
	if n.Run(30 * time.Second); len(maker.Members) != 2 || !maker.Members[1].IsPerson() {
		t.Errorf("while they sleep the room has %+v", maker.Members)
	}
	if n.Run(time.Minute); len(wire.Seats(maker.Members)) != 3 {
		t.Errorf("once they wake the room has %+v, and the bot's error is %v", maker.Members, bot.Err)
	}
}

func TestARoundThatTheMakerStopsIsStillSaved(t *testing.T) {
	n := lobby(t, 2, street(t))
	ask(n, n.Machines[0], wire.Request{Start: true})
	n.Run(6 * time.Second)
	ask(n, n.Machines[0], wire.Request{Stop: true})
	for _, m := range n.Machines {
		if len(m.Saved) != 1 || m.Saved[0].Result != n.Played[0].Result || m.Round.Phase != wire.Lobby {
			t.Errorf("a guest saved %d rounds, and is in the %s", len(m.Saved), m.Round.Phase)
		}
	}
}

func TestOnlyTheMakerRunsTheRoom(t *testing.T) {
	n := lobby(t, 2)
	maker, other := n.Machines[0], n.Machines[1]
	for _, request := range []wire.Request{{Start: true}, {Remove: maker.You}, {Settings: &wire.Settings{Rules: wire.Rules{Mode: wire.TimeAttack}}}} {
		if complaint := ask(n, other, request); !strings.Contains(complaint, "only the room's maker") {
			t.Errorf("%+v got %q", request, complaint)
		}
	}
	if maker.Err != nil || maker.Round.Phase != wire.Lobby || maker.Plan.Mode != wire.Versus {
		t.Errorf("the maker has %v, %+v and %+v", maker.Err, maker.Round, maker.Plan)
	}
}

func TestARemovedPlayerCannotComeBackToALockedRoom(t *testing.T) {
	n := lobby(t, 3)
	maker, other, dropped := n.Machines[0], n.Machines[1], n.Machines[2]
	dropped.Drop(2 * time.Second)
	ask(n, maker, wire.Request{Remove: other.You})
	ask(n, maker, wire.Request{Remove: dropped.You})
	ask(n, maker, wire.Request{Settings: &wire.Settings{Rules: wire.Rules{Mode: wire.Versus, Locked: true}}})
	n.Run(3 * time.Second)
	wantEnd(t, other, "removed you")
	wantEnd(t, dropped, "removed you")
	wantEnd(t, enter(n, named("Disguised")), "locked")
	maker.Drop(time.Second)
	if n.Run(3 * time.Second); !maker.Connected() || len(maker.Members) != 1 || !maker.Members[0].Maker {
		t.Errorf("after coming back the maker sees %+v, with the error %v", maker.Members, maker.Err)
	}
}

func TestTheRoomPassesToAnotherPersonAndClosesWhenEmpty(t *testing.T) {
	n := lobby(t, 1)
	bot, heir := enter(n, wire.Hello{Runner: replays.Runner{Name: "Bot", Driver: replays.Bot}}), enter(n, named("Heir"))
	n.Machines[0].Drop(time.Hour)
	n.Run(25 * time.Second)
	if me, _ := heir.Member(heir.You); !me.Maker || heir.Members[0].Maker || !heir.Members[0].Away {
		t.Errorf("the members are %+v", heir.Members)
	}
	bot.Leave()
	heir.Leave()
	if n.Run(9 * time.Minute); !n.Open {
		t.Error("it closed while somebody could still come back")
	}
	if n.Run(time.Minute); n.Open {
		t.Error("it is still open")
	}
	wantEnd(t, n.Machines[0], "lost the room")
}

func TestAMakerWhoseTabWasHiddenGetsTheRoomBack(t *testing.T) {
	n := lobby(t, 1)
	maker := n.Machines[0]
	maker.Sleep(3 * time.Minute)
	n.Run(150 * time.Second)
	friend := enter(n, named("Friend"))
	if n.Run(35 * time.Second); !maker.Connected() || maker.You != 1 || !friend.Members[0].Maker || friend.Members[1].Maker {
		t.Errorf("the members are %+v, and the maker has %v", friend.Members, maker.Err)
	}
}

func TestTheMakerChangesLevelsWithoutHavingTheirCodes(t *testing.T) {
	n := lobby(t, 1, corridor(t, "First"), corridor(t, "Second"))
	maker, versus := n.Machines[0], wire.Rules{Mode: wire.Versus}
	ask(n, maker, wire.Request{Settings: &wire.Settings{Rules: versus, Keep: []int{2, 0}, Levels: roomstest.Codes(t, corridor(t, "New"))}})
	complaint := ask(n, maker, wire.Request{Settings: &wire.Settings{Rules: versus, Keep: []int{3}}})
	if got := strings.Join(maker.Plan.Levels, " "); got != "Last First New" || !strings.Contains(complaint, "have changed") {
		t.Errorf("the levels are %s, and the complaint is %q", got, complaint)
	}
}

func TestVersusPassesOverALevelOnWhichALeaderCouldStrandTheRest(t *testing.T) {
	levels := assets.Levels()
	cableway := builtIn(t, levels[slices.IndexFunc(levels, func(l assets.Level) bool { return l.ID == "cableway" })])
	for mode, want := range map[wire.Mode]string{wire.Versus: "Plain", wire.TimeAttack: "Cableway"} {
		n := roomstest.New(t, 1, wire.Rules{Mode: mode, Players: 2}, cableway, corridor(t, "Plain"))
		enter(n, named("Ada"))
		bo := enter(n, named("Bo"))
		if n.Run(time.Second); bo.Level.Course.Level().Name != want {
			t.Errorf("%s begins on %s", mode, bo.Level.Course.Level().Name)
		}
	}
}

func TestBadSettingsAreRefusedWholeWithTheirCause(t *testing.T) {
	saws := racetest.CourseWith(t, "Sawmill", strings.Repeat("[[saw]]\npath = [[5, 0]]\n", 301), "..........G", ".S........G", "###########")
	run, err := roomstest.Shipped.RunCode(racetest.Sprint(racetest.Lane(t), "Ann", 0))
	if err != nil {
		t.Fatal(err)
	}
	versus, good := wire.Rules{Mode: wire.Versus}, roomstest.Codes(t, corridor(t, "Good"))
	for want, settings := range map[string]wire.Settings{
		"301 platforms and saws": {Rules: versus, Levels: append(good, roomstest.Codes(t, saws)...)},
		"holds a run":            {Rules: versus, Levels: []string{run}},
		"not a Ghostline code":   {Rules: versus, Levels: []string{"first-light"}},
		"at most 8 levels":       {Rules: versus, Levels: slices.Repeat(good, 9)},
		"2 to 4 players, not 5":  {Rules: wire.Rules{Mode: wire.Versus, Players: 5}, Levels: good},
		"11 minutes":             {Rules: wire.Rules{Mode: wire.TimeAttack, Minutes: 11}},
		`"tag" is neither`:       {Rules: wire.Rules{Mode: "tag"}},
	} {
		n := lobby(t, 1)
		maker := n.Machines[0]
		if got := ask(n, maker, wire.Request{Settings: &settings}); !strings.Contains(got, want) || maker.Plan.Levels[0] != "Last" || maker.Plan.Mode != wire.Versus {
			t.Errorf("got %q, want %q; the plan is %+v", got, want, maker.Plan)
		}
	}
}

func TestAHelloThatNoRoomCouldTakeSaysWhy(t *testing.T) {
	for want, change := range map[string]func(*wire.Hello){
		"<nil>":                    func(*wire.Hello) {},
		"update the game":          func(h *wire.Hello) { h.Version-- },
		"its host must update":     func(h *wire.Hello) { h.Version++ },
		"rules of another release": func(h *wire.Hello) { h.Tuning = "0" },
		"1 to 24 characters":       func(h *wire.Hello) { h.Runner.Name = " " },
	} {
		hello := wire.Hello{Version: wire.Version, Tuning: replays.TuningID(domain.StandardTuning()), Runner: replays.Runner{Name: "Ann"}}
		change(&hello)
		if _, err := rooms.ReadHello(wire.Request{Hello: &hello}.Bytes()); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzRoom has one member of a running room say anything, and the other carry on.
func FuzzRoom(f *testing.F) {
	jump := []domain.Command{{Tick: 3, Kind: domain.Jump, Arg: domain.Press}}
	in := wire.Input{Round: 1}
	in.Commands, in.Through = jump, 9
	for _, seed := range [][]byte{in.Bytes(), wire.Ping{Asked: 1}.Bytes(), wire.Request{Watch: new(true)}.Bytes(),
		wire.Stretches{Round: 1, List: []wire.Stretch{{Restart: true, Ticks: 9, Commands: jump}}}.Bytes()} {
		f.Add(seed, true)
		f.Add(seed, false)
	}
	course := corridor(f, "Fuzz")
	f.Fuzz(func(t *testing.T, message []byte, versus bool) {
		n := roomstest.New(t, 1, wire.Rules{Mode: map[bool]wire.Mode{true: wire.Versus, false: wire.TimeAttack}[versus], Players: 2}, course)
		me, other := enter(n, named("Me")), enter(n, named("Other"))
		n.Until("the start", me.Racing)
		other.Inject(append([]byte{}, message...))
		if n.Run(500 * ms); me.Err != nil || !me.Connected() {
			t.Errorf("the other member's visit ended with %v", me.Err)
		}
	})
}

func TestTheWinnerStaysOnWhenACrowdArrives(t *testing.T) {
	n := lobby(t, 2)
	first, second := n.Machines[0], n.Machines[1]
	ask(n, first, wire.Request{Start: true})
	n.Until("the second round", func() bool { return first.Round.Number == 2 })
	second.Walk(0)
	for range 4 {
		enter(n, named("Newcomer"))
	}
	n.Until("the third round", func() bool { return second.Round.Number == 3 })
	if me, _ := second.Member(second.You); me.Wins != 1 || second.Actor() == domain.Nobody {
		t.Errorf("the winner is %+v, and the seats are %+v", me, second.Round.Seats)
	}
}

func TestALoserWhoIsAwayAtTheEndStillTakesTheirTurn(t *testing.T) {
	n := lobby(t, 7)
	maker, loser := n.Machines[0], n.Machines[1]
	ask(n, maker, wire.Request{Start: true})
	n.Until("the start", maker.Racing)
	loser.Drop(4 * time.Second)
	n.Until("the next round", func() bool { return maker.Round.Number == 2 })
	if !loser.Connected() || maker.Round.ActorOf(loser.You) != domain.Nobody {
		t.Errorf("the seats are %+v", maker.Round.Seats)
	}
}
