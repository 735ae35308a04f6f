package crash

// startWatcher starts nothing: a browser has no processes, and its console keeps a panic.
func startWatcher(string) (dismiss func(), err error) { return func() {}, nil }
