package codec

import (
	"bytes"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
)

var prose = []struct {
	line   string
	legacy encoding.Encoding
}{
	{"サーバーへの接続に失敗しました。一度、上の設定を確認してから、もう一度やり直してください　zorvath\r\n", japanese.ShiftJIS},
	{"設定ファイルを読み込めませんでした。管理者に連絡してください。", japanese.EUCJP},
	{"无法连接到服务器，请检查网络设置之后再试一次，或者联系系统管理员\n", simplifiedchinese.GBK},
	{"서버에연결할수없습니다 네트워크설정을확인하십시오\n", korean.EUCKR},
	{"Невозможно подключиться: соединение отклонено сервером\n", charmap.Windows1251},
	{"la connexion a été refusée, réessayez\n", charmap.Windows1252},
}

func TestUTF16WithoutAMarkInAnyScript(t *testing.T) {
	for _, sample := range prose {
		for _, times := range []int{1, 3, 500} {
			text := []byte(strings.Repeat(sample.line, times))
			for _, e := range []Encoding{UTF16LE, UTF16BE} {
				wide := e.Append(nil, text)
				streamed, _ := io.ReadAll(Decoded(bytes.NewReader(wide), Charset{}))
				if !bytes.Equal(Decode(wide), text) || !bytes.Equal(streamed, text) || !e.Fits(wide) {
					t.Errorf("%d times %q in encoding %d is taken for %d", times, sample.line, e, Sniff(wide))
				}
			}
			legacy, err := sample.legacy.NewEncoder().Bytes(text)
			if err != nil {
				t.Fatal(err)
			}
			for _, narrow := range [][]byte{text, legacy} {
				if got := Sniff(narrow); got != Bytes {
					t.Errorf("%.60q is taken for encoding %d", narrow, got)
				}
			}
		}
	}
}

func TestZerosAndNoiseAreNoUTF16(t *testing.T) {
	noise := make([]byte, 600)
	rand.NewChaCha8([32]byte{}).Read(noise)
	for _, text := range []string{
		"a\x00list\x00of\x00names", "\x00\x00\x00\x00", strings.Repeat("subjectsandbodies\n\x00", 40), string(noise),
		"startedandstopped\n" + strings.Repeat("\x00", 900),
	} {
		if got := Sniff([]byte(text)); got != Bytes {
			t.Errorf("%.40q is taken for encoding %d", text, got)
		}
	}
	if table := append(bytes.Repeat([]byte("a\x00"), 200), noise...); Sniff(table).Fits(table) {
		t.Error("noise fits the encoding of what stands before it")
	}
}
