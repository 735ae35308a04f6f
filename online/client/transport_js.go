package client

import (
	"context"
	"syscall/js"

	"github.com/ghostline-game/ghostline/online/protocol"

	"github.com/ghostline-game/ghostline/replays/pace"
)

func systemTransport() Transport { return fetch{} }

// fetch is the browser's Transport. It reaches only the page's own origin.
type fetch struct{}

func (fetch) Send(ctx context.Context, request Request) (Answer, error) {
	abort := js.Global().Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { abort.Call("abort") })()
	header := map[string]any{}
	for key, value := range request.Header {
		header[key] = value
	}
	options := map[string]any{
		"method": request.Method, "headers": header, "signal": abort.Get("signal"),
		"mode": "same-origin", "redirect": "error", "cache": "no-store",
	}
	if request.Body != nil {
		options["body"] = string(request.Body)
	}
	response, err := pace.Await(js.Global().Call("fetch", request.URL, options))
	if err != nil {
		return Answer{}, err
	}
	buffer, err := pace.Await(response.Call("arrayBuffer"))
	if err != nil {
		return Answer{}, err
	}
	size := buffer.Get("byteLength").Int()
	if size > protocol.MaxAnswerSize {
		return Answer{}, errAnswerTooLarge
	}
	body := make([]byte, size)
	js.CopyBytesToGo(body, js.Global().Get("Uint8Array").New(buffer))
	return Answer{response.Get("status").Int(), body}, nil
}
