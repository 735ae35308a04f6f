package hosting_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

func TestSubmitAndBoard(t *testing.T) {
	sh, s := toolstest.New(t, hosting.Ghostline.Run), rig.Start(t)
	at, gold, corridor := " --server "+s.URL, ghost("first-light", "gold"), rig.Corridor(t, "Hall", 4)
	lie := *gold
	lie.Result.Times[0]--
	for name, run := range map[string]*replays.Replay{"gold": gold, "bronze": ghost("first-light", "bronze"), "lie": &lie, "hall": rig.Walk(corridor, 0)} {
		sh.Check(replays.Save(name+".replay", run))
	}
	out := sh.Run(1, "submit bronze.replay gold.replay lie.replay hall.replay --json --name Ada"+at).Stdout
	sh.Has(out, `{"file":"gold.replay","accepted":true,"board":"tools","rank":1,`, `{"file":"lie.replay","accepted":false,"board":"","rank":0,"reason":"false-run","error":"`, "has no board here")
	sh.Has(sh.Run(0, "submit gold.replay --name Other"+at+"/").Stderr, `already "Ada"`)
	sh.Has(sh.Run(2, "submit flat.toml gold.replay"+at).Stdout, "FAIL flat.toml", "rank 1 among tools")

	rows := toolstest.JSONLines[protocol.Entry](sh, sh.Run(0, "board first-light --tools --json"+at).Stdout)
	same(t, "the board", fmt.Sprint(len(rows), rows[0].Rank, rows[0].Player, rows[0].Ticks), fmt.Sprint(1, 1, "Ada", gold.Result.Ticks))
	sh.Run(0, "verify "+rows[0].Code)
	same(t, "the people's board", sh.Run(0, "board first-light --json"+at).Stdout, "")
	sh.Has(sh.Run(2, "board flat.toml"+at).Stderr, "has no level")

	level := s.SignUp("Runner").Share(rig.Walk(corridor, 5))
	sh.Write("hall.toml", string(levelfile.Format(corridor.Course.Level())))
	t.Setenv("GHOSTLINE_HOME", t.TempDir())
	sh.Has(sh.Run(1, "submit hall.replay --name ada"+at).Stdout, "has the name")
	sh.Run(0, "submit hall.replay"+at) // the run's own name is taken too, and gets a number
	for _, name := range []string{"hall.toml", level.Code, s.Client.ShortLink(level), s.Client.ShortLink(level) + "/?board=people#times", string(level.Level)} {
		sh.Has(sh.Run(0, "board "+name+at).Stdout, "Hall, people: 2 in all")
	}
	s.Stop()
	sh.Has(sh.Run(2, "submit gold.replay"+at).Stderr, "cannot reach the server")
}

func TestBoardListsPastOnePage(t *testing.T) {
	sh, s, run := toolstest.New(t, hosting.Ghostline.Run), rig.Start(t), ghost("first-light", "ace")
	for i := range protocol.MaxRows + 3 {
		s.SignUp(fmt.Sprint("P", i)).Send(run)
	}
	rows := toolstest.JSONLines[protocol.Entry](sh, sh.Run(0, "board first-light --tools --json --rows 102 --server "+s.URL).Stdout)
	same(t, "the last of the rows", fmt.Sprint(len(rows), rows[len(rows)-1].Player), "102P101")
}

func TestTheHostsCommandsRefuseMistakesAndShowNoPassword(t *testing.T) {
	sh := toolstest.New(t, hosting.Ghostline.Run)
	const serve = "serve --listen 127.0.0.1:0 "
	for line, want := range map[string]string{
		serve + "--web nowhere": "--web", serve + "--proxy nginx": "--proxy", serve + "--max-size 0": "--max-size", "serve --listen 80": "--listen",
		serve + "--database postgres://ada:hunter2@[": "not a URL", serve + "--database mysql://ada:hunter2@127.0.0.1": "not a URL",
		"queue --data here --database postgres://ada:hunter2@[": "two databases",
		"queue --data nowhere": "no server has kept its data", "load flat.toml --data new": "not a server's data",
		"load . --data new": ".: it is a folder",
	} {
		if got := sh.Run(2, line).Stderr; !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("%s: %s", line, got)
		}
	}
	same(t, "files", len(sure(os.ReadDir("."))), 2)
}

func TestEachServerHasASecretOfItsOwnInAPrivateFile(t *testing.T) {
	one, two, desk, phone := rig.Start(t), rig.Start(t), storage.OnDisk(t.TempDir()), storage.OnDisk(t.TempDir())
	ada := sure(sure(accounts.Open(desk, one.Client)).SignUp(t.Context(), "Ada", ""))
	same(t, "signed up on the other server", sure(accounts.Open(desk, two.Client)).SignedUp(), false)
	sure(sure(accounts.Open(desk, two.Client)).SignUp(t.Context(), "Ada", ""))
	secrets, archive := map[string]bool{}, string(sure(library.New(desk).Archive(t.Context())))
	for _, file := range sure(filepath.Glob(desk.Path("servers", "*"))) {
		secret := strings.Split(strings.SplitAfter(string(sure(os.ReadFile(file))), `"secret":"`)[1], `"`)[0]
		if secrets[secret] = true; strings.Contains(archive, secret) || runtime.GOOS != "windows" && sure(os.Stat(file)).Mode() != 0o600 {
			t.Errorf("%s is not private", file)
		}
	}
	same(t, "the secrets", len(secrets), 2)

	moved := sure(sure(accounts.Open(phone, one.Client)).MoveHere(t.Context(), sure(ada.Client.StartMove(t.Context())).Code))
	sure(moved.Rename(t.Context(), "Countess"))
	same(t, "the name on the first device", sure(ada.Refresh(t.Context())).Player.Name, "Countess")
	sure(sure(accounts.Open(phone, one.Client)).Delete(t.Context()))
	same(t, "files left on the phone", len(sure(os.ReadDir(phone.Path("servers")))), 0)
	same(t, "signed up after deleting", sure(ada.Refresh(t.Context())).SignedUp(), false)
}

func TestACopyOfTheGameThatIsBehindLeavesANewPlayersSecretAlone(t *testing.T) {
	server, desk := rig.Start(t), storage.OnDisk(t.TempDir())
	behind := sure(sure(accounts.Open(desk, server.Client)).SignUp(t.Context(), "Old", ""))
	sure(sure(behind.Delete(t.Context())).SignUp(t.Context(), "New", ""))
	same(t, "the player after a refresh", sure(behind.Refresh(t.Context())).Player.Name, "New")
	same(t, "the player after erasing the old one", sure(behind.Delete(t.Context())).Player.Name, "New")
	same(t, "whose secret is stored", sure(sure(accounts.Open(desk, server.Client)).Client.Me(t.Context())).Name, "New")
}
