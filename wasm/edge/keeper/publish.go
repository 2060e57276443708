package keeper

import (
	"fmt"
	"slices"
	"time"
)

const (
	// spacing keeps to KV's limit of one write a second to a key.
	spacing = 1100 * time.Millisecond
	// debounce lets a burst of writes share one copy, and ends before an idle object sleeps.
	debounce = 5 * time.Second
	// early is how far before its time an alarm still counts.
	early = 50 * time.Millisecond
	// overdue is when an alarm is taken to be lost. The platform gives up on one that fails six times.
	overdue = time.Minute

	firstRetry, longestRetry = 2 * time.Second, 15 * time.Minute
	// tombstoneLife is how long a deleted graph ignores KV: far longer than any read there is stale.
	tombstoneLife = 24 * time.Hour
)

// revise commits a change as a new revision, and plans its copy to KV. A change that replaces the file with none
// deletes the graph. One that makes a graph, deletes it or purges it for good is urgent.
func (g *Graph) revise(s *state, c Change, urgent bool) error {
	now, planned := g.Now().Millis, s.Due
	switch {
	case urgent:
		s.Due, s.Urgent = max(now, after(s.Attempted, spacing)), true
	case !s.dirty():
		s.Due = max(after(now, min(debounce, g.Limits.PublishEvery)), g.nextTurn(*s))
	case now > after(s.Due, overdue):
		s.Due = now
	}
	// The alarm comes first, since one with nothing to do is harmless.
	if urgent || s.Due != planned {
		if err := g.Storage.SetAlarm(s.Due, urgent); err != nil {
			return storageFault(err)
		}
	}
	s.Revision, s.Deleted = newRevision(), c.Replace && c.File == nil
	return g.commit(s, c)
}

func (g *Graph) nextTurn(s state) int64 {
	if s.Urgent {
		return after(s.Attempted, spacing)
	}
	return after(s.Attempted, max(spacing, g.Limits.PublishEvery))
}

// Publish is the alarm: it brings KV up to date, if that is due. It plans its
// own retry, so its error is only for the log. Calls for one graph must not overlap.
func (g *Graph) Publish() error {
	if due, err := g.beginPublishing(); !due || err != nil {
		return err
	}
	s, refusal := g.copyToKV()
	if err := g.endPublishing(s, refusal == nil); err != nil || refusal == nil {
		return err
	}
	return fmt.Errorf("attempt %d failed: %w", s.Failures, refusal)
}

// beginPublishing counts the attempt as failed before making it, so that a crash is retried like a refusal.
func (g *Graph) beginPublishing() (due bool, err error) {
	s, unlock, err := g.lock()
	if err != nil {
		return false, err
	}
	defer unlock()
	now := g.Now().Millis
	switch {
	case !s.dirty() && !s.Deleted:
		return false, nil
	case after(now, early) < s.Due:
		return false, g.Storage.SetAlarm(s.Due, false)
	case !s.dirty() && len(s.Keys) > 0: // issued since, for the graph that is to come
		return false, nil
	case !s.dirty():
		return false, g.Storage.Erase()
	}
	s.Due, s.Attempted, s.Urgent = after(now, retryWait(s.Failures)), now, false
	s.Failures++
	return true, g.plan(&s)
}

// copyToKV writes the parts that KV lacks and then the file, and returns the state that it copied.
func (g *Graph) copyToKV() (state, error) {
	for {
		s, part, file, err := g.nextCopy()
		switch {
		case err != nil:
		case part != nil:
			if err = g.copyPart(s.Key, part); err == nil {
				continue
			}
		case s.Deleted:
			err = g.Copies.Delete(s.Key)
		default:
			err = g.Copies.Put(s.Key, withParts(file, s.Archive.Parts))
		}
		if err != nil {
			return s, err
		}
		return s, g.dropLitter(s)
	}
}

func (g *Graph) nextCopy() (s state, part *partCopy, file Pieces, err error) {
	s, unlock, err := g.lock()
	if err != nil {
		return s, nil, nil, err
	}
	defer unlock()
	if part, err = g.beginPart(&s); part == nil && err == nil && !s.Deleted {
		file, err = g.currentFile(s)
	}
	return s, part, file, err
}

// endPublishing reads the state anew, since requests were served while KV was written.
func (g *Graph) endPublishing(copied state, accepted bool) error {
	s, unlock, err := g.lock()
	if err != nil {
		return err
	}
	defer unlock()
	s.Attempted = g.Now().Millis
	if accepted {
		s.Published, s.Failures = copied.Revision, 0
		s.Litter = slices.DeleteFunc(s.Litter, func(name string) bool { return slices.Contains(copied.Litter, name) })
	}
	switch {
	case !accepted:
		s.Due = max(s.Due, after(s.Attempted, spacing))
	case s.dirty():
		s.Due = g.nextTurn(s)
	case s.Deleted:
		s.Due = after(s.Attempted, tombstoneLife)
	default:
		s.Due = 0
	}
	return g.plan(&s)
}

// plan stores the state and then moves the alarm, so that a failure between the two leaves the earlier alarm set.
func (g *Graph) plan(s *state) error {
	if err := g.commit(s, Change{}); err != nil {
		return err
	}
	return g.Storage.SetAlarm(s.Due, false)
}

func retryWait(failures int) time.Duration {
	const enoughDoublings = 10
	return min(firstRetry<<min(failures, enoughDoublings), longestRetry)
}
