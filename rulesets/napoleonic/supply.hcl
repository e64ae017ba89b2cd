# Supply, which is judged at dusk.

attribute "place" "source" {
  description = "The side that draws its supplies from here."
  source      = "10.1"
  type        = "side"
  known_to    = "everyone"
}

attribute "side" "sources" {
  description = "Its sources of supply, and then its allies'. If it has none of its own, it needs none."
  source      = "10.1"
  type        = "list of place"
  internal    = true
}

rule "find_sources" {
  description = "The scenario says where each side's supplies come from."
  source      = "10.1"
  each        = "side"
  on          = "edited" # as well as each morning
  let {
    own  = [for place in places : place if place.source == side]
    lent = flatten([for ally in side.allies : [for place in places : place if place.source == ally]])
  }
  set { sources = count(own) == 0 ? [] : concat(own, lent) }
}

rule "share_sources" {
  description = "An alliance opens each side's sources to the other on the day that it is made, and until it ends."
  ruling      = "N40"
  on          = "relations_changed"
  internal    = true
  apply "find_sources" { side = [side, other] }
}

attribute "unit" "stock" {
  description = "The points of supply that it holds."
  source      = "10"
  for         = ["supply_train", "depot"]
  type        = "number"
  min         = 0
  max         = unit.kind == "depot" ? 1000000 : chart("supply", "train_carries")
}

attribute "unit" "supplied" {
  description = "Whether it found supplies at the last dusk."
  source      = "10.2"
  type        = "flag"
  default     = true
  internal    = true
}

attribute "unit" "stores" {
  description = "The depots and trains that it could draw on at that dusk, if it had no line to a source."
  ruling      = "N15"
  type        = "list of unit"
  known_to    = "referee"
  internal    = true
}

attribute "unit" "unsupplied_days" {
  description = "The days in a row that it has been out of supply."
  ruling      = "N17"
  type        = "whole number"
  min         = 0
}

attribute "depot" "days_traced" {
  description = "The days on which it has traced to a source since it last gained a point."
  source      = "10"
  type        = "whole number"
  min         = 0
}

chart "supply" {
  description = "The reach and the measure of supplies."
  ruling      = "N16"
  rows = {
    off_road      = 2  # the hexes that a unit may be from a road
    depot_reach   = 15 # the hexes along roads that a depot feeds
    train_reach   = 1  # the hexes that a train feeds
    divisions_fed = 4  # by a point, for a day
    days_a_point  = 4  # for a depot to gain one
    train_carries = 5
    battery_shots = 10 # out of supply
  }
}

formula "carries_wagons" {
  description = "Whether a line of supply can cross a hexside: by an unbroken road, or by a pontoon."
  ruling      = "N15"
  given       = ["link"]
  value       = link.road && dry(link) || link.pontoon
}

search "supply_line" {
  description = "A line runs along roads from a source, and not through enemy troops, garrisons or screens."
  ruling      = "N15"
  for         = "side"
  start       = side.sources
  cost        = carries_wagons(link) ? 1 : null
  blocked     = held_against(place, side)
}

search "depot_line" {
  description = "So does one from a depot."
  ruling      = "N15"
  for         = "unit"
  start       = [unit.at]
  cost        = carries_wagons(link) ? 1 : null
  blocked     = held_against(place, unit.side)
}

search "forage" {
  description = <<-TEXT
    A unit's wagons go across country to the road, but not over an unbridged river.
    An enemy in its own hex does not stop them.
  TEXT
  ruling      = "N15"
  for         = "unit"
  start       = [unit.at]
  cost        = dry(link) && !held_against(to, unit.side) ? 1 : null
}

formula "traces_to_source" {
  description = "Whether a unit is near a road that leads to a source. A side that has no source always is."
  ruling      = "N15"
  given       = ["unit"]
  value = (
    count(unit.side.sources) == 0 || distance("supply_line", unit.side, unit.at) != null ||
    any([
      for hex in within("forage", unit, chart("supply", "off_road")) : distance("supply_line", unit.side, hex) != null
    ])
  )
}

formula "depot_distance" {
  description = "The hexes of road from a depot to a unit; null if that is beyond its reach."
  ruling      = "N15"
  given       = { depot = "unit", unit = "unit" }
  value = (
    coalesce(apart(depot.at, unit.at), 0) > chart("supply", "depot_reach") + chart("supply", "off_road") ? null :
    min([
      for hex in within("forage", unit, chart("supply", "off_road")) : distance("depot_line", depot, hex)
      if coalesce(distance("depot_line", depot, hex), 1000000) <= chart("supply", "depot_reach")
    ])
  )
}

