package rules

import (
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agext/levenshtein"
	"golang.org/x/text/encoding/charmap"
	"gopkg.in/yaml.v3"

	"github.com/logalias/logalias/internal/text/codec"
)

// Load reads the rules file at path; see [Parse].
func Load(path string) ([]File, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, content)
}

// Parse reads a rules file, which may hold several YAML documents, so that files can be merged with cat. Errors name
// origin, the line and the cause.
func Parse(origin string, content []byte) ([]File, error) {
	text := codec.Decode(content)
	if !utf8.Valid(text) {
		// Every byte has a character in this encoding.
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text)
	}
	files, err := decode(origin, expandIndentTabs(string(text)))
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if err := file.validate(); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// Encode writes f as one YAML document.
func (f File) Encode(w io.Writer) error {
	if _, err := io.WriteString(w, "---\n"); err != nil {
		return err
	}
	encoder := yaml.NewEncoder(w)
	encoder.SetIndent(2)
	return errors.Join(encoder.Encode(f), encoder.Close())
}

// expandIndentTabs lets a file be indented with tabs, which YAML forbids and editors insert.
func expandIndentTabs(text string) string {
	if !strings.Contains(text, "\t") {
		return text
	}
	return regexp.MustCompile(`(?m)(?:^|\r)[ \t]+`).ReplaceAllStringFunc(text, func(indent string) string {
		return strings.ReplaceAll(indent, "\t", "  ")
	})
}

func decode(origin, text string) ([]File, error) {
	var files []File
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if err == io.EOF && len(files) > 0 {
			return files, nil
		}
		if err == io.EOF {
			return nil, fmt.Errorf("%s:1: the file is empty; a rules file starts with \"version: %d\"", origin, Version)
		}
		if err != nil {
			return nil, located(origin, err)
		}
		if document.Content[0].Tag == "!!null" {
			continue
		}
		file, err := decodeFile(origin, document.Content[0])
		if err != nil {
			return nil, located(origin, err)
		}
		files = append(files, file)
	}
}

func decodeFile(origin string, root *yaml.Node) (File, error) {
	file := File{Origin: origin}
	// The version comes first: a newer file's unknown fields are not its fault.
	switch version := field(root, "version"); {
	case version == nil:
		if err := checkFields(root, reflect.TypeFor[File]()); err != nil {
			return file, err
		}
		return file, fmt.Errorf("line %d: \"version: %d\" is missing", root.Line, Version)
	case version.Tag == "!!str" && version.Value == fmt.Sprint(Version):
		version.Tag, version.Style = "!!int", 0
	case version.Value != fmt.Sprint(Version):
		return file, fmt.Errorf("line %d: version %q is not supported; this logalias reads version %d", version.Line,
			version.Value, Version)
	}
	if err := checkFields(root, reflect.TypeFor[File]()); err != nil {
		return file, err
	}
	if err := root.Decode(&file); err != nil {
		return file, err
	}
	list := field(root, "rules")
	for i := range file.Rules {
		file.Rules[i].Origin, file.Rules[i].Line = origin, root.Line
		if list != nil && i < len(list.Content) {
			file.Rules[i].Line = list.Content[i].Line
		}
	}
	return file, nil
}

func field(mapping *yaml.Node, name string) *yaml.Node {
	for i := 0; mapping.Kind == yaml.MappingNode && i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == name {
			return mapping.Content[i+1]
		}
	}
	return nil
}

// checkFields refuses a field that the schema lacks. The YAML library can too, but can't name the nearest known one.
func checkFields(node *yaml.Node, schema reflect.Type) error {
	switch {
	case schema.Kind() == reflect.Pointer:
		return checkFields(node, schema.Elem())
	case schema.Kind() == reflect.Slice && node.Kind == yaml.SequenceNode, schema.Kind() == reflect.Map:
		for _, child := range node.Content {
			if err := checkFields(child, schema.Elem()); err != nil {
				return err
			}
		}
	case schema.Kind() == reflect.Struct && node.Kind == yaml.MappingNode:
		known := schemaFields[schema]
		for i := 0; i+1 < len(node.Content); i += 2 {
			key := node.Content[i]
			at := slices.Index(known.names, key.Value)
			if at < 0 {
				return fmt.Errorf("line %d: unknown field %q; did you mean %q?", key.Line, key.Value,
					nearest(key.Value, known.names))
			}
			if err := checkFields(node.Content[i+1], known.types[at]); err != nil {
				return err
			}
		}
	}
	return nil
}

type fieldTable struct {
	names []string
	types []reflect.Type
}

var schemaFields = collectFields(reflect.TypeFor[File](), map[reflect.Type]fieldTable{})

func collectFields(t reflect.Type, tables map[reflect.Type]fieldTable) map[reflect.Type]fieldTable {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		collectFields(t.Elem(), tables)
	case reflect.Struct:
		var table fieldTable
		for _, f := range reflect.VisibleFields(t) {
			if name, _, _ := strings.Cut(f.Tag.Get("yaml"), ","); name != "" && name != "-" {
				table.names, table.types = append(table.names, name), append(table.types, f.Type)
				collectFields(f.Type, tables)
			}
		}
		tables[t] = table
	}
	return tables
}

func nearest(name string, known []string) string {
	return slices.MinFunc(known, func(a, b string) int {
		return levenshtein.Distance(name, a, nil) - levenshtein.Distance(name, b, nil)
	})
}

// located turns the YAML library's "line N: cause" into "origin:N: cause".
func located(origin string, err error) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if typeError, ok := errors.AsType[*yaml.TypeError](err); ok {
		message = typeError.Errors[0]
	}
	if rest, ok := strings.CutPrefix(message, "line "); ok {
		return fmt.Errorf("%s:%s", origin, rest)
	}
	// The library leaves the line out if it is the first.
	return fmt.Errorf("%s:1: %s", origin, message)
}
