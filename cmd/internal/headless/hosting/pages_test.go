package hosting_test

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

func withGame(o *rig.Options) { o.Server.Game = http.NotFoundHandler() }

// visit gets a page, which must have the status and the policy.
func visit(t testing.TB, s *rig.Server, path string, status int) string {
	t.Helper()
	answer := httptest.NewRecorder()
	s.ServeHTTP(answer, httptest.NewRequest("GET", path, nil))
	if answer.Code != status || !strings.HasPrefix(answer.Header().Get("Content-Security-Policy"), "default-src 'none'") {
		t.Fatalf("%s: status %d, want %d: %v\n%.2000s", path, answer.Code, status, answer.Header(), answer.Body)
	}
	return answer.Body.String()
}

func finds(pattern, page string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

// crawl is the text of every page that the home page leads to.
func crawl(t *testing.T, s *rig.Server) string {
	var all strings.Builder
	for queue, seen := []string{"home"}, map[string]bool{"./": true}; len(queue) > 0; queue = queue[1:] {
		if path, _, _ := strings.Cut(queue[0], "#"); !seen[path] && (!strings.HasPrefix(path, "daily/") || path == "daily/"+s.League.Today().String()) {
			page := visit(t, s, "/"+path, http.StatusOK)
			seen[path], queue = true, append(queue, finds(`<a [^>]*href="([^"]*)"`, page)...)
			all.WriteString(page)
		}
	}
	return all.String()
}

func TestPagesKeepAwkwardTextAsTextAndDropWhatIsHidden(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		const name, title, sign = `"><xa>'&amp;{{.}}`, `</title><xb x="`, `<xc onload=1>`
		level := rig.Corridor(t, title, 9).Course.Level().Clone()
		level.Signs = []domain.Sign{{At: domain.Cell{Col: 3, Row: 4}, Text: sign}}
		hall, maker, bo := campaign.NewTrack(sure(domain.NewCourse(level))), s.SignUp(name), s.SignUp("Bodkin")
		listing, run := maker.Share(rig.Walk(hall, 0)), bo.Send(rig.Walk(hall, 777))
		bo.Send(rig.Walk(hall, 5))
		sure(rig.SQL(t, s.Place).Exec(fmt.Sprintf(`UPDATE runs SET state = %d WHERE id = %d`, database.Held, run.Run)))
		visit(t, s, fmt.Sprint("/runs/", run.Run), http.StatusNotFound)

		all := crawl(t, s) + visit(t, s, "/levels?search="+url.QueryEscape(name), 200) + visit(t, s, "/l/"+listing.Short+"?name=%22%3E%3Cxd%3E", 200) + visit(t, s, "/boards/%3Cxe%3E", 404)
		same(t, "markup from players", fmt.Sprint(finds(`(<x[a-e]|<script|ZgotmplZ)`, all)), "[]")
		for _, text := range []string{name, title, sign, "Bodkin", listing.Code + "&board\"", "&watch", "http://example.com/pictures/level:" + listing.Short + "/card.png"} {
			same(t, "showing "+text, strings.Contains(html.UnescapeString(all), text), true)
		}
		picture := "/pictures/level:" + listing.Short + "/map.png"
		same(t, "the picture", visit(t, s, picture, 200)[1:4], "PNG")

		host(t, s.Place, "hide", "player", "Bodkin")
		same(t, "a hidden player showing", strings.Contains(crawl(t, s), "Bodkin"), false)
		host(t, s.Place, "hide", "level", listing.Short)
		host(t, s.Place, "hide", "level", string(firstKey))
		same(t, "hidden levels showing", fmt.Sprint(finds(`(xb x|First Light)`, crawl(t, s))), "[]")
		for _, path := range []string{picture, "/l/" + listing.Short, fmt.Sprint("/players/", bo.ID), "/boards/first-light"} {
			visit(t, s, path, http.StatusNotFound)
		}
	}, withGame)
}

