# Stances: what a unit does about an enemy whom it would rather not fight. Their wordings are in phrases.hcl.

attribute "unit" "stance" {
  description = "Of its latest order: whether it is to `avoid` battle, and the place to fall back `to` if outnumbered."
  source      = "5.6"
  type        = "record"
  internal    = true
}

rule "take_a_stance" {
  description = "A stance comes with an order, and lasts until the next, or until a retreat or a pursuit."
  ruling      = "N53"
  on          = "order_begins"
  internal    = true
  let {
    args  = coalesce(unit.args, {})
    avoid = args.avoid_battle == true
  }
  set { stance = avoid || args.fall_back != null ? { avoid = avoid, to = args.fall_back } : null }
}

formula "stance_of" {
  description = "The stance that a unit is in: that of an order of its own, or else its column's. It may be null."
  ruling      = "N53"
  given       = ["unit"]
  internal    = true
  value       = unit.stance != null && unit.order != "none" ? unit.stance : leading_unit(unit).stance
}

formula "shuns_battle" {
  description = "Whether a unit keeps away from the guns: it is avoiding battle, or is still retreating."
  ruling      = "N51"
  given       = ["unit"]
  internal    = true
  value       = unit.retreating_to != null || stance_of(unit) != null && stance_of(unit).avoid
}

formula "stance_words" {
  description = "What a report says of a unit's stance, and of a retreat that it has yet to finish."
  ruling      = "N53"
  given       = ["unit"]
  internal    = true
  let {
    stance = unit.order != "none" || leading_unit(unit) == unit ? coalesce(unit.stance, {}) : {}
  }
  value = join(", ", [
    stance.avoid == true ? "avoiding battle" : "",
    unit.retreating_to != null ? "retreating to ${unit.retreating_to}" :
    stance.to != null && stance.to != unit.at ? "to fall back to ${stance.to} if outnumbered" : "",
  ])
}

# Who gets away

rule "heed_stances" {
  description = <<-TEXT
    Stances come before any screen action, overrun or battle. Those who only avoid battle go first, the latest
    to arrive before the rest, so that those who count the odds count only the friends who stay.
  TEXT
  ruling      = "N53"
  given       = ["place"]
  internal    = true
  let {
    wary = [for unit in distinct(concat(place.units, place.screened_by)) : unit if stance_of(unit) != null]
  }
  apply "heed_stance" {
    unit = sort(wary, [
      for unit in wary : [stance_of(unit).to != null, unit.order == "screen", head(unit) != unit, -unit.entered]
    ])
  }
}

rule "heed_stance" {
  description = "A column goes or stays whole. One of its units that has a stance of its own may go without it."
  ruling      = "N53"
  given       = ["unit", "place"]
  internal    = true
  when = (
    (unit.at == place || contains(unit.screens, place)) && !unit.inside && unit.engaged == null &&
    (head(unit) == unit || unit.stance != null && unit.order != "none") && count(escapes(unit)) > 0
  )
  let {
    stance = stance_of(unit)
    lead   = lead_over(unit, place)
  }

  outcome "falls_back" {
    description = "Troops who are slower than the enemy can fall back only if they have not yet given ground today."
    ruling      = "N52"
    when = (
      stance.to != null && stance.to != unit.at && lead != null && outnumbered(place, unit.side) &&
      (lead >= 0 || !unit.beaten)
    )
    apply "close_the_field" { side = unit.side }
    apply "face_and_count" {}
    apply "fall_back" { unit = with_leaders(unit) }
  }
  outcome "avoids" {
    description = "Faster troops always get away. Those just as fast do if they have not yet given ground today."
    ruling      = "N51"
    when        = stance.avoid && would_fight(unit, place) && (lead > 0 || lead == 0 && !unit.beaten)
    apply "face_and_count" {}
    apply "avoid_battle" {
      unit    = with_leaders(unit)
      to      = best_escape(unit, null)
      at_ease = lead > 0
    }
  }
}

formula "lead_over" {
  description = <<-TEXT
    How many points a day faster a column is than the fastest of the enemy's in a hex; null if he has no troops there.
    Each goes at the usual rate of its slowest unit, but the enemy leaves his trains behind.
  TEXT
  ruling      = "N51"
  given       = ["unit", "place"]
  internal    = true
  let {
    chasers = max([
      for other in foes_under_arms(place, unit.side) :
      min([for member in column(head(other)) : member.points if member.fights])
    ])
  }
  value = chasers == null ? null : min([for member in column(unit) : member.points]) - chasers
}

formula "under_arms" {
  description = "The troops of all sides in the open in a hex, and the screens that cover it."
  ruling      = "N52"
  given       = ["place"]
  internal    = true
  value       = [for unit in distinct(concat(place.units, place.screened_by)) : unit if unit.fights && !unit.inside]
}

formula "foes_under_arms" {
  description = "Those of them that are at war with a side."
  ruling      = "N52"
  given       = ["place", "side"]
  internal    = true
  value       = [for unit in under_arms(place) : unit if hostile(unit.side, side)]
}

quantity "odds_to_fall_back" {
  description = "Troops are outnumbered by an enemy who has more than this many castings to each of theirs."
  ruling      = "N52"
  base        = 1
}

formula "outnumbered" {
  description = "Whether a side and its allies are outnumbered in a hex. A screen counts for its share there."
  ruling      = "N52"
  given       = ["place", "side"]
  internal    = true
  let {
    ours   = sum([for unit in under_arms(place) : strength_in_hex(unit) if allied(unit.side, side)])
    theirs = sum([for unit in foes_under_arms(place, side) : strength_in_hex(unit)])
  }
  value = theirs > ours * odds_to_fall_back()
}

