package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// withoutMethodLookup returns build flags that let the linker leave out unused methods.
//
// The engine fills in its shaders with text/template, using fields only. That package can also
// look a method up by name, so the linker would keep every exported method of every type. The flags
// compile it with that one line finding nothing. Go refuses this for a toolchain that it downloaded.
func withoutMethodLookup(goRoot, moduleCache, scratch string) ([]string, error) {
	if strings.HasPrefix(goRoot, moduleCache) {
		return nil, nil
	}
	original := filepath.Join(goRoot, "src", "text", "template", "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return nil, err
	}
	changed, overlay := filepath.Join(scratch, "exec.go"), filepath.Join(scratch, "overlay.json")
	replacements, err := json.Marshal(map[string]map[string]string{"Replace": {original: changed}})
	return []string{"-overlay", overlay}, errors.Join(err, os.WriteFile(overlay, replacements, 0o600),
		os.WriteFile(changed, bytes.Replace(source, []byte("ptr.MethodByName(fieldName)"), []byte("(reflect.Value{})"), 1), 0o600))
}
