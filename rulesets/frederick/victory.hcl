# Who wins, and what each side has lost.

attribute "side" "score" {
  description = "The total value of its places."
  ruling      = "F8"
  type        = "number"
  value       = sum([for place in places : place.value if place.owner == side])
}

formula "all_allied" {
  description = "Whether each of some sides is allied to all the rest."
  ruling      = "F36"
  internal    = true
  given       = { league = "list of side" }
  value       = all([for one in league : all([for other in league : allied(one, other)])])
}

attribute "campaign" "war_is_won" {
  description = "Whether nobody is left to fight, so that the campaign ends."
  ruling      = "F35"
  type        = "flag"
  internal    = true
}

rule "last_in_the_field" {
  description = "The war is won once a side has been destroyed in battle, and all those left are allied."
  ruling      = "F35"
  internal    = true
  when = (
    count(sides) > 2 && any([for side in sides : side.destroyed && side.divisions_lost > 0])
    && all_allied([for side in sides : side if !side.destroyed])
  )
  set "campaign" { war_is_won = true }
}

victory {
  description = <<-TEXT
    The side whose own places are worth most wins, and its allies with it. One that is destroyed comes last.
    Nobody wins on a tie, unless it is between allies; nor if all the sides are allied.
  TEXT
  ruling      = "F36"
  by          = all_allied(sides) ? null : [side.destroyed ? 0 : 1, side.score]
  early       = campaign.war_is_won
  text = join(" ", [
    "${side} ends with places worth ${side.score}.",
    all_allied(sides) ? "It is allied to everyone, and so has beaten nobody." : "",
    side.destroyed ? "It has no divisions left." : "",
  ])
}

attribute "side" "divisions_lost" {
  description = "How many of its divisions have been eliminated."
  source      = "Battle Results"
  type        = "whole number"
  known_to    = "referee"
  internal    = true
}

rule "count_lost_division" {
  description = "An eliminated division is counted among its side's losses."
  source      = "Battle Results"
  on          = "removed"
  each        = "division"
  set "unit.side" { divisions_lost = unit.side.divisions_lost + 1 }
}

losses {
  source     = "Battle Results"
  total      = side.divisions_lost
  counted_in = "divisions"
}
