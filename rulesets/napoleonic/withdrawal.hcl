# The steps by which the armies leave a battlefield. retreat.lua takes them in turn.

rule "leave_the_field" {
  description   = "Campaign movement resumes when the battle ends."
  source        = "7.4.3"
  given         = ["place"]
  needs_answers = true
  script        = "leave_the_field"
}

formula "still_engaged" {
  description = "The units that have come through a battle."
  source      = "7.4.1"
  given       = ["place"]
  value       = [for unit in place.combatants : unit if unit.exists && unit.engaged == place]
}

formula "leaving" {
  description = "The sides that must leave the field: the losers or, after a draw, whoever attacked."
  ruling      = "N9"
  given       = ["place"]
  let {
    going = (
      place.aftermath.winner != null ? (count(vanquished(place)) > 0 ? beaten_camp(place) : []) :
      both_camps_stand(place) ? place.attackers : []
    )
  }
  value = [for side in going : side if count(on_sheet(place, side)) > 0]
}

formula "camps_leaving" {
  description = "Those sides, camp by camp."
  ruling      = "N55"
  given       = ["place"]
  internal    = true
  let {
    going = leaving(place)
    camps = [for members in place.camps : [for side in members : side if contains(going, side)]]
  }
  value = [for members in camps : members if count(members) > 0]
}

rule "take_stock" {
  description = "Each commander on the field or the walls hears the result once, and the wounded are counted."
  source      = "7.1"
  given       = { place = "place", fighters = "list of unit" }
  internal    = true
  let {
    witnesses = concat(fighters, garrison(place), bystanders(place))
  }
  apply "announce_result" {
    unit = [
      for commander in distinct([for unit in witnesses : unit.commander]) :
      first([for unit in witnesses : unit if unit.commander == commander])
    ]
    winner = place.aftermath.winner
  }
  apply "free_to_move" {
    unit  = fighters
    going = leaving(place)
  }
}

rule "free_to_move" {
  description = "A unit that has fought may move again."
  source      = "7.4.3"
  given       = { unit = "unit", going = "list of side" }
  internal    = true
  apply "count_wounded" { held = !contains(going, unit.side) }
  delay = time
}

formula "sortie_first" {
  description = "A side's units in the open, with those that came from the fortress first, since its room is theirs."
  source      = "7.3.2"
  given       = ["place", "side"]
  value       = sort(present(place, side), [for unit in present(place, side) : !unit.sallied])
}

formula "seeking_shelter" {
  description = "Those of them that go inside: the sortie, and the rest if their commander chooses that and may."
  source      = "7.3.2"
  given       = ["place", "side"]
  internal    = true
  let {
    chosen = place.aftermath.retreat != null && place.aftermath.retreat.shelter == true && can_shelter(place, side)
  }
  value = [for unit in sortie_first(place, side) : unit if unit.sallied || chosen]
}

rule "back_to_the_boats" {
  description = "Those who came by boat are forced into the river."
  ruling      = "N35"
  given       = ["place", "side"]
  internal    = true
  apply "driven_into_the_river" { unit = present(place, side) }
  apply "recross" { unit = present(place, side) }
}

rule "recross" {
  description = "What is left of them goes back over it if it can."
  ruling      = "N35"
  given       = ["unit", "place"]
  internal    = true
  when        = unit.exists && unit.at == place && unit == head(unit) && can_recross(unit)
  apply "straggles" {
    unit   = column(unit)
    cause  = "retreat"
    degree = 1
  }
  apply "give_ground" { to = unit.crossed_from }
  schedule "meeting" { place = unit.crossed_from }
}

formula "movable" {
  description = "What a side can take with it from a hex: all in the open but its depots, and pontoons that are laid."
  ruling      = "N11"
  given       = ["place", "side"]
  internal    = true
  value       = [for unit in present(place, side) : unit if unit.points > 0 && unit.laid == null]
}

rule "break_ranks" {
  description = "An army that withdraws parts from what it must leave behind, and checks for straggling."
  source      = "7.4.4"
  given       = { place = "place", side = "side", cause = "text", degree = "number" }
  internal    = true
  let {
    going = movable(place, side)
  }
  apply "orphans" { unit = [for unit in present(place, side) : unit if !contains(going, unit)] }
  apply "straggles" { unit = going }
}

rule "straggles" {
  description = "A unit checks for straggling after a retreat or a pursuit. The `degree` is its intent."
  ruling      = "U1"
  given       = { unit = "unit", cause = "text", degree = "number" }
  internal    = true
  script      = "straggle"

  outcome "forced" {
    when = degree == 3 && unit.exists
    apply "all_out" {}
  }
}

rule "surrender" {
  description = "A loser with nowhere to go is taken."
  ruling      = "N11"
  given       = ["place"]
  when        = place.aftermath.winner != null && count(victors(place)) > 0 && count(vanquished(place)) > 0
  apply "falls_to_the_victors" { unit = present_of(place, beaten_camp(place)) }
}

rule "falls_to_the_victors" {
  description = "Prisoners and prizes go to the side of the largest of the winning units that is at war with them."
  ruling      = "N55"
  given       = ["unit", "place"]
  internal    = true
  let {
    captor = largest([for victor in victors(place) : victor if hostile(victor.side, unit.side)])
  }

  outcome "taken" {
    when = captor != null
    apply "captured" { by = captor }
  }
}

rule "clear_the_field" {
  description = "The hex is no longer a battlefield."
  ruling      = "N26"
  given       = ["place"]
  internal    = true
  set {
    battle_began = null
    combatants   = []
    attackers    = []
    aftermath    = null
  }
}

rule "march_from_the_field" {
  description = "A unit that has come through a battle goes on with whatever route or task it still has."
  source      = "7.4.3"
  given       = ["unit"]
  internal    = true
  when        = unit.exists
  march       = unit.route
  schedule "take_post" {}
}

rule "all_out" {
  description = "Intent 3 is a forced march."
  ruling      = "U9"
  given       = ["unit"]
  set {
    hurrying     = true
    forced_today = unit.forced_today || !worn_out(unit)
  }
}

rule "disengage" {
  description = "The battle is over for a unit."
  ruling      = "N9"
  given       = ["unit"]
  set {
    engaged      = null
    joining      = null
    sallied      = false
    crossed_from = null
  }
}
