package webtest

import (
	"io"
	"net"
	"strings"
	"testing"
	"time"
)

// Delay starts a proxy on loopback, which ends with the test, and returns its address.
// All that passes between it and a server on loopback takes half of a round trip each way.
func Delay(t testing.TB, server string, roundTrip time.Duration) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", strings.TrimPrefix(server, "http://"))
			if err != nil {
				_ = near.Close()
				continue
			}
			go pass(far, near, roundTrip/2)
			go pass(near, far, roundTrip/2)
		}
	}()
	return "http://" + listener.Addr().String()
}

// pass carries one way of a connection until it ends.
func pass(to io.WriteCloser, from io.Reader, delay time.Duration) {
	type parcel struct {
		data []byte
		due  time.Time
	}
	way := make(chan parcel, 1024)
	go func() {
		defer close(way)
		for buffer := make([]byte, 64<<10); ; {
			n, err := from.Read(buffer)
			if way <- (parcel{append([]byte(nil), buffer[:n]...), time.Now().Add(delay)}); err != nil {
				return
			}
		}
	}()
	for p := range way {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.data) // if that end has gone, the other way ends this one
	}
	_ = to.Close()
}
