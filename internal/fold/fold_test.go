package fold

import "testing"

func TestWhichLinesAreAlike(t *testing.T) {
	for _, c := range []struct {
		a, b           string
		shape, wording bool
	}{
		{"10:00:01 pid=47 took 3ms", "10:00:02 pid=4711 took 12ms", true, true},
		{`[TRACE] added vertex "module.a.b"`, `[TRACE] added vertex "var.c"`, true, false},
		{`"name": "falcon",`, `"name": "heron"`, true, false},
		{"state=up reading /etc/hosts", "state=down reading /opt/app.conf", true, false},
		{"aws_vpc.main: Creating...", "aws_subnet.b: Creating...", true, false},
		{"aws_vpc.main: Creating...", "aws_vpc.main: Destroying...", false, false},
		{`"name": "falcon"`, `"zone": "falcon"`, false, false},
		{"module.a.b - *x.Node", "module.c - *x.Leaf", true, false},
		{"module.a.b - *x.Node", "}", false, false},
		{"[INFO] started", "[ERROR] started", false, false},
		{"waiting for Blue Falcon", "waiting for Red Heron", false, false},
		{"接続に失敗 10.1.1.1", "接続しました 10.1.1.1", false, false},
	} {
		a, b := []byte(c.a), []byte(c.b)
		if shape, wording := Shape(a) == Shape(b), Wording(a) == Wording(b); shape != c.shape || wording != c.wording {
			t.Errorf("%s and %s: same shape %v, same wording %v", a, b, shape, wording)
		}
	}
}

func FuzzShapeIgnoresALeadingTime(f *testing.F) {
	f.Add(`"a": "b" c=d ... "e`)
	f.Fuzz(func(t *testing.T, line string) {
		if Shape([]byte(line)) != Shape([]byte("10:00:01 "+line)) {
			t.Fail()
		}
	})
}
