package finder

import (
	"fmt"

	"github.com/ebitengine/purego"
	"github.com/ebitengine/purego/objc"
)

// The four-letter codes of the "open documents" Apple event.
const (
	coreEvents    uint32 = 'a'<<24 | 'e'<<16 | 'v'<<8 | 't'
	openDocuments uint32 = 'o'<<24 | 'd'<<16 | 'o'<<8 | 'c'
	directObject  uint32 = '-'<<24 | '-'<<16 | '-'<<8 | '-'
	listType      uint32 = 'l'<<24 | 'i'<<16 | 's'<<8 | 't'
)

// listen handles the event itself, since the engine owns the application's delegate
// and passes on no documents. AppKit installs its own handler as it launches, so
// ours goes in after that and before the first event: at "will finish launching".
func listen(deliver func(paths []string)) error {
	if _, err := purego.Dlopen("/System/Library/Frameworks/Foundation.framework/Foundation", purego.RTLD_LAZY|purego.RTLD_GLOBAL); err != nil {
		return fmt.Errorf("listening for files to open: %w", err)
	}
	launching, open := objc.RegisterName("launching:"), objc.RegisterName("open:reply:")
	listener, err := objc.RegisterClass("GhostlineDocumentListener", objc.GetClass("NSObject"), nil, nil, []objc.MethodDef{
		{Cmd: launching, Fn: func(self objc.ID, _ objc.SEL, _ objc.ID) {
			send(class("NSAppleEventManager"), "sharedAppleEventManager").Send(
				objc.RegisterName("setEventHandler:andSelector:forEventClass:andEventID:"), self, open, coreEvents, openDocuments)
		}},
		{Cmd: open, Fn: func(_ objc.ID, _ objc.SEL, event, _ objc.ID) { deliver(pathsIn(event)) }},
	})
	if err != nil {
		return fmt.Errorf("listening for files to open: %w", err)
	}
	// The name and the listener are never released: they last as long as the process.
	name := send(class("NSString"), "alloc").Send(objc.RegisterName("initWithUTF8String:"), "NSApplicationWillFinishLaunchingNotification")
	send(class("NSNotificationCenter"), "defaultCenter").Send(
		objc.RegisterName("addObserver:selector:name:object:"), send(objc.ID(listener), "new"), launching, name, objc.ID(0))
	return nil
}

// pathsIn relies on a message to nil giving zero, so an odd event holds no paths.
func pathsIn(event objc.ID) (paths []string) {
	list := event.Send(objc.RegisterName("paramDescriptorForKeyword:"), directObject).
		Send(objc.RegisterName("coerceToDescriptorType:"), listType)
	for i := range objc.Send[int](list, objc.RegisterName("numberOfItems")) {
		item := list.Send(objc.RegisterName("descriptorAtIndex:"), i+1)
		if path := send(send(item, "fileURLValue"), "path"); path != 0 {
			paths = append(paths, objc.Send[string](path, objc.RegisterName("UTF8String")))
		}
	}
	return paths
}

func class(name string) objc.ID { return objc.ID(objc.GetClass(name)) }

func send(to objc.ID, message string) objc.ID { return to.Send(objc.RegisterName(message)) }
