package web

import "sync"

// queues lets one goroutine at a time hold each of any number of names. The zero value is ready for use.
type queues struct {
	lock  sync.Mutex
	named map[string]*queue // only those that someone holds or waits for
}

type queue struct {
	turn    sync.Mutex
	members int // guarded by the lock of the queues
}

// join waits until nobody else holds a name. The caller holds it until he calls leave, which he must do once.
func (all *queues) join(name string) (leave func()) {
	all.lock.Lock()
	if all.named == nil {
		all.named = map[string]*queue{}
	}
	if all.named[name] == nil {
		all.named[name] = &queue{}
	}
	q := all.named[name]
	q.members++
	all.lock.Unlock()

	q.turn.Lock()
	return func() {
		q.turn.Unlock()
		all.lock.Lock()
		defer all.lock.Unlock()
		q.members--
		if q.members == 0 {
			delete(all.named, name)
		}
	}
}
