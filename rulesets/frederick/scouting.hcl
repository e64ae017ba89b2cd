# What divisions see, from where they stand after the moves.

quantity "scout_range" {
  description = "How many roads away a Scout finds enemy divisions."
  ruling      = "F13"
  given       = ["unit"]
  base        = 2
}

quantity "advance_guard_range" {
  description = "How many roads away an Advance finds enemy divisions."
  ruling      = "F13"
  given       = ["unit"]
  base        = 1
}

search "patrols" {
  description = "Patrols cannot get past a place that holds enemy divisions."
  ruling      = "F13"
  for         = "unit"
  start       = [unit.at]
  blocked     = place != unit.at && held_against(place, unit.side)
}

rule "scouts" {
  description = "A Scout counts the enemy's divisions, and finds his magazines, one road away."
  ruling      = "F13"
  each        = "division"
  when        = unit.order == "scout"
  sight {
    places    = unit.at.neighbours
    divisions = count(friends(place, enemy, "division"))
    magazine  = count(friends(place, enemy, "magazine")) > 0
  }
}

rule "far_scouts" {
  description = "Further off, a Scout learns only that enemy divisions are there."
  ruling      = "F13"
  each        = "division"
  when        = unit.order == "scout"
  sight {
    places = within("patrols", unit, scout_range(unit))
    when   = place != unit.at && count(friends(place, enemy, "division")) > 0
  }
}

rule "advance_guard" {
  description = "An Advance, whether it got through or not, learns where enemy divisions are close by."
  ruling      = "F13"
  each        = "division"
  when        = unit.order == "advance"
  sight {
    places = within("patrols", unit, advance_guard_range(unit))
    when   = place != unit.at && count(friends(place, enemy, "division")) > 0
  }
}

attribute "division" "warden_own_searched" {
  description = "The places that its patrols last looked at."
  ruling      = "F13"
  type        = "list of place"
  internal    = true
}

rule "warden_own_note_search" {
  description = "A commander knows where his patrols have been, so an old sighting there leaves his map."
  ruling      = "F13"
  internal    = true
  during      = "scouting"
  each        = "division"
  when        = unit.order == "scout" || unit.order == "advance" || count(unit.warden_own_searched) > 0
  let {
    range = unit.order == "scout" ? scout_range(unit) : unit.order == "advance" ? advance_guard_range(unit) : null
  }
  set {
    warden_own_searched = range == null ? [] : [
      for place in within("patrols", unit, range) : place if place != unit.at
    ]
  }
}
