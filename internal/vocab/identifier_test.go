package vocab

import (
	"flag"
	"math/rand/v2"
	"testing"
)

func TestIdentifiersAreWords(t *testing.T) {
	for _, text := range []string{
		"hf_requiredCharacteristicsOfTheTokenizerModel",
		"npm_resolveHTTPProxyFromEnvironmentOrConfigV2",
		"s.handleIncomingConnection",
		"glpat-your-access-token-goes-here",
		"AVNS_DEFAULT_SERVICE_PASSWORD",
		"dbtc_incremental_model_with_unique_key_and_jsonb_column",
	} {
		if !IsWords([]byte(text)) {
			t.Errorf("%s isn't taken for words", text)
		}
	}
}

var draws = flag.Int("draws", 20_000, "how many tokens of each shape to draw")

func TestRandomTokensAreNotWords(t *testing.T) {
	const (
		lower   = "abcdefghijklmnopqrstuvwxyz"
		letters = lower + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
		digits  = "0123456789"
	)
	random := rand.New(rand.NewPCG(3, 4))
	// These are the hardest shapes: short, without digits, or behind a prefix that is words itself.
	for _, shape := range []struct {
		prefix, alphabet string
		length           int
	}{
		{"hf_", letters, 34},
		{"s.", letters + digits, 24},
		{"glpat-", letters + digits + "-_", 20},
		{"sk_live_", letters + digits, 24},
		{"rzp_live_", letters + digits, 14},
		{"npg_", letters + digits, 12},
		{"Mid-server-", letters + digits + "-_", 20},
		{"access-production-", digits + "abcdef-", 36},
		{"tk_", lower + digits, 29},
	} {
		token := []byte(shape.prefix)
		for range *draws {
			token = token[:len(shape.prefix)]
			for range shape.length {
				token = append(token, shape.alphabet[random.IntN(len(shape.alphabet))])
			}
			if IsWords(token) {
				t.Errorf("%s is taken for words", token)
			}
		}
	}
}
