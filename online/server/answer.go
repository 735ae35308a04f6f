package server

import (
	"encoding/json"
	"errors"
	"net/http"
	"strconv"

	"github.com/ghostline-game/ghostline/online/protocol"
)

// Status is the HTTP status that goes with a reason.
func Status(reason protocol.Reason) int {
	switch reason {
	case protocol.Malformed:
		return http.StatusBadRequest
	case protocol.Unknown:
		return http.StatusUnauthorized
	case protocol.Uninvited, protocol.Forbidden:
		return http.StatusForbidden
	case protocol.NotFound:
		return http.StatusNotFound
	case protocol.Taken:
		return http.StatusConflict
	case protocol.TooLarge:
		return http.StatusRequestEntityTooLarge
	case protocol.UpdateClient:
		return http.StatusUpgradeRequired
	case protocol.TooFast:
		return http.StatusTooManyRequests
	case protocol.Unavailable:
		return http.StatusServiceUnavailable
	}
	return http.StatusUnprocessableEntity
}

// Refusal is what a caller may be told of an error, and counts it. The cause of a failure goes only to the log.
func (s *Server) Refusal(r *http.Request, err error) *protocol.Refusal {
	refusal, ok := errors.AsType[*protocol.Refusal](err)
	if !ok {
		if r.Context().Err() == nil {
			s.failures.Do(func() { s.options.Log.Error("a request failed", "route", r.Pattern, "cause", err) })
		}
		refusal = &protocol.Refusal{Reason: protocol.Unavailable, WaitSeconds: 5, Message: "the server cannot use its database at the moment; try again soon"}
	}
	s.Metrics.GetOrCreateCounter(`ghostline_refusals_total{reason="` + string(refusal.Reason) + `"}`).Inc()
	return refusal
}

// Refuse answers with an error, as JSON.
func (s *Server) Refuse(w http.ResponseWriter, r *http.Request, err error) {
	refusal := s.Refusal(r, err)
	if refusal.WaitSeconds > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(refusal.WaitSeconds))
	}
	if refusal.Reason == protocol.Unknown {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	writeJSON(w, Status(refusal.Reason), refusal)
}

func writeJSON[T any](w http.ResponseWriter, status int, value T) {
	data, _ := json.Marshal(value) // the protocol's types cannot fail
	header := w.Header()
	header.Set("Content-Type", "application/json")
	header.Set("Cache-Control", "no-store")
	header.Set("Content-Length", strconv.Itoa(len(data)+1))
	w.WriteHeader(status)
	_, _ = w.Write(append(data, '\n'))
}
