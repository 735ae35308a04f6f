package hosting_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

func fetch(t *testing.T, url string) (status int, body string) {
	t.Helper()
	response, err := http.Get(url)
	rig.Must(t, err)
	defer response.Body.Close()
	return response.StatusCode, string(sure(io.ReadAll(response.Body)))
}

// eventually waits for what a server does in the background.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > 3*time.Minute {
			t.Fatalf("%s did not happen", what)
		}
	}
}

func TestALevelIsPublishedWithItsAuthorsOwnFinish(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		ada, bo, corridor := s.SignUp("Ada"), s.SignUp("Bo"), rig.Corridor(t, `<i>Hall"`, 10)
		proof, byBot := rig.Walk(corridor, 9), rig.Walk(corridor, 9)
		byBot.Runners[0].Driver = replays.Bot
		refused(t, "a run before it is published", failure(ada.Offer(proof)), protocol.Ineligible)
		refused(t, "a bot's finish", failure(ada.Publish(t.Context(), rig.Code(t, byBot))), protocol.Ineligible)
		refused(t, "no finish", failure(ada.Publish(t.Context(), rig.Code(t, replays.Record(proof.Setup, nil, 9)))), protocol.Ineligible)
		refused(t, "no run", failure(ada.Publish(t.Context(), sure(campaign.Shipped().LevelCode(corridor.Course, "")))), protocol.Malformed)
		refused(t, "a built-in level", failure(ada.Publish(t.Context(), rig.Code(t, ghost("first-light", "gold")))), protocol.Taken)

		level := ada.Share(proof)
		same(t, "publishing again", ada.Share(proof).Short, level.Short)
		renamed := rig.Walk(rig.Corridor(t, "Mine", 10), 0)
		refused(t, "the same map under another name", failure(bo.Publish(t.Context(), rig.Code(t, renamed))), protocol.Taken)
		opened := sure(campaign.Shipped().ReadCode(t.Context(), sure(s.Client.Level(t.Context(), protocol.Published.Key(level.Short))).Code)).Course.Level()
		same(t, "the level", fmt.Sprint(opened.ID(), opened.Author), fmt.Sprint(corridor.ID, "Ada"))

		entry := sure(s.Client.Run(t.Context(), bo.Send(renamed).Run)).Entry
		same(t, "the level in an entry's code", sure(campaign.Shipped().ReadCode(t.Context(), entry.Code)).Course.Level().Name, level.Name)
		same(t, "the board", listed(t, s.Client, top(level.Level)), "1 Bo, 2 Ada")
		if _, page := fetch(t, s.Client.ShortLink(level)); !strings.Contains(page, "#"+level.Code) || strings.Contains(page, "<i>") {
			t.Errorf("the short link gives %s", page)
		}
		eventually(t, "rating", func() bool { return sure(s.Client.Level(t.Context(), level.Level)).Difficulty == 1 })

		refused(t, "withdrawing another's", bo.Withdraw(t.Context(), level.Level), protocol.Forbidden)
		rig.Must(t, ada.Withdraw(t.Context(), level.Level))
		refused(t, "its board", failure(s.Client.Page(t.Context(), top(level.Level))), protocol.NotFound)
		status, _ := fetch(t, s.Client.ShortLink(level))
		same(t, "its link", status, http.StatusNotFound)
	}, func(o *rig.Options) { o.Server.Game = http.NotFoundHandler() })
}

func TestLevelsAreSortedAndSearched(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		ada, bo := s.SignUp("Ada"), s.SignUp("Bo")
		var keys []protocol.Level
		for i, name := range []string{"Über Cave", "100% Ice", "Ice Cave"} {
			keys = append(keys, []rig.Player{ada, ada, bo}[i].Share(rig.Walk(rig.Corridor(t, name, i+1), 0)).Level)
		}
		bo.Send(rig.Walk(rig.Corridor(t, "", 1), 0))
		eventually(t, "rating", func() bool {
			return len(sure(s.Client.Levels(t.Context(), protocol.LevelQuery{Difficulty: 1})).Levels) == len(keys)
		})
		rig.Must(t, s.DB.Write(t.Context(), func(tx *database.Tx) error {
			for i, difficulty := range []int{4, 9, 2} {
				level, _ := tx.Level(keys[i])
				tx.Rate(level.ID, difficulty)
			}
			return nil
		}))
		for q, want := range map[protocol.LevelQuery]string{
			{}:                        "Ice Cave, 100% Ice, Über Cave",
			{Order: protocol.Popular}: "Über Cave, Ice Cave, 100% Ice",
			{Order: protocol.Easiest}: "Ice Cave, Über Cave, 100% Ice",
			{Order: protocol.Hardest}: "100% Ice, Über Cave, Ice Cave",
			{Difficulty: 4}:           "Über Cave",
			{Author: bo.ID}:           "Ice Cave",
			{Rows: 1, Skip: 1}:        "100% Ice, more",
			{Search: "üBER"}:          "Über Cave",
			{Search: "ada ice"}:       "100% Ice",
			{Search: "%"}:             "100% Ice",
			{Search: "_"}:             "",
			{Search: "'\x00!\xff"}:    "",
		} {
			found, names := sure(s.Client.Levels(t.Context(), q)), []string{}
			for _, level := range found.Levels {
				names = append(names, level.Name)
			}
			if found.More {
				names = append(names, "more")
			}
			same(t, fmt.Sprintf("%+v", q), strings.Join(names, ", "), want)
		}
	})
}
