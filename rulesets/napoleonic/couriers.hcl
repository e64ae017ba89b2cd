# Command: a commander is where his leader is, and all else travels by courier.

attribute "commander" "leader" {
  description = "The unit that he is with. Without one he is everywhere, and orders and news take no time."
  ruling      = "N8"
  type        = "unit"
}

require "own_leader" {
  ruling    = "N8"
  each      = "commander"
  condition = commander.leader == null || commander.leader.commander == commander && commander.leader.arrives == null
  message   = "The leader of ${commander} must be one of his own units, and on the map from the start."
}

formula "hears" {
  description = "Whether a commander knows at once what happens in a hex."
  ruling      = "N8"
  given       = ["commander", "place"]
  value       = !option.couriers || commander.leader == null || commander.leader.at == place
}

post {
  description = "A commander knows his leader's hex, and what has been delivered to him."
  ruling      = "N8"
  in_touch    = unit.errand == null && hears(commander, unit.at)
  letters     = ["letter", "message", "dispatch", "despatch"]
}

attribute "courier" "errand" {
  description = "What he carries."
  ruling      = "N7"
  type        = "text"
  choices     = ["orders", "letter", "report"]
}

attribute "courier" "seeks" {
  description = "The unit that his orders are for. A letter or a report is for his commander."
  ruling      = "N7"
  type        = "unit"
}

attribute "courier" "orders" {
  description = "The orders themselves."
  ruling      = "N7"
  type        = "record"
  internal    = true
}

attribute "courier" "papers" {
  description = "What an enemy who took him would read."
  source      = "5.7.3"
  type        = "text"
}

search "ride" {
  description = "A courier takes the cheapest way, by bridges and by the fords that his side has found."
  ruling      = "N7"
  for         = "side"
  cost        = fordable(link, side) ? ground(to, link) : null
}

formula "destination" {
  description = "Where the one whom a courier seeks now is. For a unit that is lost, it is where that happened."
  ruling      = "N7"
  given       = ["unit"]
  value       = unit.seeks != null ? unit.seeks.at : hears(unit.commander, unit.at) ? unit.at : unit.commander.leader.at
}

rule "send_orders" {
  description = "An order to a distant unit rides from dawn to where the unit was last known, and then after it."
  ruling      = "N7"
  on          = "order_sent"
  script      = "send_orders"
}

rule "send_letter" {
  description = "A letter rides from one commander's leader to the other's."
  source      = "5.6"
  on          = "letter_sent"
  script      = "send_letter"
}

rule "courier_rides" {
  description = "A courier who enters a hex risks any enemy there, and then delivers or rides on."
  ruling      = "N7"
  on          = "after_step"
  each        = "courier"
  when        = count(to.units) + count(to.screened_by) > 1 || count(unit.route) == 0
  script      = "courier_arrives"
}

attribute "courier" "within_the_lines" {
  description = "Whether he has been sent from a fortress that is shut in, and has yet to get past the enemy."
  ruling      = "U2"
  type        = "flag"
  known_to    = "referee"
  internal    = true
}

rule "courier_slips_out" {
  description = "He risks the enemy before the walls as he sets off."
  source      = "5.7.3"
  on          = "before_step"
  each        = "courier"
  when        = unit.within_the_lines
  set { within_the_lines = false }
  script = "run_the_gauntlet"
}

formula "beleaguered" {
  description = "Whether all the troops that a side has in a hex are shut in its fortress."
  ruling      = "U2"
  given       = ["place", "side"]
  value = (
    any([for unit in garrison(place) : unit.side == side && shut_in(unit)]) && count(troops(place, side)) == 0
  )
}

rule "courier_balked" {
  description = "A courier who finds a crossing gone looks for another."
  ruling      = "N7"
  on          = "turned_back"
  each        = "courier"
  when        = unit.errand != null && link != null && !fordable(link, unit.side)
  script      = "ride_on"
}

rule "couriers_ride_on" {
  description = "At dawn each courier makes sure of his way."
  ruling      = "N7"
  each        = "courier"
  when        = unit.errand != null
  script      = "ride_on"
}

rule "meet_couriers" {
  description = "A unit that comes upon a courier who is looking for it takes what he brings."
  ruling      = "N7"
  on          = "moved"
  when        = unit.arm != "courier" && any([for other in to.units : other.errand != null && other.side == unit.side])
  script      = "meet_couriers"
}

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
  script      = "present_units"
}

rule "reports_home" {
  description = "Each dusk, distant units send a courier to their commander with their state and their news."
  ruling      = "N8"
  each        = "unit"
  when        = unit.errand == null && !hears(unit.commander, unit.at)
  script      = "report_home"
}

rule "colleagues_seen" {
  description = "A commander sees the troops of others of his side that spend the night in his hex."
  ruling      = "N8"
  each        = "commander"
  when        = commander.leader != null
  let {
    others = [for unit in visible(commander.leader.at, commander.side) : unit if unit.commander != commander]
  }
  tell = count(others) == 0 ? "" : "With you at ${commander.leader.at}, under other commanders: ${others}."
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

formula "captor" {
  description = <<-TEXT
    The enemy unit that a courier has most to fear from in his hex; null if there is none.
    He need not fear a garrison that his own side has shut in.
  TEXT
  source      = "5.7.3"
  given       = ["unit"]
  value = coalesce(
    largest([for enemy in formed(unit.at, foe(unit.side)) : enemy if !shut_in(enemy)]),
    first(sort(
      screens_in(unit.at, foe(unit.side)),
      [for screen in screens_in(unit.at, foe(unit.side)) : spread(screen)],
    )),
  )
}

rule "courier_taken" {
  description = "Captured papers ride on to the captor's commander. Nobody is told that his own courier was caught."
  source      = "5.7.3"
  given       = { unit = "unit", courier = "unit", papers = "text" }
  referee     = "${courier} (${courier.id}) is caught at ${courier.at}, and his papers are ${papers}."
  tell = (
    papers == "intact" && courier.papers != null ?
    "${unit} took an enemy courier at ${courier.at}. His papers read:\n${courier.papers}" :
    "${unit} took an enemy courier at ${courier.at}, but no papers."
  )
}

rule "nobody_there" {
  description = "A courier who cannot find or reach his unit brings the order back."
  ruling      = "N21"
  given       = { unit = "unit", reason = "text" }
  tell        = "This order could not be delivered, as the courier ${reason}: \"${unit.papers}\""
  set {
    errand = "report"
    seeks  = null
    orders = null
  }
}

rule "unit_lost" {
  description = <<-TEXT
    Word of a lost unit is brought by a fugitive. A commander who loses his leader goes on from his largest unit.
  TEXT
  ruling      = "N21"
  on          = "removed"
  when        = unit.arm != "courier" && !contains(campaign.expected, unit)
  apply "orphans" {}
  script = "unit_lost"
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
