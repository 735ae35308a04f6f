package wire_test

import (
	"reflect"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
)

var commands = []domain.Command{
	{Tick: 700, Actor: 1, Kind: domain.Move, X: -731, Y: 12}, {Tick: 700, Actor: 3, Kind: domain.Jump, Arg: domain.Press}, {Tick: 790, Kind: domain.Attack},
}

var (
	input     = wire.Input{Round: 300, Input: rollback.Input{Commands: commands, Through: 791}}
	news      = rollback.News{Placed: commands, Heard: 690, Confirmed: 680, Hash: 1<<32 - 1, Left: [4]domain.Tick{2: 55}, Ended: true}
	stretches = wire.Stretches{Round: 2, List: []wire.Stretch{{Member: 3, Ticks: 800, Commands: commands}, {Member: 900, Restart: true, Ticks: 12, Commands: []domain.Command{}}}}
)

func survives[T any](t *testing.T, want T, message []byte, read func([]byte) (T, error)) {
	t.Helper()
	if got, err := read(message); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
	for _, spoilt := range [][]byte{nil, message[:len(message)-1], append(message, 0xff), append([]byte{99}, message[1:]...)} {
		if _, err := read(spoilt); err == nil {
			t.Errorf("% x was read as a %T", spoilt, want)
		}
	}
}

func TestMessagesAreReadAsWrittenOrNotAtAll(t *testing.T) {
	ping, notice := wire.Ping{Asked: 5e12, Answer: 7}, wire.Notice{Members: []wire.Member{{ID: 4, Best: 99}}, Refusal: "\"\n"}
	survives(t, input, input.Bytes(), wire.ReadInput)
	survives(t, news, wire.NewsBytes(news), wire.ReadNews)
	survives(t, stretches, stretches.Bytes(), wire.ReadStretches)
	survives(t, ping, ping.Bytes(), wire.ReadPing)
	survives(t, notice, notice.Bytes(), wire.ReadNotice)
}

func FuzzReaders(f *testing.F) {
	for _, seed := range [][]byte{input.Bytes(), wire.NewsBytes(news), stretches.Bytes()} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		if news, err := wire.ReadNews(message); err == nil && len(news.Placed) > len(message) {
			t.Errorf("%d bytes gave %d commands", len(message), len(news.Placed))
		}
		if in, err := wire.ReadInput(message); err == nil && (in.Through < 0 || in.Through > domain.MaxTicks) {
			t.Errorf("an input is through tick %d", in.Through)
		}
		if s, err := wire.ReadStretches(message); err == nil {
			if again, err := wire.ReadStretches(s.Bytes()); err == nil && len(again.List) != len(s.List) {
				t.Errorf("%+v came back as %+v", s, again)
			}
		}
	})
}

func TestACodeIsReadAsPeopleTypeOrPasteIt(t *testing.T) {
	for text, site := range map[string]string{
		"A01VXYZ": "", " aol-uxyz\n": "", `"A0I VXYZ".`: "",
		wire.Link("https://club.example/", "A01VXYZ"): "https://club.example/",
		"`A01–VXYZ`": "", "“127.0.0.1:47600/A01VXYZ”?": "http://127.0.0.1:47600",
		"At\u00a0“https://club.example/#room=A01VXYZ”": "https://club.example/", "[here](https://club.example/#room=A01VXYZ)": "https://club.example/",
		"Come to 127.0.0.1:47600/a01vxyz.":                      "http://127.0.0.1:47600",
		"Join me: <http://club.example:81/play/#room=a01vxyz>!": "http://club.example:81/play/",
	} {
		if code, from, err := wire.ParseCode(text); code != "A01VXYZ" || from != site {
			t.Errorf("%q gave %q at %q, and %v", text, code, from, err)
		}
	}
	for _, text := range []string{"", "A01VXY", "A01VXYZZ", "A01/XYZ", "A01éXY", "#room="} {
		if code, _, err := wire.ParseCode(text); err == nil {
			t.Errorf("%q gave %q", text, code)
		}
	}
}
