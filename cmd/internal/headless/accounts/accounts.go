// Package accounts is who the player is on each server. Each server's secret has a private
// file of its own, outside the settings and any archive of progress, and is sent to no other.
package accounts

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays/safe"
)

const (
	folder      = "servers"
	maxFileSize = 4 << 10
)

// Account is a server, and the player on it. Its methods use the network and storage, and return the account as it then is.
type Account struct {
	// Client acts as the player, if there is one.
	Client client.Client
	// Player is zero until the player has signed up.
	Player protocol.Player

	home   storage.Home
	secret string
}

type file struct {
	Server string          `json:"server"`
	Secret string          `json:"secret"`
	Player protocol.Player `json:"player"`
}

// Open reads what this device knows of the player on a server, which may be nothing. It sends nothing.
func Open(home storage.Home, server client.Client) (Account, error) {
	a := Account{Client: server.As(""), home: home}
	data, err := home.Read(a.path(), maxFileSize)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 {
		return a, nil
	} else if err != nil {
		return a, err
	}
	var saved file
	if json.Unmarshal(data, &saved) != nil || saved.Server != server.Address() {
		return a, safe.InFile(a.path(), errors.New("the file is damaged, or is another server's; remove it to sign up afresh"))
	}
	a.Client, a.Player, a.secret = server.As(saved.Secret), saved.Player, saved.Secret
	return a, nil
}

// SignedUp reports whether there is a player.
func (a Account) SignedUp() bool { return a.Player.ID != 0 }

func (a Account) path() string {
	address := a.Client.Address()
	return a.home.Path(folder, fmt.Sprintf("%s-%.8x.json", safe.FileName(address), sha256.Sum256([]byte(address))))
}

func (a Account) save(secret string, player protocol.Player) (Account, error) {
	if player.ID != a.Player.ID { // a server that starts afresh gives out the same numbers again
		if err := a.ForgetSent(); err != nil {
			return a, err
		}
	}
	data, _ := json.Marshal(file{a.Client.Address(), secret, player}) // texts and a number cannot fail
	if err := a.home.WritePrivate(a.path(), bytes.NewReader(data)); err != nil {
		return a, err
	}
	a.Client, a.Player, a.secret = a.Client.As(secret), player, secret
	return a, nil
}

// SignUp makes a player, unless the server already has this device's. The secret is
// saved before it is sent, so neither a lost answer nor a full disk can strand a name.
func (a Account) SignUp(ctx context.Context, name, invitation string) (Account, error) {
	a, err := a.withSecret()
	if err != nil {
		return a, err
	}
	player, err := a.Client.SignUp(ctx, name, invitation)
	if err != nil {
		return a, err
	}
	return a.save(a.secret, player)
}

// withSecret takes a lock, so that two copies of the game that sign up at once are one player.
func (a Account) withSecret() (Account, error) {
	lock, err := a.home.Lock(folder)
	if err != nil {
		return a, err
	}
	defer lock.Close()
	if a, err = Open(a.home, a.Client); err != nil || a.secret != "" {
		return a, err
	}
	return a.save(client.NewSecret(), protocol.Player{})
}

// Refresh asks the server who the player is. If it no longer knows them, the account is not signed up.
func (a Account) Refresh(ctx context.Context) (Account, error) {
	if a.secret == "" {
		return a, nil
	}
	player, err := a.Client.Me(ctx)
	if err != nil && protocol.ReasonOf(err) != protocol.Unknown {
		return a, err
	} else if player == a.Player {
		return a, nil
	}
	return a.unlessReplaced(func() (Account, error) { return a.save(a.secret, player) })
}

// unlessReplaced changes the account's file, unless another copy of the game has since made it
// another player's. Their secret is nowhere else, so then it returns their account.
func (a Account) unlessReplaced(change func() (Account, error)) (Account, error) {
	lock, err := a.home.Lock(folder)
	if err != nil {
		return a, err
	}
	defer lock.Close()
	if stored, err := Open(a.home, a.Client); err == nil && stored.secret != "" && stored.secret != a.secret {
		return stored, nil
	}
	return change()
}

// Rename changes the player's name.
func (a Account) Rename(ctx context.Context, name string) (Account, error) {
	player, err := a.Client.Rename(ctx, name)
	if err != nil {
		return a, err
	}
	return a.unlessReplaced(func() (Account, error) { return a.save(a.secret, player) })
}

// MoveHere makes this device the player whose code it is. Any player that it was is
// left on the server with no way back from here, so ask first if [Account.SignedUp].
func (a Account) MoveHere(ctx context.Context, code string) (Account, error) {
	secret := client.NewSecret()
	player, err := a.Client.As(secret).FinishMove(ctx, code)
	if err != nil {
		return a, err
	}
	return a.save(secret, player)
}

// Delete removes the player and all their data from the server, and then the secret from this device.
func (a Account) Delete(ctx context.Context) (Account, error) {
	if err := a.Client.DeleteMe(ctx); err != nil && protocol.ReasonOf(err) != protocol.Unknown {
		return a, err
	}
	return a.unlessReplaced(func() (Account, error) {
		return Account{Client: a.Client.As(""), home: a.home}, errors.Join(a.home.Remove(a.path()), a.ForgetSent())
	})
}

// Key is what servers call a level. One that is neither built in nor a daily has boards only where it is published.
func Key(level campaign.Track) protocol.Level {
	switch {
	case level.BuiltIn != "":
		return protocol.Level(level.BuiltIn)
	case level.Daily != 0:
		return protocol.Daily.Key(level.Daily.String())
	}
	return protocol.Published.Key(level.ID.String())
}
