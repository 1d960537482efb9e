package redact_test

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
)

func TestTheHandlerDropsAPrivateSourcePosition(t *testing.T) {
	var out bytes.Buffer
	logger := slog.New(newLive().Handler(slog.NewTextHandler(&out, &slog.HandlerOptions{AddSource: true})))
	logFromPrivate(logger)
	logFromModule(logger)
	if got := out.String(); strings.Contains(got, "tolvane") || !strings.Contains(got, "source=/usr/src/app/main.go:7") {
		t.Errorf("got %s", got)
	}
}

//line /srv/ops@tolvane.com/main.go:7
func logFromPrivate(logger *slog.Logger) { logger.Info("started") }

//line /usr/src/app/main.go:7
func logFromModule(logger *slog.Logger) { logger.Info("started") }
