package online

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// dailyTicks is how often the hub asks again while the server's daily is not this machine's.
const dailyTicks = 60 * domain.TicksPerSecond

// hub is the server's front page: what there is to do there, and every board with the player's place on it.
type hub struct {
	links nav.Links
	ways  []menu.Item
	columns
	server string // that the rest is of
	fetch  Fetch
	asked  int // the tick
	overview
	// levels has the key of each row of the table, or "" for a heading.
	levels []protocol.Level
	// picture is the level that the card last showed, and pictured its key.
	picture  campaign.Track
	pictured protocol.Level
}

// overview is what the hub asks the server.
type overview struct {
	info    protocol.Info
	account accounts.Account
	totals  map[protocol.Level]int
	places  []protocol.Place
	more    bool // places than those
}

// Open shows the server's front page, or with no server the way to choose one. ways are its
// first rows, which show in both cases: one that needs a server calls [Connect].
func Open(s *stage.Stage, to nav.Links, ways []menu.Item) { s.Push(newHub(s, to, ways)) }

// OpenAt is Open for a server that a link proposes.
func OpenAt(s *stage.Stage, to nav.Links, ways []menu.Item, server client.Client) {
	Propose(s, server, "what may be a Ghostline server", func() {
		welcome(s, func() {
			if _, open := s.Top().(*hub); !open {
				s.Push(newHub(s, to, ways))
			}
		})
	})
}

func newHub(s *stage.Stage, to nav.Links, ways []menu.Item) *hub {
	h := &hub{links: to, ways: ways}
	h.actions = menu.List{Area: actionsArea}
	h.table = menu.List{Area: tableArea.Inset(1), Unfocused: true, DrawRow: func(i int, row image.Rectangle, _ bool) { h.drawPlace(s, h.levels[i], row) }}
	return h
}

func survey(ctx context.Context, home accounts.Account) (o overview, err error) {
	if o.info, err = home.Client.Info(ctx); err != nil {
		return o, err
	}
	boards, err := home.Client.Boards(ctx)
	if err != nil {
		return o, err
	}
	o.totals = map[protocol.Level]int{}
	for _, board := range boards {
		o.totals[board.Level] = board.Total
	}
	if today, err := home.Client.Page(ctx, protocol.PageQuery{Level: o.info.Daily, Rows: 1}); err == nil {
		o.totals[o.info.Daily] = today.Total
	}
	if o.account, err = home.Refresh(ctx); err != nil || !o.account.SignedUp() {
		return o, err
	}
	profile, err := home.Client.Profile(ctx, o.account.Player.ID)
	if err != nil && protocol.ReasonOf(err) != protocol.NotFound { // a hidden player has none, and may still look
		return o, err
	}
	o.more = profile.More
	o.places = slices.DeleteFunc(profile.Places[:min(len(profile.Places), protocol.MaxPlaces)], func(p protocol.Place) bool { return p.Board != protocol.People })
	return o, nil
}

func todaysKey() protocol.Level { return protocol.Daily.Key(campaign.Today().String()) }

// list fills the table: today's daily, the worlds, the marathons, and whatever else the player has a place on.
func (h *hub) list(s *stage.Stage) {
	h.levels, h.table.Items = nil, nil
	heading := func(label string) {
		h.levels, h.table.Items = append(h.levels, ""), append(h.table.Items, menu.Heading(label))
	}
	add := func(level protocol.Level, label string) {
		h.levels, h.table.Items = append(h.levels, level), append(h.table.Items, menu.Button(safe.Cut(label, 28), func() { s.Push(NewBoard(s, h.links, level)) }))
	}
	if s.Server() == "" {
		return
	}
	heading("Daily")
	add(cmp.Or(h.info.Daily, todaysKey()), "Today's daily")
	worlds, _ := campaign.Worlds() // a test opens every level
	for _, world := range worlds {
		heading(world.Name)
		for _, level := range world.Levels {
			add(accounts.Key(level), fmt.Sprintf("%d-%d  %s", level.World, level.Place, level.Title()))
		}
	}
	heading("Marathons")
	for _, it := range campaign.Marathons() {
		add(protocol.Marathon.Key(it.ID), it.Name)
	}
	fixed := len(h.levels)
	for _, place := range h.places {
		if !slices.Contains(h.levels, place.Level) {
			if len(h.levels) == fixed {
				heading("Your other places")
			}
			add(place.Level, place.Title)
		}
	}
}

