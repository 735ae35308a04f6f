package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/online/limits"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// smallBody is the bytes of a request that carries no run.
const smallBody = 8 << 10

// request reads the parts of an API request. Its first failure sticks.
type request struct {
	*http.Request
	server *Server
	query  url.Values
	err    error
}

func (r *request) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// Secret is the one that a request carries, or empty.
func Secret(r *http.Request) string {
	scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return secret
}

// player is whose secret the request carries. It counts against a limit, unless that is nil.
func (r *request) player(limit *limits.Limit[protocol.PlayerID]) protocol.Player {
	player, err := r.server.League.Authenticate(r.Context(), Secret(r.Request))
	if r.fail(err); err == nil {
		r.fail(limit.Spend(player.ID, 1))
	}
	return player.Player
}

// joining is the secret of a request that makes a player of it.
func (r *request) joining() string {
	r.fail(r.server.limits.joins.Spend(r.server.Caller(r.Request), 1))
	return Secret(r.Request)
}

// spend counts work against the request's address, unless the request has already failed.
func (r *request) spend(work int) {
	if r.err == nil {
		r.fail(r.server.Budget(r.Request)(work))
	}
}

// body reads the request's JSON, unless it has already failed.
func body[T any](r *request, limit int64) (value T) {
	tooLarge := func() error {
		return protocol.Refuse(protocol.TooLarge, "the request is past the limit of %d KB", limit>>10)
	}
	size := r.ContentLength
	if size < 0 { // it does not say
		size = limit
	} else if size > limit {
		r.fail(tooLarge())
	}
	if r.spend(workPerByte * int(min(size, limit))); r.err != nil {
		return value
	}
	data, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
	if int64(len(data)) > limit {
		r.fail(tooLarge())
	} else if err != nil {
		r.fail(protocol.Refuse(protocol.Unavailable, "the request did not arrive whole"))
	} else if err = json.Unmarshal(data, &value); err != nil {
		if field, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && field.Field != "" {
			r.fail(protocol.Refuse(protocol.Malformed, "the request's %q cannot be a %s", field.Field, field.Value))
		}
		r.fail(protocol.Refuse(protocol.Malformed, "the request is not the JSON object that was expected: %v", err))
	}
	return value
}

// parameter is a part of the path, or else of the query.
func (r *request) parameter(name string) string {
	if value := r.PathValue(name); value != "" || r.URL.RawQuery == "" {
		return value
	}
	if r.query == nil {
		r.query = r.URL.Query()
	}
	return r.query.Get(name)
}

func (r *request) level() protocol.Level {
	return protocol.Level(strings.ToLower(r.parameter("level")))
}

// number is a parameter that is 0 if it is absent.
func number[T ~int | ~int64](r *request, name string) T {
	text := r.parameter(name)
	if text == "" {
		return 0
	}
	n, err := strconv.ParseUint(text, 10, 53)
	if err != nil || uint64(T(n)) != n {
		r.fail(protocol.Refuse(protocol.Malformed, "%s is %.30q, which is not a whole number within its limits", name, text))
	}
	return T(n)
}
