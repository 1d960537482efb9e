package logaliasprocessor

import (
	"context"
	"errors"
	"sync/atomic"

	"go.opentelemetry.io/collector/pipeline"
	"go.opentelemetry.io/collector/processor"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"
	"go.uber.org/zap"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// cleaner is one configured processor: the names that it has learned, and its counts.
type cleaner struct {
	live                      *redact.Live
	logger                    *zap.Logger
	metrics                   metric.Registration
	droppedLogs, droppedSpans atomic.Int64
	// users counts the pipelines. The factory's mutex guards it.
	users int
}

func newCleaner(settings processor.Settings, config *Config) (*cleaner, error) {
	redactor, err := config.newRedactor()
	if err != nil {
		return nil, err
	}
	c := &cleaner{logger: settings.Logger}
	c.live = redactor.NewLive(redact.LiveOptions{Forgetting: func() {
		c.logger.Info("The memory for names is full. From now on, those seen longest ago are forgotten.")
	}})
	return c, c.publishMetrics(settings)
}

func (c *cleaner) publishMetrics(settings processor.Settings) error {
	meter := settings.MeterProvider.Meter("github.com/logalias/logalias/logaliasprocessor")
	var failures error
	counter := func(name, unit, description string) metric.Int64ObservableCounter {
		made, err := meter.Int64ObservableCounter("otelcol_processor_logalias_"+name,
			metric.WithUnit(unit), metric.WithDescription(description))
		failures = errors.Join(failures, err)
		return made
	}
	replaced := counter("replaced", "{value}", "Values that were replaced, by kind.")
	dropped := counter("dropped", "{record}", "Log records and spans that were dropped, since they can't be cleaned.")
	forgotten := counter("forgotten", "{name}", "Names that were forgotten to make room for newer ones.")
	if failures != nil {
		return failures
	}
	id := attribute.String("processor", settings.ID.String())
	by := func(key, value string) metric.ObserveOption {
		return metric.WithAttributes(id, attribute.String(key, value))
	}
	var err error
	c.metrics, err = meter.RegisterCallback(func(_ context.Context, observer metric.Observer) error {
		summary := c.live.Summary()
		for _, kind := range rules.Kinds() {
			observer.ObserveInt64(replaced, summary.Count(kind).Occurrences, by("kind", string(kind)))
		}
		observer.ObserveInt64(dropped, c.droppedLogs.Load(), by("signal", pipeline.SignalLogs.String()))
		observer.ObserveInt64(dropped, c.droppedSpans.Load(), by("signal", pipeline.SignalTraces.String()))
		observer.ObserveInt64(forgotten, summary.Forgotten, metric.WithAttributes(id))
		return nil
	}, replaced, dropped, forgotten)
	return err
}

// drops counts so many records if err says that they can't be cleaned, and reports whether it does. Only the first
// drop is logged, since the Collector's log may feed its own input.
func (c *cleaner) drops(dropped *atomic.Int64, records int, err error) bool {
	if err != nil && dropped.Add(int64(records)) == int64(records) {
		c.logger.Warn("Dropped what can't be cleaned. The metrics count further drops.", zap.Error(err))
	}
	return err != nil
}
