package mask

import "testing"

func TestName(t *testing.T) {
	const token = "ghp_" + "Zk3vQ8mXw1LpT7aRc5YdN2hJb9UeS4oGf6Vi"
	for path, want := range map[string]string{
		"":                                "",
		"home/zorvath/10.20.3.7.log":      "home/zorvath/10.20.3.7.log",
		"logs/" + token + ".log":          "logs/REDACTED.log",
		"logs/" + token + "/run.log":      "logs/REDACTED/run.log",
		"wget/page?password=Qx7vLm2pRt9z": "wget/page?password=REDACTED",
	} {
		if got := Name(nil, path); got != want {
			t.Errorf("%q is shown as %q, want %q", path, got, want)
		}
	}
}
