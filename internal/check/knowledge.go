package check

import (
	_ "embed"
	"sync"

	"gopkg.in/yaml.v3"
)

// knowledge is knowledge.yaml, which explains the fields.
type knowledge struct {
	HandWrittenExtensions []string          `yaml:"hand_written_extensions"`
	HandWrittenNames      []string          `yaml:"hand_written_names"`
	BinaryExtensions      []string          `yaml:"binary_extensions"`
	LogMarks              []logMark         `yaml:"log_marks"`
	LogLines              map[string]string `yaml:"log_lines"`
	LogRecordMarks        []string          `yaml:"log_record_marks"`
	ServiceAccounts       []accountSign     `yaml:"service_accounts"`
}

type logMark struct {
	Texts []string
	Regex string
}

type accountSign struct {
	Keywords []string
	Regex    string
}

//go:embed knowledge.yaml
var knowledgeFile []byte

var known = sync.OnceValue(func() (k *knowledge) {
	if err := yaml.Unmarshal(knowledgeFile, &k); err != nil {
		panic(err)
	}
	return k
})
