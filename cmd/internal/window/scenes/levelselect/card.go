package levelselect

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

const pictureHeight = 67

func pictureArea(card image.Rectangle) image.Rectangle {
	return canvas.XYWH(card.Min.X+1, card.Min.Y+1, card.Dx()-2, pictureHeight)
}

// detailsButton is on the card, because a mouse on its way to the prompt bar would select other cards.
func detailsButton(card image.Rectangle) image.Rectangle {
	corner := pictureArea(card).Max
	return image.Rect(corner.X-77, corner.Y-17, corner.X, corner.Y)
}

// caption is the line of text beneath a card's picture.
func caption(card image.Rectangle) image.Rectangle {
	return canvas.XYWH(card.Min.X+5, card.Min.Y+pictureHeight+2, card.Dx()-10, 15)
}

func (sc *Scene) drawCard(s *stage.Stage, c card, area image.Rectangle, selected bool) {
	s.UI.Card(area, selected)
	ink := ui.Ink
	if selected {
		ink = ui.Bright
	}
	switch {
	case c.listing == nil:
		drawNewCard(s, area, ink)
	case c.listing.Problem != nil:
		drawBrokenCard(s, c.listing, area, ink)
	default:
		picture := pictureArea(area)
		drawPicture(s, c, picture, selected)
		drawCaption(s, c, area, ink)
		if selected && sc.feed.Shown() {
			picture.Max.Y -= goalHeight
			sc.drawGoal(s, c.listing, canvas.XYWH(picture.Min.X, picture.Max.Y, picture.Dx(), goalHeight))
		}
		drawOtherBest(s, c.listing, picture)
		drawWarnings(s, c.listing.Warnings, picture, selected)
		if button, mouse := detailsButton(area), s.Input.Mouse().At; sc.pick == nil && (selected && mouse.In(area) || s.Input.Touching()) {
			s.UI.Button(button, "Leaderboard", mouse.In(button))
		}
	}
}

// role is how a world's finale and remixes are marked. Other levels have no name.
func (c card) role() (name string, ink canvas.Color) {
	switch {
	case c.place == campaign.Finale:
		return "Finale", ui.Warn
	case c.place > campaign.Finale:
		return "Remix", ui.Bad
	}
	return "", ui.Dim
}

func drawPicture(s *stage.Stage, c card, area image.Rectangle, lit bool) {
	s.Art.DrawThumbnail(c.listing.Track.Course.Level(), area, s.Ticks)
	if !lit {
		s.Canvas.Fill(area, canvas.Alpha(ui.Night, 0.14))
	}
	if name, ink := c.role(); name != "" {
		tag := canvas.XYWH(area.Min.X+(area.Dx()-44)/2, area.Min.Y, 44, tagHeight-1)
		s.Canvas.Rect(area.Min.X, area.Min.Y, area.Dx(), 1, ink)
		s.Canvas.Fill(tag, ink)
		s.UI.Label(tag, name, ui.Night, canvas.Center)
	}
}

// drawOtherBest tags a picture with a finish that is not the level's record.
func drawOtherBest(s *stage.Stage, listing *library.Listing, area image.Rectangle) {
	assisted := s.Settings.Assists.On()
	if other := listing.Record(!assisted).Best; other.Finished() {
		label, ink := "Assisted ", ui.Violet
		if assisted {
			label, ink = "No assists ", ui.Ink
		}
		drawTag(s, label+other.Time.String(), image.Pt(area.Min.X, area.Max.Y-tagHeight), ink)
	} else if record := listing.Record(assisted); listing.Finished && !record.Best.Finished() {
		label := "✓ Finished, no record yet"
		if record.Broken.Finished() {
			label = "✓ Old best " + record.Broken.Time.String()
		}
		drawTag(s, label, image.Pt(area.Min.X, area.Max.Y-tagHeight), ui.Good)
	}
}

// drawWarnings counts a file's likely slips, and spells out the first on the selected card.
func drawWarnings(s *stage.Stage, warnings []error, picture image.Rectangle, selected bool) {
	switch {
	case len(warnings) == 0:
	case selected:
		s.Canvas.Fill(picture, canvas.Alpha(ui.Night, 0.85))
		s.UI.Lines("⚠ "+warnings[0].Error(), picture.Inset(3), ui.Warn)
	default:
		drawTag(s, "⚠ "+plural.Count(len(warnings), "warning"), picture.Min, ui.Warn)
	}
}

