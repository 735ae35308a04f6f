package storage

// OpenTab is Open for a database of another name. Each call stands for a tab.
var OpenTab = openBrowser

// InMemory is the store of a page that is refused any other.
func InMemory() Home { return Home{Store: newMemory(), Folder: browserFolder} }

// CloseTab does to a tab's locks what a browser does when the tab goes.
func CloseTab(home Home) { home.Store.(*browser).locks.presence.connection.Call("close") }
