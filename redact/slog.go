package redact

import (
	"context"
	"encoding"
	"encoding/json"
	"fmt"
	"log/slog"
	"math"
	"runtime"
	"slices"
	"strconv"
	"sync"
)

// Handler returns a handler that rewrites the message and the attributes of each record, and hands it to next. An
// attribute's key counts as a field's, so slog.String("password", x) is hidden whatever x looks like.
//
// Numbers, times and durations keep their kinds. An error or another value with a text of its own becomes that text,
// and any other value its JSON, so next sees nothing that wasn't read. A record loses its source position if that holds
// a private path, which building with -trimpath avoids. One that can't be cleaned is dropped, and Handle says why.
func (l *Live) Handler(next slog.Handler) slog.Handler {
	return &handler{live: l, next: next, isPublicSource: new(sync.Map), scopes: []scope{{}}}
}

type handler struct {
	live *Live
	next slog.Handler
	// scopes holds the top level and the open groups. Their attributes are rewritten with each record, since a later
	// one may reveal a name in them.
	scopes []scope
	// isPublicSource holds a bool for each program counter that has logged.
	isPublicSource *sync.Map
}

type scope struct {
	group string
	attrs []slog.Attr
}

func (h *handler) Enabled(ctx context.Context, level slog.Level) bool {
	return h.next.Enabled(ctx, level)
}

func (h *handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	with := *h
	with.scopes = slices.Clone(h.scopes)
	last := &with.scopes[len(with.scopes)-1]
	last.attrs = appendSettled(slices.Clip(last.attrs), 0, attrs...)
	return &with
}

func (h *handler) WithGroup(name string) slog.Handler {
	if name == "" {
		return h
	}
	with := *h
	with.scopes = append(slices.Clip(h.scopes), scope{group: name})
	return &with
}

func (h *handler) Handle(ctx context.Context, record slog.Record) error {
	last := h.scopes[len(h.scopes)-1].attrs
	attrs := append(make([]slog.Attr, 0, len(last)+record.NumAttrs()), last...)
	record.Attrs(func(attr slog.Attr) bool {
		attrs = appendSettled(attrs, 0, attr)
		return true
	})
	for i := len(h.scopes) - 1; i > 0; i-- {
		outer := slices.Clip(h.scopes[i-1].attrs)
		if len(attrs) > 0 {
			outer = append(outer, slog.GroupAttrs(h.scopes[i].group, attrs...))
		}
		attrs = outer
	}
	fields := append(make([]Field, 0, 1+len(attrs)), Field{Key: slog.MessageKey, Value: record.Message})
	fields = appendAttrFields(fields, attrs)
	if err := h.live.RewriteFields(fields); err != nil {
		return err
	}
	clean := slog.NewRecord(record.Time, record.Level, fields[0].Value, h.publicSource(record.PC))
	for i, attr := range attrs {
		clean.AddAttrs(withField(attr, fields[1+i]))
	}
	return h.next.Handle(ctx, clean)
}

// publicSource returns pc, or 0 if next would print something private for it.
func (h *handler) publicSource(pc uintptr) uintptr {
	isPublic, known := h.isPublicSource.Load(pc)
	if !known {
		frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
		clean, err := h.live.redactor.RewriteString(frame.File)
		isPublic = err == nil && clean == frame.File
		h.isPublicSource.Store(pc, isPublic)
	}
	if isPublic.(bool) {
		return pc
	}
	return 0
}

// jsonValue is a value of any type, as the JSON that it gave.
type jsonValue string

func (v jsonValue) MarshalJSON() ([]byte, error) { return []byte(v), nil }

// appendSettled appends attributes whose values are fixed: resolved, and with text or JSON for a value of any type.
func appendSettled(to []slog.Attr, depth int, attrs ...slog.Attr) []slog.Attr {
	for _, attr := range attrs {
		switch attr.Value = attr.Value.Resolve(); {
		case attr.Value.Kind() == slog.KindAny && attr.Value.Any() != nil:
			attr.Value = settledAny(attr.Value.Any())
		case attr.Value.Kind() == slog.KindGroup && depth > maxFieldDepth:
			// The record is refused for its depth. A value that logs itself must not go on for ever.
			attr.Value = slog.GroupValue(slog.Bool("cut", true))
		case attr.Value.Kind() == slog.KindGroup:
			attr.Value = slog.GroupValue(appendSettled(nil, depth+1, attr.Value.Group()...)...)
		}
		to = append(to, attr)
	}
	return to
}

func settledAny(value any) (settled slog.Value) {
	// A method may panic on a nil pointer. Package fmt catches that, as slog's own handlers do.
	defer func() {
		if recover() != nil {
			settled = slog.StringValue(fmt.Sprint(value))
		}
	}()
	switch value := value.(type) {
	case jsonValue:
		return slog.AnyValue(value)
	case json.Marshaler, encoding.TextMarshaler:
	case []byte:
		return slog.StringValue(string(value))
	case error, fmt.Stringer:
		return slog.StringValue(fmt.Sprint(value))
	}
	encoded, err := json.Marshal(value)
	if err != nil {
		return slog.StringValue(fmt.Sprintf("%+v", value))
	}
	if text := ""; encoded[0] == '"' && json.Unmarshal(encoded, &text) == nil {
		return slog.StringValue(text)
	}
	return slog.AnyValue(jsonValue(encoded))
}

// appendAttrFields appends one field for each settled attribute.
func appendAttrFields(fields []Field, attrs []slog.Attr) []Field {
	for _, attr := range attrs {
		field := Field{Key: attr.Key, Shape: JSON, Value: "null"}
		switch value := attr.Value; value.Kind() {
		case slog.KindString:
			field.Shape, field.Value = Text, value.String()
		case slog.KindInt64, slog.KindUint64, slog.KindBool:
			field.Value = value.String()
		case slog.KindFloat64:
			if number := value.Float64(); !math.IsNaN(number) && !math.IsInf(number, 0) {
				field.Value = strconv.FormatFloat(number, 'f', -1, 64)
			}
		case slog.KindGroup:
			field.Shape, field.Fields = Group, appendAttrFields(nil, value.Group())
		case slog.KindAny:
			if encoded, ok := value.Any().(jsonValue); ok {
				field.Value = string(encoded)
			}
		}
		fields = append(fields, field)
	}
	return fields
}

// withField returns an attribute with what has become of its field.
func withField(attr slog.Attr, field Field) slog.Attr {
	attr.Key = field.Key
	switch value := attr.Value; value.Kind() {
	case slog.KindString:
		attr.Value = slog.StringValue(field.Value)
	case slog.KindInt64:
		attr.Value = slog.Int64Value(field.Int())
	case slog.KindUint64:
		number, err := strconv.ParseUint(field.Value, 10, 64)
		if err != nil {
			number = uint64(field.Int())
		}
		attr.Value = slog.Uint64Value(number)
	case slog.KindFloat64:
		if field.Value != "null" {
			number, _ := strconv.ParseFloat(field.Value, 64) // what is no number any more becomes 0
			attr.Value = slog.Float64Value(number)
		}
	case slog.KindGroup:
		group := slices.Clone(value.Group())
		for i := range group {
			group[i] = withField(group[i], field.Fields[i])
		}
		attr.Value = slog.GroupValue(group...)
	case slog.KindAny:
		if value.Any() != nil {
			attr.Value = slog.AnyValue(jsonValue(field.Value))
		}
	}
	return attr
}