formula "would_fight" {
  description = <<-TEXT
    Whether a unit that stayed in a hex would be fought or captured. Screens that have no formed troops
    beside them give way in any case, if they can, and need no stance to do it.
  TEXT
  ruling      = "N51"
  given       = ["unit", "place"]
  internal    = true
  let {
    foes         = foes_under_arms(place, unit.side)
    only_screens = count(enemy_formed(place, unit.side)) == 0
    they_yield   = only_screens && all([for other in foes : other.at != place || refuge(other) != null])
    supported    = any([for side in alliance(unit.side) : count(formed(place, side)) > 0])
    it_yields    = !only_screens && unit.order == "screen" && !supported && refuge(unit) != null
  }
  value = unit.at == place && count(foes) > 0 && !it_yields && !(they_yield && strength(column(unit)) > 0)
}

formula "with_leaders" {
  description = "A unit, and any leaders of its side whom it would leave alone with the enemy. Its staff goes first."
  ruling      = "N53"
  given       = ["unit"]
  internal    = true
  let {
    staying = [for other in troops_of(unit.at, alliance(unit.side)) : other if !contains(column(unit), other)]
    leaders = count(staying) == 0 ? of_arm(heads(present(unit.at, unit.side)), "leader") : []
  }
  value = distinct(concat([for leader in leaders : leader if leader == unit.parent], [unit], leaders))
}

# Where to

formula "escapes" {
  description = "The open hexes beside a unit, less any from which the enemy has just come upon it."
  ruling      = "N51"
  given       = ["unit"]
  internal    = true
  let {
    his_way = [for other in enemy_troops(unit.at, unit.side) : other.entered_from if other.entered == time]
  }
  value = [for hex in ways_out(unit.at, unit.side) : hex if !contains(his_way, hex)]
}

choice "best_escape" {
  description = "The hex to which a column gives way. It may have a `goal` to fall back to."
  ruling      = "N51"
  given       = { unit = "unit", goal = "place" }
  internal    = true
  among       = escapes(unit)

  prefer "back_out" {
    description = "One that has run into the enemy goes back the way it came."
    when        = unit.entered == time && candidate == unit.entered_from
  }
  prefer "no_enemy_at_all" { when = !enemy_in(candidate, unit.side) }
  prefer "toward_its_goal" { when = goal != null && candidate == first(coalesce(way_back_to(unit, goal), [])) }
  prefer "on_with_its_march" { when = candidate == first(unit.route) }
  prefer "line_of_retreat" { when = candidate == line_of_retreat(unit.at, unit.side) }
}

# What follows

rule "face_and_count" {
  description = "Each side sees the other's arms, and the enemy is told that he has been refused."
  ruling      = "N53"
  given       = ["unit", "place"]
  internal    = true
  let {
    foes = foes_under_arms(place, unit.side)
  }
  news {
    to   = foes
    text = "The enemy's ${arms(column(unit))} declined battle at ${place}, and got away."
  }
  apply "see_enemy" {
    unit = concat([unit], heads(foes))
    hex  = place
  }
}

rule "avoid_battle" {
  description = <<-TEXT
    A column is in the next hex at once, and cannot move again until that step would have ended. It straggles as in
    a retreat, unless it is the faster. Its march ends, unless the enemy came upon it and drove it along its route.
  TEXT
  ruling      = "N51"
  given       = { unit = "unit", to = "place", at_ease = "flag" }
  internal    = true
  let {
    all_of_it = column(unit)
    goes_on   = to == first(unit.route) && (unit.entered_from == null || unit.entered < time)
  }
  tell = "${unit} avoided battle at ${unit.at}, and gave way to ${to}."
  set "all_of_it" { beaten = true }
  set {
    parent   = head(unit) == unit || in_formation(unit) ? unit.parent : null
    detached = unit.detached || head(unit) != unit && in_formation(unit)
    at       = to
  }
  apply "straggles" {
    unit   = at_ease ? [] : all_of_it
    cause  = "retreat"
    degree = 1
  }
  schedule "meeting" { place = to }
  schedule "retreat_goes_on" {}
  march = goes_on ? [for i, hex in unit.route : hex if i > 0] : []
  delay = max(time, unit.free_at) + march_hours(unit, unit.at, to)

  outcome "march_ends" {
    when = unit.order == "march" && !goes_on
    done = "gave way before the enemy at ${unit.at}"
  }
}

rule "fall_back" {
  description = "A column gives up its order, straggles as in a retreat, and makes for its place as a loser does."
  ruling      = "N52"
  given       = { unit = "unit", place = "place", stance = "record" }
  internal    = true
  let {
    to = best_escape(unit, stance.to)
  }
  tell = "${unit} was outnumbered at ${place}, and is falling back to ${stance.to}."
  apply "straggles" {
    unit   = column(unit)
    cause  = "retreat"
    degree = 1
  }
  apply "give_ground" {}
  apply "keep_falling_back" {}
  schedule "meeting" { place = to }
}

rule "keep_falling_back" {
  description = "Unlike a loser, it keeps its stance, in case it is overtaken."
  ruling      = "N52"
  given       = { unit = "unit", stance = "record" }
  internal    = true
  set {
    stance        = stance
    retreating_to = stance.to
  }
  schedule "retreat_goes_on" {}
}
