package logaliasprocessor

import (
	"math"
	"strconv"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/logalias/logalias/redact"
)

// record takes the parts of one record after another through the engine. It serves one goroutine.
type record struct {
	live   *redact.Live
	fields []redact.Field
}

// noBody is never written to.
var noBody = pcommon.NewValueEmpty()

// clean rewrites attributes, and texts that go with them, as one record.
func (r *record) clean(attributes pcommon.Map, texts ...*string) error {
	return r.cleanWithBody(noBody, attributes, texts...)
}

func (r *record) cleanWithBody(body pcommon.Value, attributes pcommon.Map, texts ...*string) error {
	r.fields = r.fields[:0]
	for _, text := range texts {
		r.fields = append(r.fields, redact.Field{Value: *text})
	}
	// A body that is text has no key, and so is read like a line of a log.
	bodyField := redact.Field{}
	if body.Type() != pcommon.ValueTypeEmpty {
		if bodyField = fieldOf("", body); bodyField.Shape != redact.Text {
			bodyField.Key = "body"
		}
	}
	r.fields = appendAttributes(append(r.fields, bodyField), attributes)
	if err := r.live.RewriteFields(r.fields); err != nil {
		return err
	}
	for i, text := range texts {
		*text = r.fields[i].Value
	}
	setValue(body, &r.fields[len(texts)])
	setAttributes(attributes, r.fields[len(texts)+1:])
	return nil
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