formula "depots_in_reach" {
  description = "The depots of a unit's side and of its allies that could feed it."
  ruling      = "N40"
  given       = ["unit"]
  internal    = true
  value = flatten([
    for side in alliance(unit.side) :
    [for other in side.units : other if other.kind == "depot" && depot_distance(other, unit) != null]
  ])
}

formula "stores_for" {
  description = "The depots that a unit can draw on, nearest first, and then the trains."
  ruling      = "N15"
  given       = { unit = "unit", depots = "list of unit" }
  value = concat(
    sort(depots, [for depot in depots : depot_distance(depot, unit)]),
    flatten([
      for hex in within("forage", unit, chart("supply", "train_reach")) : allies(hex, unit.side, "supply_train")
    ]),
  )
}

rule "trace_supply" {
  description = "Troops trace to a source if they can. A garrison lives on the fortress's own food."
  source      = "10"
  each        = "unit"
  when        = unit.fights
  let {
    traced = unit.inside || traces_to_source(unit)
  }
  set {
    supplied = traced
    stores   = traced ? [] : stores_for(unit, depots_in_reach(unit))
  }
  working = (
    unit.inside ? "${unit} lives on the fortress's food" :
    traced ? "${unit} traces to a source" :
    "${unit} has no line to a source"
  )
}

rule "draw_stores" {
  description = <<-TEXT
    Troops with no line to a source eat from the first depot or train that has enough, in the scenario's order of units.
  TEXT
  ruling      = "N16"
  each        = "unit"
  when        = !unit.supplied && count(unit.stores) > 0
  in_turn     = true
  let {
    ration = bulk(unit) / chart("supply", "divisions_fed")
    store  = first([for other in unit.stores : other if other.stock >= ration])
  }
  outcome "fed" {
    when    = store != null
    working = "${unit} draws ${ration} from ${store}"
    set { supplied = true }
    set "store" { stock = store.stock - ration }
  }
  outcome "fed_on_what_is_left" {
    description = "They go hungry only once every store is empty."
    source      = "10.2"
    when        = any([for other in unit.stores : other.stock > 0])
    working     = "${unit} draws what is left in ${unit.stores}"
    set { supplied = true }
    apply "share_out" {
      place  = unit.at
      stores = unit.stores
      wanted = ration
    }
  }
}

rule "share_out" {
  description = "The troops in a hex take some points from several stores in turn, as far as those go."
  ruling      = "N16"
  given       = { place = "place", stores = "list of unit", wanted = "number" }
  script      = "share_out"
}

rule "depots_fill" {
  description = "A depot gains a point for every four days on which it can trace to a source."
  source      = "10"
  each        = "depot"
  when        = count(unit.side.sources) > 0 && !held_against(unit.at, unit.side) && traces_to_source(unit)
  set {
    stock       = unit.stock + floor((unit.days_traced + 1) / chart("supply", "days_a_point"))
    days_traced = (unit.days_traced + 1) % chart("supply", "days_a_point")
  }
}

rule "count_hunger" {
  description = "Days out of supply count only while they run on. A battery that is supplied has its shots again."
  ruling      = "N17"
  each        = "unit"
  when        = unit.fights

  outcome "hungry" {
    when = !unit.supplied || unit.inside && count(unit.side.sources) > 0 && starved_days(unit.at) > 0
    tell = unit.unsupplied_days == 0 ? "${unit} is out of supply." : ""
    set { unsupplied_days = unit.unsupplied_days + 1 }
  }
  outcome "fed" {
    when = unit.unsupplied_days > 0 || unit.arm == "artillery"
    tell = unit.unsupplied_days > 0 ? "${unit} is in supply again." : ""
    set {
      unsupplied_days = 0
      shots           = unit.arm == "artillery" ? chart("supply", "battery_shots") : 0
    }
  }
}

rule "hunger" {
  description = "Troops out of supply straggle."
  source      = "10.3.1"
  each        = "unit"
  when        = unit.fights && unit.unsupplied_days > 0
  script      = "straggle_from_hunger"
}

# Fire

chart "fire" {
  description = "The share of their fire that infantry and cavalry have, by days out of supply."
  source      = "10.3.2"
  rows        = { "0-1" = 1, "2" = 0.5, "3+" = 0 }
}

