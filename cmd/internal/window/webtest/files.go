package webtest

import (
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/input"
)

// Drop drags files from the desktop onto the page.
func (tab *Tab) Drop(paths ...string) {
	tab.t.Helper()
	const copying = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: copying}
	for _, kind := range []input.DispatchDragEventType{
		input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
	} {
		Call(tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 100, Y: 100, Data: data})
	}
}

// DropFile drops a new file with this name and data.
func (tab *Tab) DropFile(name string, data []byte) {
	tab.t.Helper()
	path := filepath.Join(tab.t.TempDir(), name)
	tab.must(os.WriteFile(path, data, 0o666))
	tab.Drop(path)
}

// WaitDownload waits for a download whose name matches a pattern such as "*.gif",
// and takes it out of the browser's folder.
func (b *Browser) WaitDownload(pattern string) (name string, data []byte) {
	b.t.Helper()
	var found []string
	b.WaitUntil("a download of "+pattern, func() bool {
		found, _ = filepath.Glob(filepath.Join(b.downloads, pattern)) // a bad pattern finds nothing
		unfinished, _ := filepath.Glob(filepath.Join(b.downloads, "*.crdownload"))
		return len(found) > 0 && len(unfinished) == 0
	})
	data, err := os.ReadFile(found[0])
	b.must(err)
	b.must(os.Remove(found[0]))
	return filepath.Base(found[0]), data
}