// drawCaption names a level, and shows what has been earned on it.
func drawCaption(s *stage.Stage, c card, area image.Rectangle, ink canvas.Color) {
	assisted := s.Settings.Assists.On()
	record, name := c.listing.Record(assisted), caption(area)
	badge := func(icon ui.Icon) {
		s.UI.Icon(icon, name.Max.X-ui.IconSize, ui.TextY(name)-3)
		name.Max.X -= ui.IconSize + 2
	}
	if medal := record.Medal(c.listing.Medals); medal != records.NoMedal {
		badge(describe.MedalIcon(medal))
	}
	if record.AllShards {
		badge(ui.Shard)
	}
	if record.Best.Finished() {
		timeInk := ui.Accent
		if assisted {
			timeInk = ui.Violet
		}
		name.Max.X -= s.UI.Label(name, record.Best.Time.String(), timeInk, canvas.Right) + iconGap
	}
	if _, numberInk := c.role(); c.number != "" {
		name.Min.X += s.UI.Label(name, c.number, numberInk, canvas.Left) + 5
	}
	s.UI.Label(name, c.listing.Name, ink, canvas.Left)
}

const goalHeight = 15

// drawGoal says, along the foot of the selected card's picture, what there is to win next.
func (sc *Scene) drawGoal(s *stage.Stage, listing *library.Listing, strip image.Rectangle) {
	s.Canvas.Fill(strip, canvas.Alpha(ui.Night, 0.82))
	record, goal := listing.Record(s.Settings.Assists.On()), canvas.XYWH(strip.Min.X+4, strip.Min.Y, strip.Dx()-8, strip.Dy())
	drawShards(s, listing.Track, record, goal.Max.X, ui.TextY(goal))
	switch next := record.Medal(listing.Medals).Next(listing.Medals); {
	case next != records.NoMedal:
		width := s.UI.Label(goal, "Beat "+next.Time(listing.Medals).String()+" for", ui.Ink, canvas.Left)
		s.UI.Icon(describe.MedalIcon(next), goal.Min.X+width+iconGap, ui.TextY(goal)-3)
	case record.Medal(listing.Medals) != records.NoMedal:
		s.UI.Label(goal, "Every medal won", ui.Good, canvas.Left)
	case listing.Searched:
		s.UI.Label(goal, "Bots found no route", ui.Dim, canvas.Left)
	case sc.search.level == listing.Track.ID:
		s.UI.Label(goal, "Bots are running"+"..."[:s.Ticks/20%4], ui.Dim, canvas.Left)
	default:
		s.UI.Label(goal, "No medal times yet", ui.Faint, canvas.Left)
	}
}

// drawShards draws the all-shards record, or else the badge, or how many shards it takes, ending at right.
func drawShards(s *stage.Stage, track campaign.Track, record records.Record, right, y int) {
	switch shards := track.Course.Shards(); {
	case record.AllShardsBest.Finished():
		time := record.AllShardsBest.Time.String()
		drawIconText(s, ui.Shard, time, right-iconTextWidth(time), y, ui.Shard.Color())
	case record.AllShards:
		drawIconText(s, ui.Shard, "All", right-iconTextWidth("All"), y, ui.Shard.Color())
	case shards > 0:
		s.Canvas.TextStyled(plural.Count(shards, "shard"), right, y, canvas.TextStyle{Color: ui.Dim, Align: canvas.Right})
	}
}

func drawNewCard(s *stage.Stage, area image.Rectangle, ink canvas.Color) {
	picture := pictureArea(area)
	s.Canvas.Fill(picture, ui.Night)
	for x := picture.Min.X + 7; x < picture.Max.X; x += 16 {
		s.Canvas.Rect(x, picture.Min.Y, 1, picture.Dy(), ui.Slate)
	}
	for y := picture.Min.Y + 5; y < picture.Max.Y; y += 16 {
		s.Canvas.Rect(picture.Min.X, y, picture.Dx(), 1, ui.Slate)
	}
	s.Canvas.Fill(ui.Centered(picture, 26, 4), ui.Accent)
	s.Canvas.Fill(ui.Centered(picture, 4, 26), ui.Accent)
	s.UI.Label(caption(area), "New level", ink, canvas.Left)
	s.UI.Label(caption(area), "Draw one in the editor", ui.Dim, canvas.Right)
}

func drawBrokenCard(s *stage.Stage, listing *library.Listing, area image.Rectangle, ink canvas.Color) {
	picture := pictureArea(area)
	s.Canvas.Gradient(picture, ui.Night, canvas.Mix(ui.Night, ui.Bad, 0.15))
	s.UI.Lines(listing.Problem.Error(), picture.Inset(3), ui.Ink)
	name := caption(area)
	name.Max.X -= s.UI.Label(name, "Not playable", ui.Bad, canvas.Right) + ui.Padding
	s.UI.Label(name, listing.Name, ink, canvas.Left)
}
