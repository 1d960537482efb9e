package capture

import "os"

// openOutput gives a pipe. A pseudo-console would hand over a drawing of its screen, not the command's bytes.
func openOutput(*os.File) (output, error) { return openPipe() }

// relaySignals has nothing to pass on, since the console sends each event to all of its processes.
func (c Command) relaySignals(_ *os.Process, _ output, done <-chan struct{}) {
	for {
		select {
		case <-done:
			return
		case <-c.Signals:
		}
	}
}

func statusOf(state *os.ProcessState) int { return state.ExitCode() }
