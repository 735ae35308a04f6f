package stage

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/outbox"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// After a failure, records wait twice as long as the last time, within these bounds.
const leastWait, mostWait = 5 * time.Second, 5 * time.Minute

// Online is the player on their server, and how the sending of their records stands. Scenes change only Published.
type Online struct {
	// Account has a Client as soon as there is a server, and its Player once Loaded.
	accounts.Account
	Loaded bool
	// Report and Problem are from the last try at sending.
	outbox.Report
	Problem error
	// Published is the shared level that was last opened, and so is known to have a board even during an outage.
	Published protocol.Level
	// Changes counts the times that the account has changed or records have arrived, so that a screen knows to ask again.
	Changes int

	setting  string // the Settings.Server that all this is for
	outbox   *outbox.Outbox
	cancel   func() // set while a job is out
	revision int64  // the library's, when the last try began
	retryAt  int    // the tick of the next try, or 0 if nothing is owed
	wait     time.Duration
}

// HomeServer is the server that gave a browser this page. It is the only one that a page may use.
var HomeServer = sync.OnceValues(func() (client.Client, bool) {
	server, err := client.New(transfer.Site())
	return server, err == nil && transfer.FromServer()
})

// CanUse reports whether this copy of the game can talk to a server.
func CanUse(server client.Client) bool {
	home, found := HomeServer()
	return !transfer.InBrowser || found && home.Address() == server.Address()
}

// Server is the address of the server that the player has chosen, or "".
func (s *Stage) Server() string {
	s.followServer()
	return s.Online.Client.Address()
}

// OnlineName is the player's name on their server, or else their own.
func (s *Stage) OnlineName() string {
	if s.Online.SignedUp() {
		return s.Online.Player.Name
	}
	return s.Settings.Name
}

// UseAccount makes an account the player's, and its server the chosen one. The zero Account is none.
// Leave to send records was given for one server, and is not carried to another.
func (s *Stage) UseAccount(account accounts.Account) {
	if address := account.Client.Address(); address != s.Server() {
		s.Settings.Server, s.Settings.SendRecords = address, false
		s.ApplySettings()
	}
	s.resetOnline(account)
	s.Online.Loaded = true
	if account.SignedUp() {
		s.Online.outbox = outbox.New(s.Library, account)
		s.SendNow()
	}
}

func (s *Stage) resetOnline(account accounts.Account) {
	s.Online.stop()
	s.Online = Online{Account: account, Changes: s.Online.Changes + 1, setting: s.Settings.Server}
}

func (o *Online) stop() {
	if o.cancel != nil {
		o.cancel()
		o.cancel = nil
	}
}

// followServer reads the account on a server that the settings have come to name. It contacts nobody.
func (s *Stage) followServer() {
	if s.Online.setting == s.Settings.Server {
		return
	}
	server, err := client.New(s.Settings.Server)
	if s.resetOnline(accounts.Account{}); err != nil || !CanUse(server) {
		return
	}
	s.Online.Client = server
	s.Online.cancel = Search(s, func(context.Context) (accounts.Account, error) { return accounts.Open(s.Home, server) },
		func(account accounts.Account, err error) {
			if s.UseAccount(account); err != nil {
				s.WarnOf("", err)
			}
		})
}

// SendNow has whatever is owed sent without further wait.
func (s *Stage) SendNow() { s.Online.retryAt = -1 }

// SendsRecords reports whether the player has signed up and lets the game send their records.
func (s *Stage) SendsRecords() bool { return s.Online.outbox != nil && s.Settings.SendRecords }

// Sending reports whether records are on their way, or are about to be looked for.
func (s *Stage) Sending() bool {
	o := &s.Online
	return s.SendsRecords() && (o.cancel != nil || o.revision != s.Library.Revision() || o.retryAt != 0 && o.retryAt <= s.Ticks)
}

// keepOnline sends records in the background whenever the library changes, and again after a failure.
func (s *Stage) keepOnline() {
	s.followServer()
	o := &s.Online
	if !s.Sending() || o.cancel != nil {
		return
	}
	box := o.outbox
	o.revision, o.retryAt = s.Library.Revision(), 0
	o.cancel = Search(s, box.Flush, func(report outbox.Report, err error) {
		if reason := protocol.ReasonOf(err); reason == protocol.UpdateClient && reason != protocol.ReasonOf(o.Problem) {
			s.Toast("Your server runs a later release. Update the game, and your records will be sent.")
		}
		if o.cancel, o.Report, o.Problem = nil, report, err; report.Sent > 0 {
			o.Changes++
		}
		if err == nil {
			o.wait = 0
			return
		}
		o.wait = min(max(2*o.wait, leastWait), mostWait)
		if refusal, ok := errors.AsType[*protocol.Refusal](err); ok {
			o.wait = max(o.wait, time.Duration(min(refusal.WaitSeconds, int(mostWait.Seconds())))*time.Second)
		}
		o.retryAt = s.Ticks + int(o.wait.Seconds())*domain.TicksPerSecond
	})
}
