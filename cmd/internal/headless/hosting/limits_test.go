package hosting_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/limits"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

func limited(o *rig.Options) { o.Server.NoRateLimit = false }

// untilRefused counts the tries that succeed.
func untilRefused(t *testing.T, want protocol.Reason, try func(i int) error) (count int) {
	t.Helper()
	for ; count < 1000; count++ {
		if err := try(count); err != nil {
			refused(t, "the try past the limit", err, want)
			return count
		}
	}
	t.Fatalf("nothing was refused as %q", want)
	return count
}

func TestSignUpsAreLimitedByAddressAndOnlyANamedProxyCanForwardOne(t *testing.T) {
	s := rig.Start(t, limited, func(o *rig.Options) { o.Server.Proxies = sure(limits.ParseProxies([]string{"127.0.0.2"})) })
	signUp := func(peer, forwarded string) *httptest.ResponseRecorder {
		r, answer := httptest.NewRequest("POST", "/api/v1/players", strings.NewReader("{}")), httptest.NewRecorder()
		r.RemoteAddr, r.Header = peer+":5000", http.Header{"X-Forwarded-For": {forwarded}}
		s.ServeHTTP(answer, r)
		return answer
	}
	count := 0
	for count < 1000 && signUp("127.0.0.3", fmt.Sprint("127.1.0.", count%250)).Code != http.StatusTooManyRequests {
		count++
	}
	if count < 200 || count == 1000 {
		t.Errorf("one address had %d tries", count)
	}
	same(t, "another address behind the proxy", signUp("127.0.0.2", "127.0.0.3, 127.0.0.4").Code, http.StatusBadRequest)
	if answer := signUp("127.0.0.2", "127.0.0.4, 127.0.0.3"); answer.Code != http.StatusTooManyRequests || answer.Header().Get("Retry-After") == "" {
		t.Errorf("the same address behind the proxy got %d, %v", answer.Code, answer.Header())
	}
}

func TestPastTheLimitOnRequestsAPageIsRefusedAsAPageAndTheAPIInJSON(t *testing.T) {
	s := rig.Start(t, limited, withGame)
	get := func(path string) *httptest.ResponseRecorder {
		answer := httptest.NewRecorder()
		s.ServeHTTP(answer, httptest.NewRequest("GET", path, nil))
		return answer
	}
	for path, kind := range map[string]string{"/": "text/html", "/levels": "text/html", "/no/such/page": "text/html", "/api/v1/info": "application/json"} {
		var answer *httptest.ResponseRecorder
		eventually(t, "a refusal of "+path, func() bool { // the limit earns a request back every few milliseconds
			for range 10_000 {
				if get("/api/v1/info").Code != http.StatusOK {
					break
				}
			}
			answer = get(path)
			return answer.Code == http.StatusTooManyRequests
		})
		if header := answer.Header(); !strings.HasPrefix(header.Get("Content-Type"), kind) || header.Get("Retry-After") == "" || !strings.Contains(answer.Body.String(), "many requests") {
			t.Errorf("%s: %v\n%s", path, header, answer.Body)
		}
	}
}

func TestWorkIsRefusedBeforeItIsDone(t *testing.T) {
	s := rig.Start(t, limited)
	ada, run := s.SignUp("Ada"), rig.Walk(rig.Corridor(t, "Hall", 2), 0)
	ada.Share(run)
	run.Result.Ticks = protocol.MaxRunTicks
	untilRefused(t, protocol.TooFast, func(int) error {
		if _, err := ada.Offer(run); protocol.ReasonOf(err) != protocol.FalseRun {
			return err
		}
		return nil
	})
	_, metrics := fetch(t, s.URL+"/metrics")
	for _, line := range []string{`ghostline_refusals_total{reason="too-fast"} 1`, `ghostline_request_seconds_count{route="POST /api/v1/levels"} 1`} {
		same(t, "the metrics have "+line, strings.Contains(metrics, line), true)
	}
}

func TestStorageAndSizesAreLimited(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		ada, corridor := s.SignUp("Ada"), rig.Corridor(t, "Hall", 2)
		level := ada.Share(rig.Walk(corridor, 0))
		stored := untilRefused(t, protocol.TooLarge, func(i int) error { return failure(ada.Offer(rig.Walk(corridor, domain.Tick(i)))) })
		same(t, "some runs fit", stored > 3, true)
		ada.Send(rig.Walk(corridor, 1)) // what is stored can still be sent again
		rig.Must(t, ada.Withdraw(t.Context(), level.Level))
		ada.Send(ghost("first-light", "gold"))

		refused(t, "a long code", failure(ada.Upload(t.Context(), protocol.Upload{Code: strings.Repeat("a", replays.MaxCodeLength+1)})), protocol.TooLarge)
		refused(t, "a large body", failure(ada.Rename(t.Context(), strings.Repeat("a", 9000))), protocol.TooLarge)
		refused(t, "a long report", ada.Report(t.Context(), protocol.Report{Text: strings.Repeat("a", 501)}), protocol.TooLarge)
		refused(t, "many rows", failure(ada.Page(t.Context(), protocol.PageQuery{Level: firstKey, Rows: 101})), protocol.Malformed)

		full := rig.Start(t, rig.At(s.Place), func(o *rig.Options) { o.League.MaxBytes = 1 }).Client
		refused(t, "a run on a full server", failure(full.As(ada.Secret).Upload(t.Context(), protocol.Upload{Code: "any"})), protocol.Unavailable)
		refused(t, "a player on a full server", failure(full.As(client.NewSecret()).SignUp(t.Context(), "Bo", "")), protocol.Unavailable)
		same(t, "a full server's board", listed(t, full, firstTools), "1 Ada")
		rig.Must(t, full.As(ada.Secret).DeleteMe(t.Context()))
	}, func(o *rig.Options) { o.League.PlayerBytes = 8 << 10 })
}