func (h *hub) actionItems(s *stage.Stage) []menu.Item {
	if s.Server() == "" {
		return append([]menu.Item{connectItem(s)}, h.ways...)
	}
	items := slices.Clone(h.ways)
	if !s.Input.Touching() { // a finger goes straight to the table
		items = append(items, menu.Button("Boards", func() { h.pair().Focus(true) }).WithHint("Every time is a run that you can race or watch."))
	}
	if s.Online.SignedUp() {
		send := s.Settings.SendRecords
		items = append(items,
			menu.Item{Label: "You", Value: safe.Cut(s.Online.Player.Name, 18), Do: func() { playerMenu(s) }, Hint: "Change your name, play on another device, or delete your player."},
			menu.Toggle("Send my records", &send, func() {
				if send {
					askToSend(s)
				} else {
					s.Settings.SendRecords = false
					s.ApplySettings()
				}
			}).WithHint("Your best runs go on the boards by themselves."))
	} else {
		items = append(items, joinItem(s))
	}
	return append(items, menu.Button("Server", func() { serverMenu(s) }).WithHint("Leave this server, or see its address."))
}

func (h *hub) Update(s *stage.Stage) {
	s.Sound.Music("title")
	if menu.SelectOrBack.Back(s) {
		s.Pop()
		return
	}
	h.follow(s)
	h.refresh(s)
	// Left and right change column, so they must not reach a toggle.
	if step := menu.Direction(s.Input.Pressed, input.MenuLeft, input.MenuRight); step == 0 {
		h.pair().Update(s)
	} else if h.pair().Focus(step > 0) {
		s.Sound.Cue(sound.MenuMove)
	}
}

// follow keeps the page true to the player's choices, which dialogs above it change.
func (h *hub) follow(s *stage.Stage) {
	h.actions.Items = h.actionItems(s)
	if h.server != s.Server() {
		h.fetch.Stop()
		h.server, h.overview, h.actions.Selected = s.Server(), overview{}, 0
		h.list(s)
	}
}

func (h *hub) refresh(s *stage.Stage) {
	// The server's midnight may come after this machine's, so one try is not enough.
	if s.Ticks >= h.asked+dailyTicks && !h.fetch.Busy() && h.fetch.Problem == nil && h.info.Daily != todaysKey() {
		h.fetch.Stop()
	}
	if !h.fetch.Due(s) {
		return
	}
	h.asked = s.Ticks
	account, changes := s.Online.Account, s.Online.Changes
	Ask(s, &h.fetch, func(ctx context.Context) (overview, error) { return survey(ctx, account) }, func(o overview) {
		h.overview = o
		h.list(s)
		if changes == s.Online.Changes && o.account.Player != s.Online.Player { // another device has renamed or deleted the player
			s.UseAccount(o.account)
		} else if s.Online.Problem != nil {
			s.SendNow()
		}
	})
}

func (h *hub) Resume(*stage.Stage) { h.fetch.Stop() }

func (h *hub) Leave(*stage.Stage) { h.fetch.Stop() }

func (h *hub) Draw(s *stage.Stage) {
	h.follow(s)
	s.UI.Backdrop(s.Ticks)
	_, host, _ := strings.Cut(s.Server(), "://")
	s.UI.Header(cmp.Or(safe.Cut(h.info.Name, 28), "Online"), safe.Cut(host, 40))
	h.drawCard(s)
	hint := h.actions.Current().Hint
	if h.actions.Unfocused {
		hint = "The top, those around you, and those whom you follow."
	}
	h.drawActions(s, hint)
	s.UI.Panel(tableArea)
	if h.table.Draw(s); s.Server() == "" {
		s.UI.Notice(tableArea, "A server has a board for every level, on which each time is a run to race, and levels that its players have made.", ui.Ink)
	}
	menu.SelectOrBack.Draw(s)
}

