# What the players tell Warden, and what it refuses.

rule "entries" {
  description = "Entries are taken until the players go on to the next turn."
  ruling      = "R5"
  repeats     = true
  when        = !campaign.turn_done
  ask         = "entry"
}

formula "rolling" {
  description = "The units that make a roll: those named, or a division less its independent units."
  ruling      = "R1"
  given       = { answer = "record" }
  value = answer.what == "roll" ? distinct(answer.units) : [
    for unit in in_play() : unit
    if unit.side == answer.member.side && unit.division == answer.member.division && !unit.independent
  ]
}

formula "faces" {
  ruling = "R6"
  value  = ["north", "east", "south", "west"]
}

formula "placed" {
  ruling = "R6"
  given  = { stands = "record" }
  value  = sum([for face, number in stands : number])
}

formula "other_posts" {
  ruling = "R6"
  given  = { unit = "unit", block = "text" }
  value  = [for post in unit.posts : post if lowercase(post.block) != lowercase(block)]
}

question "entry" {
  description = "One thing that happens on the table."
  ruling      = "R5"
  about       = "campaign"
  heading     = "Turn ${turn} of ${last_turn}, ${elapsed()} into the battle"
  sheet = join(" ", [
    campaign.under_way ? "" : "Settle skirmish combat first.",
    count(detached()) == 0 ? "" : "These need local initiative: ${detached()}.",
  ])

  field "what" {
    type = "text"
    choices = [
      "roll",
      "roll_division",
      "hit",
      "melee_result",
      "recover",
      "hold",
      "fire",
      "resupply",
      "form",
      "disorder",
      "occupy",
      "detach",
      "rejoin",
      "next",
      "finish",
    ]
    labels = {
      roll          = "Roll for units"
      roll_division = "Roll for a division"
      hit           = "Casualties"
      melee_result  = "Melee"
      recover       = "Recover steps"
      hold          = "Correct its steps"
      form          = "Change formation"
      occupy        = "Occupy a block"
      next          = "Next turn"
      finish        = "Finish the battle"
    }
  }
  field "units" {
    description = "Units that are in play. Together they roll the dice of their majority."
    ruling      = "R1"
    type        = "list of unit"
    when        = answer.what == "roll"
    among       = in_play()
  }
  field "member" {
    description = "Any unit that is with the division. Independent units are left out."
    ruling      = "R1"
    type        = "unit"
    when        = answer.what == "roll_division"
    among       = [for unit in in_play() : unit if unit.division != null && !unit.independent]
    label       = "A unit of the division"
  }
  field "total" {
    description = "What your own class dice show, if you roll them. Otherwise Warden rolls."
    ruling      = "R1"
    type        = "whole number"
    when        = answer.what == "roll" || answer.what == "roll_division"
    default     = null
    label       = "Dice"
    pad         = range(1, 12)
  }
  field "unit" {
    description = "A unit that is in play."
    ruling      = "R2"
    type        = "unit"
    when        = !contains(["roll", "roll_division", "melee_result", "next", "finish", null], answer.what)
    among       = in_play()
  }
  field "steps" {
    description = "Casualty steps: those that it takes, recovers, or is to hold."
    ruling      = "R2"
    type        = "whole number"
    when        = contains(["hit", "recover", "hold"], answer.what)
    min         = answer.what == "hold" ? 0 : 1
    max         = 1000
    pad         = answer.what == "hit" ? range(1, 6) : range(answer.what == "hold" ? 0 : 1, 2)
  }
  field "points" {
    description = "Ammunition points."
    ruling      = "R3"
    type        = "whole number"
    when        = answer.what == "fire" || answer.what == "resupply"
    default     = 1
    min         = 1
    max         = 1000
    pad         = range(1, 6)
  }
  field "formation" {
    description = "Each arm has its own formations, and irregulars have only general order."
    ruling      = "R4"
    type        = "text"
    when        = answer.what == "form" && answer.unit != null
    among       = answer.unit.irregular ? ["general"] : answer.unit.formations
  }
  field "block" {
    description = "The name of the town block."
    ruling      = "R6"
    type        = "text"
    when        = answer.what == "occupy"
    pad         = distinct(flatten([for unit in in_play() : [for post in unit.posts : post.block]]))
  }
  field "stands" {
    description = "Its stands on each face of the block. With none, it leaves."
    ruling      = "R6"
    type        = "whole number"
    each        = faces()
    when        = answer.what == "occupy"
    default     = 0
    min         = 0
    pad         = range(0, chart("town_block", "face"))
  }
  field "attacking" {
    description = "The unit that attacks."
    ruling      = "R9"
    type        = "unit"
    when        = answer.what == "melee_result"
    among       = in_play()
    label       = "Attacker"
  }
  field "defending" {
    description = "An enemy that is in play."
    ruling      = "R9"
    type        = "unit"
    when        = answer.attacking != null
    among       = [for unit in in_play() : unit if unit.side != answer.attacking.side]
    label       = "Defender"
  }
  field "attacker_takes" {
    ruling = "R9"
    type   = "whole number"
    when   = answer.attacking != null
    min    = 0
    max    = 1000
    label  = "Steps taken by ${answer.attacking}"
    pad    = range(0, 5)
  }
  field "defender_takes" {
    ruling = "R9"
    type   = "whole number"
    when   = answer.attacking != null
    min    = 0
    max    = 1000
    label  = "Steps taken by ${answer.defending}"
    pad    = range(0, 5)
  }
  field "locked" {
    ruling  = "R9"
    type    = "flag"
    when    = answer.attacking != null
    default = contains(answer.attacking.locked_with, answer.defending)
    label   = "They stay in contact"
    folded  = false
  }
  field "disordered" {
    description = "Either of the two, or both."
    ruling      = "R9"
    type        = "list of unit"
    when        = answer.attacking != null
    among       = [answer.attacking, answer.defending]
    default     = []
    label       = "Left in disorder"
  }
  field "winner" {
    description = "The side that has won, or none for a draw."
    ruling      = "R8"
    type        = "side"
    or_none     = true
    when        = answer.what == "finish"
    labels      = { none = "Nobody: a draw" }
  }

  require "someone" {
    ruling    = "R1"
    condition = answer.what != "roll" || count(answer.units) > 0
    message   = "Name the units that roll."
  }
  require "one_side" {
    ruling    = "R1"
    condition = answer.what != "roll" || count(distinct([for unit in answer.units : unit.side])) == 1
    message   = "Units that roll together must be of one side."
  }
  require "real_dice" {
    ruling = "R1"
    condition = answer.total == null || answer.total == 0 && class_of(rolling(answer)) == "conscript" || (
      answer.total >= chart("class", class_of(rolling(answer))).least &&
      answer.total <= chart("class", class_of(rolling(answer))).most
    )
    message = "The dice of the ${class_of(rolling(answer))} class cannot show ${answer.total}."
  }
  require "two_steps" {
    ruling    = "R2"
    condition = answer.what != "hold" || answer.steps < chart("scale", "steps_a_casting")
    message = join(" ", [
      "A unit never holds more than ${chart("scale", "steps_a_casting") - 1} casualty steps:",
      "the next makes a permanent loss. Enter them as a hit.",
    ])
  }
  require "has_steps" {
    ruling    = "R2"
    condition = answer.what != "recover" || answer.steps <= answer.unit.steps
    message = join(" ", [
      "${answer.unit} has ${plural(answer.unit.steps, "casualty step")},",
      "and a permanent loss cannot be recovered.",
    ])
  }
  require "has_a_pouch" {
    ruling    = "R3"
    condition = answer.points == null || answer.unit.kind != "cavalry"
    message   = "Ammunition points are kept only for infantry and artillery."
  }
  require "has_ammunition" {
    ruling    = "R3"
    condition = answer.what != "fire" || answer.points <= answer.unit.ammunition
    message   = "${answer.unit} has ${plural(answer.unit.ammunition, "ammunition point")} left."
  }
  require "unlimbered" {
    ruling    = "R7"
    condition = answer.what != "fire" || !on_its_limbers(answer.unit)
    message   = "${answer.unit} is limbered, and cannot fire."
  }
  require "infantry_only" {
    ruling    = "R6"
    condition = answer.what != "occupy" || answer.unit.kind == "infantry"
    message   = "A town block is closed to cavalry and artillery."
  }
  require "has_stands" {
    ruling = "R6"
    condition = answer.what != "occupy" || (
      placed(answer.stands) + sum([for post in other_posts(answer.unit, answer.block) : placed(post.stands)]) <=
      answer.unit.stands
    )
    message = "${answer.unit} has only ${plural(answer.unit.stands, "stand")}."
  }
  require "room_in_block" {
    ruling = "R6"
    condition = (
      answer.what != "occupy" ||
      placed(answer.stands) + stands_in(answer.unit, answer.block, null) <= chart("town_block", "block")
    )
    message = join(" ", [
      "A town block holds ${chart("town_block", "block")} stands,",
      "and others have ${stands_in(answer.unit, answer.block, null)} in ${answer.block}.",
    ])
  }
  require "room_on_face" {
    ruling = "R6"
    condition = answer.what != "occupy" || all([
      for face, number in answer.stands :
      number + stands_in(answer.unit, answer.block, face) <= chart("town_block", "face")
    ])
    message = "A face of a block has room for ${chart("town_block", "face")} stands."
  }
  require "with_its_division" {
    ruling    = "R6"
    condition = answer.what != "detach" || !answer.unit.independent
    message   = "${answer.unit} is independent already."
  }
  require "away" {
    ruling    = "R6"
    condition = answer.what != "rejoin" || answer.unit.independent
    message   = "${answer.unit} has not been detached."
  }
  require "daylight" {
    ruling    = "R8"
    condition = answer.what != "next" || turn < last_turn
    message   = "This is the last turn. Finish the battle, and say who has won."
  }
  auto {
    what   = "finish"
    winner = "none"
  }

  offer "contacts" {
    heading = "In contact"
    answers = flatten([for i, unit in in_play() : [
      for j, foe in in_play() : { what = "melee_result", attacking = unit, defending = foe }
      if i < j && contains(unit.locked_with, foe)
    ] if count(unit.locked_with) > 0])
    label = "${answer.attacking} against ${answer.defending}"
  }
  offer "usual" {
    answers = [
      for what in ["roll", "roll_division", "hit", "melee_result", "fire", "form"] : { what = what }
    ]
  }
  offer "go_on" { answers = [{ what = turn < last_turn ? "next" : "finish" }] }
}

