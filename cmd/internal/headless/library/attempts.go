package library

import (
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/replays/records"
)

// CountAttempt adds one to a level's attempts, however the try ends. The count
// is the length of a file, so adding to it needs no reading, lock or flush.
func (l *Library) CountAttempt(t campaign.Track, assisted bool) error {
	return l.home.Append(l.home.Path("attempts", string(records.OwnCategory(assisted)), t.ID.String()), []byte("."))
}

func (l *Library) attempts(category records.Category, t campaign.Track) (count int) {
	for _, version := range l.versions(t) {
		if info, err := l.home.Stat(l.home.Path("attempts", string(category), version)); err == nil {
			count += int(info.Size())
		}
	}
	return count
}
