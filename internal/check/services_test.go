package check

import (
	"regexp"
	"strings"
	"testing"
)

func TestDeclaredAccounts(t *testing.T) {
	var patterns []*regexp.Regexp
	for _, sign := range known().ServiceAccounts {
		patterns = append(patterns, regexp.MustCompile(sign.Regex))
	}
	for source, want := range map[string]string{
		"RUN useradd quillfen":                                                         "quillfen",
		"RUN useradd -ms /bin/bash quillfen && true":                                   "quillfen",
		"RUN useradd quillfen -m -G staff\r\n":                                         "quillfen",
		"useradd --uid=1000 -c 'The service' \\\n  --home-dir /srv \\\n  quill-fen.ci": "quill-fen.ci",
		"adduser -D -S -h /home/x -G staff quillfen; true":                             "quillfen",
		`adduser --system --group --gecos "" "quillfen"`:                               "quillfen",
		"USER quillfen:staff\n":                                                        "quillfen",
		"WORKDIR /home/quillfen/app\n":                                                 "quillfen",
		`VOLUME ["/home/quillfen"]`:                                                    "quillfen",
		`  - mountPath: "/home/quillfen/.cache"`:                                       "quillfen",
		"    - /home/zorvath/data:/home/quillfen/data:ro":                              "quillfen",
		"docker run -v $PWD:/home/quillfen/work image":                                 "quillfen",
		`"remoteUser": "quillfen"`:                                                     "quillfen",
		"sudo adduser zorvath docker\n":                                                "",
		"scp a.log build:/home/zorvath/\n":                                             "",
		"  - zorvath@build:/home/zorvath/\n":                                           "",
		"hostPath:\n  path: /home/zorvath\n":                                           "",
	} {
		if got := strings.Join(declaredAccounts([]byte(source), patterns), " "); got != want {
			t.Errorf("%q declares %q, want %q", source, got, want)
		}
	}
}
