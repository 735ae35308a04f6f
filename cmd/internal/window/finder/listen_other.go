//go:build !darwin

package finder

func listen(func(paths []string)) error { return nil }
