// Package slog stands in for log/slog. Like the real one by default, it prints errors and drops debugging lines.
package slog

import (
	"context"
	"fmt"
	"os"
)

const LevelDebug = -4

type Logger struct{}

func Default() Logger { return Logger{} }

func (Logger) Enabled(_ context.Context, level int) bool { return level > LevelDebug }

func Debug(string, ...any) {}

func Error(message string, pairs ...any) { fmt.Fprintln(os.Stderr, message, pairs) }
