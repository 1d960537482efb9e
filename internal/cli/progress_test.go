package cli

import (
	"testing"
	"time"
)

func TestProgressLine(t *testing.T) {
	for done, want := range map[int64]string{
		0:     "learning [                    ]   0%  0 B of 2.0 GB  0 B/s",
		1e9:   "learning [=====               ]  25%  1.0 GB of 2.0 GB  17 MB/s  1m30s left",
		3e9:   "writing  [===============     ]  75%  1.0 GB of 2.0 GB  50 MB/s  10s left",
		4.1e9: "writing  [====================] 100%  2.0 GB of 2.0 GB  67 MB/s  0s left",
	} {
		if got := progressLine(done, 2e9, 2, 30*time.Second); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}
