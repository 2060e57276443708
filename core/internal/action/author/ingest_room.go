package author

import (
	"fmt"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/manuscript"
)

// checkRoom refuses text that grows past the host's limit. Reading it is what takes the time and the memory.
func checkRoom(tx *action.Tx, before, after int) error {
	if tx.MaxText == 0 || after <= max(before, tx.MaxText) {
		return nil
	}
	megabytes := func(n int) string { return fmt.Sprintf("%.2f MB", float64(n)/(1<<20)) }
	return fault.TooLarge.New("much_text",
		"the text would be {size}, and this deployment's limit is {limit}; keep the book in several graphs",
		megabytes(after), megabytes(tx.MaxText))
}

func sizeOf(chapters []manuscript.Chapter) (size int) {
	for _, c := range chapters {
		size += len(c.Text)
	}
	return size
}

func storedText(tx *action.Tx) (size int) {
	for t := range tx.Graph.Texts.All() {
		size += len(t.Body)
	}
	return size
}
