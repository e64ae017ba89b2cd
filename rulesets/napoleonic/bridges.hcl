# Marches and bridges that come and go. The work itself is in rivers.hcl.

# Bridges that have been ordered

attribute "commander" "bridges_ordered" {
  description = <<-TEXT
    The bridges that he has ordered to be laid or repaired: `by` which unit, on which `link`, and the hour of daylight
    at which he can expect each to be `ready`. It rests only on what he knows.
  TEXT
  ruling      = "N31"
  type        = "list of record"
  known_to    = "referee"
  internal    = true
}

quantity "bridge_patience" {
  description = "The days after a bridge is due for which new marches still count on it, though no word of it has come."
  ruling      = "N31"
  base        = 3
}

formula "bridges_expected" {
  description = "Those of a commander's ordered bridges that he still counts on."
  ruling      = "N31"
  given       = ["commander"]
  value = [
    for bridge in commander.bridges_ordered : bridge if daylight() <= bridge.ready + bridge_patience() * day()
  ]
}

formula "hours_to" {
  description = "A commander's guess at how long a kind of unit needs to reach a hex."
  ruling      = "N31"
  given       = { kind = "text", from = "place", to = "place" }
  value       = coalesce(apart(from, to), 0) * day() / trait(kind, "points")
}

rule "bridge_ordered" {
  description = "A commander remembers an order to bridge a river, until he gives that unit another."
  ruling      = "N31"
  given       = { unit = "unit", commander = "commander", at = "place", order = "text", args = "record" }
  when        = contains(["lay_pontoon", "repair"], order) || count(commander.bridges_ordered) > 0
  script      = "note_bridge"
}

rule "bridge_ordered_by_courier" {
  description = "He does so as he sends it."
  ruling      = "N31"
  on          = "order_sent"
  when        = orders.order != null
  apply "bridge_ordered" {
    at    = last_known
    order = orders.order
    args  = orders.args
  }
}

rule "bridge_ordered_in_person" {
  description = "Or as he gives it."
  ruling      = "N31"
  on          = "order_begins"
  when        = unit.written == turn && hears(unit.commander, unit.at)
  apply "bridge_ordered" {
    commander = unit.commander
    at        = unit.at
    order     = unit.order
    args      = unit.args
  }
}

# Marching by them

attribute "unit" "awaits" {
  description = "The hexsides on its route that it expects to be bridged."
  ruling      = "N31"
  type        = "list of link"
  internal    = true
}

formula "stops" {
  description = "The hexes that a unit's order names for it to march to, in turn."
  source      = "5.6"
  given       = ["unit"]
  value = (
    unit.args == null ? [] :
    unit.order == "march" ? concat(unit.args.via, [unit.args.to]) :
    unit.order == "screen" ? screen_post(unit) :
    distinct([unit.args.place])
  )
}

formula "screen_post" {
  description = "A screen makes for the hex that its route leads to or, with no way known, for the first that is named."
  source      = "5.7.2"
  given       = ["unit"]
  value = (
    contains(unit.args.hexes, unit.at) ? [] :
    count(unit.route) > 0 ? [unit.route[count(unit.route) - 1]] :
    [unit.args.hexes[0]]
  )
}

rule "consider_bridges" {
  description = "A march looks to the bridges that are ordered, once all the orders of that instant have been given."
  ruling      = "N31"
  on          = "order_begins"
  set { awaits = [] }

  outcome "marches" {
    when   = count(stops(unit)) > 0
    script = "count_on_bridges_soon"
  }
}

rule "count_on_bridges" {
  description = "It goes by such a bridge where that is quicker, with the wait, than any way known."
  ruling      = "N31"
  given       = ["unit"]
  when        = count(bridges_expected(unit.commander)) > 0 && count(stops(unit)) > 0
  script      = "count_on_bridges"
}

formula "points_along" {
  description = "What a way from a hex costs."
  ruling      = "N31"
  given       = { from = "place", way = "list of place" }
  value       = sum([for i, hex in way : ground(hex, link(i == 0 ? from : way[i - 1], hex))])
}

formula "points_until" {
  description = "The points that a column could spend before an hour of daylight."
  ruling      = "N31"
  given       = { unit = "unit", hour = "number" }
  value       = (hour - daylight() - max(0, unit.free_at - time)) * pace(unit) / day()
}

rule "wait_for_the_bridge" {
  description = "A column waits on the bank until the bridge is ready."
  ruling      = "N31"
  on          = "before_step"
  when        = count(unit.awaits) > 0 && contains(unit.awaits, link) && !dry(link)
  stop        = "waits at ${from} for the bridge to ${to}"
}

# Bridges that change

attribute "campaign" "altered" {
  description = "The crossings that have changed since the start, when everyone knew them."
  ruling      = "N32"
  type        = "list of link"
  known_to    = "referee"
  internal    = true
}

formula "crossing_state" {
  description = "What stands on a hexside."
  ruling      = "N32"
  given       = ["link"]
  value = {
    bridge  = link.bridge
    broken  = link.broken
    pontoon = link.pontoon
    train   = any([for hex in link.ends : any([for unit in hex.units : unit.laid == link])])
  }
}

rule "note_crossing" {
  description = "Its state is noted whenever the rules change it, so that an edit of it can be noticed."
  ruling      = "N33"
  given       = ["link"]
  set {
    last_state = crossing_state(link)
  }
}

formula "on_the_banks" {
  description = "The units of every side at either end of a crossing, with the screens there and without couriers."
  ruling      = "N32"
  given       = ["link"]
  value = distinct(flatten([
    for hex in link.ends : [for unit in concat(hex.units, hex.screened_by) : unit if unit.arm != "courier"]
  ]))
}

rule "crossing_changed" {
  description = <<-TEXT
    All on either bank see a bridge laid, lifted, broken or mended.
    Those who waited for it go on, and those who were about to cross cannot.
  TEXT
  ruling      = "N32"
  given       = ["link"]
  set { last_state = crossing_state(link) }
  set "campaign" { altered = distinct(concat(campaign.altered, [link])) }
  apply "look_at_river" { unit = on_the_banks(link) }
  news {
    to   = on_the_banks(link)
    text = "The river between ${link.ends} ${dry(link) ? "is now bridged" : "has no bridge now"}."
  }
  script = "crossing_changed"
}

rule "reach_the_river" {
  description = "A unit sees the crossings of each hex that it enters."
  ruling      = "N32"
  on          = "moved"
  when        = count(campaign.altered) > 0 && unit.arm != "courier"
  apply "crossing_seen" { link = [for link in campaign.altered : link if contains(link.ends, to)] }
}

rule "watch_the_river" {
  description = "At dusk a screen has seen those of all its hexes."
  ruling      = "N32"
  each        = ["scouts"]
  when        = count(campaign.altered) > 0 && count(unit.screens) > 0
  apply "crossing_seen" { link = [for link in campaign.altered : link if contains(on_the_banks(link), unit)] }
}

rule "crossing_seen" {
  description = "Its commander learns of it with its other news."
  ruling      = "N32"
  given       = ["link", "unit"]
  apply "look_at_river" {}
}
