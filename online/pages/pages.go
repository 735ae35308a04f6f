// Package pages is a server's web pages: boards, shared levels, players and the daily.
// They are plain HTML with one style sheet and no script, and only read the league, so
// they show nothing that the API would not.
//
// Every address in a page is relative to the server's root, which a <base> names, so
// the pages work under any path of a proxy.
package pages

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"net/http"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/ghostline-game/ghostline/online/league"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/online/server"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// policy lets a page use the server's own style, font and pictures, and nothing else.
const policy = "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'; form-action 'self'; base-uri 'self'; frame-ancestors 'none'"

//go:embed templates style.css
var files embed.FS

// Options are what the pages say of their server.
type Options struct {
	Name string
	// URL is the server's address, with no slash at its end. If it is empty, each request tells.
	URL string
	// Game says that the browser game is at the root. Otherwise the home page is, and codes stand in for links to the game.
	Game bool
	// Logo and Icon are PNG files.
	Logo, Icon []byte
}

type site struct {
	Options
	server    *server.Server
	league    *league.League
	templates *template.Template
	static    staticFiles
	shipped   []*subject
	// shared is by short name, which stands for one level for ever.
	shared   *lru.Cache[string, *subject]
	pictures pictures
}

// Mount adds the pages to a server.
func Mount(s *server.Server, options Options) {
	p := &site{Options: options, server: s, league: s.League, static: newStaticFiles(options), pictures: newPictures()}
	p.Name = cmp.Or(p.Name, "Ghostline")
	p.shipped, p.shared = shippedSubjects(s.League.Game()), newCache[*subject](256)
	p.templates = template.Must(template.New("").Funcs(p.functions()).ParseFS(files, "templates/*.html"))
	if !p.Game {
		p.route("/{$}", p.home)
	}
	p.route("/home", p.home)
	p.route("/boards", p.boards)
	p.route("/boards/{level}", p.shippedBoard)
	p.route("/daily", p.daily)
	p.route("/daily/{date}", p.daily)
	p.route("/levels", p.levels)
	p.route(protocol.ShortPath+"{short}", p.level)
	p.route("/players", p.players)
	p.route("/players/{player}", p.player)
	p.route("/runs/{run}", p.run)
	p.route("/pictures/{level}/{picture}", p.picture)
	p.route("/static/{file}", p.static.serve)
	s.Missing = p.handler(missing)
	s.RefusePage = func(w http.ResponseWriter, r *http.Request, err error) {
		p.handler(func(*visit) error { return err }).ServeHTTP(w, r)
	}
}

func newCache[V any](size int) *lru.Cache[string, V] {
	cache, _ := lru.New[string, V](size) // fails only for a size of 0
	return cache
}

func (p *site) route(pattern string, answer func(*visit) error) {
	p.server.HandlePage("GET "+pattern, p.handler(answer))
}

// handler gives an error page if the answer fails, which it must do before it writes.
func (p *site) handler(answer func(*visit) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Referrer-Policy", "same-origin")
		v := &visit{Request: r, site: p, w: w, query: r.URL.Query(), status: http.StatusOK}
		if err := answer(v); err != nil {
			v.apologise(err)
		}
	})
}

// head is what every page says of itself, also in the preview of a link to it.
type head struct {
	Title, Description string
	// Section is the part of the site that it is in.
	Section string
	// Picture is the level whose card the preview shows.
	Picture protocol.Level
}

// document is what a template is given.
type document[Body any] struct {
	head
	Server string
	// Root leads from the page to the server's root, and URL is the root's whole address.
	Root, URL string
	Body      Body
}

// show answers with a template. Pages are never kept, so what the host hides is gone at once.
func show[Body any](v *visit, name string, h head, body Body) error {
	var page bytes.Buffer
	if err := v.site.templates.ExecuteTemplate(&page, name+".html", document[Body]{h, v.site.Name, v.root(), v.serverURL(), body}); err != nil {
		return err
	}
	header := v.w.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Cache-Control", "no-store")
	header.Set("Content-Length", strconv.Itoa(page.Len()))
	v.w.WriteHeader(v.status)
	_, _ = page.WriteTo(v.w)
	return nil
}

// missing forgives a slash at the end of an address.
func missing(v *visit) error {
	path := v.URL.EscapedPath()
	if trimmed := strings.Trim(path, "/"); trimmed != "" && strings.HasSuffix(path, "/") {
		return v.redirect(strings.TrimSuffix(trimmed+"?"+v.query.Encode(), "?"))
	}
	return errNothing
}

var errNothing = protocol.Refuse(protocol.NotFound, "there is nothing at this address")

func (v *visit) apologise(err error) {
	refusal := v.site.server.Refusal(v.Request, err)
	v.status = server.Status(refusal.Reason)
	title := "That address is not right"
	switch refusal.Reason {
	case protocol.NotFound:
		title = "Only a ghost here"
	case protocol.TooEarly:
		title, v.status = "False start", http.StatusNotFound
	case protocol.TooFast:
		title = "Too fast, even for us"
	case protocol.Unavailable:
		title = "Back in a moment"
	}
	if refusal.WaitSeconds > 0 {
		v.w.Header().Set("Retry-After", strconv.Itoa(refusal.WaitSeconds))
	}
	_ = show(v, "error", head{Title: title, Description: safe.Capital(refusal.Message) + "."}, v.status) // its template has nothing that can fail
}
