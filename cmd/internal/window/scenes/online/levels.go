package online

import (
	"context"
	"errors"
	"image"
	"strconv"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
)

// Published is a level on a server.
type Published struct {
	protocol.Listing
	// Track has no Course until the level has been read.
	Track campaign.Track
}

// Listed is a level as a list gives it, with its texts fit to draw.
func Listed(listing protocol.Listing) Published {
	listing.Name, listing.Author, listing.Short = Plain(listing.Name), Plain(listing.Author), Plain(listing.Short)
	return Published{Listing: listing}
}

// ReadLevel fetches a published level and checks it.
func ReadLevel(ctx context.Context, server client.Client, level protocol.Level) (Published, error) {
	listing, err := server.Level(ctx, level)
	if err != nil {
		return Published{}, err
	}
	shared, err := campaign.Shipped().ReadClaim(listing.Code)
	if err != nil {
		return Published{}, protocol.Refuse(protocol.Malformed, "%v", err)
	}
	p := Listed(listing)
	if p.Track = campaign.TrackOfShared(shared); accounts.Key(p.Track) != p.Level {
		return Published{}, protocol.Refuse(protocol.Malformed, "the server sent another level than the one that it lists")
	}
	return p, nil
}

// Play starts a run on a level that has been read.
func (p *Published) Play(s *stage.Stage, to nav.Links) {
	s.Online.Published = p.Level
	to.Play(s, p.Track, nil)
}

// DrawByline writes the author, and the difficulty as a gauge, along the top of the level's picture.
func (p *Published) DrawByline(s *stage.Stage, picture image.Rectangle) {
	const steps, stepWidth = 10, 4
	strip := canvas.XYWH(picture.Min.X, picture.Min.Y, picture.Dx(), 13)
	s.Canvas.Fill(strip, canvas.Alpha(ui.Night, 0.75))
	gauge := strip.Dx() - steps*stepWidth - 3
	s.UI.Label(ui.Column(strip, 4, gauge-16), "by "+p.Author, ui.Ink, canvas.Left)
	if p.Difficulty == 0 {
		s.UI.Label(ui.Column(strip, gauge-4, strip.Dx()-4), "Unrated", ui.Dim, canvas.Right)
		return
	}
	s.UI.Label(ui.Column(strip, gauge-16, gauge-2), strconv.Itoa(p.Difficulty), ui.Ink, canvas.Right)
	for step := range steps {
		ink, height := ui.Edge, 2+step*7/(steps-1)
		if step < p.Difficulty {
			ink = [...]canvas.Color{ui.Good, ui.Warn, ui.Bad}[min((p.Difficulty-1)/3, 2)]
		}
		s.Canvas.Rect(strip.Min.X+gauge+step*stepWidth, strip.Max.Y-2-height, stepWidth-1, height, ink)
	}
}

// levelItems are what a published level's board offers for the level itself.
func levelItems(s *stage.Stage, level protocol.Listing) []menu.Item {
	server := s.Online.Client
	link := menu.Button("Copy its link", func() { copyText(s, "link", server.ShortLink(level)) }).WithHint(server.ShortLink(level))
	if level.AuthorID != s.Online.Player.ID {
		return []menu.Item{link, reportItem(s, protocol.AboutLevel, string(level.Level))}
	}
	return []menu.Item{link, menu.Button("Withdraw it", func() {
		confirm(s, "Withdraw this level?", "Its link and everyone's times on it will be gone for good. Your own file stays.", "Withdraw", func() {
			command(s, "Withdrawing", func(ctx context.Context) error { return server.Withdraw(ctx, level.Level) }, func() {
				s.Pop()
				forgetLevel(s, level.Level)
				s.Toast(level.Name + " is withdrawn.")
			})
		})
	}).WithHint("Take your level off the server.")}
}

// forgetLevel follows the coming or going of a level, so that lists show it and its record is offered afresh.
func forgetLevel(s *stage.Stage, level protocol.Level) {
	account := s.Online.Account
	stage.Do(s, func() error {
		sent := account.Sent()
		delete(sent, level)
		return account.NoteSent(sent)
	}, func(error) { s.UseAccount(s.Online.Account) }) // a note that stays costs only that record's place
}

// copyText puts a link or a code on the clipboard, or else shows it.
func copyText(s *stage.Stage, what, text string) {
	stage.Do(s, func() error { return s.Clipboard.Copy(text) }, func(err error) {
		switch {
		case err == nil:
			s.Toast("The " + what + " is copied: " + text)
		case transfer.InBrowser:
			transfer.ShowText("Copy this "+what, text)
		default:
			s.Warn("The " + what + " is " + text + " but was not copied, as " + err.Error() + ".")
		}
	})
}

var errNoProof = errors.New("no finish")

// Publish puts a level on the player's server. Its proof is their own finish: a playtest
// that may be nil or of another version, or else their record. With neither, it offers to playtest.
func Publish(s *stage.Stage, level *domain.Level, finish *replays.Replay, playtest func()) {
	course, err := domain.NewCourse(level)
	if err != nil {
		menu.Tell(s, "Not playable yet", "A level can be published once it can be played: "+err.Error()+".")
		return
	}
	track := campaign.NewTrack(course)
	attempt(s, "Checking your finish", func(ctx context.Context) (code string, err error) {
		if finish == nil || finish.Level().ID() != track.ID {
			best := s.Library.Listing(ctx, track).Solo.Best
			if !best.Finished() {
				return "", errNoProof
			}
			if finish, err = s.Library.Load(best); err != nil {
				return "", err
			}
		}
		proof := *finish
		proof.MoveTo(course, proof.BuiltIn) // with today's name, look and signs
		return campaign.Shipped().RunCode(&proof)
	}, func(code string, err error) {
		switch {
		case errors.Is(err, errNoProof):
			menu.Ask(s, "Finish it first", "A level is published with your own finish as proof. Playtest it as it is now, "+
				"from the start to the goal and without assists or rewinding, and then publish it.", menu.Button("Playtest", playtest), menu.Button("Cancel", nil))
		case err != nil:
			tellFailure(s, err)
		default:
			Connect(s, func() { asPlayer(s, func() { confirmPublishing(s, level.Name, finish.Result.Time(), code) }) })
		}
	})
}

func confirmPublishing(s *stage.Stage, name string, time domain.Tick, proof string) {
	server := s.Online.Client
	ask(s, "Publish this level?", "Anyone at "+s.Server()+" will be able to play \""+name+"\" by "+Plain(s.Online.Player.Name)+
		". Your finish in "+time.String()+" opens its board. You can withdraw it, but not change it.",
		menu.Button("Publish", func() {
			Await(s, "Publishing", func(ctx context.Context) (protocol.Listing, error) { return server.Publish(ctx, proof) }, func(listing protocol.Listing) {
				link := server.ShortLink(Listed(listing).Listing)
				forgetLevel(s, listing.Level)
				menu.Ask(s, "Published", "It is among the server's shared levels, and at "+link,
					menu.Button("Copy the link", func() { copyText(s, "link", link) }), menu.Button("Done", nil))
			})
		}), menu.Button("Cancel", nil))
}
