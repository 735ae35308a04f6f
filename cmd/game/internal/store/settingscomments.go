package store

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// settingsComments holds a file's comments by the dotted path of the key or
// table that they stand above or beside, such as "sound.music" or "pad.0.jump".
// Those at the end of the file have the empty path.
type settingsComments map[string][]string

// outline collects the comments of a valid settings file, and the line of each key.
func outline(text []byte) (settingsComments, map[string]int) {
	comments, lines := settingsComments{}, map[string]int{}
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(text)
	var waiting []string
	table, pads := "", 0
	for parser.NextExpression() {
		node := parser.Expression()
		waiting = appendComments(waiting, node)
		path := ""
		switch node.Kind {
		case unstable.Comment:
			continue
		case unstable.KeyValue:
			path = strings.TrimPrefix(table+"."+dottedKey(node), ".")
		case unstable.ArrayTable:
			table = fmt.Sprint(dottedKey(node), ".", pads)
			path = table
			pads++
		default:
			table = dottedKey(node)
			path = table
		}
		key := node.Key()
		key.Next()
		lines[path] = parser.Shape(key.Node().Raw).Start.Line
		comments[path], waiting = waiting, nil
	}
	comments[""] = waiting
	return comments, lines
}

// appendComments adds the comments in the node, inside it and after it on its line.
func appendComments(comments []string, node *unstable.Node) []string {
	for ; node != nil; node = node.Next() {
		if node.Kind == unstable.Comment {
			comments = append(comments, strings.TrimSpace(string(node.Data)))
		}
		comments = appendComments(comments, node.Child())
	}
	return comments
}

func dottedKey(node *unstable.Node) string {
	var parts []string
	for key := node.Key(); key.Next(); {
		parts = append(parts, strings.ToLower(string(key.Node().Data)))
	}
	return strings.Join(parts, ".")
}
