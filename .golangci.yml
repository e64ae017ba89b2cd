version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, gochecknoinits, lll, misspell, nilerr, nolintlint, revive, rowserrcheck, unconvert, unparam, wastedassign]
  settings:
    errcheck:
      exclude-functions: [os.Remove, (*os.File).Close, (io/fs.File).Close, (*database/sql.Rows).Close, fmt.Fprintf]
    gocritic:
      disabled-checks:
        - captLocal # L is what gopher-lua calls its state
        - appendAssign # the engine fills room that it has set aside
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      locale: UK
      ignore-rules: [center] # as the DOM spells it
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
