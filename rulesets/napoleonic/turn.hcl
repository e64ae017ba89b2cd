# The sequence of a day.

turn {
  description = "All orders are handed in together, and then everything happens at once, by the clock."
  source      = "4"
  days        = 1
  dawn        = 6
  turns       = 20
  phases      = ["reveille", "orders", "dawn", "carry_out", "marches", "evening", "dusk"]
  waits_for   = !commander.side.destroyed
}

formula "dusk" {
  description = "The hour at which the day ends."
  ruling      = "N1"
  value       = 18
}

formula "day" {
  description = "The hours in a day."
  ruling      = "N1"
  value       = 12
}

phase "reveille" {
  description = "Reinforcements and replacements come in."
  source      = "8.1"
  rules       = ["find_sources", "known_fords", "reinforcements", "replacements", "note_the_sky"]
}

phase "orders" {
  description = "Each commander gets his report, and writes the day's orders."
  source      = "4"
  kind        = "orders"
}

phase "dawn" {
  description = "The weather is rolled."
  ruling      = "U10"
  rules       = ["new_day", "sky_edited", "weather", "sky_as_edited", "crossings_as_edited"]
}

phase "carry_out" {
  description = "Units with their commander take up his orders, and couriers set out with the rest."
  source      = "5.6"
  kind        = "carry_out"
  rules       = ["couriers_ride_on", "enemies_at_dawn", "screens_ride_on", "back_to_work"]
}

phase "marches" {
  description = "The clock runs from dawn to dusk, and stops for each battle."
  source      = "5.3.3"
  kind        = "movement"
}

phase "evening" {
  description = "Battles that were put off until dusk are fought."
  ruling      = "N26"
  rules       = ["evening_battles"]
}

phase "dusk" {
  description = "Stacking, scouting, supply, sieges and straggling are settled, and reports are sent off."
  ruling      = "N15"
  rules = [
    "overcrowding", "evening_patrols", "neutrals_watched", "watch_the_river", "watch_from_the_walls",
    "forced_march_tells", "count_forced_days",
    "trace_supply", "draw_stores", "depots_fill", "garrison_rations", "blockade",
    "count_hunger", "hunger", "stragglers_rejoin", "take_place", "colleagues_seen", "reports_home",
  ]
}

rule "new_day" {
  description = "What lasts for one day is cleared."
  source      = "3.1"
  each        = "unit"
  when        = unit.errand == null
  set {
    entered      = 0
    entered_from = null
    forced_today = false
    hurrying     = false
    fought       = false
    beaten       = false
    sent_back    = false
    checked      = []
    scouted      = null
    rest_from    = time
    rest_until   = unit.order == "rest" ? dusk() : time
  }
}
