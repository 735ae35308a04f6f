// Package hub keeps a node's live rooms, and joins guests to them over WebSocket.
package hub

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/ghostline-game/ghostline/online/limits"
	"github.com/ghostline-game/ghostline/online/rooms"
	"github.com/ghostline-game/ghostline/online/rooms/socket"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// The limits of a node.
const (
	MaxRooms  = 2000
	MaxGuests = 8000
	// maxGuestsOfCaller lets a school behind one address fill two rooms.
	maxGuestsOfCaller = 600

	helloTimeout = 10 * time.Second
)

// Config is what a Hub takes from outside.
type Config struct {
	Shipped replays.Shipped
	// Node is the letter of [wire.CodeLetters] that this node's codes begin with.
	Node byte
	// Caller is the address that a request counts against. With none, callers have no limits.
	Caller func(*http.Request) netip.Addr
	// OnlyJoin lets no guest make a room, which leaves those of [Hub.Open].
	OnlyJoin bool
	// Played, if set, is given each round of versus as the referee has it. It must not block.
	Played func(*replays.Replay)
}

// Hub is safe for concurrent use.
type Hub struct {
	config Config
	// makes limits new rooms, and misses limits wrong codes, so that a code cannot be guessed.
	makes, misses *limits.Limit[netip.Addr]

	mutex  sync.Mutex
	rooms  map[string]*room
	guests map[netip.Addr]int
	total  int
	closed bool
	lines  sync.WaitGroup
}

type room struct {
	sync.Mutex
	*rooms.Room // nil once it has closed
}

// New returns a hub with no rooms.
func New(config Config) *Hub {
	h := &Hub{config: config, rooms: map[string]*room{}, guests: map[netip.Addr]int{}}
	if config.Caller != nil {
		h.makes = limits.New[netip.Addr](limits.Rule{What: "too many rooms made from your address", Burst: 60, Every: 10 * time.Second})
		h.misses = limits.New[netip.Addr](limits.Rule{What: "too many wrong codes from your address", Burst: 100, Every: 5 * time.Second})
	}
	return h
}

// Count is how many rooms and connections there are.
func (h *Hub) Count() (rooms, guests int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return len(h.rooms), h.total
}

// Close tells every guest why their visit is over, and waits until that has been sent.
func (h *Hub) Close(reason string) {
	h.mutex.Lock()
	h.closed = true
	open := slices.Collect(maps.Values(h.rooms))
	h.mutex.Unlock()
	for _, r := range open {
		r.with(func() {
			r.Close(reason)
			r.Room = nil
		})
	}
	h.lines.Wait()
}

// with does something to a room unless it has closed, and reports whether it did.
func (r *room) with(do func()) bool {
	r.Lock()
	defer r.Unlock()
	open := r.Room != nil
	if open {
		do()
	}
	return open
}

var (
	errNoRoom = errors.New("there is no room with that code; it may have closed")
	errBusy   = errors.New("this server has no space for more; try again later")
)

// ServeHTTP is one guest's connection. A page may connect only from the server's own origin.
func (h *Hub) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	var caller netip.Addr
	if h.config.Caller != nil {
		caller = h.config.Caller(request)
	}
	defer h.count(caller, -1)
	if !h.count(caller, 1) {
		http.Error(w, errBusy.Error(), http.StatusServiceUnavailable)
		return
	}
	conn, err := websocket.Accept(w, request, nil)
	if err != nil {
		return // Accept has answered
	}
	conn.SetReadLimit(wire.MaxRequestSize)
	line := socket.NewOutbox()
	go line.Drain(conn)
	r, m, err := h.admit(caller, conn, line)
	if err != nil {
		rooms.Refuse(line, err)
		<-line.Done()
		return
	}
	defer h.lines.Done()
	for {
		_, message, err := conn.Read(context.Background())
		if err != nil {
			r.with(func() { r.Disconnect(m, line) })
			<-line.Done()
			return
		}
		r.with(func() { r.Receive(time.Now(), m, line, message) })
	}
}

