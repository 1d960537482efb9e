//go:build linux

package cli

import (
	"archive/tar"
	"bufio"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"
)

var bundleMB = flag.Int("bundle-mb", 100, "the size of BenchmarkBundle's input, which has ten files for each megabyte")

// BenchmarkBundle runs whole processes on a bundle of which half is one file.
func BenchmarkBundle(b *testing.B) {
	needs(b, "bash", "tar", "gzip")
	dir := b.TempDir()
	size := int64(*bundleMB) * 1e6
	build := exec.Command("go", "build", "-o", filepath.Join(dir, "logalias"), commandDir)
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	if err := writeBundle(filepath.Join(dir, "in.tar"), benchmarkText(b), size, *bundleMB*10); err != nil {
		b.Fatal(err)
	}
	measure(b, dir, "tar -xf in.tar; gzip in.tar; sync")

	for _, run := range []struct{ name, script, peer, ratio string }{
		{"tar.gz", "exec ./logalias -q -o out in.tar.gz", "gzip -dc in.tar.gz | gzip > out", "of-gzip-time"},
		{"directory", "exec ./logalias -q -o out bundle", "", ""},
		{"small-files", "cd bundle/pods; exec ../../logalias -q */* > ../../out",
			"cd bundle/pods; exec taskset -c 0 ../../logalias -j 1 -q */* > ../../out", "of-one-core-time"},
	} {
		b.Run(run.name, func(b *testing.B) {
			var own, peer time.Duration
			var peak int64
			for b.Loop() {
				took, memory := measure(b, dir, run.script)
				own, peak = own+took, max(peak, memory)
				if run.peer != "" {
					took, _ = measure(b, dir, run.peer)
					peer += took
				}
			}
			read := float64(size)
			if run.name == "small-files" {
				read /= 2
			}
			b.ReportMetric(float64(own)/float64(b.N), "ns/op")
			b.ReportMetric(read/1e6*float64(b.N)/own.Seconds(), "MB/s")
			b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
			if run.peer != "" {
				b.ReportMetric(own.Seconds()/peer.Seconds(), run.ratio)
			}
		})
	}
}

// measure returns a script's time and peak memory, and removes its output.
func measure(b *testing.B, dir, script string) (time.Duration, int64) {
	cmd := program(dir, "bash", "-ec", script)
	start := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", script, err, output)
	}
	took := time.Since(start)
	os.RemoveAll(filepath.Join(dir, "out"))
	return took, int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) << 10
}

// benchmarkText returns more than enough lines: real logs if their generator is there, and else invented ones.
func benchmarkText(b *testing.B) *bufio.Reader {
	r, w := io.Pipe()
	b.Cleanup(func() { r.Close() })
	generator := exec.CommandContext(b.Context(), filepath.Join(repositoryDir, "../shared/bench-input"),
		strconv.Itoa(2**bundleMB))
	if generator.Stdout = w; generator.Start() == nil {
		go func() { w.CloseWithError(generator.Wait()) }()
		return bufio.NewReader(r)
	}
	b.Log("the input is invented")
	go func() {
		random, out := rand.New(rand.NewPCG(1, 2)), bufio.NewWriter(w)
		for line, err := 0, error(nil); err == nil; line++ {
			_, err = fmt.Fprintf(out, "%s [DEBUG] reading /home/zorvath%d/src/main.tf from 10.20.%d.%d took %dms\n",
				time.UnixMilli(1.7e12+int64(line)).UTC().Format(time.RFC3339Nano),
				random.IntN(50), random.IntN(8), random.IntN(256), random.IntN(5000))
		}
	}()
	return bufio.NewReader(r)
}

// writeBundle holds no file in memory, since Linux counts this process's peak towards that of its children.
func writeBundle(path string, text *bufio.Reader, size int64, files int) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	out := tar.NewWriter(file)
	for i := range files {
		header := &tar.Header{Name: fmt.Sprintf("bundle/pods/%d/%d.log", i/100, i), Mode: 0o644,
			Size: size / 2 / int64(files-1)}
		if i == files/2 {
			header.Name, header.Size = "bundle/journal.log", size/2
		}
		if err := out.WriteHeader(header); err != nil {
			return err
		}
		if _, err := io.CopyN(out, text, header.Size); err != nil {
			return err
		}
		// The next file starts at the start of a line.
		if _, err := text.ReadString('\n'); err != nil {
			return err
		}
	}
	return out.Close()
}
