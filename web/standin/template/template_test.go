package template

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	standard "text/template"

	"twoup/web/standin"
)

func TestTheEnginesShadersComeOutAsFromTheRealPackage(t *testing.T) {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", standin.Engine).Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range []string{"builtinshader", "colormshader"} {
		source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "internal", folder, "shader.go"))
		if err != nil {
			t.Fatal(err)
		}
		_, text, _ := strings.Cut(string(source), ".Parse(`")
		text, _, _ = strings.Cut(text, "`")
		for i := range 9 {
			data := struct {
				Filter, FilterNearest, FilterLinear, FilterPixelated      int
				Address, AddressUnsafe, AddressClampToZero, AddressRepeat int
			}{i / 3, 0, 1, 2, i % 3, 0, 1, 2}
			var got, want strings.Builder
			if err := standard.Must(standard.New("").Parse(text)).Execute(&want, data); err != nil || !strings.Contains(want.String(), "func Fragment") {
				t.Fatalf("%s holds no shader template: %v", folder, err)
			}
			if err := Must(New("").Parse(text)).Execute(&got, data); err != nil || got.String() != want.String() {
				t.Errorf("%s with %+v gave (%v):\n%s\nwant:\n%s", folder, data, err, &got, &want)
			}
		}
	}
}

func TestAnUnknownActionIsRefused(t *testing.T) {
	if err := Must(New("").Parse("{{range .A}}")).Execute(new(strings.Builder), struct{ A int }{}); err == nil {
		t.Error("no error")
	}
}
