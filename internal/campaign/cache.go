package campaign

import (
	"sync"

	"warden/internal/referee"
	"warden/internal/setup"
	"warden/internal/store"
)

// mostCachedRules is how many compiled setups are kept, and how many odds. Past it the cache starts afresh.
const mostCachedRules = 64

// RulesCache keeps rules that have been compiled, by the digest of their files, for a program that opens campaigns
// again and again; and likewise the odds of battles. Any number of goroutines may use it, since what it holds never
// changes. The zero value is empty.
type RulesCache struct {
	lock   sync.Mutex
	loaded map[store.Key]*setup.Loaded
	odds   map[oddsKey]*referee.Odds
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

// oddsKey is all that the odds of a battle depend on.
type oddsKey struct {
	setup, game store.Key
	question    string
}

// oddsFor calls reckon only if the cache has none under that key. Those of a great battle can take a second.
func (cache *RulesCache) oddsFor(key oddsKey, reckon func() *referee.Odds) *referee.Odds {
	cache.lock.Lock()
	odds, isKnown := cache.odds[key]
	cache.lock.Unlock()
	if isKnown {
		return odds
	}
	odds = reckon()
	cache.lock.Lock()
	defer cache.lock.Unlock()
	if cache.odds == nil || len(cache.odds) >= mostCachedRules {
		cache.odds = map[oddsKey]*referee.Odds{}
	}
	cache.odds[key] = odds
	return odds
}
