package cli

import (
	"strings"
	"testing"

	"github.com/logalias/logalias/internal/text/codec"
)

func TestMostlyJapaneseUTF16WithoutAMark(t *testing.T) {
	prose := strings.Repeat("サーバーへの接続に失敗しました。"+
		"設定を確認してから、もう一度やり直してください。\r\n", 8)
	for _, e := range []codec.Encoding{codec.UTF16LE, codec.UTF16BE} {
		dir := t.TempDir()
		log := e.Append(nil, []byte(prose+"担当 quennellix さん\r\n接続先 10.20.3.7\r\n"))
		writeFiles(t, dir, map[string]string{"app.log": string(log)})
		review := mustRun(t, logalias(dir, "review", "--all", "app.log"))
		if !strings.Contains(review, "--hide quennellix") || !strings.Contains(review, "10.20.3.7") {
			t.Errorf("in encoding %d, the review is\n%s", e, review)
		}
		found, _ := logalias(dir, "check", "app.log").Output()
		if !strings.HasPrefix(string(found), "app.log:10:5: ip") {
			t.Errorf("in encoding %d, check prints %q", e, found)
		}
	}
}
