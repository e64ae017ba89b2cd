# Orders to march, hold and rest. Other orders are in the file of their subject.
# Each is checked against what its writer knows, and stands until it is done or replaced.

attribute "unit" "instructions" {
  description = "What its latest order said of forced marching and of meeting the enemy."
  source      = "5.6"
  type        = "list of text"
  internal    = true
}

formula "told" {
  description = "Whether a unit's column has an instruction."
  source      = "5.6"
  given       = { unit = "unit", instruction = "text" }
  value       = contains(leading_unit(unit).instructions, instruction)
}

rule "new_order" {
  description = "A new order brings its own instructions, and ends a day's rest."
  source      = "5.6"
  on          = "order_begins"
  set {
    instructions = [for name in keys(unit.args) : name if unit.args[name] == true]
    rest_until   = unit.order == "rest" ? unit.rest_until : min(unit.rest_until, max(time, unit.free_at))
  }
}

order "none" {
  description = "A unit with no new order goes on with its old one. With none at all, it holds."
  ruling      = "N3"
  says = [
    "no orders", "no new orders", "no change", "none", "continue", "carry on", "as before", "nothing new",
    "unchanged",
  ]
}

order "march" {
  description = "March by the quickest way that you know of, through any hexes named."
  source      = "5.6"
  says = [
    "march", "marches", "move", "moves", "advance", "advances", "go", "goes", "proceed", "ride",
    "retire", "withdraw", "retreat", "fall back",
    "forced march", "force march", "force marches", "make a forced march",
    "rest half a day then march", "rest half a day and march",
  ]
  for      = ["troops", "trains", "leader", "courier"]
  standing = true

  argument "to" {
    type  = "place"
    says  = ["to", "on", "into", "upon", "toward", "towards"]
    among = nearby(unit, 3)
  }
  argument "via" {
    description = "Places to pass through on the way, in order."
    type        = "list of place"
    says        = ["via", "through", "by way of"]
    optional    = true
  }
  argument "forced" {
    description = "Go further in a day, and shed stragglers."
    source      = "5.8"
    type        = "flag"
    says        = ["forced", "by forced march", "by forced marches", "forced march"]
    optional    = true
  }
  argument "attack" {
    description = "Fall on any enemy at once. A small force may be overrun."
    source      = "5.7.1"
    type        = "flag"
    says        = ["attack from the march", "attacking from the march", "march attack"]
    optional    = true
  }
  argument "ignore_guns" {
    description = "Do not turn aside to a battle nearby."
    source      = "7.2"
    type        = "flag"
    says = [
      "ignore the guns",
      "ignoring the guns",
      "do not march to the guns",
      "don't march to the guns",
      "do not march to the sound of the guns",
    ]
    optional = true
  }
  argument "deploy" {
    description = "Come onto a battlefield a little later, but formed up."
    source      = "5.3.4"
    type        = "flag"
    says        = ["deploy before entering", "deploying before entering"]
    optional    = true
  }
  argument "cautious" {
    description = "Stop short of the enemy, and wait for new orders."
    ruling      = "N27"
    type        = "flag"
    says = [
      "halt if the enemy is seen",
      "halting if the enemy is seen",
      "halt if enemy is seen",
      "halt if enemy seen",
      "stop if the enemy is seen",
      "halt if you see the enemy",
      "stop if you see the enemy",
    ]
    optional = true
  }
  argument "rest_first" {
    description = "Rest first, and then set out."
    ruling      = "N4"
    type        = "flag"
    says        = ["after half a day's rest", "after resting half a day", "rest half a day first", "rest half a day"]
    optional    = true
  }
  argument "avoid_battle" {
    description = "Give way instead of fighting, if quick enough."
    ruling      = "N51"
    type        = "flag"
    says        = ["avoid battle"]
    optional    = true
  }
  argument "fall_back" {
    description = "Make for this place on meeting a stronger enemy."
    ruling      = "N52"
    type        = "place"
    says        = ["fall back to PLACE if outnumbered"]
    optional    = true
  }

  require "one_mind" {
    ruling    = "N51"
    condition = !(attack && avoid_battle)
    message   = "${unit} cannot both attack from the march and avoid battle. Leave out one of them."
  }
  require "way" {
    source    = "5.4.1"
    condition = route("march", unit.side, unit.at, concat(via, [to])) != null
    message = join(" ", [
      "You know of no way from ${unit.at} to ${to}. A river can be crossed only by a bridge.",
      "If you have ordered one to be laid or repaired, ${unit} will wait for it.",
    ])
    only_warns = true
  }
  require "no_trains" {
    ruling     = "N4"
    condition  = !forced || can_hurry(unit)
    message    = "Trains and couriers cannot be forced, so ${unit} will march at the usual rate."
    only_warns = true
  }
  require "in_column" {
    ruling     = "N19"
    condition  = unit.parent == null || unit.detached
    message    = "This takes ${unit} away from ${unit.parent}, with which it marches."
    only_warns = true
  }
  route = route("march", unit.side, at, concat(via, [to]))

  outcome "rests_first" {
    when = rest_first
    apply "rest_half_a_day" {}
  }
}

