package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/term"
)

// redrawTime is also how long a run must last to get a bar.
const redrawTime = 200 * time.Millisecond

// progress is a bar on standard error, if that is a terminal.
type progress struct {
	con    *console
	hidden bool
	// done counts the bytes of input of all passes.
	done atomic.Int64

	// mutex guards stopping: after an interrupt, the run may be stopped from two goroutines.
	mutex    sync.Mutex
	stopping chan struct{}
	drawing  sync.WaitGroup
}

func (p *progress) advance(n int64) { p.done.Add(n) }

// start draws the bar for so many passes over size bytes, until stop.
func (p *progress) start(size, passes int64) {
	if p.hidden || p.con.quiet || !p.con.err.isTerminal || os.Getenv("TERM") == "dumb" || size == 0 {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.stopping = make(chan struct{})
	began := time.Now()
	p.drawing.Go(func() {
		drawn := 0
		for {
			select {
			case <-p.stopping:
				if drawn > 0 {
					fmt.Fprintf(p.con.err, "\r%*s\r", drawn, "")
				}
				return
			case <-time.After(redrawTime):
			}
			columns, _, err := term.GetSize(int(p.con.err.Fd()))
			if err != nil || columns < 2 {
				columns = 80
			}
			line := progressLine(p.done.Load(), size, passes, time.Since(began))
			// A line that wrapped could not be drawn over.
			drawn = min(max(drawn, len(line)), columns-1)
			fmt.Fprintf(p.con.err, "\r%-*.*s", drawn, drawn, line)
		}
	})
}

// stop wipes the bar.
func (p *progress) stop() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.stopping != nil {
		close(p.stopping)
		p.drawing.Wait()
		p.stopping = nil
	}
}

// progressLine gives the bytes of the pass in hand; the bar, the rate and the time left are those of the whole run.
func progressLine(done, size, passes int64, spent time.Duration) string {
	const width = 20
	done = min(done, size*passes)
	share := float64(done) / float64(size*passes)
	stage, inPass := "learning", done
	if done > size {
		stage, inPass = "writing ", done-size
	}
	rate := uint64(share * float64(size) / spent.Seconds())
	line := fmt.Sprintf("%s [%-*s] %3d%%  %s of %s  %s/s", stage, width, strings.Repeat("=", int(share*width)),
		int(share*100), humanize.Bytes(uint64(inPass)), humanize.Bytes(uint64(size)), humanize.Bytes(rate))
	if done == 0 {
		return line
	}
	left := time.Duration(min(spent.Seconds()*(1-share)/share+0.5, 1e9)) * time.Second
	return line + "  " + left.String() + " left"
}
