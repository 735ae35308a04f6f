package transfer

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"syscall/js"

	"github.com/ghostline-game/ghostline/replays/safe"

	"github.com/ghostline-game/ghostline/replays/pace"
)

// InBrowser says that the game is a page. Files then leave by Download, and there are no folders to show.
const InBrowser = true

var (
	window   = js.Global()
	document = window.Get("document")
)

// listen calls do for every event of a kind, before the engine hears of it.
func listen(target js.Value, kind string, do func(event js.Value)) (stop func()) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		do(args[0])
		return nil
	})
	target.Call("addEventListener", kind, listener, true)
	return func() {
		target.Call("removeEventListener", kind, listener, true)
		listener.Release()
	}
}

func address() string { return window.Get("location").Get("href").String() }

// Site is the address of the page, without its fragment.
func Site() string {
	site, _, _ := strings.Cut(address(), "#")
	return site
}

// FromServer reports whether a Ghostline server gave the page, which it marks.
func FromServer() bool {
	return document.Call("querySelector", `meta[name="ghostline-server"]`).Truthy()
}

// moved is set at first, and whenever the address's fragment changes.
var moved = true

func init() { listen(window, "hashchange", func(js.Value) { moved = true }) }

// Link returns each address that the page is opened at or taken to, once.
func Link() (string, bool) {
	if !moved {
		return "", false
	}
	moved = false
	return address(), true
}

// Bookmark puts a link in the address bar without following it, so that reloading the page
// does. The secret stays with this tab's history, and is in no address.
func Bookmark(link, secret string) {
	window.Get("history").Call("replaceState", secret, "", "#"+fragment(link))
}

// Bookmarked is the secret that was kept with a link, if the page is at that link.
func Bookmarked(link string) (secret string) {
	if state := window.Get("history").Get("state"); isAt(link) && state.Type() == js.TypeString {
		return state.String()
	}
	return ""
}

// Unmark takes a link out of the address bar, if it is there.
func Unmark(link string) {
	if isAt(link) {
		window.Get("history").Call("replaceState", nil, "", Site())
	}
}

func isAt(link string) bool { return fragment(link) == fragment(address()) }

func fragment(link string) string {
	_, after, _ := strings.Cut(link, "#")
	return after
}

// Download gives the player a file to keep.
func Download(name string, data []byte) {
	const keepMilliseconds = 60_000 // the browser reads it after this returns
	array, urls := window.Get("Uint8Array").New(len(data)), window.Get("URL")
	js.CopyBytesToJS(array, data)
	url := urls.Call("createObjectURL", window.Get("Blob").New([]any{array}, map[string]any{"type": "application/octet-stream"}))
	link := document.Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), keepMilliseconds)
}

// ChooseFile asks the player for a file of at most limit bytes, and waits for it.
// If they choose none, the error is [context.Canceled].
func ChooseFile(ctx context.Context, limit int) (File, error) {
	input := document.Call("createElement", "input")
	input.Set("type", "file")
	ctx, answered := context.WithCancel(ctx)
	defer answered()
	defer listen(input, "change", func(js.Value) { answered() })()
	defer listen(input, "cancel", func(js.Value) { answered() })()
	input.Call("click")
	<-ctx.Done()
	if input.Get("files").Length() == 0 {
		return File{}, context.Canceled
	}
	chosen := input.Get("files").Index(0)
	file := File{Name: chosen.Get("name").String()}
	if chosen.Get("size").Float() > float64(limit) {
		return file, fmt.Errorf("%s: %w", file.Name, safe.TooLarge(limit))
	}
	buffer, err := pace.Await(chosen.Call("arrayBuffer"))
	if err != nil {
		return file, errors.New(file.Name + " cannot be read")
	}
	file.Data = make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(file.Data, window.Get("Uint8Array").New(buffer))
	return file, nil
}

// CanSend reports whether the system has a sheet of apps to send a link with, as phones do.
func CanSend() bool { return window.Get("navigator").Get("share").Truthy() }

// Send offers a link to those apps, and waits for the player's choice. Choosing none is no error.
func Send(link string) error {
	_, err := pace.Await(window.Get("navigator").Call("share", map[string]any{"url": link}))
	if refusal, ok := errors.AsType[pace.Rejection](err); ok && refusal.Reason.Get("name").String() == "AbortError" {
		return nil
	}
	return err
}
