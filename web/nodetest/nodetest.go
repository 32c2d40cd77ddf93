// Package nodetest runs the scripts in web/e2e/node for tests: the independent judges from npm, and the Worker.
package nodetest

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Run runs a script to its end, with input on its standard input, and returns what it printed.
func Run(t testing.TB, script string, input []byte, args ...string) []byte {
	t.Helper()
	cmd, stderr := command(t, script, args)
	cmd.Stdin = bytes.NewReader(input)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("node %s: %v\n%s", script, err, stderr)
	}
	return out
}

// Serve starts a script that prints its URL on the first line, and stops when its standard input closes.
func Serve(t testing.TB, script string, args ...string) (url string) {
	t.Helper()
	cmd, stderr := command(t, script, args)
	stdin, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	// Killing node would orphan the workerd that it started, so that is the last resort.
	cmd.Cancel, cmd.WaitDelay = stdin.Close, 10*time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatalf("node %s printed no URL: %v\n%s", script, cmd.Wait(), stderr)
	}
	t.Cleanup(func() {
		_ = cmd.Wait() // It reports the end of the test's context.
		if t.Failed() && stderr.Len() > 0 {
			t.Logf("node %s:\n%s", script, stderr)
		}
	})
	return strings.TrimSpace(line)
}

// command expects to run in a package directly under web/.
func command(t testing.TB, script string, args []string) (*exec.Cmd, *bytes.Buffer) {
	t.Helper()
	if _, err := os.Stat(filepath.Join("..", "node_modules")); err != nil {
		t.Fatal("the npm packages are missing: run ./test.sh, or npm ci in web/")
	}
	cmd := exec.CommandContext(t.Context(), "node", append([]string{filepath.Join("..", "e2e", "node", script)}, args...)...)
	stderr := new(bytes.Buffer)
	cmd.Stderr = stderr
	return cmd, stderr
}
