version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - nilnesserr
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign
  disable:
    - govet # test.sh runs go vet itself
  settings:
    staticcheck:
      # The defaults, less QF1008: naming an embedded field often reads better.
      checks: [all, -ST1000, -ST1003, -ST1016, -ST1020, -ST1021, -ST1022, -QF1008]
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    paths:
      - node_modules

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
