package tools_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestTheToolsTakeAMarathon(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	grove := campaign.Marathons()[0]
	m := librarytest.Marathon(t, grove, "Ada", records.Ace, 30)
	file, ticks := string(librarytest.EncodeMarathon(t, m)), int(m.Time())
	s.Write("sent/grove.marathon", file)
	s.Write("renamed.bin", file)
	s.Has(s.Run(0, "verify sent renamed.bin --json").Stdout, fmt.Sprintf(`grove.marathon","ok":true,"ticks":%d,"finished":true`, ticks), `bin","ok":true`)
	s.Has(s.Run(0, "info renamed.bin --json").Stdout, `"marathon_id":"grove","player":"Ada"`, `"level_id":"first-light"`, fmt.Sprintf(`"split":%d,"restarts":1}]`, ticks))
	s.Has(s.Run(0, "info renamed.bin").Stdout, "Grove (built in: grove)", "First Light", "1 restart")
	s.Has(s.Run(2, "trace renamed.bin").Stderr, "it is a marathon, where a replay")

	s.Has(s.Run(0, "records --marathons --json").Stdout, `{"id":"grove","finished":false,"best":0,`, `{"id":"all",`)
	librarytest.SaveMarathon(t, library.New(storage.OnDisk(os.Getenv("GHOSTLINE_HOME"))), m)
	s.Has(s.Run(0, "records --marathons --json").Stdout, fmt.Sprintf(`{"id":"grove","finished":true,"best":%d,`, ticks))

	m.Levels = m.Levels[1:]
	m.Levels[1][0].Result.Hash++
	s.Write("short.marathon", string(librarytest.EncodeMarathon(t, m)))
	s.Has(s.Run(0, "info short.marathon --json").Stdout, `"marathon_id":""`)
	s.Has(s.Run(1, "verify short.marathon").Stdout, "level 2, try 1: diverged at tick 30")
	s.Write("torn.marathon", file[:len(file)/2])
	s.Has(s.Run(2, "verify torn.marathon").Stderr, "damaged")
}
