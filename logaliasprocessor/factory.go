// Package logaliasprocessor is a processor for the OpenTelemetry Collector that gives the names, addresses, ids and
// secrets in logs and traces their aliases. docs/collector.md shows how to build and configure a Collector with it.
package logaliasprocessor

import (
	"context"
	"sync"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/processor"
	"go.opentelemetry.io/collector/processor/processorhelper"
)

// NewFactory returns the factory of the processor "logalias".
func NewFactory() processor.Factory {
	f := &factory{cleaners: map[component.ID]*cleaner{}}
	return processor.NewFactory(component.MustNewType("logalias"), func() component.Config { return &Config{} },
		processor.WithLogs(f.newLogs, component.StabilityLevelBeta),
		processor.WithTraces(f.newTraces, component.StabilityLevelBeta))
}

// factory gives the pipelines that name one processor one cleaner, so that what a log reveals is hidden in a span.
type factory struct {
	mutex    sync.Mutex
	cleaners map[component.ID]*cleaner
}

func (f *factory) newLogs(
	ctx context.Context, settings processor.Settings, config component.Config, next consumer.Logs,
) (processor.Logs, error) {
	c, options, err := f.acquire(settings, config.(*Config))
	if err != nil {
		return nil, err
	}
	return processorhelper.NewLogs(ctx, settings, config, next, c.cleanLogs, options...)
}

func (f *factory) newTraces(
	ctx context.Context, settings processor.Settings, config component.Config, next consumer.Traces,
) (processor.Traces, error) {
	c, options, err := f.acquire(settings, config.(*Config))
	if err != nil {
		return nil, err
	}
	return processorhelper.NewTraces(ctx, settings, config, next, c.cleanTraces, options...)
}

// acquire returns the cleaner of a processor, and the options with which its last user lets go of it.
func (f *factory) acquire(settings processor.Settings, config *Config) (*cleaner, []processorhelper.Option, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	c := f.cleaners[settings.ID]
	if c == nil {
		var err error
		if c, err = newCleaner(settings, config); err != nil {
			return nil, nil, err
		}
		f.cleaners[settings.ID] = c
	}
	c.users++
	release := sync.OnceValue(func() error {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		if c.users--; c.users > 0 {
			return nil
		}
		delete(f.cleaners, settings.ID)
		return c.metrics.Unregister()
	})
	return c, []processorhelper.Option{
		processorhelper.WithCapabilities(consumer.Capabilities{MutatesData: true}),
		processorhelper.WithShutdown(func(context.Context) error { return release() }),
	}, nil
}
