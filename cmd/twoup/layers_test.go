package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A layer may import the layers in mayImport, and of the rest of the world anything but what is in never.
type layer struct {
	name             string
	packages         []string
	mayImport, never []string
}

const (
	ebiten = "github.com/hajimehoshi/ebiten/v2"
	js     = "syscall/js"
)

// A package belongs to the layer that names it, or else the nearest folder above it.
var layers = []layer{
	{name: "words", packages: []string{"game/words"}, never: []string{js, "github.com", "golang.org", "regexp"}},
	{
		name: "rules",
		packages: []string{"game/random", "game/course", "game/bike", "game/ride", "game/run", "game/balance", "game/pedal",
			"game/level", "game/effort", "game/autopilot", "game/units"},
		mayImport: []string{"words", "rules"},
		never:     []string{js, "github.com", "golang.org", "time", "os", "sync", "math/rand", "crypto/rand"},
	},
	{
		name: "formats",
		packages: []string{"game/sensor", "game/wire", "game/save", "game/activity", "game/workout", "game/route",
			"game/intake", "game/library", "game/motionpad", "game/markup"},
		mayImport: []string{"words", "rules", "formats"},
		never:     []string{js, ebiten},
	},
	{
		name: "play",
		packages: []string{"game/control", "game/trainer", "game/netplay", "game/play", "game/logbook", "game/ghost", "game/records",
			"game/share", "game/bot"},
		mayImport: []string{"words", "rules", "formats", "play"},
		never:     []string{js, ebiten},
	},
	{
		name:      "screen",
		packages:  []string{"game/view", "game/panel", "game/sound", "game/app"},
		mayImport: []string{"words", "rules", "formats", "play", "screen"},
		never:     []string{js},
	},
	{name: "bridge", packages: []string{"bridge"}, mayImport: []string{"words", "formats", "play", "bridge"}, never: []string{ebiten}},
	{name: "web", packages: []string{"web"}, mayImport: []string{"words", "screen", "web"}, never: []string{js, ebiten}},
	{name: "cmd", packages: []string{"cmd"}, mayImport: []string{"words", "rules", "formats", "play", "screen", "bridge", "web"}},
}

// tooHeavy would each cost the game's download hundreds of kilobytes. They belong in a program loaded on demand.
var tooHeavy = []string{"net/http", "encoding/xml", "github.com/pion", "github.com/muktihari", ebiten + "/text"}

type listedPackage struct {
	ImportPath, Dir        string
	GoFiles, Imports, Deps []string
}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

func layerOf(path string) layer {
	for path = strings.TrimPrefix(path, "twoup/"); path != "."; path = filepath.ToSlash(filepath.Dir(path)) {
		for _, l := range layers {
			if slices.Contains(l.packages, path) {
				return l
			}
		}
	}
	return layer{}
}

func TestLayers(t *testing.T) {
	list := exec.Command("go", "list", "-json=ImportPath,Dir,GoFiles,Imports,Deps", "twoup/...")
	list.Env, list.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := list.Output()
	if err != nil || !strings.Contains(string(out), `"twoup/cmd/game"`) {
		t.Fatalf("go list did not find the game: %v", err)
	}
	for packages := json.NewDecoder(strings.NewReader(string(out))); packages.More(); {
		var p listedPackage
		if err := packages.Decode(&p); err != nil {
			t.Fatal(err)
		}
		own := layerOf(p.ImportPath)
		if own.name == "" {
			t.Errorf("%s is in no layer: add it to the table in this test", p.ImportPath)
			continue
		}
		for _, imported := range p.Imports {
			if within(imported, own.never...) || within(imported, "twoup") && !slices.Contains(own.mayImport, layerOf(imported).name) {
				t.Errorf("%s, of the layer %s, must not import %s", p.ImportPath, own.name, imported)
			}
		}
		if own.name == "rules" {
			checkDeterministic(t, p)
		}
		for _, dep := range p.Deps {
			if p.ImportPath == "twoup/cmd/game" && within(dep, tooHeavy...) {
				t.Errorf("the game links %s", dep)
			}
		}
	}
}

// checkDeterministic looks for goroutines, and for the functions of package math whose last bit differs between targets.
func checkDeterministic(t *testing.T, p listedPackage) {
	files := token.NewFileSet()
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			switch n := node.(type) {
			case *ast.GoStmt:
				t.Errorf("%s: a rule starts a goroutine", files.Position(n.Pos()))
			case *ast.SelectorExpr:
				if x, ok := n.X.(*ast.Ident); ok && x.Name == "math" && slices.Contains([]string{"Exp", "Log", "Pow", "Hypot"}, n.Sel.Name) {
					t.Errorf("%s: a rule uses math.%s", files.Position(n.Pos()), n.Sel.Name)
				}
			}
		}
	}
}
