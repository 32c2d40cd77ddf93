// Package e2e tests the built game in real Chromium. The tests need the build tag e2e, Chromium, Node and npm ci in web/.
//
//	go test -tags e2e -run TestName ./web/e2e
//
// TWOUP_TEST_SITE names a built site to use instead of building one, and TWOUP_CHROMIUM a browser that is not on PATH.
// The harness is in the harness_*_test.go files; every other file tests one feature.
package e2e
