package rooms

import (
	"encoding/binary"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
)

// BenchmarkRelayLoad rides 500 rooms for ten seconds, at 20 frames a second each way, and fails if one frame is lost.
// The clients share the process, so the latency and memory are upper bounds for the server.
func BenchmarkRelayLoad(b *testing.B) {
	for b.Loop() {
		relayLoad(b, 500, 200, 50*time.Millisecond)
	}
}

func relayLoad(b *testing.B, rooms, frames int, interval time.Duration) {
	before := memoryInUse()
	_, origin := startServer(b, DefaultLimits())
	var sockets []socket
	for range rooms {
		captain, stoker := newTable(b, origin+"/relay").pair()
		sockets = append(sockets, captain, stoker)
	}
	start := time.Now()
	latencies := make([][]time.Duration, len(sockets))
	var riders sync.WaitGroup
	for i, s := range sockets {
		riders.Go(func() {
			offset := interval * time.Duration(i) / time.Duration(len(sockets))
			for n := range frames {
				time.Sleep(time.Until(start.Add(offset + time.Duration(n)*interval)))
				frame := make([]byte, 64)
				frame[0], frame[1] = byte(1-i%2), byte(n)
				binary.LittleEndian.PutUint64(frame[2:], uint64(time.Since(start)))
				s.send(frame...)
			}
		})
		riders.Go(func() {
			for n := range frames {
				_, frame, err := s.read()
				if err != nil || frame[1] != byte(n) {
					b.Errorf("frame %d was lost: %v", n, err)
					return
				}
				latencies[i] = append(latencies[i], time.Since(start)-time.Duration(binary.LittleEndian.Uint64(frame[2:])))
			}
		})
	}
	time.Sleep(interval * time.Duration(frames) / 2)
	during := memoryInUse()
	riders.Wait()
	if b.Failed() {
		return
	}
	all := slices.Concat(latencies...)
	slices.Sort(all)
	b.ReportMetric(float64(len(all)), "delivered")
	b.ReportMetric(all[len(all)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric((during-before)/1e6, "MB")
}

func memoryInUse() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapInuse + stats.StackInuse)
}
