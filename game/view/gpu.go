//words:exempt Its errors are for the console.

package view

import (
	_ "embed" // the shader
	"fmt"
	"image"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"twoup/game/view/paint"
)

//go:embed quad.kage
var shaderSource []byte

// gpu draws a Canvas in one call.
type gpu struct {
	shader  *ebiten.Shader
	options ebiten.DrawTrianglesShaderOptions
	indices []uint32

	// How many masks of which generation are in the atlas texture.
	uploaded, generation int
}

func newGPU() (*gpu, error) {
	shader, err := ebiten.NewShader(shaderSource)
	if err != nil {
		return nil, fmt.Errorf("the shader does not compile: %w", err)
	}
	g := &gpu{shader: shader}
	g.options.Images[0] = ebiten.NewImageWithOptions(image.Rect(0, 0, paint.AtlasSize, paint.AtlasSize), &ebiten.NewImageOptions{Unmanaged: true})
	return g, nil
}

func (g *gpu) draw(screen *ebiten.Image, c *paint.Canvas) {
	masks, generation := c.Masks()
	if generation != g.generation {
		g.uploaded, g.generation = 0, generation
	}
	for _, mask := range masks[g.uploaded:] {
		if place, ok := g.options.Images[0].SubImage(mask.Rect).(*ebiten.Image); ok {
			place.WritePixels(texels(mask))
		}
	}
	g.uploaded = len(masks)

	quads := c.Vertices()
	for first := uint32(len(g.indices) / 6 * 4); int(first) < len(quads); first += 4 {
		g.indices = append(g.indices, first, first+1, first+2, first, first+2, first+3)
	}
	screen.DrawTrianglesShader32(engineVertices(quads), g.indices[:len(quads)/4*6], g.shader, &g.options)
}

// engineVertices saves a copy of every vertex of every frame: the two types have one layout.
func engineVertices(vertices []paint.Vertex) []ebiten.Vertex {
	return unsafe.Slice((*ebiten.Vertex)(unsafe.Pointer(unsafe.SliceData(vertices))), len(vertices))
}

// texels gives each texel its own mask value, and those right, below and diagonally below it.
func texels(mask *image.Alpha) []byte {
	w, h := mask.Rect.Dx(), mask.Rect.Dy()
	out := make([]byte, 4*w*h)
	for y := range h - 1 { // the last row and column are the clear border
		row, below, to := mask.Pix[y*mask.Stride:], mask.Pix[(y+1)*mask.Stride:], out[4*y*w:]
		for x := range w - 1 {
			to[4*x], to[4*x+1], to[4*x+2], to[4*x+3] = row[x], row[x+1], below[x], below[x+1]
		}
	}
	return out
}
