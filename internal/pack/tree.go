package pack

import (
	"slices"

	"warden/engine/view"
	"warden/internal/report"
)

// node is a force or a formation in a side's order of battle.
type node struct {
	id, name string
	force    *Force // nil for a formation that is not itself in the battle
	members  []*node
}

// treeOf arranges the forces of a side that a sheet tells all of. The root stands for the side. If they have several
// commanders, each has a formation of his own beneath it.
func (s *Sheet) treeOf(v *view.View, side string) *node {
	var forces []*Force
	commanders := map[string]bool{}
	for i, f := range s.Forces {
		if f.isKnown() && f.Side == side {
			forces = append(forces, &s.Forces[i])
			commanders[f.Commander] = true
		}
	}
	delete(commanders, "")
	root := &node{name: report.NameOf(v, side, view.Side)}
	for _, f := range forces {
		at := root
		if len(commanders) > 1 && f.Commander != "" {
			at = at.member("commander/"+f.Commander, report.NameOf(v, f.Commander, view.Commander)+"'s command")
		}
		for _, formation := range slices.Backward(f.Above) {
			at = at.member(formation.ID, formation.Name)
		}
		at.member(f.ID, f.Name).force = f
	}
	return root
}

// member finds one by its id, or else adds it.
func (n *node) member(id, name string) *node {
	at := slices.IndexFunc(n.members, func(m *node) bool { return m.id == id })
	if at >= 0 {
		return n.members[at]
	}
	added := &node{id: id, name: name}
	n.members = append(n.members, added)
	return added
}

// forces lists its own and all beneath it, in order.
func (n *node) forces() (all []*Force) {
	if n.force != nil {
		all = append(all, n.force)
	}
	for _, m := range n.members {
		all = append(all, m.forces()...)
	}
	return all
}

// walk visits all that is beneath a node, each before its members, with the formations that lie between.
func (n *node) walk(visit func(m *node, above []*node)) { n.walkBelow(nil, visit) }

func (n *node) walkBelow(above []*node, visit func(m *node, above []*node)) {
	for _, m := range n.members {
		visit(m, above)
		m.walkBelow(append(slices.Clip(above), m), visit)
	}
}

func namesOf(nodes []*node) (names []string) {
	for _, n := range nodes {
		names = append(names, n.name)
	}
	return names
}