idiom "forced_march" {
  source = "5.8"
  for    = ["march"]
  says   = ["forced march", "force march", "force marches", "make a forced march"]
  gives { forced = true }
}

idiom "rest_and_march" {
  ruling = "N4"
  for    = ["march"]
  says = [
    "rest half a day then march", "rest half a day and march", "half a day's rest", "half day's rest",
    "rest (for half the/half the) day", "after a half day (of/) rest",
  ]
  gives { rest_first = true }
}

search "around" {
  description = "Hexes counted as the crow flies."
  source      = "3.2"
  for         = "place"
  start       = [place]
}

formula "nearby" {
  description = "The other hexes within some distance of a unit."
  source      = "3.2"
  given       = { unit = "unit", hexes = "number" }
  value       = [for place in within("around", unit.at, hexes) : place if place != unit.at]
}

order "hold" {
  description = "Stay where it is, and end any march."
  ruling      = "N3"
  says        = ["hold", "holds", "halt", "stay", "remain", "stand fast", "hold position", "defend", "wait"]
  for         = ["troops", "trains", "leader", "courier"]
  standing    = true

  argument "ignore_guns" {
    description = "Do not turn aside to a battle nearby."
    source      = "7.2"
    type        = "flag"
    says = [
      "ignore the guns",
      "ignoring the guns",
      "do not march to the guns",
      "do not march to the sound of the guns",
    ]
    optional = true
  }
  argument "avoid_battle" {
    description = "Give way instead of fighting, if quick enough."
    ruling      = "N51"
    type        = "flag"
    says        = ["avoid battle"]
    optional    = true
  }
  argument "fall_back" {
    description = "Make for this place on meeting a stronger enemy."
    ruling      = "N52"
    type        = "place"
    says        = ["fall back to PLACE if outnumbered"]
    optional    = true
  }
}

order "rest" {
  description = "Stay, and gather in stragglers."
  ruling      = "N4"
  says = [
    "rest", "rests", "rest a day", "rest for a day", "rest for the day", "(day/full day) (rest/of rest)", "day off",
    "recuperate",
  ]
  for      = ["troops"]
  standing = true

  argument "ignore_guns" {
    description = "Do not turn aside to a battle nearby."
    source      = "7.2"
    type        = "flag"
    says = [
      "ignore the guns",
      "ignoring the guns",
      "do not march to the guns",
      "do not march to the sound of the guns",
    ]
    optional = true
  }
  set {
    rest_from  = unit.rest_until >= time ? unit.rest_from : time
    rest_until = dusk()
  }
}

order "half_rest" {
  description = "Rest for half a day, and then go on with the march in hand."
  source      = "5.8"
  says = [
    "rest half a day", "rests half a day", "rest for half a day", "rest half day", "half day's rest",
    "half a day's rest", "rest for half the day", "rest half the day",
  ]
  for     = ["troops"]
  besides = true
  apply "rest_half_a_day" { unit = head(unit) }
}
