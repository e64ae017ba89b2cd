# Couriers who are caught. The charts are in umpire.hcl, and scripts/couriers.lua makes the rolls.

rule "courier_challenged" {
  description = "A courier rolls to get past the enemy in his hex and, if he is caught, for his papers."
  source      = "5.7.3"
  internal    = true
  given       = ["unit"]
  when        = captor(unit) != null
  script      = "run_the_gauntlet"
}

formula "captor" {
  description = <<-TEXT
    The enemy unit that a courier has most to fear from in his hex; null if there is none.
    He need not fear a garrison that is shut in, or anyone who honours his flag of truce.
  TEXT
  source      = "5.7.3"
  given       = ["unit"]
  let {
    in_ranks  = [for enemy in enemy_formed(unit.at, unit.side) : enemy if !shut_in(enemy) && !lets_pass(enemy, unit)]
    on_patrol = [for enemy in enemy_screens(unit.at, unit.side) : enemy if !lets_pass(enemy, unit)]
  }
  value = coalesce(largest(in_ranks), first(sort(on_patrol, [for screen in on_patrol : spread(screen)])))
}

formula "lets_pass" {
  description = "A letter goes under a flag of truce, which its reader's side and that side's allies honour."
  ruling      = "N56"
  internal    = true
  given       = { enemy = "unit", courier = "unit" }
  value       = courier.addressee != null && allied(enemy.side, courier.addressee.side)
}

attribute "courier" "within_the_lines" {
  description = "Whether he has been sent from a fortress that is shut in, and has yet to get past the enemy."
  ruling      = "U2"
  type        = "flag"
  default     = unit.errand != null && unit.at.fortress > 0 && beleaguered(unit.at, unit.side)
  known_to    = "referee"
  internal    = true
}

formula "beleaguered" {
  description = "Whether all the troops that a side has in a hex are shut in its fortress."
  ruling      = "U2"
  given       = ["place", "side"]
  value = (
    any([for unit in garrison(place) : unit.side == side && shut_in(unit)]) && count(troops(place, side)) == 0
  )
}

rule "courier_taken" {
  description = "The captor reads any papers that survive. Nobody is told that his own courier was caught."
  source      = "5.7.3"
  given       = { unit = "unit", courier = "unit", papers = "text" }
  referee     = "${courier} (${courier.id}) is caught at ${courier.at}, and his papers are ${papers}."
  tell = (
    papers == "intact" && courier.papers != null ?
    "${unit} took an enemy courier at ${courier.at}. His papers read:\n${courier.papers}" :
    "${unit} took an enemy courier at ${courier.at}, but no papers."
  )
}

rule "papers_sent_on" {
  description = "Captured papers ride on at once to the captor's commander."
  source      = "5.7.3"
  internal    = true
  given       = ["unit"]
  send_word { of = unit }
}
