package hosting_test

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"log/slog"
	"math/big"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/online/limits"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// fuzzed is a server whose one built-in level is a corridor. It is on PostgreSQL, which is the stricter, if there is one.
func fuzzed(f *testing.F) (*rig.Server, *replays.Replay) {
	hall := rig.Corridor(f, "Hall", 3)
	hall.BuiltIn = "hall"
	return rig.Start(f, func(o *rig.Options) {
		o.Game, o.Server.Proxies = gameOf(o.Game.Rules.Standard, hall), sure(limits.ParseProxies([]string{"127.0.0.1"}))
		o.Server.Log = slog.New(slog.DiscardHandler)
		if os.Getenv("GHOSTLINE_TEST_POSTGRES") != "" {
			o.Place = rig.Postgres(f)
		}
	}), rig.Walk(hall, 0)
}

// ask fails the test unless the server answers soundly. Nothing that a caller sends may look like the server's own failure.
func ask(t *testing.T, s *rig.Server, method, path, query string, header http.Header, body []byte) {
	r, answer := httptest.NewRequest("GET", "/", bytes.NewReader(body)), httptest.NewRecorder()
	r.Method, r.URL, r.Header, r.RemoteAddr = method, &url.URL{Path: path, RawQuery: query}, header, "127.0.0.1:1"
	s.ServeHTTP(answer, r)
	var refusal protocol.Refusal
	isAPI := strings.HasPrefix(path, protocol.Root+"/") && answer.Code/100 != 3
	if answer.Code >= 500 || isAPI && (!json.Valid(answer.Body.Bytes()) || answer.Code != 200 && (json.Unmarshal(answer.Body.Bytes(), &refusal) != nil || refusal.Reason == "")) {
		t.Errorf("%s %q: status %d: %s", method, path, answer.Code, answer.Body)
	}
}

func FuzzEveryRequest(f *testing.F) {
	s, run := fuzzed(f)
	ada, bo := s.SignUp("Ada"), s.SignUp("Bo")
	proof := rig.Walk(rig.Corridor(f, "Mine", 9), 0)
	level, receipt := bo.Share(proof), bo.Send(run)
	routes := [][5]string{ // method, path, the part of it that varies, query, body
		{"GET", "/info"}, {"GET", "/me"}, {"GET", "/me/follows"}, {"GET", "/boards"}, {"POST", "/me/move"},
		{"POST", "/players", "", "", `{"name": "Cy", "invitation": "x"}`},
		{"GET", "/players", "", "name=bo"},
		{"GET", "/players/", fmt.Sprint(bo.ID)},
		{"PUT", "/me", "", "", `{"name": "Di"}`},
		{"POST", "/moves", "", "", `{"code": "AAAA-BBBB-CCCC"}`},
		{"PUT", "/me/follows/", fmt.Sprint(bo.ID)},
		{"DELETE", "/me/follows/", fmt.Sprint(bo.ID)},
		{"POST", "/runs", "", "", fmt.Sprintf(`{"code": %q, "marathon": ""}`, rig.Code(f, run))},
		{"GET", "/runs/", fmt.Sprint(receipt.Run)},
		{"GET", "/boards/", "hall/people", fmt.Sprintf("view=around&rows=3&player=%d", bo.ID)},
		{"GET", "/boards/", "daily:2026-12-02/tools", fmt.Sprintf("view=top&after=%d", receipt.Run)},
		{"GET", "/boards/", "level:\x00/people", "view=following"},
		{"POST", "/levels", "", "", fmt.Sprintf(`{"proof": %q}`, rig.Code(f, proof))},
		{"GET", "/levels", "", "order=hard&search=a+%00b&difficulty=1&author=9007199254740991&skip=9007199254740991&rows=1"},
		{"GET", "/levels/", string(level.Level)},
		{"DELETE", "/levels/", "level:" + level.Short},
		{"POST", "/reports", "", "", `{"about": "level", "id": "hall", "text": "\u0000"}`},
		{"GET", protocol.ShortPath, level.Short},
	}
	for i, r := range routes {
		f.Add(uint8(i), r[2], r[3], []byte(r[4]), "")
		f.Add(uint8(i), r[2], r[3], []byte(r[4]), "Bearer a secret that nobody has yet")
	}
	f.Fuzz(func(t *testing.T, choice uint8, part, query string, body []byte, header string) {
		route := routes[int(choice)%len(routes)]
		if route[1] != protocol.ShortPath {
			route[1] = protocol.Root + route[1]
		}
		ask(t, s, route[0], route[1]+part, query,
			http.Header{"Authorization": {cmp.Or(header, "Bearer "+ada.Secret)}, "X-Forwarded-For": {header}, protocol.ReleaseHeader: {header}}, body)
	})
}

// FuzzRuns mends the checksums of what it changes, and so gets past them to the readers and the simulation.
func FuzzRuns(f *testing.F) {
	s, run := fuzzed(f)
	header := http.Header{"Authorization": {"Bearer " + s.SignUp("Ada").Secret}}
	for _, run := range []*replays.Replay{run, rig.Walk(rig.Corridor(f, "Mine", 9), 0)} {
		number, _ := new(big.Int).SetString(sure(s.League.Game().Shipped.RunCode(run))[len(replays.CodePrefix)+3:], 62)
		f.Add(number.Bytes()[:len(number.Bytes())-crc32.Size])
	}
	file := sure(replays.EncodeMarathon(&replays.Marathon{ID: "all", Levels: []replays.Tries{{run}}}))
	f.Add(file[:len(file)-8])
	f.Fuzz(func(t *testing.T, data []byte) {
		digits := new(big.Int).SetBytes(binary.BigEndian.AppendUint32(bytes.Clone(data), crc32.ChecksumIEEE(data))).Text(62)
		code := fmt.Sprintf("%s%03s%s", replays.CodePrefix, big.NewInt(int64(len(digits))).Text(62), digits)
		ask(t, s, "POST", protocol.Root+"/runs", "", header, sure(json.Marshal(protocol.Upload{Code: code})))
		ask(t, s, "POST", protocol.Root+"/levels", "", header, sure(json.Marshal(protocol.Publish{Proof: code})))
		ask(t, s, "POST", protocol.Root+"/runs", "", header, sure(json.Marshal(protocol.Upload{Marathon: binary.BigEndian.AppendUint64(bytes.Clone(data), xxhash.Sum64(data))})))
	})
}
