# Command: a commander is where his leader is, and all else travels by courier.
# The engine sends, routes and delivers couriers. The rules here and in dispatches.hcl say when.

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
  in_touch    = hears(commander, unit.at)
  letters     = ["letter", "message", "dispatch", "despatch"]

  carrier "courier" {
    description  = "A courier sets out by the way that his commander knows, and goes on by the way that he finds."
    ruling       = "N7"
    headquarters = option.couriers ? commander.leader : null
    sets_out_by  = "patrol"
    search       = "ride"
    destination  = destination(unit)
    undelivered  = "nobody_there"
    by_rules     = true

    wording {
      sets_out     = "A courier has set out with this order: \"${text}\""
      overtaken    = "${unit} already had a later order than this: \"${text}\""
      no_way       = "found no way to ${unit}"
      not_found    = "could not find ${unit}"
      not_yours    = "This order could not be delivered, as the unit is no longer yours: \"${text}\""
      letter       = "A letter from ${writer} to ${reader}: \"${text}\""
      letter_waits = "Your courier knows of no way to ${reader}. He will go when one is open."
      report       = dispatch(unit)
    }
  }
}

letters {
  description = "A commander may write to any other, friend or enemy."
  ruling      = "N56"
}

# What a courier carries

attribute "courier" "errand" {
  description = "What he carries."
  ruling      = "N7"
  type        = "text"
  choices     = ["orders", "letter", "report"]
}

attribute "courier" "seeks" {
  description = "The unit that his orders are for. A report is for his commander, and a letter for its addressee."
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

rule "send_orders" {
  description = "An order to a distant unit rides from dawn to where the unit was last known, and then after it."
  ruling      = "N7"
  on          = "order_sent"
  procedure "send_orders" { send_carrier = true }
}

rule "send_letter" {
  description = "A letter rides from one commander's leader to the other's, whatever his side."
  source      = "5.6"
  on          = "letter_sent"
  procedure "send_letter" { send_carrier = true }
}

# On the road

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
  let { reader = coalesce(unit.addressee, unit.commander) }
  value = unit.seeks != null ? unit.seeks.at : hears(reader, unit.at) ? unit.at : reader.leader.at
}

rule "couriers_ride_on" {
  description = "At dawn each courier makes sure of his way."
  ruling      = "N7"
  each        = "courier"
  when        = unit.errand != null
  procedure "ride_on" { ride_on = unit }
}

rule "courier_rides" {
  description = "A courier who enters a hex risks any enemy there, and then delivers or rides on."
  ruling      = "N7"
  on          = "after_step"
  each        = "courier"
  when        = count(to.units) + count(to.screened_by) > 1 || count(unit.route) == 0
  procedure "courier_arrives" {
    apply "courier_challenged" {}
    ride_on = unit
  }
}

rule "courier_slips_out" {
  description = "One who is sent from a fortress that is shut in risks the enemy before the walls as he sets off."
  source      = "5.7.3"
  on          = "before_step"
  each        = "courier"
  when        = unit.within_the_lines
  set { within_the_lines = false }
  script = "run_the_gauntlet"
}

rule "courier_balked" {
  description = "A courier who finds a crossing gone looks for another."
  ruling      = "N7"
  on          = "turned_back"
  each        = "courier"
  when        = unit.errand != null && link != null && !fordable(link, unit.side)
  script      = "ride_on"
}

rule "meet_couriers" {
  description = "A unit that comes upon a courier who is looking for it takes what he brings."
  ruling      = "N7"
  on          = "moved"
  when        = unit.arm != "courier" && count(couriers_for(unit)) > 0
  procedure "meet_couriers" {
    ride_on = [for courier in couriers_for(unit) : courier if destination(courier) == unit.at]
  }
}

formula "couriers_for" {
  description = "The couriers in a unit's hex who are of its side, or have a letter for its commander."
  ruling      = "N7"
  internal    = true
  given       = ["unit"]
  value = [
    for other in unit.at.units : other
    if other.errand != null && (other.side == unit.side || other.addressee == unit.commander)
  ]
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
