package logaliasprocessor

import (
	"math"
	"strconv"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/logalias/logalias/redact"
)

// batch takes the records of one scope through the engine together. Each is cleaned twice by the same code: the first
// round gathers its parts, and the second, after rewrite, puts back what has become of them.
type batch struct {
	live *redact.Live
	// fields holds those of all parts, and ends where each part ends.
	fields []redact.Field
	ends   []int
	// rewritten and errs hold the parts that have yet to be put back.
	rewritten [][]redact.Field
	errs      []error
}

func (b *batch) rewrite() {
	start := 0
	for _, end := range b.ends {
		b.rewritten, start = append(b.rewritten, b.fields[start:end]), end
	}
	b.errs = b.live.RewriteRecords(b.rewritten)
	b.fields, b.ends = b.fields[:0], b.ends[:0]
}

// alone makes both rounds of a cleaning at once.
func (b *batch) alone(clean func() error) error {
	clean()
	b.rewrite()
	return clean()
}

// noBody is never written to.
var noBody = pcommon.NewValueEmpty()

// clean treats attributes, and texts that go with them, as one part.
func (b *batch) clean(attributes pcommon.Map, texts ...*string) error {
	return b.cleanWithBody(noBody, attributes, texts...)
}

func (b *batch) cleanWithBody(body pcommon.Value, attributes pcommon.Map, texts ...*string) error {
	if len(b.rewritten) == 0 {
		b.gather(body, attributes, texts)
		return nil
	}
	fields, err := b.rewritten[0], b.errs[0]
	if b.rewritten, b.errs = b.rewritten[1:], b.errs[1:]; err != nil {
		return err
	}
	for i, text := range texts {
		*text = fields[i].Value
	}
	setValue(body, &fields[len(texts)])
	setAttributes(attributes, fields[len(texts)+1:])
	return nil
}

func (b *batch) gather(body pcommon.Value, attributes pcommon.Map, texts []*string) {
	for _, text := range texts {
		b.fields = append(b.fields, redact.Field{Value: *text})
	}
	// A body that is text has no key, and so is read like a line of a log.
	bodyField := redact.Field{}
	if body.Type() != pcommon.ValueTypeEmpty {
		if bodyField = fieldOf("", body); bodyField.Shape != redact.Text {
			bodyField.Key = "body"
		}
	}
	b.fields = appendAttributes(append(b.fields, bodyField), attributes)
	b.ends = append(b.ends, len(b.fields))
}

func appendAttributes(fields []redact.Field, attributes pcommon.Map) []redact.Field {
	for key, value := range attributes.All() {
		fields = append(fields, fieldOf(key, value))
	}
	return fields
}

// null stands for a value that can hold nothing private.
const null = "null"

func fieldOf(key string, value pcommon.Value) redact.Field {
	field := redact.Field{Key: key, Shape: redact.JSON, Value: null}
	switch value.Type() {
	case pcommon.ValueTypeStr:
		field.Shape, field.Value = redact.Text, value.Str()
	case pcommon.ValueTypeBytes:
		field.Shape, field.Value = redact.Text, string(value.Bytes().AsRaw())
	case pcommon.ValueTypeInt:
		field.Value = strconv.FormatInt(value.Int(), 10)
	case pcommon.ValueTypeDouble:
		if number := value.Double(); !math.IsNaN(number) && !math.IsInf(number, 0) {
			field.Value = strconv.FormatFloat(number, 'f', -1, 64)
		}
	case pcommon.ValueTypeMap:
		field.Shape, field.Fields = redact.Group, appendAttributes(nil, value.Map())
	case pcommon.ValueTypeSlice:
		field.Shape = redact.List
		for _, element := range value.Slice().All() {
			field.Fields = append(field.Fields, fieldOf("", element))
		}
	}
	return field
}

// setAttributes puts back the fields that appendAttributes gave.
func setAttributes(attributes pcommon.Map, fields []redact.Field) {
	i, renamed := 0, false
	for key, value := range attributes.All() {
		setValue(value, &fields[i])
		i, renamed = i+1, renamed || key != fields[i].Key
	}
	if !renamed {
		return
	}
	// A key is private too where a map is keyed by users or addresses. The map has no way to rename one.
	old := pcommon.NewMap()
	attributes.MoveTo(old)
	i = 0
	for _, value := range old.All() {
		value.MoveTo(attributes.PutEmpty(fields[i].Key))
		i++
	}
}

func setValue(value pcommon.Value, field *redact.Field) {
	switch value.Type() {
	case pcommon.ValueTypeStr:
		if value.Str() != field.Value {
			value.SetStr(field.Value)
		}
	case pcommon.ValueTypeBytes:
		value.Bytes().FromRaw([]byte(field.Value))
	case pcommon.ValueTypeInt:
		if number := field.Int(); number != value.Int() {
			value.SetInt(number)
		}
	case pcommon.ValueTypeDouble:
		// What is no number any more becomes 0.
		if number, _ := strconv.ParseFloat(field.Value, 64); field.Value != null {
			value.SetDouble(number)
		}
	case pcommon.ValueTypeMap:
		setAttributes(value.Map(), field.Fields)
	case pcommon.ValueTypeSlice:
		for i, element := range value.Slice().All() {
			setValue(element, &field.Fields[i])
		}
	}
}
