//go:build js && wasm

package page

import (
	"runtime"
	"syscall/js"
)

// ExposeHeap defines window.twoupHeap(), through which the benchmark reads Go's memory statistics.
// twoupHeap(true) collects garbage first.
func ExposeHeap() {
	js.Global().Set("twoupHeap", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if len(args) > 0 && args[0].Truthy() {
			runtime.GC()
		}
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return map[string]any{"allocations": stats.Mallocs, "allocated_bytes": stats.TotalAlloc, "live_bytes": stats.HeapAlloc}
	}))
}
