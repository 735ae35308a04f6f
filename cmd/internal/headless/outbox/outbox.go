// Package outbox sends a player's records to a server.
//
// It keeps no queue. What is owed is whichever of the library's records the server has given
// no receipt for, so an outage, a quit or a crash can lose nothing. A server stores a run once
// however often it comes, so a lost receipt doubles nothing.
package outbox

import (
	"context"
	"maps"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// Outbox is one player's dealings with one server. Only one Flush may run at a time.
type Outbox struct {
	library *library.Library
	account accounts.Account
	// refused are the fingerprints of records, refused or held, that are of no use to send again. They
	// are not stored, so that the next Outbox tries once more: the host may have made room, or decided.
	refused accounts.Sent
	fates   map[protocol.Level]Fate
}

// Fate is why a record is not on its board.
type Fate struct {
	// Waiting says that it has yet to be sent, and Held that it waits for the host.
	Waiting, Held bool
	Refusal       error
}

// Report is how things stand after a Flush.
type Report struct {
	// Sent counts the records that this Flush delivered, and Waiting those that are still owed.
	Sent, Waiting int
	Fates         map[protocol.Level]Fate
}

// New is the outbox of a player who has signed up. It sends nothing yet.
func New(lib *library.Library, account accounts.Account) *Outbox {
	return &Outbox{library: lib, account: account, refused: accounts.Sent{}, fates: map[protocol.Level]Fate{}}
}

// record is a best run or marathon.
type record struct {
	level       protocol.Level
	fingerprint uint64
	pack        func() (protocol.Upload, error)
}

// Flush sends what is owed, the newest level's record first. After an error, some is still owed.
func (o *Outbox) Flush(ctx context.Context) (report Report, problem error) {
	all, err := o.records(ctx)
	if err != nil {
		return report, err
	}
	sent, stopped := o.account.Sent(), false
	for _, r := range all {
		if sent[r.level] == r.fingerprint || o.refused[r.level] == r.fingerprint {
			continue
		}
		if o.fates[r.level] = (Fate{Waiting: true}); stopped {
			report.Waiting++
			continue
		}
		receipt, err := o.send(ctx, r)
		switch reason := protocol.ReasonOf(err); {
		case err == nil && receipt.Held:
			o.refused[r.level], o.fates[r.level] = r.fingerprint, Fate{Held: true}
			report.Sent++
		case err == nil:
			sent[r.level], o.fates[r.level] = r.fingerprint, Fate{}
			report.Sent++
		case protocol.Final(err):
			o.refused[r.level], o.fates[r.level] = r.fingerprint, Fate{Refusal: err}
		default: // two reasons are about the one run, and the rest would stop any other too
			problem, stopped = err, reason != protocol.TooEarly && reason != protocol.UpdateServer
			report.Waiting++
		}
	}
	if report.Fates = maps.Clone(o.fates); report.Sent > 0 {
		_ = o.account.NoteSent(sent) // without the note they are sent again, which changes nothing
	}
	return report, problem
}

func (o *Outbox) send(ctx context.Context, r record) (receipt protocol.Receipt, err error) {
	// A run's code carries its level, which must not leave this device unless it is published. Its identity gives nothing away.
	if kind, _ := r.level.Split(); kind == protocol.Published {
		if _, err := o.account.Client.Level(ctx, r.level); err != nil {
			return receipt, err
		}
	}
	upload, err := r.pack()
	if err != nil {
		return receipt, protocol.Refuse(protocol.Ineligible, "%v", err)
	}
	return o.account.Client.Upload(ctx, upload)
}

func (o *Outbox) records(ctx context.Context) (all []record, err error) {
	bests, err := o.library.Bests(ctx)
	if err != nil {
		return nil, err
	}
	for _, best := range bests {
		all = append(all, record{accounts.Key(best.Track), best.Run.Fingerprint, func() (upload protocol.Upload, err error) {
			run, err := o.library.Load(best.Run)
			if err == nil {
				upload.Code, err = campaign.Shipped().RunCode(run)
			}
			return upload, err
		}})
	}
	for _, it := range campaign.Marathons() {
		listing, err := o.library.Marathons(ctx, it)
		if err != nil {
			return nil, err
		}
		if best := listing.Best(false); best.Finished() {
			all = append(all, record{protocol.Marathon.Key(it.ID), best.Fingerprint, func() (upload protocol.Upload, err error) {
				m, err := o.library.LoadMarathon(best, it)
				if err == nil {
					upload.Marathon, err = replays.EncodeMarathon(m)
				}
				return upload, err
			}})
		}
	}
	return all, nil
}
