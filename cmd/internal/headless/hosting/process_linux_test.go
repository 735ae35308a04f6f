package hosting_test

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// process is `serve` in a process of its own.
type process struct {
	*exec.Cmd
	client client.Client
	log    strings.Builder // to be read once it has ended
}

func serve(t testing.TB, program string, place database.Place, environment ...string) *process {
	t.Helper()
	return serveWith(t, program, flagsFor(place), environment...)
}

func serveWith(t testing.TB, program string, flags []string, environment ...string) *process {
	t.Helper()
	p := &process{Cmd: exec.Command(program, append([]string{"serve", "--listen", "127.0.0.1:0", "--no-rate-limit"}, flags...)...)}
	p.Env, p.Stderr = append(append(os.Environ(), asProgram+"=1"), environment...), &p.log
	out := sure(p.StdoutPipe())
	rig.Must(t, p.Start())
	t.Cleanup(p.kill)
	first, _ := bufio.NewReader(out).ReadString('\n')
	var err error
	if p.client, err = client.New(first); err != nil {
		p.kill()
		t.Fatalf("the first line is %q; %s", first, &p.log)
	}
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

// ledger is the runs that a server has acknowledged.
type ledger struct {
	sync.Mutex
	receipts []protocol.Receipt
}

func (l *ledger) upload(ctx context.Context, c client.Client, code string) error {
	receipt, err := c.Upload(ctx, protocol.Upload{Code: code})
	if err == nil {
		l.Lock()
		defer l.Unlock()
		l.receipts = append(l.receipts, receipt)
	}
	return err
}

func (l *ledger) check(t *testing.T, c client.Client) {
	t.Helper()
	for _, receipt := range l.receipts {
		if place, err := c.Run(t.Context(), receipt.Run); err != nil || place.Entry.Ticks != receipt.Ticks {
			t.Fatalf("the acknowledged run %+v is now %+v, %v", receipt, place, err)
		}
	}
}

var kills = flag.Int("kills", 6, "how often the server is killed under load")

func TestKillingTheServerUnderLoadLosesNoAcknowledgedRunAndDoublesNone(t *testing.T) {
	corridor := rig.Corridor(t, "Hall", 2)
	onEach(t, func(t *testing.T, place database.Place) {
		p, dice := serve(t, os.Args[0], place), rand.New(rand.NewPCG(3, 4))
		players := make([]rig.Player, 8)
		for i := range players {
			players[i] = rig.SignUp(t, p.client, fmt.Sprint("P", i))
		}
		level := rig.SignUp(t, p.client, "Author").Share(rewound(rig.Walk(corridor, 0))).Level
		// Each run is faster than its player's last, and one whose answer was lost is sent again.
		const slowest = 3000
		sent, acknowledged := make([]int, len(players)), new(ledger)
		send := func(i int) error {
			code := sure(campaign.Shipped().ClaimCode(rig.Walk(corridor, domain.Tick(slowest-sent[i]))))
			err := acknowledged.upload(t.Context(), p.client.As(players[i].Secret), code)
			if err == nil {
				sent[i]++
			}
			return err
		}
		for range *kills {
			var load sync.WaitGroup
			answers := make(chan struct{}, slowest*len(players))
			for i := range players {
				load.Go(func() {
					for sent[i] < slowest && send(i) == nil {
						answers <- struct{}{}
					}
				})
			}
			for range 10 + dice.IntN(30) {
				<-answers
			}
			time.Sleep(time.Duration(dice.IntN(3000)) * time.Microsecond)
			p.kill()
			load.Wait()
			p = serve(t, os.Args[0], place)
		}
		for i := range players {
			rig.Must(t, send(i))
		}
		acknowledged.check(t, p.client)
		var stored int
		rig.Must(t, rig.SQL(t, place).QueryRow(`SELECT COUNT(*) FROM runs WHERE tools = 0`).Scan(&stored))
		same(t, "the stored runs", stored, len(acknowledged.receipts))
		page := sure(p.client.Page(t.Context(), top(level)))
		same(t, "the entries", page.Total, len(players))
		for _, e := range page.Entries {
			same(t, e.Player+"'s entry", e.Ticks, rig.Walk(corridor, domain.Tick(slowest+1-sent[e.Player[1]-'0'])).Result.Ticks)
			same(t, e.Player+"'s rank", e.Rank, 1+slices.IndexFunc(page.Entries, func(o protocol.Entry) bool { return o.Ticks == e.Ticks }))
		}
	})
}

// checkOutage has a fault give errors and ill health, and its end give recovery with nothing lost.
func checkOutage(t *testing.T, p *process, begin, end func()) {
	ada, corridor, acknowledged := rig.SignUp(t, p.client, "Ada"), rig.Corridor(t, "Hall", 2), new(ledger)
	ada.Share(rig.Walk(corridor, 0))
	send := func(wait int) error {
		return acknowledged.upload(t.Context(), ada.Client, rig.Code(t, rig.Walk(corridor, domain.Tick(wait))))
	}
	health := func() int {
		status, _ := fetch(t, p.client.Address()+"/healthz")
		return status
	}
	rig.Must(t, send(1))
	begin()
	failed := untilRefused(t, protocol.Unavailable, func(i int) error { return send(i + 2) })
	eventually(t, "ill health", func() bool { return send(failed+2) != nil && health() == http.StatusServiceUnavailable })
	end()
	eventually(t, "good health", func() bool { return health() == http.StatusOK })
	eventually(t, "an upload", func() bool { return send(failed+2) == nil })
	acknowledged.check(t, p.client)

	rig.Must(t, p.Process.Signal(syscall.SIGTERM))
	if err := p.Wait(); err != nil || !strings.Contains(p.log.String(), "a request failed") || strings.Contains(p.log.String(), ada.Secret) {
		t.Errorf("the server ended with %v, and its log is:\n%s", err, &p.log)
	}
}

// The system's limit on the size of a file stands in for a disk that is full, which a test cannot make without privileges.
func TestAFullDiskGivesErrorsAndThenRecovery(t *testing.T) {
	place := rig.SQLite(t)
	p := serve(t, os.Args[0], place)
	allow := func(size uint64) {
		rig.Must(t, unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	checkOutage(t, p, func() { allow(uint64(sure(os.Stat(place.File+"-wal")).Size()) + 100_000) }, func() { allow(unix.RLIM_INFINITY) })
}

// A real full disk would stop the PostgreSQL that other tests share. So triggers raise its error where it
// would: when a table must grow in the middle of a write, and at a commit.
func TestAFullDiskUnderPostgreSQLGivesErrorsAndThenRecovery(t *testing.T) {
	place := rig.Postgres(t)
	p, db := serve(t, os.Args[0], place), rig.SQL(t, place)
	checkOutage(t, p, func() {
		sure(db.Exec(`CREATE SEQUENCE writes;
			CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
				IF TG_TABLE_NAME = 'counter' OR nextval('writes') % 2 = 0 THEN RAISE disk_full USING MESSAGE = 'No space left on device'; END IF;
				RETURN NEW;
			END $$;
			CREATE TRIGGER growing AFTER INSERT ON runs FOR EACH ROW EXECUTE FUNCTION fill();
			CREATE CONSTRAINT TRIGGER committing AFTER UPDATE ON counter INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fill()`))
	}, func() { sure(db.Exec(`DROP FUNCTION fill CASCADE`)) })
}

func TestALostSQLiteFileGivesErrorsAndThenRecovery(t *testing.T) {
	place := rig.SQLite(t)
	folder, away := filepath.Dir(place.File), filepath.Join(t.TempDir(), "away")
	checkOutage(t, serve(t, os.Args[0], place), func() { rig.Must(t, os.Rename(folder, away)) }, func() { rig.Must(t, os.Rename(away, folder)) })
}

func TestALostPostgreSQLGivesErrorsAndThenRecovery(t *testing.T) {
	address, relay := sure(url.Parse(rig.Postgres(t).URL)), sure(net.Listen("tcp", "127.0.0.1:0"))
	defer relay.Close()
	var link atomic.Pointer[context.Context] // connections last as long as it does
	up, cut := context.WithCancel(t.Context())
	defer cut()
	link.Store(&up)
	go func(target string) {
		for {
			near, err := relay.Accept()
			if err != nil {
				return
			}
			context.AfterFunc(*link.Load(), func() { near.Close() })
			if far, err := net.Dial("tcp", target); err == nil {
				go func() { _, _ = io.Copy(far, near); far.Close() }()
				go func() { _, _ = io.Copy(near, far) }()
			}
		}
	}(address.Host)
	address.Host = relay.Addr().String()
	p := serve(t, os.Args[0], database.Place{URL: address.String()})
	checkOutage(t, p, cut, func() { link.Store(new(t.Context())) })
	if password, _ := address.User.Password(); password != "" && strings.Contains(p.log.String(), password) {
		t.Errorf("the log has the database's password:\n%s", &p.log)
	}
}

func TestAStopFinishesTheRequestUnderWay(t *testing.T) {
	p := serve(t, os.Args[0], rig.SQLite(t))
	host := strings.TrimPrefix(p.client.Address(), "http://")
	connection := sure(net.Dial("tcp", host))
	defer connection.Close()
	const body = `{"name": "Ada"}`
	fmt.Fprintf(connection, "POST /api/v1/players HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", client.NewSecret(), len(body))
	answers := bufio.NewReader(connection)
	same(t, "the server asks for the body", sure(http.ReadResponse(answers, nil)).StatusCode, http.StatusContinue)
	rig.Must(t, p.Process.Signal(syscall.SIGTERM))
	eventually(t, "the end of listening", func() bool { return failure(p.client.Info(t.Context())) != nil })
	fmt.Fprint(connection, body)
	same(t, "the answer", sure(http.ReadResponse(answers, nil)).StatusCode, http.StatusOK)
	rig.Must(t, p.Wait())
}
