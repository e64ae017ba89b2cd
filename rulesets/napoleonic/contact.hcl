# Meeting the enemy: screen actions, then overruns, then a battle or captures.

rule "contact" {
  description = "Enemies in one hex fight on the table, after any screen action or overrun."
  ruling      = "N9"
  on          = "contact"
  apply "meeting" {}
}

rule "meeting" {
  description = "No unit passes through a hex that holds an enemy."
  source      = "5.3.1"
  given       = ["place"]
  when        = place.battle_began == null && place.stalemate_on != turn && opposed(place)
  counts_as   = "contact"
  script      = "meeting"
}

rule "enemies_at_dawn" {
  description = "Enemies who wake in one hex meet at dawn."
  ruling      = "N9"
  each        = "unit"
  when        = unit.fights && unit == first(troops(unit.at, unit.side)) && count(enemy_present(unit.at, unit.side)) > 0
  procedure "meet_later" {
    description = "They do so once all the orders of this instant have been taken up."
    schedule "meeting" { place = unit.at }
  }
}

formula "arms" {
  description = "The arms that make up a force."
  source      = "5.5"
  given       = { force = "list of unit" }
  value       = sort(distinct([for unit in force : unit.inside ? "garrison" : unit.arm]))
}

rule "see_enemy" {
  description = "Troops in contact see what arms are before them."
  source      = "5.5"
  given       = { unit = "unit", hex = "place" }
  sight {
    places = [hex]
    when   = count(visible(place, enemy)) > 0
    arms   = arms(visible(place, enemy))
  }
}

rule "halt_on_sight" {
  description = "A column told to halt if the enemy is seen stops short of a hex that he holds."
  ruling      = "N27"
  on          = "before_step"
  when        = unit.order == "march" && told(unit, "cautious") && held_against(to, unit.side)
  apply "enemy_seen" { hexes = [to] }
}

rule "look_around" {
  description = "It also stops on entering a hex beside him."
  ruling      = "N27"
  on          = "after_step"
  when        = unit.order == "march" && told(unit, "cautious")
  apply "enemy_seen" {
    hexes = [for place in to.neighbours : place if held_against(place, unit.side) && dry(link(to, place))]
  }
}

rule "enemy_seen" {
  description = "It reports what arms it saw, and waits for new orders."
  ruling      = "N27"
  given       = { unit = "unit", hexes = "list of place" }
  when        = count(hexes) > 0
  tell        = "${unit} saw the enemy at ${hexes}, and halted at ${unit.at}."
  done        = "halted at ${unit.at} on seeing the enemy"
  sight {
    places = hexes
    when   = count(visible(place, enemy)) > 0
    arms   = arms(visible(place, enemy))
  }
}

rule "enemy_ahead" {
  description = "A cautious column looks again when the enemy enters the hex that it is making for."
  ruling      = "N27"
  on          = "after_step"
  when        = unit.fights && count(wary_of(to, unit.side)) > 0
  script      = "look_again"
}

formula "wary_of" {
  description = "The cautious enemy columns that are on their way into a hex."
  ruling      = "N27"
  given       = ["place", "side"]
  value = flatten([
    for hex in place.neighbours :
    [for unit in enemies(hex, side) : unit if unit.next_place == place && told(unit, "cautious")]
    if count(hex.units) > 0
  ])
}

# Attacks from the march

formula "march_attackers" {
  description = "A side's troops that have just entered a hex with orders to attack from the march."
  source      = "5.7.1"
  given       = ["place", "side"]
  value = [
    for unit in troops(place, side) : unit
    if unit.entered == time && head(unit).order == "march" && told(unit, "attack")
  ]
}

formula "can_give_way" {
  description = "Whether troops who are driven back have anywhere to go: a hex, their boats or their fortress."
  ruling      = "U4"
  given       = ["place", "side"]
  value = (
    count(lines_of_retreat(place, side)) > 0 || can_shelter(place, side) ||
    any([for unit in troops(place, side) : can_recross(unit)])
  )
}

formula "can_any_give_way" {
  description = "Whether that is so of any side among some defenders. Those of another are then taken."
  ruling      = "N38"
  given       = { place = "place", defenders = "list of unit" }
  internal    = true
  value       = any([for side in sides_of(defenders) : can_give_way(place, side)])
}

rule "overrun" {
  description = "Both sides are told how an attack from the march turned out."
  source      = "5.7.1"
  given       = { place = "place", attackers = "list of unit", result = "text" }
  news {
    to   = enemy_troops(place, attackers[0].side)
    text = "The enemy attacked from the march at ${place}, and your troops were ${spaced(result)}."
  }
  news {
    to   = attackers
    text = "${attackers} attacked from the march at ${place}, and the enemy was ${spaced(result)}."
  }
}

# Captures

formula "taker" {
  description = <<-TEXT
    The unit that makes a side's captures in a hex; null if there is none. One that is giving ground makes none.
  TEXT
  ruling      = "N9"
  given       = ["place", "side"]
  value = coalesce(
    largest([for unit in troops(place, side) : unit if !unit.beaten]),
    first([for unit in screens_in(place, side) : unit if !unit.beaten]),
  )
}

