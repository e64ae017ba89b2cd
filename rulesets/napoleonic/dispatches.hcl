# How a commander hears of his units: he sees those that are with him, and the rest send couriers.

rule "seen_by_commander" {
  description = "A commander sees for himself the units that he meets, and hears their news."
  ruling      = "N8"
  on          = "moved"
  when = (
    unit.errand == null && option.couriers &&
    unit.commander.leader != null && unit.commander.leader.at == to
  )
  script = "present_units"
}

rule "order_acknowledged" {
  description = "He sees a unit that is with him take up its order."
  ruling      = "N8"
  given       = ["unit"]
  when        = option.couriers && unit.commander.leader != null && unit.commander.leader.at == unit.at
  procedure "present_units" {
    let { met = unit.commander.leader == unit ? unit.at.units : [unit] }
    send_word { of = [for other in met : other if other.commander == unit.commander] }
  }
}

rule "reports_home" {
  description = "Each dusk, distant units send their state and their news to their commander, by one courier to a hex."
  ruling      = "N8"
  each        = "unit"
  when        = unit.errand == null && !hears(unit.commander, unit.at)
  procedure "report_home" {
    send_word { of = unit }
  }
}

formula "dispatch" {
  description = "What an enemy would read in a unit's report."
  source      = "5.7.3"
  given       = ["unit"]
  value = join(" ", [
    "${date.words}, to ${unit.commander}:",
    "${unit} is at ${unit.at}${unit.fights ? " with ${plural(unit.castings, "casting")}" : ""}.",
  ])
}

# Units that are lost

rule "unit_lost" {
  description = "A unit that is lost gives up its followers, its screen and its bridge, and its commander is sent word."
  ruling      = "N21"
  on          = "removed"
  when        = unit.arm != "courier" && !contains(campaign.expected, unit)
  apply "orphans" {}
  procedure "unit_lost" {
    apply "cover" { hexes = [] }
    apply "pontoons_lost" {}
    apply "lost_to" { commander = unit.commander }
  }
}

rule "pontoons_lost" {
  description = "A pontoon bridge is lost with its train."
  ruling      = "N21"
  internal    = true
  given       = ["unit"]
  when        = unit.laid != null
  set "unit.laid" { pontoon = false }
  apply "crossing_changed" { link = unit.laid }
}

rule "prize_taken" {
  description = "A captured train or depot serves its captor's commander, and its own is sent word."
  ruling      = "N21"
  internal    = true
  given       = { unit = "unit", by = "unit" }
  procedure "change_hands" {
    set { commander = by.commander }
    apply "lost_to" { commander = unit.commander }
  }
}

rule "lost_to" {
  description = "Word of a lost unit is brought by a fugitive, who sets out at dusk."
  ruling      = "N21"
  internal    = true
  given       = ["unit", "commander"]
  send_word {
    of         = unit
    to         = commander
    not_before = dusk()
  }

  outcome "his_leader" {
    when = commander.leader == unit
    apply "new_headquarters" {}
  }
}

rule "new_headquarters" {
  description = "A commander who loses his leader goes on from his largest unit."
  ruling      = "N21"
  given       = ["commander"]
  let {
    next = largest([for unit in commander.units : unit if unit.errand == null])
  }
  set { leader = next }
  tell = next == null ? "You have no units left." : "Your command is now exercised from ${next}."
}
