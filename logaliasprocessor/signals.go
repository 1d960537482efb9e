package logaliasprocessor

import (
	"cmp"
	"context"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/collector/processor/processorhelper"
)

// cleanLogs drops a record if it can't be cleaned, or its scope or resource can't. It returns no error for that, which
// would have the sender repeat the batch.
func (c *cleaner) cleanLogs(_ context.Context, logs plog.Logs) (plog.Logs, error) {
	b := &batch{live: c.live}
	logs.ResourceLogs().RemoveIf(func(resource plog.ResourceLogs) bool {
		resourceErr := b.alone(func() error { return b.clean(resource.Resource().Attributes()) })
		resource.ScopeLogs().RemoveIf(func(scope plog.ScopeLogs) bool {
			if c.drops(&c.droppedLogs, scope.LogRecords().Len(), b.cleanScope(scope.Scope(), resourceErr)) {
				return true
			}
			for _, log := range scope.LogRecords().All() {
				b.cleanLog(log)
			}
			b.rewrite()
			scope.LogRecords().RemoveIf(func(log plog.LogRecord) bool {
				return c.drops(&c.droppedLogs, 1, b.cleanLog(log))
			})
			return scope.LogRecords().Len() == 0
		})
		return resource.ScopeLogs().Len() == 0
	})
	if logs.ResourceLogs().Len() == 0 {
		return logs, processorhelper.ErrSkipProcessingData
	}
	return logs, nil
}

// cleanTraces is cleanLogs for spans.
func (c *cleaner) cleanTraces(_ context.Context, traces ptrace.Traces) (ptrace.Traces, error) {
	b := &batch{live: c.live}
	traces.ResourceSpans().RemoveIf(func(resource ptrace.ResourceSpans) bool {
		resourceErr := b.alone(func() error { return b.clean(resource.Resource().Attributes()) })
		resource.ScopeSpans().RemoveIf(func(scope ptrace.ScopeSpans) bool {
			if c.drops(&c.droppedSpans, scope.Spans().Len(), b.cleanScope(scope.Scope(), resourceErr)) {
				return true
			}
			for _, span := range scope.Spans().All() {
				b.cleanSpan(span)
			}
			b.rewrite()
			scope.Spans().RemoveIf(func(span ptrace.Span) bool {
				return c.drops(&c.droppedSpans, 1, b.cleanSpan(span))
			})
			return scope.Spans().Len() == 0
		})
		return resource.ScopeSpans().Len() == 0
	})
	if traces.ResourceSpans().Len() == 0 {
		return traces, processorhelper.ErrSkipProcessingData
	}
	return traces, nil
}

// cleanScope includes the name, which is often a package of the program's owner.
func (b *batch) cleanScope(scope pcommon.InstrumentationScope, resourceErr error) error {
	if resourceErr != nil {
		return resourceErr
	}
	name := scope.Name()
	err := b.alone(func() error { return b.clean(scope.Attributes(), &name) })
	scope.SetName(name)
	return err
}

func (b *batch) cleanLog(log plog.LogRecord) error {
	event := log.EventName()
	err := b.cleanWithBody(log.Body(), log.Attributes(), &event)
	log.SetEventName(event)
	return err
}

// cleanSpan goes on after an error, since each part has to be taken from the batch.
func (b *batch) cleanSpan(span ptrace.Span) error {
	name, message, state := span.Name(), span.Status().Message(), span.TraceState().AsRaw()
	err := b.clean(span.Attributes(), &name, &message, &state)
	span.SetName(name)
	span.Status().SetMessage(message)
	span.TraceState().FromRaw(state)
	for _, event := range span.Events().All() {
		name := event.Name()
		err = cmp.Or(err, b.clean(event.Attributes(), &name))
		event.SetName(name)
	}
	for _, link := range span.Links().All() {
		state := link.TraceState().AsRaw()
		err = cmp.Or(err, b.clean(link.Attributes(), &state))
		link.TraceState().FromRaw(state)
	}
	return err
}
