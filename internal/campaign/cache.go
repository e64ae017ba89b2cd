package campaign

import (
	"sync"

	"warden/internal/setup"
	"warden/internal/store"
)

// mostCachedRules is how many compiled setups are kept. Past it the cache starts afresh.
const mostCachedRules = 64

// RulesCache keeps rules that have been compiled, by the digest of their files, for a program that opens campaigns
// again and again. Any number of goroutines may use it, since compiled rules never change. The zero value is empty.
type RulesCache struct {
	lock   sync.Mutex
	loaded map[store.Key]*setup.Loaded
}

// get returns nil for a setup that the cache does not have.
func (cache *RulesCache) get(key store.Key) *setup.Loaded {
	cache.lock.Lock()
	defer cache.lock.Unlock()
	return cache.loaded[key]
}

func (cache *RulesCache) put(key store.Key, loaded *setup.Loaded) {
	cache.lock.Lock()
	defer cache.lock.Unlock()
	if cache.loaded == nil || len(cache.loaded) >= mostCachedRules {
		cache.loaded = map[store.Key]*setup.Loaded{}
	}
	cache.loaded[key] = loaded
}
