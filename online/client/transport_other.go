//go:build !js

package client

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"sync"

	"github.com/ghostline-game/ghostline/online/protocol"
)

var systemTransport = sync.OnceValue(func() Transport {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = Parallel
	return HTTP{transport}
})

// HTTP is the desktop's Transport.
type HTTP struct{ http.RoundTripper }

// Send makes one round trip.
func (t HTTP) Send(ctx context.Context, request Request) (Answer, error) {
	r, err := http.NewRequestWithContext(ctx, request.Method, request.URL, bytes.NewReader(request.Body))
	if err != nil {
		return Answer{}, err
	}
	for key, value := range request.Header {
		r.Header.Set(key, value)
	}
	response, err := t.RoundTrip(r)
	if err != nil {
		return Answer{}, plainly(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, protocol.MaxAnswerSize+1))
	if len(body) > protocol.MaxAnswerSize {
		return Answer{}, errAnswerTooLarge
	}
	return Answer{response.StatusCode, body}, err
}

// plainly says what a mistaken address comes to in a player's words.
func plainly(err error) error {
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return errors.New("it does not use https; if its address begins with http://, type that too")
	}
	if lookup, ok := errors.AsType[*net.DNSError](err); ok && lookup.IsNotFound {
		return errors.New("no machine has that name")
	}
	return err
}