rule "take_entry" {
  ruling       = "R5"
  after_answer = "entry"
  set { under_way = true }

  outcome "next" {
    when = answer.what == "next"
    set { turn_done = true }
  }
  outcome "finish" {
    when = answer.what == "finish"
    apply "finish" { winner = answer.winner }
  }
  outcome "melee_result" {
    ruling = "R9"
    when   = answer.what == "melee_result"
    script = "warden_own_take_melee_result"
  }
  outcome "roll" {
    when   = answer.unit == null
    script = "roll_class_dice"
  }
  outcome "unit" {
    apply "change_unit" { unit = answer.unit }
  }
}

rule "tell_roll" {
  ruling  = "R1"
  given   = { campaign = "campaign", group = "list of unit", total = "whole number" }
  referee = "${group}: ${total}, on ${class_of(group)} dice."
}

rule "tell_thinned" {
  description = "A unit with more stands in town blocks than it has left gives up those that it placed last."
  ruling      = "R7"
  given       = { unit = "unit", block = "text", face = "text", number = "whole number" }
  referee     = "${unit} has ${plural(number, "stand")} fewer on the ${face} face of ${block}."
}

rule "change_unit" {
  ruling = "R2"
  given  = { unit = "unit", answer = "record" }
  let {
    steps = unit.steps + coalesce(answer.steps, 0)
    lost  = min(unit.left, floor(steps / chart("scale", "steps_a_casting")))
  }

  outcome "destroyed" {
    when    = answer.what == "hit" && lost == unit.left
    referee = "${unit} loses its last ${plural(lost, "casting")}, and is DESTROYED."
    set {
      lost  = unit.castings
      steps = 0
      posts = []
    }
  }
  outcome "hit" {
    description = "Every third casualty step turns three into one permanent loss."
    when        = answer.what == "hit"
    referee = join(" ", [
      "${unit} takes ${plural(answer.steps, "step")}.",
      lost == 0 ? "" : join(" ", [
        "That makes ${plural(lost, "permanent loss", "permanent losses")}:",
        "take off ${plural(lost, "casting")}, leaving ${unit.left - lost}.",
      ]),
      "It holds ${plural(steps % chart("scale", "steps_a_casting"), "step")}.",
    ])
    set {
      lost  = unit.lost + lost
      steps = steps % chart("scale", "steps_a_casting")
    }
    script = "thin_posts"
  }
  outcome "steps" {
    when    = answer.what == "recover" || answer.what == "hold"
    referee = "${unit} now holds ${plural(answer.what == "hold" ? answer.steps : unit.steps - answer.steps, "step")}."
    set { steps = answer.what == "hold" ? answer.steps : unit.steps - answer.steps }
  }
  outcome "fire" {
    ruling  = "R3"
    when    = answer.what == "fire"
    referee = "${unit} fires (arc ${unit.arc}), and has ${unit.ammunition - answer.points} AP left."
    set {
      ammunition   = unit.ammunition - answer.points
      spent_points = unit.spent_points + answer.points
    }
  }
  outcome "resupply" {
    ruling  = "R3"
    when    = answer.what == "resupply"
    referee = "${unit} now has ${unit.ammunition + answer.points} AP."
    set { ammunition = unit.ammunition + answer.points }
  }
  outcome "form" {
    ruling  = "R4"
    when    = answer.what == "form" || answer.what == "disorder"
    referee = "${unit}: ${formation_words(coalesce(answer.formation, "general"))}."
    set {
      formation       = coalesce(answer.formation, "general")
      caught_limbered = answer.what == "disorder" && on_its_limbers(unit)
    }
  }
  outcome "occupy" {
    ruling  = "R6"
    when    = answer.what == "occupy"
    referee = "${unit} has ${plural(placed(answer.stands), "stand")} in ${answer.block}."
    set {
      posts = concat(
        other_posts(unit, answer.block),
        placed(answer.stands) == 0 ? [] : [{ block = answer.block, stands = answer.stands }],
      )
    }
  }
  outcome "detach" {
    ruling = "R6"
    referee = (
      answer.what == "detach" ? "${unit} is independent, and needs local initiative to act." :
      "${unit} is back with its division."
    )
    set { independent = answer.what == "detach" }
  }
}
