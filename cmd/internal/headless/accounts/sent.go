package accounts

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/ghostline-game/ghostline/online/protocol"
)

const maxSentSize = 4 << 20

// Sent is, for each level, the fingerprint of the last record that a server gave a receipt for.
type Sent map[protocol.Level]uint64

type sentFile struct {
	Player protocol.PlayerID `json:"player"`
	Sent   Sent              `json:"sent"`
}

func (a Account) sentPath() string { return strings.TrimSuffix(a.path(), ".json") + ".sent" }

// Sent is what the server is known to have of this player's. A note that is lost or damaged only means sending again.
func (a Account) Sent() Sent {
	var saved sentFile
	if data, err := a.home.Read(a.sentPath(), maxSentSize); err != nil || json.Unmarshal(data, &saved) != nil || saved.Player != a.Player.ID || saved.Sent == nil {
		return Sent{}
	}
	return saved.Sent
}

// NoteSent replaces what [Account.Sent] gives.
func (a Account) NoteSent(sent Sent) error {
	data, _ := json.Marshal(sentFile{a.Player.ID, sent}) // texts and numbers cannot fail
	return a.home.Write(a.sentPath(), bytes.NewReader(data))
}

// ForgetSent has every record sent again.
func (a Account) ForgetSent() error { return a.home.Remove(a.sentPath()) }
