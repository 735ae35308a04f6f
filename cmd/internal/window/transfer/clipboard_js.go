package transfer

import (
	"context"
	"fmt"
	"syscall/js"
	"time"

	"github.com/ghostline-game/ghostline/replays/pace"
)

// Copy puts text on the clipboard. Browsers allow that only on a secure page,
// shortly after a press, and in a frame only with the outer page's leave.
func Copy(text string) error {
	clipboard := window.Get("navigator").Get("clipboard")
	if clipboard.IsUndefined() {
		return fmt.Errorf("%w on a page without HTTPS", ErrNoClipboard)
	}
	if _, err := pace.Await(clipboard.Call("writeText", text)); err != nil {
		return fmt.Errorf("%w: %w", ErrNoClipboard, err)
	}
	return nil
}

// pasted is the latest text that the player pasted on the page. Reading it from the
// event needs no permission, and works where there is no clipboard to ask.
var pasted struct {
	text string
	at   time.Time
}

func init() {
	keepDefault := js.FuncOf(func(js.Value, []js.Value) any { return nil })
	listen(window, "keydown", func(event js.Value) {
		if event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() {
			if key := event.Get("key").String(); key == "v" || key == "V" || event.Get("code").String() == "KeyV" {
				event.Set("preventDefault", keepDefault) // or the engine would stop the paste event
			}
		}
	})
	listen(window, "paste", func(event js.Value) {
		pasted.text, pasted.at = event.Get("clipboardData").Call("getData", "text").String(), time.Now()
	})
}

// Paste returns the text that has just been pasted. If the player has not pasted,
// it asks them to, and the error is [context.Canceled] if they do not.
func Paste(ctx context.Context) (string, error) {
	const recent = 2 * time.Second
	if time.Since(pasted.at) < recent {
		pasted.at = time.Time{}
		return pasted.text, nil
	}
	ctx, answered := context.WithCancel(ctx)
	defer answered()
	text := ""
	openTextBox("Paste it here", "", "Open", func(typed string) {
		text, pasted.at = typed, time.Time{}
		answered()
	})
	if <-ctx.Done(); text == "" {
		return "", context.Canceled
	}
	return text, nil
}

// ShowText lays text over the page for the player to select and copy.
func ShowText(title, text string) { openTextBox(title, text, "Done", func(string) {}) }

// openTextBox shows a box of text with a button. closed is given the text, or
// nothing if the box was dismissed in another way.
func openTextBox(title, text, button string, closed func(text string)) {
	add := func(parent js.Value, tag, text, style string) js.Value {
		element := document.Call("createElement", tag)
		element.Set("textContent", text)
		element.Get("style").Set("cssText", style)
		return parent.Call("appendChild", element)
	}
	dialog := add(document.Get("body"), "dialog", "",
		"width:min(560px,84vw);padding:16px;border:2px solid #5ce1e6;background:#14122b;color:#f2f0ff;font:16px system-ui,sans-serif")
	add(dialog, "p", title, "margin:0 0 10px")
	box := add(dialog, "textarea", text, "box-sizing:border-box;width:100%;height:8em;padding:8px;border:0;resize:none;"+
		"background:#090818;color:inherit;font:16px monospace;word-break:break-all;user-select:text;-webkit-user-select:text")
	box.Set("readOnly", text != "")
	box.Set("ariaLabel", title)
	confirm := add(dialog, "button", button, "float:right;margin-top:10px;padding:10px 24px;border:0;background:#5ce1e6;color:#090818;font:inherit")
	stopClick := listen(confirm, "click", func(js.Value) { dialog.Call("close", box.Get("value")) })
	var stopClose func()
	stopClose = listen(dialog, "close", func(js.Value) {
		stopClick()
		stopClose()
		dialog.Call("remove")
		document.Call("querySelector", "canvas").Call("focus")
		closed(dialog.Get("returnValue").String())
	})
	dialog.Call("showModal")
	box.Call("select")
}
