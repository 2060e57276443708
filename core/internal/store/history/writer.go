package history

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/store/format"
)

// Writer is one open handle on a graph: a tab, a process or a client. An engine may be replaced between
// two calls, so the handle's host keeps this for it, as text. The zero Writer is nobody in particular.
type Writer struct {
	Name string
	// Since is when it was opened, in epoch milliseconds, if its host shares the engine's clock.
	Since  int64
	Writes int
	// Idle is the action of its latest write, if that changed nothing.
	Idle string
}

// It has no counted repeats, which would take milliseconds to compile at every start.
var writerText = regexp.MustCompile(`^([\w-]*)(?:@(\d+))?(?:\.(\d+)(?:\.(\w+))?)?$`)

// ParseWriter reads a new name, which may end in @ and Since, or what String gave.
func ParseWriter(s string) (Writer, error) {
	const longestName, longestNumber, longestAction = 64, 15, 40
	parts := writerText.FindStringSubmatch(s)
	if parts == nil || len(parts[1]) > longestName || max(len(parts[2]), len(parts[3])) > longestNumber ||
		len(parts[4]) > longestAction {
		return Writer{}, fault.Invalid.New("bad_writer",
			"the writer must be up to 64 letters, digits, _ and -, or what the last reply gave")
	}
	since, _ := strconv.ParseInt(parts[2], 10, 64)
	writes, _ := strconv.Atoi(parts[3])
	return Writer{parts[1], since, writes, parts[4]}, nil
}

func (w Writer) String() string {
	if w.Name == "" {
		return ""
	}
	return strings.TrimSuffix(fmt.Sprintf("%s@%d.%d.%s", w.Name, w.Since, w.Writes, w.Idle), ".")
}

// Step is the id of the writer's latest write.
func (w Writer) Step() string {
	if w.Name == "" {
		return ""
	}
	return w.Name + "." + strconv.Itoa(w.Writes)
}

// Owns reports whether the writer made the step, or last undid or redid it.
func (w Writer) Owns(step format.Entry) bool { return w.Name == step.By }

// Inherits reports whether the step was already there when the writer was opened, as after a restart.
func (w Writer) Inherits(step format.Entry) bool { return step.At < w.Since }

// HasWritten also looks at the history, since a reply may be lost and a client may only ever send its name.
func (w Writer) HasWritten(h History) bool {
	made := func(step format.Entry) bool { return strings.HasPrefix(step.Step, w.Name+".") }
	return w.Name != "" && (w.Writes > 0 || slices.ContainsFunc(h.Steps(), made))
}
