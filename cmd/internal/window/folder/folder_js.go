package folder

import "context"

// Opener returns nil, since a browser has no folders.
func Opener(string) func(ctx context.Context, path string) error { return nil }
