//words:exempt Its errors are for the console.

// Package view puts scenes on the screen with Ebitengine. It is the only
// package that knows the engine; the pictures are made by those under it.
package view

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"twoup/game/view/paint"
	"twoup/game/view/scene"
	"twoup/game/view/stage"
)

// A backdrop that stands still only has its clouds to move.
const stillFrameS = 0.1

// Run draws until the page closes. It calls frame once for each frame of the
// display, with the page's size in CSS pixels; a nil scene keeps the last picture.
func Run(frame func(widthPx, heightPx float64) *scene.Scene) error {
	gpu, err := newGPU()
	if err != nil {
		return err
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false) // every view covers the whole screen
	// A focused canvas would swallow the keys that work the HTML panels.
	if err := ebiten.RunGameWithOptions(&host{frame: frame, gpu: gpu}, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		return fmt.Errorf("drawing stopped: %w", err)
	}
	return nil
}

type host struct {
	frame  func(widthPx, heightPx float64) *scene.Scene
	gpu    *gpu
	canvas paint.Canvas
	stage  stage.Stage
	detail stage.Detail
	fade   crossfade

	widthPx, heightPx, scale float64

	// What was last drawn, on what, and when.
	shot   stage.Shot
	screen *ebiten.Image
	drawnS float64
}

// Update does nothing: the game keeps its own time and takes its input from the page.
func (h *host) Update() error { return nil }

// Layout is never called, because LayoutF is there.
func (h *host) Layout(width, height int) (int, int) { return width, height }

// LayoutF picks the size to render at.
func (h *host) LayoutF(width, height float64) (float64, float64) {
	h.widthPx, h.heightPx = max(1, width), max(1, height)
	h.scale = h.detail.Scale(h.widthPx, h.heightPx, ebiten.Monitor().DeviceScaleFactor())
	// Whole pixels, as the browser's canvas has, or the copy to it would be resampled.
	return max(1, float64(int(h.widthPx*h.scale))), max(1, float64(int(h.heightPx*h.scale)))
}

// Draw draws one frame.
func (h *host) Draw(screen *ebiten.Image) {
	s := h.frame(h.widthPx, h.heightPx)
	if s == nil {
		return
	}
	h.detail.Frame(s.TimeS)
	shot, kept := stage.ShotOf(s), screen == h.screen
	switch {
	case !kept:
		h.fade.stop()
	case shot != h.shot && !s.ReducedMotion:
		h.fade.start(screen, s.TimeS)
	case shot == h.shot && s.Kind == scene.Backdrop && s.Still && h.fade.from == nil && s.TimeS-h.drawnS < stillFrameS:
		return
	}
	h.shot, h.screen, h.drawnS = shot, screen, s.TimeS

	h.canvas.Begin(h.widthPx, h.heightPx, h.scale)
	h.stage.Draw(&h.canvas, s)
	h.gpu.draw(screen, &h.canvas)
	h.fade.draw(screen, s.TimeS)
}

// DrawFinalScreen copies the picture to the page. The engine's own way of
// enlarging one is meant for pixel art.
func (h *host) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, _ ebiten.GeoM) {
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	if from, to := picture.Bounds().Size(), screen.Bounds().Size(); from != to {
		options.GeoM.Scale(float64(to.X)/float64(from.X), float64(to.Y)/float64(from.Y))
		options.Filter, options.DisableMipmaps = ebiten.FilterLinear, true
	}
	screen.DrawImage(picture, &options)
}
