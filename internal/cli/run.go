package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/batch"
	"github.com/logalias/logalias/internal/capture"
	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/redact/bundle"
)

// commandFailed ends a run with the exit status of the command that --run ran.
type commandFailed int

func (status commandFailed) Error() string { return "exit status " + strconv.Itoa(int(status)) }

func defineRun(flags *pflag.FlagSet, into *bool) {
	flags.BoolFunc("run", "run the command after --, show its output live, and rewrite that when it ends",
		func(value string) (err error) {
			if flags.NArg() > 0 {
				return errors.New("it must come before the command")
			}
			// What follows the command's name is the command's, even without --.
			*into, err = strconv.ParseBool(value)
			flags.SetInterspersed(!*into)
			return err
		})
}

// commandRun is the command that --run runs.
type commandRun struct {
	con  *console
	args []string
	// status is its exit status, once it has ended.
	status int
}

// inputs returns a batch whose only item is the command's output. The command starts when that is read, so a mistake
// in the flags, the rules or the output's path stops the run before it does.
func (c *commandRun) inputs(bundles bundle.Options) *inputs {
	b := newInputs(c.con, bundles)
	b.Items = []*batch.Item{{Source: fileio.Produced("the output of "+c.args[0], c.writeTo)}}
	return b
}

func (c *commandRun) writeTo(log io.Writer) error {
	command := capture.Command{Args: c.args, Stdin: c.con.in.File, Log: log}
	// The output has the originals, so it goes to a person or nowhere: standard error may be a file, or a CI job's log.
	if c.con.err.isTerminal {
		command.Terminal = c.con.err.File
	} else if t, err := openTerminal(); err == nil {
		defer t.close()
		command.Terminal = t.out.File
	} else {
		c.con.note("there is no terminal, so the output of %s isn't shown as it comes", c.args[0])
	}
	signals := make(chan os.Signal, 8)
	command.Signals = signals
	c.con.diverted.Store(&signals)
	defer c.con.diverted.Store(nil)
	result, err := command.Run()
	if c.status = result.Status; result.Lingering {
		c.con.warn("%s has ended, but a process that it started still holds its output; the log ends here", c.args[0])
	}
	return err
}

// outcome gives the command's status to a run that ended with err, unless logalias itself has failed.
func (c *commandRun) outcome(err error) error {
	const byInterrupt = 130
	switch {
	case isClosedPipe(err) && c.status == byInterrupt:
		c.con.warn("the log is lost, since Ctrl-C also ended the program that was to read it; -o would have kept it")
	case err != nil && !isClosedPipe(err) && c.status != 0:
		return fmt.Errorf("%w\n%s had ended with status %d", err, c.args[0], c.status)
	case err != nil && !isClosedPipe(err), c.status == 0:
		return err
	}
	return commandFailed(c.status)
}
