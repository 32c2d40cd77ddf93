//go:build js && wasm

// Command link is the WebAssembly program that a page fetches when a room is opened.
// It holds what would weigh on the game: WebRTC, and the QR encoder.
package main

import "twoup/bridge/peer/link"

func main() {
	link.Export()
	select {}
}
