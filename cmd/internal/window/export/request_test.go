package export

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestAClipPlaysAtTrueSpeedAtEveryRate(t *testing.T) {
	for _, rate := range rates {
		request, frames, total := Request{From: 7, To: 7 + MaxClip, Rate: rate}, 0, 0
		for tick := range request.To {
			if request.shows(tick) {
				frames, total = frames+1, total+request.delay(tick)
				if request.delay(tick) < 2 {
					t.Fatalf("at %d a second, browsers would slow down the frame of tick %d", rate, tick)
				}
			}
		}
		if frames != 60*rate || total != 6000 {
			t.Errorf("at %d a second, a minute is %d frames and %d/100 s", rate, frames, total)
		}
	}
}

func TestAClipThatReachesTheEndShowsItAndLingersOnlyALittle(t *testing.T) {
	for to, want := range map[domain.Tick]domain.Tick{50: 50, 100: 102, 160: 162, 3000: 222} {
		got, err := Request{Path: "a.gif", To: to, Rate: gifRate}.Within(100)
		if err != nil || got.To != want {
			t.Errorf("a clip to tick %d ends at %d, want %d (%v)", to, got.To, want, err)
		}
	}
}

func TestBadRequestsSayWhatIsWrong(t *testing.T) {
	for want, request := range map[string]Request{
		"must end in .gif":      {Path: "a.avi", To: 60, Rate: 20},
		"cannot have 60 frames": {Path: "a.gif", To: 60, Rate: 60},
		"tick -1 is outside":    {Path: "a.png", From: -1, Rate: 20},
		"must end after":        {Path: "a.gif", From: 60, To: 60, Rate: 20},
		"limit of 60 s":         {Path: "a.GIF", To: MaxClip + 1, Rate: 20},
		"cannot have 25 frames": {Path: "a.gif", To: 60, Rate: 25},
	} {
		if err := request.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if err := (Request{Path: "a.gif", To: MaxClip, Rate: 20}).Check(); err != nil {
		t.Errorf("a clip at the limit: %v", err)
	}
}
