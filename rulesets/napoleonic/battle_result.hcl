# The result of a battle: what the referee is asked, and what it costs.

rule "battle_result" {
  description = "The clock stops until the result is in."
  ruling      = "N9"
  given       = ["place"]
  script      = "take_result"
}

rule "evening_battles" {
  description = "With battles_at_dusk, the day's battles are asked together."
  ruling      = "N26"
  each        = "place"
  when        = place.battle_began != null
  set "campaign" { battles_asked_on = turn }
  script = "take_result"
}

attribute "campaign" "battles_asked_on" {
  description = "The turn on which that was last done. A battle that follows on from one of them is asked at once."
  ruling      = "N37"
  type        = "whole number"
  internal    = true
}

question "battle" {
  description = "The result of a battle on the table."
  source      = "7.1"
  about       = "place"
  heading     = "Battle at ${hex_name(place)}, ${facts.time}"
  concerns    = place.combatants
  sheet       = battle_sheet(place)
  briefing    = contains(sides_on_sheet(place), reader) ? secret_sheet(place, reader) : ""
  counts_as   = "battle"
  script      = "settle_battle"
  facts = {
    time    = clock(place.battle_began)
    terrain = place.terrain
    weather = campaign.weather
    fog     = campaign.fog && place.battle_began < fog_lifts()
    forces  = forces(place)
  }

  field "winner" {
    description = "The side that won, or none for a draw. Its whole camp wins with it."
    type        = "side"
    among       = sides_on_sheet(place)
    or_none     = true
  }
  field "ends" {
    description = "When the battle ended, such as 17:00. The default is dusk."
    type        = "time"
    default     = dusk()
  }
  field "lost" {
    description = "The castings that it lost."
    type        = "whole number"
    each        = [for id, force in facts.forces : id if force.castings > 0]
    default     = 0
    min         = 0
    max         = facts.forces[key].castings
  }
  field "shots" {
    description = "The shots that it used. They count only while it is out of supply."
    ruling      = "N17"
    type        = "whole number"
    each        = [for id, force in facts.forces : id if trait(force.kind, "arm") == "artillery"]
    default     = 0
    min         = 0
    max         = coalesce(facts.forces[key].shots, 1000)
  }
  require "in_daylight" {
    ruling    = "N9"
    condition = answer.ends >= floor(place.battle_began * 60) / 60 && answer.ends <= dusk()
    message   = "This battle began at ${facts.time}, so it ends between then and ${clock(dusk())}."
  }
  require "on_the_field" {
    ruling    = "N10"
    condition = count(hurt_too_soon(place, answer)) == 0
    message = join(" ", [
      "${hurt_too_soon(place, answer)} had not come up by ${clock(answer.ends)}, and so lost and fired nothing.",
      "Leave that out, or give an end no earlier than",
      "${clock(max([for unit in hurt_too_soon(place, answer) : floor(unit.joining.time * 60) / 60]))}.",
    ])
  }
}

formula "secret_sheet" {
  description = "What the referee prints for one side: its own forces, and only the names of those beside it."
  ruling      = "N36"
  given       = ["place", "side"]
  internal    = true
  value = join("\n", concat(
    [battlefield(place)],
    [
      for other in sides_on_sheet(place) : "In your camp, with a sheet of its own: ${other}."
      if other != side && contains(camp(place, side), other)
    ],
    ["Your forces:"],
    sheet_lines(on_sheet(place, side), place),
  ))
}

formula "hurt_too_soon" {
  description = "The units to which a result gives losses or shots, although it ends before they come up."
  ruling      = "N10"
  given       = { place = "place", result = "record" }
  value = [
    for unit in place.combatants : unit
    if unit.exists && !comes_in_time(unit, result.ends) &&
    any([for counts in distinct([result.lost, result.shots]) : coalesce(counts[unit.id], 0) > 0])
  ]
}

formula "has_won" {
  description = "Whether a side is in the camp that has won the battle in a hex."
  ruling      = "N36"
  given       = ["place", "side"]
  internal    = true
  value       = contains(camp(place, side), place.aftermath.winner)
}

rule "battle_losses" {
  description = "Table losses are taken off, a battery out of supply uses up its shots, and a winner is not beaten."
  source      = "7.1"
  given       = { unit = "unit", lost = "whole number", shots = "whole number" }
  set {
    joining  = with(unit.joining, "lost", lost)
    shots    = unit.unsupplied_days > 0 ? max(0, unit.shots - shots) : unit.shots
    fought   = true
    beaten   = unit.beaten && (unit.engaged == null || !has_won(unit.engaged, unit.side))
    hurrying = false
  }
  apply "break_off" {}
  apply "lose_castings" {
    number = lost
    cause  = "in the battle"
  }
}

rule "announce_result" {
  description = "Those who fought, or watched from the walls, know the result and what the enemy had in the field."
  source      = "7.1"
  given       = { unit = "unit", place = "place", winner = "side" }
  tell = join(" ", [
    "The battle at ${hex_name(place)}",
    (
      winner == null ? "was drawn," :
      count(camp(place, unit.side)) == 0 ? "was won by ${winner}," :
      contains(camp(place, unit.side), winner) ? "was won," : "was lost,"
    ),
    "at ${clock(place.battle_ends)}.",
  ])
  sight {
    places   = [place]
    when     = hostile(enemy, unit.side) && count(visible(place, enemy)) > 0
    arms     = arms(visible(place, enemy))
    strength = count(present(place, enemy)) == 0 ? null : strength(present(place, enemy))
    names    = sort([for other in present(place, enemy) : other.name])
  }
}
