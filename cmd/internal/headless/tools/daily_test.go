package tools_test

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

func TestTheDailyIsAFileAWordAndAShortCode(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Has(s.Run(0, "daily --date 2026-12-02 -o day.toml").Stdout, "Springheel", "2026-12-02")
	code := share(s, "DAILY:2026-12-02")
	if share(s, "day.toml") != code || len(code) > 40 || s.Run(0, "daily --date 2026-12-02").Stdout != s.Read("day.toml") {
		t.Errorf("the file and the word differ, or the code is long: %s", code)
	}
	if s.Run(0, "convert "+code+" back.toml"); s.Read("back.toml") != s.Read("day.toml") {
		t.Error("the code gives another level")
	}
	s.Write("none.json", "[]")
	s.Run(0, "record daily:2026-12-02 --commands none.json -o idle.replay")
	s.Has(s.Run(0, "info --json "+share(s, "idle.replay")).Stdout, `"daily":"2026-12-02"`)

	s.Write("easier.toml", strings.Replace(s.Read("day.toml"), "^", ".", 1))
	s.Run(0, "record easier.toml --commands none.json -o easier.replay")
	if got := s.Run(0, "info --json easier.replay").Stdout; strings.Contains(got, `"daily":`) || len(share(s, "easier.toml")) < 100 {
		t.Errorf("an edited map passes for the daily: %s", got)
	}
}

func TestTheDailyWithNoDateIsTodays(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	before := campaign.Today()
	text, code := s.Run(0, "daily").Stdout, share(s, "daily")
	if campaign.Today() != before {
		t.Skip("midnight passed")
	}
	if s.Has(text, before.String()); code != share(s, "daily:"+before.String()) {
		t.Error("the word is another day's")
	}
}

func TestTheDailyRefusesBadDatesAndKeepsPeoplesWork(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Has(s.Run(2, "daily --date 2027-02-30 -o day.toml").Stderr, "YYYY-MM-DD")
	s.Has(s.Run(2, "daily --date= -o day.toml").Stderr, "YYYY-MM-DD")
	s.Has(s.Run(2, "solve daily:yesterday").Stderr, "YYYY-MM-DD")
	s.Has(s.Run(2, "check daily:2026-11-30").Stderr, "the first was on 2026-12-01")
	s.Has(s.Run(2, "daily --date 2026-12-02 -o day.txt").Stderr, ".toml")

	s.Run(0, "daily --date 2026-12-02 -o day.toml")
	s.Run(0, "daily --date 2026-12-03 -o day.toml")
	mine := "# my notes\n" + s.Read("day.toml")
	s.Write("day.toml", mine)
	if s.Has(s.Run(2, "daily --date 2026-12-04 -o day.toml").Stderr, "choose another name"); s.Read("day.toml") != mine {
		t.Error("an edited file was replaced")
	}
}
