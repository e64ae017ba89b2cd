// Package shortcuts lets a test play with every cache and fast path off, to show that none changes a result.
package shortcuts

// Off makes the engine take the plain way wherever it has a quicker one. Only a test sets it, while no other
// test runs and before it loads any rules, since some shortcuts are chosen as expressions are compiled.
var Off bool
