//go:build js && wasm

// Empty is the benchmarks' yardstick: Ebitengine as it comes, drawing nothing.
package main

import (
	"github.com/hajimehoshi/ebiten/v2"

	"twoup/bridge/page"
)

type empty struct{}

func (empty) Update() error                       { return nil }
func (empty) Draw(*ebiten.Image)                  {}
func (empty) Layout(width, height int) (int, int) { return width, height }

func main() {
	page.ExposeHeap()
	if err := ebiten.RunGame(empty{}); err != nil {
		panic(err)
	}
}
