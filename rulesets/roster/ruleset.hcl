# Roster: the record of a Napoleonic battle on the table, by castings and casualty steps.
#
# ruling = "R..." is the numbered statement of the rule on this ruleset's page.

ruleset {
  title       = "Roster"
  description = "The roster of a Napoleonic battle on the table: class dice, casualty steps, ammunition and formations."
  credit      = <<-TEXT
    After the definitions chapter of Dan Brown's rules (1992), of which only the figures are used.
    The rulings and the battle are Warden's own.
  TEXT
  scenario    = "village"
}

chart "scale" {
  description = "The scales of the game."
  ruling      = "R5"
  rows        = { minutes_a_turn = 30, yards_an_inch = 50, castings_a_stand = 4, men_a_step = 20, steps_a_casting = 3 }
}

turn {
  ruling = "R5"
  phases = ["play"]
  turns  = 24
}

phase "play" { rules = ["begin_turn", "entries"] }

attribute "campaign" "turn_done" {
  type     = "flag"
  internal = true
}

attribute "campaign" "under_way" {
  description = "Whether anything has been entered this turn. Until then the players are reminded of skirmish combat."
  ruling      = "R6"
  type        = "flag"
  internal    = true
}

attribute "campaign" "finished" {
  description = "Whether the players have ended the battle."
  ruling      = "R8"
  type        = "flag"
}

attribute "campaign" "victor" {
  description = "The side that they say has won."
  ruling      = "R8"
  type        = "side"
}

formula "elapsed" {
  ruling = "R5"
  value  = clock((turn - 1) * chart("scale", "minutes_a_turn") / 60)
}

formula "detached" {
  ruling = "R6"
  value  = [for unit in in_play() : unit if unit.independent]
}

rule "begin_turn" {
  description = "Each turn opens with skirmish combat, which the players settle."
  ruling      = "R6"
  set {
    turn_done = false
    under_way = false
  }
}

rule "finish" {
  description = "The players say who has won. Casualty steps that are left over are recovered."
  ruling      = "R8"
  given       = { campaign = "campaign", winner = "side" }
  referee     = "Permanent losses: ${[for side in sides : "${side} ${sum([for unit in side.units : unit.lost])}"]}."
  set {
    finished = true
    victor   = winner
  }
  set "units" { steps = 0 }
}

victory {
  ruling = "R8"
  early  = campaign.finished
  by     = [side == campaign.victor ? 1 : 0]
}

report {
  ruling = "R2"
  unit = unit.left == 0 ? "DESTROYED" : join(", ", [
    "${unit.left} of ${unit.castings} ${unit.class} ${unit.kind}",
    unit.steps == 0 ? "" : plural(unit.steps, "step"),
    unit.kind == "cavalry" ? "" : "${unit.ammunition} AP",
    unit.formation == "general" && on_its_limbers(unit) ? "limbered" : "",
    "${formation_words(unit.formation)} (arc ${unit.arc})",
    join(", ", [
      for post in unit.posts : "${plural(sum([for face, stands in post.stands : stands]), "stand")} in ${post.block}"
    ]),
    count(warden_own_still_locked(unit)) == 0 ? "" : "in contact with ${warden_own_still_locked(unit)}",
    unit.independent ? "independent" : "",
    unit.remark,
  ])
  summary = join(" ", [
    sum([for unit in side.units : unit.lost]),
    "of ${sum([for unit in side.units : unit.castings])} castings lost",
  ])
}
