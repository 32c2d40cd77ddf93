package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestSimulatePrintsOneReport(t *testing.T) {
	var stdout, stderr strings.Builder
	args := strings.Fields("simulate -runs 2 -difficulty easy -floors 4 -policy random -weight 60 -ftp 300")
	if status := dispatch(t.Context(), args, &stdout, &stderr); status != 0 {
		t.Fatalf("status %d: %s", status, &stderr)
	}
	var report map[string]float64
	if err := json.Unmarshal([]byte(stdout.String()), &report); err != nil {
		t.Fatal(err)
	}
	for key, limits := range map[string][2]float64{"runs": {2, 2}, "win_rate": {0, 1}, "median_place": {1, 11}, "median_minutes": {10, 30}} {
		if value, ok := report[key]; !ok || value < limits[0] || value > limits[1] {
			t.Errorf("%s is missing or outside %v in %s", key, limits, &stdout)
		}
	}
}

func TestSimulateNamesABadFlag(t *testing.T) {
	for _, bad := range []string{"-runs 0", "-difficulty brutal", "-floors 3", "-policy best", "-weight NaN", "-ftp -1", "-seats 3", "-with jetpack", "-without jetpack"} {
		var stdout, stderr strings.Builder
		args := strings.Fields("simulate " + bad)
		if status := dispatch(t.Context(), args, &stdout, &stderr); status != 1 || stdout.Len() > 0 || !strings.Contains(stderr.String(), args[1]) {
			t.Errorf("%s: status %d, stdout %q, stderr %q", bad, status, &stdout, &stderr)
		}
	}
}
