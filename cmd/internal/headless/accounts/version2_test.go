package accounts_test

import (
	"context"
	"errors"
	"maps"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// deadEnd keeps a request, and sends nothing.
type deadEnd struct{ last client.Request }

func (d *deadEnd) Send(_ context.Context, request client.Request) (client.Answer, error) {
	d.last = request
	return client.Answer{}, errors.New("not sent")
}

// The sample is frozen: see the note beside it.
func TestAPlayerOfRelease2IsStillThatPlayer(t *testing.T) {
	server, err := client.New("http://127.0.0.1:18641")
	if err != nil {
		t.Fatal(err)
	}
	var network deadEnd
	server.Transport = &network
	account, err := accounts.Open(storage.OnDisk("../library/testdata/v2/home"), server)
	if err != nil || account.Player != (protocol.Player{ID: 52, Name: "Ada"}) {
		t.Fatalf("the player is %+v, %v", account.Player, err)
	}
	if _, _ = account.Client.Me(t.Context()); network.last.Header["Authorization"] != "Bearer MADEUPSECRETFORTHISSAMPLE2" {
		t.Errorf("the request is %+v", network.last)
	}
	want := accounts.Sent{"daily:2026-12-24": 4983863568263949715, "daily:2026-12-30": 10595922635542523828, "daily:2026-12-31": 15401587180363351171}
	if got := account.Sent(); !maps.Equal(got, want) {
		t.Errorf("the receipts are %v", got)
	}
}