formula "enemy_taker" {
  description = "Where several enemies could take what a side has left in a hex, the largest of those units does."
  ruling      = "N38"
  given       = ["place", "side"]
  internal    = true
  value       = largest(distinct([for enemy in side.enemies : taker(place, enemy)]))
}

rule "captured" {
  description = "An unescorted leader, train or depot is captured by an enemy. The captor gets half of any supplies."
  ruling      = "N9"
  given       = { unit = "unit", by = "unit" }
  when        = hostile(unit.side, by.side)
  tell        = "${unit} has been captured at ${unit.at}."
  news {
    to   = by
    text = "${by} has captured ${unit} at ${unit.at}."
  }

  outcome "prisoner" {
    when   = unit.fights || unit.arm == "leader"
    remove = true
  }
  outcome "prize" {
    ruling = "N16"
    done   = "captured"
    apply "orphans" {}
    set {
      stock         = unit.stock / 2
      parent        = null
      detached      = false
      inside        = false
      stance        = null
      retreating_to = null
    }
    script = "change_hands"
  }
}

formula "was_there_first" {
  description = "Whether a unit was in its hex before the enemy's troops, and so need not pass them to reach the gates."
  ruling      = "N22"
  given       = ["unit"]
  value = (
    unit.entered_from == null ||
    unit.entered < min(time, [for other in enemy_troops(unit.at, unit.side) : other.entered])
  )
}

# Enemies who neither fight nor are captured

attribute "unit" "met_enemy" {
  description = "Whether it has halted before an enemy in its hex since it entered."
  ruling      = "N22"
  type        = "flag"
  internal    = true
}

formula "runs_into_enemy" {
  description = "Whether a unit has just come upon the enemy who remains in its hex, or he upon it."
  ruling      = "N22"
  given       = ["unit"]
  value = (
    unit.entered_from != null && !unit.met_enemy ||
    any([for other in enemy_present(unit.at, unit.side) : other.entered == time])
  )
}

formula "bound_elsewhere" {
  description = "Whether a column has further to march, or a parent to go after."
  ruling      = "N22"
  given       = ["unit"]
  value       = count(unit.route) > 0 || parted_from_parent(unit)
}

rule "halt_before_the_enemy" {
  description = "Marches end in a hex where some of the enemy are left, neither fought nor captured."
  ruling      = "N22"
  given       = ["unit"]
  internal    = true

  outcome "in_a_column" {
    when = head(unit) != unit
    set { met_enemy = unit.met_enemy || unit.entered_from != null }
  }
  outcome "garrison" {
    when = garrisoned_against(unit.at, unit.side)
    apply "stopped_by_garrison" {}
  }
  outcome "no_troops" {
    apply "stopped_without_troops" {}
  }
}

rule "stopped_by_garrison" {
  description = "A garrison causes no battle, but a march ends before it."
  ruling      = "N22"
  given       = ["unit"]
  when        = runs_into_enemy(unit)
  apply "face_the_enemy" {}
  apply "look_at_place" {}

  outcome "stopped" {
    when = bound_elsewhere(unit)
    tell = "${unit} found an enemy garrison in ${unit.at}, and has halted before it."
    done = "halted before the garrison of ${unit.at}"
    apply "leave_parent" {}
  }
}

rule "stopped_without_troops" {
  description = "Enemies who cannot take one another, such as a train and a depot, cannot pass one another either."
  ruling      = "N22"
  given       = ["unit"]
  when        = runs_into_enemy(unit)
  apply "face_the_enemy" {}

  outcome "stopped" {
    when = bound_elsewhere(unit)
    tell = "${unit} met the enemy at ${unit.at}, and has halted there."
    done = "halted at ${unit.at} on meeting the enemy"
    apply "leave_parent" {}
  }
}

rule "face_the_enemy" {
  description = "A column that halts before the enemy sees what he is, unless a battle there has just shown it."
  ruling      = "N22"
  given       = ["unit"]
  set { met_enemy = true }

  outcome "looks" {
    when = !unit.fought || unit.at.fought_on != turn || unit.at.battle_ends != time
    apply "see_enemy" { hex = unit.at }
  }
}

rule "held_by_the_battle" {
  description = "An order that reaches a unit on a battlefield waits until the battle is over."
  source      = "5.3.1"
  on          = "before_step"
  when        = from.battle_began != null && (unit.engaged == from || contains(facing_the_enemy(from), unit))
  procedure "wait_out_battle" {
    halt = true # all who fought set off again as they leave the field
  }
}

formula "would_pass_enemy" {
  description = "Whether a unit has entered an enemy's hex today, and a move to another is not back the way it came."
  source      = "5.3.1"
  given       = { unit = "unit", to = "place" }
  value       = unit.met_enemy && unit.entered_from != null && to != unit.entered_from && enemy_in(unit.at, unit.side)
}

rule "no_way_through" {
  description = "On the day that it enters an enemy's hex, even a new order can take a unit only back the way it came."
  source      = "5.3.1"
  on          = "before_step"
  when        = unit.met_enemy && would_pass_enemy(unit, to)
  stop        = "cannot pass the enemy at ${from} today"
}