func TestABoardsPagesLeadThroughEveryEntryAndBack(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		hall := rig.Corridor(t, "Hall", 3)
		path, want := "l/"+s.SignUp("P0").Share(rig.Walk(hall, 0)).Short, []string{"P0"}
		for i := 1; i < 30; i++ {
			want = append(want, fmt.Sprint("P", i))
			s.SignUp(want[i]).Send(rig.Walk(hall, domain.Tick(i/4))) // ties span the pages
		}
		follow := func(rel string) (pages [][]string) {
			for {
				page := visit(t, s, "/"+strings.TrimSuffix(path, "#times"), 200)
				pages = append(pages, finds(`class="who"><a [^>]*><bdi>(\w+)`, page))
				next := finds(`rel="`+rel+`" href="([^"]*)"`, page)
				if next == nil {
					return pages
				}
				path = next[0]
			}
		}
		same(t, "forwards", fmt.Sprint(follow("next")), fmt.Sprint([][]string{want[:10], want[10:20], want[20:]}))
		same(t, "backwards", fmt.Sprint(follow("prev")), fmt.Sprint([][]string{want[20:], want[10:20], want[:10]}))
	})
}

func TestWithNoGameTheRootIsHomeAndRunsOfferTheirCodes(t *testing.T) {
	s := rig.Start(t)
	level := s.SignUp("Ada").Share(rig.Walk(rig.Corridor(t, "Hall", 3), 0))
	same(t, "the root's address to join", fmt.Sprint(finds(`<code[^>]*>([^<]*)`, visit(t, s, "/", 200))), "[http://example.com]")
	all := crawl(t, s)
	same(t, "links to a game", strings.Contains(all, `href="./#`), false)
	for _, code := range []string{level.Code, sure(s.Client.Page(t.Context(), top(level.Level))).Entries[0].Code} {
		same(t, "offering "+code, strings.Contains(all, ">"+code+"</code>"), true)
	}
}

func TestBadAddressesAndALostDatabaseGetAnErrorPage(t *testing.T) {
	s := rig.Start(t, withGame, rig.StoppedAt((daily.First + 3).Start()))
	tomorrow := (s.League.Today() + 1).String()
	for path, status := range map[string]int{
		"/no/such/page": 404, "/l/nothing": 404, "/players/x": 404, "/daily/1999-01-01": 404, "/daily/" + tomorrow: 404, "/boards/daily:" + tomorrow: 404,
		"/pictures/daily:" + tomorrow + "/map.png": 404, "/levels?order=odd": 400, "/boards/first-light?rows=-1": 400,
	} {
		same(t, path, fmt.Sprint(finds(`>Error (\d+)<`, visit(t, s, path, status))), fmt.Sprint([]int{status}))
	}
	same(t, "a link to tomorrow", strings.Contains(visit(t, s, "/daily", 200), tomorrow), false)

	db := rig.SQL(t, s.Place)
	for _, step := range []struct {
		change string
		status int
	}{{"players RENAME TO away", 503}, {"away RENAME TO players", 200}} {
		sure(db.Exec("ALTER TABLE " + step.change))
		for _, path := range []string{"/home", "/boards", "/boards/first-light", "/daily", "/levels", "/players"} {
			same(t, path+" apologising", strings.Contains(visit(t, s, path, step.status), "Back in a moment"), step.status != 200)
		}
	}
}

func FuzzPages(f *testing.F) {
	s, run := fuzzed(f)
	bo := s.SignUp("Bo")
	level, receipt := bo.Share(rig.Walk(rig.Corridor(f, "Mine", 9), 0)), bo.Send(run)
	for _, path := range []string{
		"home", "boards/hall", "daily/2026-12-02", "levels", protocol.ShortPath[1:] + level.Short, "players", "boards/",
		fmt.Sprint("players/", bo.ID), fmt.Sprint("runs/", receipt.Run), "pictures/hall/map.png", "static/style.css",
	} {
		f.Add(path, fmt.Sprintf("board=people&rows=3&before=%d&name=%%00<xa>%%ff&from=b", receipt.Run))
		f.Add(path, fmt.Sprintf("after=%d&order=hard&search=<xa>&difficulty=1&author=9007199254740992&page=100000", receipt.Run))
	}
	f.Fuzz(func(t *testing.T, path, query string) {
		r, answer := httptest.NewRequest("GET", "/", nil), httptest.NewRecorder()
		r.URL = &url.URL{Path: "/" + path, RawQuery: query}
		s.ServeHTTP(answer, r)
		if isPage := strings.HasPrefix(answer.Header().Get("Content-Type"), "text/html"); answer.Code >= 500 || isPage && strings.Contains(answer.Body.String(), "<xa") {
			t.Errorf("status %d: %s", answer.Code, answer.Body)
		}
	})
}
