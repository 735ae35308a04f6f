package live

import (
	"context"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
)

// KeepRun saves a finish that has no result screen, which is all that it takes for it to count and to be sent.
// Toasts tell of any medal, record or look that it has won.
func KeepRun(s *stage.Stage, track campaign.Track, try *replays.Replay) {
	stage.Go(s, func(ctx context.Context) ([]string, error) { return keepRun(ctx, s.Library, track, try) }, func(news []string, err error) {
		if err != nil {
			s.WarnOf("", err)
		} else if len(news) > 0 {
			s.Sound.Cue(sound.NewRecord)
		}
		for _, text := range news {
			s.Toast(text)
		}
	})
}

func keepRun(ctx context.Context, lib *library.Library, track campaign.Track, try *replays.Replay) (news []string, err error) {
	run, err := lib.Save(track, try)
	if err != nil {
		return nil, err
	}
	before, ending := lib.StandingBefore(ctx, track, run)
	after, where := before.With(run), " on "+track.Title()+": "+run.Time.String()
	switch {
	case ending != nil:
	case after.Medal() > before.Medal():
		news = append(news, after.Medal().String()+" medal"+where)
	case before.Best.Finished() && run.Time < before.Best.Time:
		news = append(news, "New record"+where)
	}
	if was, is, ending := lib.TallyAround(ctx, track, before, after); ending == nil && len(is.EarnedSince(was)) > 0 {
		news = append(news, describe.Earned(is.EarnedSince(was)))
	}
	return news, nil
}
