package client

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net/url"
	"strconv"

	"github.com/ghostline-game/ghostline/online/protocol"
)

func number[T ~int | ~int64](n T) string { return strconv.FormatInt(int64(n), 10) }

// Info asks the server about itself. It answers even a client that must update.
func (c Client) Info(ctx context.Context) (protocol.Info, error) {
	return get[protocol.Info](ctx, c, "/info", nil)
}

// NewSecret draws a secret for one device on one server.
func NewSecret() string { return rand.Text() }

// SignUp makes a player of the client's secret.
func (c Client) SignUp(ctx context.Context, name, invitation string) (protocol.Player, error) {
	return call[protocol.Player](ctx, c, "POST", "/players", protocol.SignUp{Name: name, Invitation: invitation})
}

// Me is the player whose secret the client has.
func (c Client) Me(ctx context.Context) (protocol.Player, error) {
	return get[protocol.Player](ctx, c, "/me", nil)
}

// Rename changes the player's name.
func (c Client) Rename(ctx context.Context, name string) (protocol.Player, error) {
	return call[protocol.Player](ctx, c, "PUT", "/me", protocol.Rename{Name: name})
}

// DeleteMe removes the player, with all their runs, levels, follows and reports.
func (c Client) DeleteMe(ctx context.Context) error { return command(ctx, c, "DELETE", "/me") }

// StartMove gives a code for [Client.FinishMove] on another device.
func (c Client) StartMove(ctx context.Context) (protocol.Move, error) {
	return call[protocol.Move](ctx, c, "POST", "/me/move", nothing{})
}

// FinishMove gives the client's secret, which must be new, to the player whose code it is.
func (c Client) FinishMove(ctx context.Context, code string) (protocol.Player, error) {
	return call[protocol.Player](ctx, c, "POST", "/moves", protocol.Move{Code: code})
}

// FindPlayer looks a player up by name, in any letter case.
func (c Client) FindPlayer(ctx context.Context, name string) (protocol.Player, error) {
	return get[protocol.Player](ctx, c, "/players", url.Values{"name": {name}})
}

// Profile is a player's places.
func (c Client) Profile(ctx context.Context, id protocol.PlayerID) (protocol.Profile, error) {
	return get[protocol.Profile](ctx, c, "/players/"+number(id), nil)
}

// Follows lists those whom the player follows.
func (c Client) Follows(ctx context.Context) ([]protocol.Player, error) {
	return get[[]protocol.Player](ctx, c, "/me/follows", nil)
}

// Follow adds another player to the Following view.
func (c Client) Follow(ctx context.Context, id protocol.PlayerID) error {
	return command(ctx, c, "PUT", "/me/follows/"+number(id))
}

// Unfollow undoes Follow.
func (c Client) Unfollow(ctx context.Context, id protocol.PlayerID) error {
	return command(ctx, c, "DELETE", "/me/follows/"+number(id))
}

// Upload sends a finished run or marathon. It is safe to repeat.
func (c Client) Upload(ctx context.Context, run protocol.Upload) (protocol.Receipt, error) {
	receipt, err := call[protocol.Receipt](ctx, c, "POST", "/runs", run)
	if err == nil && receipt.Run == 0 { // or a queue would drop a run that nothing has stored
		err = fmt.Errorf("%w: what answers at %s gave no receipt", ErrUnreachable, c.address)
	}
	return receipt, err
}

// Run is one run, with its code. Its rank is 0 unless it is its player's best.
func (c Client) Run(ctx context.Context, id protocol.RunID) (protocol.Place, error) {
	return get[protocol.Place](ctx, c, "/runs/"+number(id), nil)
}

// Boards lists the people's boards of the built-in levels and the marathons.
func (c Client) Boards(ctx context.Context) ([]protocol.Standings, error) {
	return get[[]protocol.Standings](ctx, c, "/boards", nil)
}

// Page is part of a board.
func (c Client) Page(ctx context.Context, q protocol.PageQuery) (protocol.Page, error) {
	return get[protocol.Page](ctx, c, "/boards/"+url.PathEscape(string(q.Level))+"/"+url.PathEscape(string(cmp.Or(q.Board, protocol.People))),
		url.Values{"view": {string(q.View)}, "rows": {number(q.Rows)}, "player": {number(q.Player)}, "after": {number(q.After)}, "before": {number(q.Before)}})
}

// Publish sends a level, as the code of the player's own finish of it. It is safe to repeat.
func (c Client) Publish(ctx context.Context, proof string) (protocol.Listing, error) {
	return call[protocol.Listing](ctx, c, "POST", "/levels", protocol.Publish{Proof: proof})
}

// Levels lists published levels.
func (c Client) Levels(ctx context.Context, q protocol.LevelQuery) (protocol.Listings, error) {
	return get[protocol.Listings](ctx, c, "/levels", url.Values{"order": {string(q.Order)}, "search": {q.Search},
		"difficulty": {number(q.Difficulty)}, "author": {number(q.Author)}, "skip": {number(q.Skip)}, "rows": {number(q.Rows)}})
}

// Level is a published level, with its code.
func (c Client) Level(ctx context.Context, level protocol.Level) (protocol.Listing, error) {
	return get[protocol.Listing](ctx, c, "/levels/"+url.PathEscape(string(level)), nil)
}

// Withdraw removes one of the player's own levels, with its boards.
func (c Client) Withdraw(ctx context.Context, level protocol.Level) error {
	return command(ctx, c, "DELETE", "/levels/"+url.PathEscape(string(level)))
}

// ShortLink is the address that opens a published level.
func (c Client) ShortLink(level protocol.Listing) string {
	return c.address + protocol.ShortPath + url.PathEscape(level.Short)
}

// Report asks the host to look at a run, a level or a player.
func (c Client) Report(ctx context.Context, report protocol.Report) error {
	_, err := call[nothing](ctx, c, "POST", "/reports", report)
	return err
}
