package outbox_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/outbox"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/moderation"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// wire counts uploads, and can lose their answers.
type wire struct {
	client.Transport
	uploads int
	deaf    bool
}

func (w *wire) Send(ctx context.Context, r client.Request) (client.Answer, error) {
	answer, err := w.Transport.Send(ctx, r)
	if r.Method == "POST" && strings.HasSuffix(r.URL, "/runs") && err == nil {
		if w.uploads++; w.deaf {
			return client.Answer{}, errors.New("the answer was lost")
		}
	}
	return answer, err
}

// device is a player who has joined a real server.
type device struct {
	t       *testing.T
	server  *hostingtest.Server
	wire    *wire
	home    storage.Home
	lib     *library.Library
	account accounts.Account
	box     *outbox.Outbox
}

func newDevice(t *testing.T, changes ...func(*hostingtest.Options)) *device {
	d := &device{t: t, server: hostingtest.Start(t, changes...), home: storage.OnDisk(t.TempDir())}
	d.wire = &wire{Transport: d.server.Client.Transport}
	d.launch()
	d.join()
	return d
}

// launch starts the game, which remembers only what is in its files.
func (d *device) launch() {
	server := d.server.Client
	server.Transport = d.wire
	var err error
	d.account, err = accounts.Open(d.home, server)
	hostingtest.Must(d.t, err)
	d.lib = library.New(d.home)
	d.box = outbox.New(d.lib, d.account)
}

func (d *device) join() {
	_, err := d.account.SignUp(d.t.Context(), "Ada", "")
	hostingtest.Must(d.t, err)
	d.launch()
}

func (d *device) flush(sent, waiting int) outbox.Report {
	d.t.Helper()
	report, err := d.box.Flush(d.t.Context())
	if report.Sent != sent || report.Waiting != waiting || (err != nil) != (waiting > 0) {
		d.t.Fatalf("got %+v, %v; want %d sent and %d waiting", report, err, sent, waiting)
	}
	return report
}

func (d *device) published(length int) campaign.Track {
	level := hostingtest.Corridor(d.t, "Hall", length)
	d.server.SignUp("Maker " + level.ID.String()[:6]).Share(hostingtest.Walk(level, 500))
	return level
}

func (d *device) finish(level campaign.Track, wait domain.Tick) records.Run {
	return librarytest.Save(d.t, d.lib, level, hostingtest.Walk(level, wait))
}

func (d *device) wantEntry(level campaign.Track, time domain.Tick) protocol.Entry {
	d.t.Helper()
	page, err := d.account.Client.Page(d.t.Context(), protocol.PageQuery{Level: accounts.Key(level), View: protocol.Following})
	if err != nil || len(page.Entries) != 1 || page.Entries[0].Ticks != time {
		d.t.Fatalf("the board has %+v, %v; want one entry of %v", page.Entries, err, time)
	}
	return page.Entries[0]
}

func TestRecordsWaitThroughAnOutageAndAQuitAndArriveOnce(t *testing.T) {
	d := newDevice(t)
	first, second := d.published(20), d.published(30)
	d.finish(first, 40)
	d.flush(1, 0)

	d.server.Stop()
	d.finish(first, 30)
	best, other := d.finish(first, 20), d.finish(second, 5)
	d.finish(first, 25)
	if report := d.flush(0, 2); !report.Fates[accounts.Key(first)].Waiting {
		t.Errorf("the fates are %+v", report.Fates)
	}
	d.launch()
	d.flush(0, 2)

	d.server = hostingtest.Start(t, func(o *hostingtest.Options) {
		o.Place, o.Listen = d.server.Place, strings.TrimPrefix(d.server.URL, "http://")
	})
	d.flush(2, 0)
	d.wantEntry(first, best.Time)
	d.wantEntry(second, other.Time)
	d.finish(second, 6)
	d.launch()
	if d.flush(0, 0); d.wire.uploads != 3 {
		t.Errorf("three records took %d uploads", d.wire.uploads)
	}
}

func TestALostReceiptDoublesNothing(t *testing.T) {
	d := newDevice(t)
	level := d.published(20)
	run := d.finish(level, 10)
	d.wire.deaf = true
	d.flush(0, 1)
	stored := d.wantEntry(level, run.Time)
	d.wire.deaf = false
	d.flush(1, 0)
	if again := d.wantEntry(level, run.Time); again.Run != stored.Run {
		t.Errorf("run %d became run %d", stored.Run, again.Run)
	}
	if _, err := d.account.Client.Run(t.Context(), stored.Run+1); protocol.ReasonOf(err) != protocol.NotFound {
		t.Errorf("the server has a further run: %v", err)
	}
}

func TestOnlyOwnRecordsOfLevelsThatTheServerHasLeaveTheDevice(t *testing.T) {
	d := newDevice(t)
	public, private := d.published(20), hostingtest.Corridor(t, "Secret", 33)
	own := d.finish(private, 9)
	librarytest.Import(t, d.lib, librarytest.Run(public, "Friend", 0))
	for _, change := range []func(*replays.Setup){
		func(s *replays.Setup) { s.Tuning.Invincible = 1 },
		func(s *replays.Setup) { s.Runners[0].Marks = replays.Rewound },
	} {
		setup := librarytest.Setup(public, "Ada")
		change(&setup)
		librarytest.Save(t, d.lib, public, librarytest.Play(setup, librarytest.Move(0, domain.FullTilt)))
	}
	if d.flush(0, 0); d.wire.uploads != 0 {
		t.Fatalf("%d runs were uploaded", d.wire.uploads)
	}

	d.server.SignUp("Bo").Share(hostingtest.Walk(private, 50))
	d.launch()
	d.flush(1, 0)
	d.wantEntry(private, own.Time)
}

