// Package client talks to one server. It keeps nothing and retries nothing, and every
// call may take as long as the network does, so scenes call it from jobs. In a browser
// it uses fetch and links no net/http.
//
// An error is a [*protocol.Refusal] if the server gave one, and [protocol.Final] says
// whether to try again. Any text in an answer is untrusted: see package safe.
package client

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// Transport carries one request. It follows no redirect, which could take a secret to another server.
type Transport interface {
	Send(ctx context.Context, request Request) (Answer, error)
}

// Request is an HTTP request.
type Request struct {
	Method, URL string
	Header      map[string]string
	Body        []byte
}

// Answer is an HTTP response, of at most [protocol.MaxAnswerSize] bytes.
type Answer struct {
	Status int
	Body   []byte
}

var errAnswerTooLarge = fmt.Errorf("its answer is past the limit of %d MB", protocol.MaxAnswerSize>>20)

// ErrUnreachable is wrapped by the error for a request that got no answer from a Ghostline server.
var ErrUnreachable = errors.New("cannot reach the server")

// Parallel is how many requests to one server can each keep a connection open.
const Parallel = 32

// patience is how long a request may take.
const patience = time.Minute

// Client is a server, and perhaps a player on it. It is safe for concurrent use.
type Client struct {
	// Transport and Release default to the system's and this build's.
	Transport Transport
	Release   string

	address, secret string
}

// New is a client for what anybody may ask of a server. It sends nothing.
func New(address string) (Client, error) {
	u, err := url.Parse(strings.TrimSpace(address))
	if err != nil || u.Hostname() == "" || replays.CheckSite(u.String()) != nil {
		// The text is not repeated, since it may hold a password.
		return Client{}, errors.New("a server's address is like https://example.org, with no user name or password")
	}
	host := strings.TrimSuffix(strings.ToLower(u.Host), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	path := strings.TrimRight(strings.TrimSuffix(u.EscapedPath(), "/index.html"), "/")
	return Client{Transport: systemTransport(), Release: replays.Build(), address: u.Scheme + "://" + host + path}, nil
}

// Address is the server's, spelt one way however it was given, with no slash at its end.
func (c Client) Address() string { return c.address }

// String is the address, so that printing a client never shows its secret.
func (c Client) String() string { return c.address }

// As is the client of the player who has a secret.
func (c Client) As(secret string) Client {
	c.secret = secret
	return c
}

// nothing is the body of a request or an answer that has none.
type nothing struct{}

func call[Out, In any](ctx context.Context, c Client, method, path string, in In) (out Out, err error) {
	err = c.exchange(ctx, method, path, in, &out)
	return out, err
}

// exchange is the whole of call, apart so that the browser game holds it once and not for each type.
func (c Client) exchange(ctx context.Context, method, path string, in, out any) (err error) {
	request := Request{Method: method, URL: c.address + protocol.Root + path, Header: map[string]string{protocol.ReleaseHeader: c.Release}}
	if c.secret != "" {
		request.Header["Authorization"] = "Bearer " + c.secret
	}
	if method == "POST" || method == "PUT" {
		request.Header["Content-Type"] = "application/json"
		if request.Body, err = json.Marshal(in); err != nil {
			return err
		}
	}
	if len(request.Body) > protocol.MaxRequestSize {
		return protocol.Refuse(protocol.TooLarge, "the request is past the limit of %d MB", protocol.MaxRequestSize>>20)
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	answer, err := c.Transport.Send(ctx, request)
	var refusal protocol.Refusal
	switch {
	case err != nil:
		return fmt.Errorf("%w at %s: %w", ErrUnreachable, c.address, cmp.Or(ctx.Err(), err))
	case answer.Status == 200 && json.Unmarshal(answer.Body, out) == nil:
		return nil
	case json.Unmarshal(answer.Body, &refusal) == nil && refusal.Reason != "":
		return &refusal
	case answer.Status/100 == 3:
		return fmt.Errorf("%w: %s redirects elsewhere; give the address that it leads to", ErrUnreachable, c.address)
	}
	return fmt.Errorf("%w: what answers at %s, with status %d, is not Ghostline", ErrUnreachable, c.address, answer.Status)
}

func get[Out any](ctx context.Context, c Client, path string, query url.Values) (Out, error) {
	return call[Out](ctx, c, "GET", withQuery(path, query), nothing{})
}

// withQuery leaves out what has its default.
func withQuery(path string, query url.Values) string {
	for key, values := range query {
		if values[0] == "" || values[0] == "0" && key != "search" && key != "name" {
			delete(query, key)
		}
	}
	if len(query) > 0 {
		path += "?" + query.Encode()
	}
	return path
}

func command(ctx context.Context, c Client, method, path string) error {
	_, err := call[nothing](ctx, c, method, path, nothing{})
	return err
}
