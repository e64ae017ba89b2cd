# Meeting the enemy: screen actions, then overruns, then a battle or captures.

rule "contact" {
  description = "Enemies in one hex fight on the table, after any screen action or overrun."
  ruling      = "N9"
  on          = "contact"
  apply "meeting" {}
}

formula "opposed" {
  description = "Whether both sides have something other than couriers in a hex."
  ruling      = "N9"
  given       = ["place"]
  value = count(distinct([
    for unit in concat(place.units, place.screened_by) : unit.side if unit.arm != "courier"
  ])) > 1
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
  when        = unit.fights && unit == first(troops(unit.at, unit.side)) && count(present(unit.at, foe(unit.side))) > 0
  script      = "meet_later"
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

rule "overrun" {
  description = "Both sides are told how an attack from the march turned out."
  source      = "5.7.1"
  given       = { place = "place", attackers = "list of unit", result = "text" }
  news {
    to   = troops(place, foe(attackers[0].side))
    text = "The enemy attacked from the march at ${place}, and your troops were ${spaced(result)}."
  }
  news {
    to   = attackers
    text = "${attackers} attacked from the march at ${place}, and the enemy was ${spaced(result)}."
  }
}

# Captures

rule "captured" {
  description = "An unescorted leader, train or depot is captured. The captor gets half of any supplies."
  ruling      = "N9"
  given       = { unit = "unit", by = "unit" }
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
      stock  = unit.stock / 2
      parent = null
      inside = false
    }
    script = "change_hands"
  }
}

rule "stopped_by_garrison" {
  description = "A garrison causes no battle, but a march ends before it."
  ruling      = "N22"
  given       = ["unit"]
  when        = unit.entered == time
  apply "see_enemy" { hex = unit.at }
  apply "look_at_place" {}

  outcome "stopped" {
    when = count(unit.route) > 0
    tell = "${unit} found an enemy garrison in ${unit.at}, and has halted before it."
    done = "halted before the garrison of ${unit.at}"
  }
}