formula "fire" {
  description = "The share of its fire that a unit has. A battery has all of it while its shots last."
  ruling      = "N17"
  given       = ["unit"]
  value = (
    unit.arm != "artillery" ? chart("fire", unit.unsupplied_days) :
    unit.unsupplied_days == 0 || unit.shots > 0 ? 1 :
    0
  )
}

attribute "unit" "shots" {
  description = "The times that it can fire while out of supply."
  source      = "10.3.2"
  for         = ["artillery"]
  type        = "whole number"
  default     = chart("supply", "battery_shots")
  min         = 0
}

attribute "unit" "calibre" {
  description = "The weight of its shot, in pounds; 0 if that is not recorded."
  source      = "10.3.2"
  for         = ["artillery"]
  type        = "number"
  min         = 0
}

formula "like_battery" {
  description = <<-TEXT
    Whether two batteries can share ammunition: they are of one calibre or, where none is recorded, of one kind.
  TEXT
  source      = "10.3.2"
  given       = { unit = "unit", other = "unit" }
  value = (
    other != unit && other.arm == "artillery" &&
    other.calibre == unit.calibre && (unit.calibre > 0 || other.kind == unit.kind)
  )
}

order "pass_ammunition" {
  description = "Pass shots to a like battery in the same hex. With no number, half of them."
  source      = "10.3.2"
  says        = ["pass", "passes", "pass ammunition", "give", "transfer", "transfer ammunition"]
  for         = ["artillery"]
  besides     = true

  argument "shots" {
    description = "How many to pass."
    type        = "whole number"
    followed_by = ["shots", "shot", "rounds"]
    min         = 1
    optional    = true
  }
  argument "to" {
    type  = "unit"
    says  = ["to"]
    among = friends(unit.at, unit.side)
  }
  require "alike" {
    condition = like_battery(unit, to)
    message   = "${unit} can pass ammunition only to another battery like itself."
  }
  require "together" {
    condition  = to.at == unit.at
    message    = "As far as you know, ${to} is not in the hex of ${unit}."
    only_warns = true
  }
  let {
    passed = min(unit.shots, coalesce(shots, floor(unit.shots / 2)))
  }
  outcome "apart" {
    when = !to.exists || to.at != unit.at
    set { fate = "${to} was not there to take the ammunition" }
  }
  outcome "passed" {
    tell = "${unit} passed ${plural(passed, "shot")} to ${to}."
    set { shots = unit.shots - passed }
    set "to" { shots = to.shots + passed }
  }
}

order "load" {
  description = "Fill up at a source or from a depot."
  ruling      = "N16"
  says = [
    "load", "loads", "load supplies", "fill up", "load (up/) (with/) (supplies/stores/provisions)",
    "take on (supplies/stores)",
  ]
  for      = ["supply_train"]
  standing = true
  stays    = true

  argument "place" {
    description = "Where to march first. Without it, the unit acts where it stands."
    type        = "place"
    says        = ["at", "from"]
    optional    = true
  }
  require "supplies" {
    condition = (
      allied(coalesce(place, unit.at).source, unit.side) ||
      count(allies(coalesce(place, unit.at), unit.side, "depot")) > 0
    )
    message    = "You know of no source or depot at ${coalesce(place, unit.at)}."
    only_warns = true
  }
  route = way_to(unit.side, at, place)
}

formula "depots_at" {
  description = "A side's own depots in a hex, and then its allies'."
  ruling      = "N40"
  given       = ["place", "side"]
  internal    = true
  value       = flatten([for member in alliance(side) : friends(place, member, "depot")])
}

rule "load" {
  description = <<-TEXT
    A train loads all that it can carry, or all that the depot has. A source that is shut in gives nothing.
  TEXT
  ruling      = "N16"
  given       = ["unit"]
  let {
    room   = chart("supply", "train_carries") - unit.stock
    depot  = first([for other in depots_at(unit.at, unit.side) : other if other.stock > 0])
    fresh  = allied(unit.at.source, unit.side) && !held_against(unit.at, unit.side)
    loaded = fresh ? room : depot == null ? 0 : min(room, depot.stock)
  }
  set { stock = unit.stock + loaded }
  done = loaded == 0 && room > 0 ? "found no supplies at ${unit.at}" : "loaded ${plural(loaded, "point")}"

  outcome "from_depot" {
    when = !fresh && depot != null
    set "depot" { stock = depot.stock - loaded }
  }
}