// count notes a connection's beginning or end, and reports whether they are within the limits.
func (h *Hub) count(caller netip.Addr, change int) bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.total += change
	if h.guests[caller] += change; h.guests[caller] == 0 {
		delete(h.guests, caller)
	}
	return h.total <= MaxGuests && (h.config.Caller == nil || h.guests[caller] <= maxGuestsOfCaller)
}

// admit reads the Hello, and puts its guest in a room.
func (h *Hub) admit(caller netip.Addr, conn *websocket.Conn, line rooms.Line) (r *room, m *rooms.Member, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), helloTimeout)
	defer cancel()
	_, message, err := conn.Read(ctx)
	if err != nil {
		return nil, nil, err
	}
	hello, err := rooms.ReadHello(message)
	if err != nil {
		return nil, nil, err
	}
	code := hello.Code
	if hello.Create != nil {
		if code, err = h.create(caller, *hello.Create); err != nil {
			return nil, nil, err
		}
	}
	if r, err = h.find(caller, code, hello.Token); err != nil {
		return nil, nil, err
	}
	err = errNoRoom
	r.with(func() {
		if m, err = r.Join(time.Now(), hello, line); err == nil {
			h.lines.Add(1)
		}
	})
	return r, m, err
}

// find answers no guess once an address has made too many. A member's return is not one, whoever else shares their address.
func (h *Hub) find(caller netip.Addr, code, token string) (*room, error) {
	h.mutex.Lock()
	r := h.rooms[code]
	h.mutex.Unlock()
	returning := false
	if r != nil {
		r.with(func() { returning = r.Holder(token) != nil })
	}
	if err := h.misses.Afford(caller); err != nil && !returning {
		return nil, err
	}
	if r != nil {
		return r, nil
	}
	_ = h.misses.Spend(caller, 1) // the next try hears of it
	if len(code) == wire.CodeLength && code[0] != h.config.Node {
		return nil, fmt.Errorf("%w, or be on a node other than this one, which is %c", errNoRoom, h.config.Node)
	}
	return nil, errNoRoom
}

func (h *Hub) create(caller netip.Addr, settings wire.Settings) (code string, err error) {
	if h.config.OnlyJoin {
		return "", errors.New("no room can be made here: this is one player's game, and not a server")
	}
	if err := cmp.Or(h.misses.Afford(caller), h.makes.Spend(caller, 1)); err != nil {
		return "", err
	}
	return h.Open(settings)
}

// Open makes a room, which closes in a few seconds unless somebody joins it.
func (h *Hub) Open(settings wire.Settings) (code string, err error) {
	code = h.newCode()
	made, err := rooms.New(time.Now(), rooms.Config{Shipped: h.config.Shipped, Secret: rand.Text, Played: h.config.Played}, code, settings)
	if err != nil {
		return "", err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.closed || len(h.rooms) >= MaxRooms || h.rooms[code] != nil {
		return "", errBusy
	}
	r := &room{Room: made}
	h.rooms[code] = r
	go h.keep(code, r)
	return code, nil
}

func (h *Hub) newCode() string {
	var code strings.Builder
	code.WriteByte(h.config.Node)
	random := make([]byte, wire.CodeLength-1)
	_, _ = rand.Read(random) // it cannot fail
	for _, b := range random {
		code.WriteByte(wire.CodeLetters[int(b)%len(wire.CodeLetters)])
	}
	return code.String()
}

// keep ticks a room for as long as it is wanted.
func (h *Hub) keep(code string, r *room) {
	ticker := time.NewTicker(rooms.TickEvery)
	defer ticker.Stop()
	for open := true; open; {
		<-ticker.C
		open = r.with(func() {
			if !r.Tick(time.Now()) {
				r.Room = nil
			}
		})
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	delete(h.rooms, code)
}
