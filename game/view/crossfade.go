package view

import "github.com/hajimehoshi/ebiten/v2"

const crossfadeS = 0.3

// crossfade dissolves the last picture of one screen over the first ones of the next.
type crossfade struct {
	from   *ebiten.Image
	startS float64
}

func (f *crossfade) start(screen *ebiten.Image, nowS float64) {
	f.stop()
	f.from, f.startS = ebiten.NewImageWithOptions(screen.Bounds(), &ebiten.NewImageOptions{Unmanaged: true}), nowS
	f.from.DrawImage(screen, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}

func (f *crossfade) stop() {
	if f.from != nil {
		f.from.Deallocate()
		f.from = nil
	}
}

func (f *crossfade) draw(screen *ebiten.Image, nowS float64) {
	left := 1 - (nowS-f.startS)/crossfadeS
	if left <= 0 {
		f.stop()
	}
	if f.from == nil {
		return
	}
	var options ebiten.DrawImageOptions
	options.ColorScale.ScaleAlpha(float32(left * left * (3 - 2*left)))
	screen.DrawImage(f.from, &options)
}
