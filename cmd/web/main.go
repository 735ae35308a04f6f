// Web builds the browser game and serves it to this machine only. Run it in the repository:
//
//	go run ./cmd/web
package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"

	"github.com/alecthomas/kong"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/site"
)

// options is the command line. The port is fixed by default because a browser keeps saves by port.
type options struct {
	Port uint16 `default:"8642" help:"The port to listen on. 0 picks a free one."`
}

func main() {
	var o options
	ctx := kong.Parse(&o, kong.Description("Builds the browser game and serves it on 127.0.0.1."))
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(int(o.Port)))
	ctx.FatalIfErrorf(err, "choose another --port")
	fmt.Fprintln(os.Stderr, "Building the game...")
	files, err := site.Build("dev")
	ctx.FatalIfErrorf(err)
	fmt.Printf("http://%v/\n", listener.Addr())
	ctx.FatalIfErrorf(http.Serve(listener, files))
}