func (h *hub) drawCard(s *stage.Stage) {
	s.UI.Panel(cardArea)
	if h.actions.Unfocused && h.table.Selected < len(h.levels) {
		if level := h.levels[h.table.Selected]; level != h.pictured {
			h.pictured, h.picture = level, trackOf(level)
		}
		if h.picture.Course != nil {
			s.Art.DrawThumbnail(h.picture.Course.Level(), cardArea.Inset(1), s.Ticks)
			return
		}
	}
	inside, name := cardArea.Inset(ui.Padding), Plain(s.OnlineName())
	if s.Server() != "" && !s.Online.SignedUp() {
		name = "A visitor"
	}
	s.Art.DrawModel(render.Model{Costume: s.Settings.Costume, Scale: 2}, image.Pt(inside.Min.X+16, inside.Max.Y-10), s.Ticks)
	inside.Min.X += 42
	s.UI.Label(canvas.XYWH(inside.Min.X, inside.Min.Y, inside.Dx(), canvas.LineHeight), name, ui.Accent, canvas.Left)
	inside.Min.Y += 18
	text, ink := h.status(s)
	s.UI.Lines(text, inside, ink)
}

// status is how the player's records stand.
func (h *hub) status(s *stage.Stage) (string, canvas.Color) {
	o := &s.Online
	switch problem := cmp.Or(h.fetch.Problem, o.Problem); {
	case s.Server() == "":
		return "Offline. The game contacts no server until you choose one.", ui.Ink
	case protocol.ReasonOf(problem) == protocol.UpdateClient:
		return "Update the game: this server runs a later release.", ui.Warn
	case o.Waiting > 0 && problem != nil:
		return Explain(problem) + " Your records will wait.", ui.Warn
	case problem != nil:
		return Explain(problem), ui.Warn
	case !o.SignedUp():
		return "You can look and race. Join to be on the boards.", ui.Ink
	case !s.Settings.SendRecords:
		return "Your records stay on this device.", ui.Ink
	case s.Sending():
		return "Sending your records…", ui.Ink
	}
	for level := range o.Fates {
		if word, _ := setback(s, level); word != "" {
			return "Some records are held or refused. Their boards say why.", ui.Warn
		}
	}
	boards := plural.Count(len(h.places), "board")
	if h.more {
		boards = fmt.Sprintf("%d+ boards", len(h.places))
	}
	return "Your records are sent.\nYou are on " + boards + ".", ui.Good
}

func (h *hub) drawPlace(s *stage.Stage, level protocol.Level, row image.Rectangle) {
	word, _ := setback(s, level)
	s.UI.Label(ui.Column(row, 255, 305), word, ui.Warn, canvas.Left)
	if at := slices.IndexFunc(h.places, func(p protocol.Place) bool { return p.Level == level }); at >= 0 && level != "" {
		place := h.places[at]
		s.UI.Label(ui.Column(row, 190, 250), place.Entry.Ticks.String(), ui.Ink, canvas.Right)
		width := s.UI.Label(ui.Column(row, 300, 370), fmt.Sprintf("of %d", place.Total), ui.Dim, canvas.Right)
		s.UI.Label(ui.Column(row, 255, 366-width), fmt.Sprintf("#%d", place.Entry.Rank), rankInk(place.Entry.Rank, ui.Accent), canvas.Right)
	} else if total, known := h.totals[level]; known && level != "" {
		text, ink := plural.Count(total, "runner"), ui.Dim
		if total == 0 {
			text, ink = "No times yet", ui.Faint
		}
		s.UI.Label(ui.Column(row, 255, 370), text, ink, canvas.Right)
	}
}
