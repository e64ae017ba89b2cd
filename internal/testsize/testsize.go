// Package testsize tells tests how thorough to be. It is for tests only.
package testsize

import "os"

// IsLong reports whether the environment variable WARDEN_LONG_TESTS is 1, as it is in CI.
func IsLong() bool { return os.Getenv("WARDEN_LONG_TESTS") == "1" }

// Of gives how many rounds a random test plays: long if [IsLong], and otherwise usual.
func Of(usual, long int) int {
	if IsLong() {
		return long
	}
	return usual
}