func TestEveryKindOfRecordIsSentAndOneThatIsStuckHoldsUpNoOther(t *testing.T) {
	const today = daily.First + 3
	d := newDevice(t, hostingtest.StoppedAt(today.Start()))
	levels, _ := campaign.Levels()
	grove := campaign.Marathons()[0]
	librarytest.SaveMarathon(t, d.lib, librarytest.Marathon(t, grove, "Ada", records.Bronze, 30))
	librarytest.Save(t, d.lib, levels[0], hostingtest.HumanRun(t, levels[0], 5, 1))
	librarytest.Save(t, d.lib, levels[1], librarytest.AtPace(t, levels[1], "Ada", records.Ace))
	for _, date := range []daily.Date{today, today + 2} {
		level, err := campaign.Daily(date)
		hostingtest.Must(t, err)
		librarytest.Save(t, d.lib, level, hostingtest.HumanRun(t, level, 5, 1))
	}
	report, err := d.box.Flush(t.Context())
	if protocol.ReasonOf(err) != protocol.TooEarly || report.Waiting != 1 || d.wire.uploads != 5 {
		t.Fatalf("%d uploads gave %+v, %v", d.wire.uploads, report, err)
	}
	for level, want := range map[protocol.Level]protocol.Reason{
		accounts.Key(levels[0]): "", protocol.Daily.Key(today.String()): "", accounts.Key(levels[1]): protocol.Copy, protocol.Marathon.Key(grove.ID): protocol.Copy,
	} {
		if fate, found := report.Fates[level]; !found || fate.Waiting || protocol.ReasonOf(fate.Refusal) != want {
			t.Errorf("%s: %+v; want the refusal %q", level, fate, want)
		}
	}
	if d.flush(0, 1); d.wire.uploads != 6 {
		t.Errorf("after %d uploads, more than the future daily was sent again", d.wire.uploads)
	}
}

func TestANewPlayerIsOwedEveryRecordAgain(t *testing.T) {
	d := newDevice(t)
	level := d.published(20)
	run := d.finish(level, 10)
	d.flush(1, 0)

	// The host starts afresh, and its players come to have the same numbers.
	d.server.Stop()
	d.server = hostingtest.Start(t, func(o *hostingtest.Options) { o.Listen = strings.TrimPrefix(d.server.URL, "http://") })
	before := d.account.Player
	_, err := d.account.Refresh(t.Context())
	hostingtest.Must(t, err)
	d.launch()
	if d.join(); d.account.Player != before {
		t.Fatalf("%v became %v", before, d.account.Player)
	}
	d.published(20)
	d.flush(1, 0)
	d.wantEntry(level, run.Time)
}

func TestTheRecordsOfRelease1AreSentIfTheyStillFinish(t *testing.T) {
	d := newDevice(t)
	hostingtest.Must(t, os.CopyFS(d.home.Folder, os.DirFS("../library/testdata/v1/home")))
	report, err := d.box.Flush(t.Context())
	hostingtest.Must(t, err)
	levels, _ := campaign.Levels()
	standing := 0
	for _, level := range levels {
		best, fate := d.lib.Listing(t.Context(), level).Solo.Best, report.Fates[accounts.Key(level)]
		if !best.Finished() {
			continue
		}
		if standing++; !fate.Held && protocol.ReasonOf(fate.Refusal) != protocol.Copy { // some were made by replaying a bot
			d.wantEntry(level, best.Time)
		}
	}
	if standing == 0 || d.wire.uploads != standing {
		t.Errorf("%d records still stand, and %d were uploaded", standing, d.wire.uploads)
	}
}

func TestAHeldRecordIsKnownAsHeldAtEachLaunchUntilTheHostLetsItOn(t *testing.T) {
	d := newDevice(t)
	level, err := campaign.Level("first-light")
	hostingtest.Must(t, err)
	run := hostingtest.HumanRun(t, level, 5, 1)
	judge := func(id protocol.RunID, hidden bool) {
		_, err := moderation.Hide(t.Context(), d.server.DB, protocol.AboutRun, fmt.Sprint(id), hidden)
		hostingtest.Must(t, err)
	}
	judge(d.server.SignUp("Thief").Send(run).Run, true) // so that a copy of it is held
	librarytest.Save(t, d.lib, level, run)
	held := func() bool {
		report, err := d.box.Flush(t.Context())
		hostingtest.Must(t, err)
		return report.Fates[accounts.Key(level)].Held
	}
	if first, again := held(), held(); !first || !again || d.wire.uploads != 1 {
		t.Fatalf("it is not held, or was uploaded %d times", d.wire.uploads)
	}
	if d.launch(); !held() {
		t.Error("the next launch takes it to be on its board")
	}
	receipt, err := d.account.Client.Upload(t.Context(), protocol.Upload{Code: hostingtest.Code(t, run)})
	hostingtest.Must(t, err)
	judge(receipt.Run, false)
	if d.launch(); held() {
		t.Error("it is held though the host has let it on")
	}
}
