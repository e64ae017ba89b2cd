# What the players tell Warden, and what it refuses.

rule "entries" {
  description = "Entries are taken until the players go on to the next step."
  ruling      = "Q1"
  repeats     = true
  when        = !campaign.step_done

  outcome "recoil" {
    when = campaign.recoiling != null
    ask  = "recoil"
  }
  outcome "entry" { ask = "entry" }
}

formula "can_shoot" {
  ruling = "Q6"
  value  = [for unit in of_arm(campaign.step == "artillery" ? "guns" : "infantry") : unit if !unit.has_shot]
}

formula "comrades" {
  description = "How many other units its side has in play, commanders apart."
  ruling      = "Q7"
  given       = ["unit"]
  value = count([
    for other in unit.side.units : other if other != unit && !other.destroyed && other.kind != "division"
  ])
}

formula "can_activate" {
  ruling = "Q6"
  value  = [for unit in divisions(phasing()) : unit if !unit.has_moved && unit.lost < count(members(unit))]
}

formula "yet_to_fight" {
  ruling = "Q7"
  value  = [for unit in in_play() : unit if !unit.fought && any([for foe in touching(unit) : !foe.fought])]
}

formula "is_combat" {
  ruling = "Q5"
  given  = { what = "text" }
  value  = what == "shoot" || what == "melee"
}

formula "warden_own_ground_words" {
  ruling   = "Q5"
  internal = true
  value    = { obstacle = "Behind an obstacle", redoubt = "In a redoubt", bad_going = "In bad going" }
}

question "entry" {
  description = "One thing that happens on the table."
  ruling      = "Q1"
  about       = "campaign"
  script      = "play_by_dice"
  heading = "Turn ${turn}, the bound of ${phasing()}: ${ {
    command   = "the army roll"
    moves     = "moves"
    artillery = "both sides' guns fire"
    infantry  = "both sides' infantry fire"
    melee     = "melee"
  }[campaign.step]}"
  sheet = join(" ", [
    campaign.step != "melee" || count(yet_to_fight()) == 0 ? "" : "In contact, and yet to fight: ${yet_to_fight()}.",
    campaign.step != "moves" ? "" : "The army has ${plural(phasing().pips, "pip")} left.",
    campaign.moving == null ? "" : "${campaign.moving} is moving, with ${plural(campaign.moving.pips, "pip")} left.",
  ])

  field "what" {
    description = "A bound goes in order: the army roll, moves, guns, infantry fire, melee."
    ruling      = "Q1"
    type        = "text"
    among = concat(
      {
        command   = ["roll"]
        moves     = ["activate", "move", "next"]
        artillery = ["shoot", "next"]
        infantry  = ["shoot", "next"]
        melee     = ["melee", "next"]
      }[campaign.step],
      any([for side in sides : side.general_absent]) ? ["arrive"] : [],
      ["contact", "lose", "concede", "nightfall"],
    )
    labels = {
      roll     = "Army roll"
      activate = "Activate a division"
      move     = "Move"
      shoot    = "Shoot"
      melee    = "Melee"
      next = {
        moves     = "End the moves"
        artillery = "End the guns' fire"
        infantry  = "End the infantry's fire"
        melee     = "End the bound"
        command   = ""
      }[campaign.step]
      arrive    = "A general arrives"
      contact   = "Correct a contact"
      lose      = "A unit is lost"
      concede   = "A side concedes"
      nightfall = "Nightfall"
    }
  }
  field "division" {
    description = "A division of the side whose bound it is, which has not yet had its roll."
    ruling      = "Q6"
    type        = "unit"
    when        = answer.what == "activate"
    among       = can_activate()
  }
  field "units" {
    description = "Units of the division that is moving, which have not yet moved. Several go as one group."
    ruling      = "Q6"
    type        = "list of unit"
    when        = answer.what == "move"
    among = (
      campaign.moving == null ? [] :
      [for unit in members(campaign.moving) : unit if !unit.destroyed && !unit.has_moved]
    )
  }
  field "shooter" {
    description = "Guns in their step, and infantry in theirs, once a bound."
    ruling      = "Q6"
    type        = "unit"
    when        = answer.what == "shoot"
    among       = can_shoot()
  }
  field "attacker" {
    description = "A unit fights once a bound, and a commander never attacks."
    ruling      = "Q6"
    type        = "unit"
    when        = answer.what == "melee"
    among       = [for unit in in_play() : unit if !unit.fought && unit.kind != "division"]
  }
  field "target" {
    description = "An enemy that is still in play."
    ruling      = "Q5"
    type        = "unit"
    when        = is_combat(answer.what) && coalesce(answer.shooter, answer.attacker) != null
    among       = [for unit in in_play() : unit if unit.side != coalesce(answer.shooter, answer.attacker).side]
  }
  field "range" {
    description = "In paces."
    ruling      = "Q5"
    type        = "whole number"
    when        = answer.what == "shoot"
    min         = 0
  }
  field "unit" {
    description = "A unit that is in play. A division stands for its commander."
    ruling      = "Q11"
    type        = "unit"
    when        = answer.what == "lose" || answer.what == "contact"
    among       = in_play()
  }
  field "foes" {
    description = "All the enemies that it now touches."
    ruling      = "Q7"
    type        = "list of unit"
    when        = answer.what == "contact" && answer.unit != null
    among       = [for unit in in_play() : unit if unit.side != answer.unit.side]
    default     = []
    label       = "In contact with"
  }
  field "side" {
    type  = "side"
    when  = answer.what == "concede" || answer.what == "arrive"
    among = [for side in sides : side if answer.what == "concede" || side.general_absent]
  }

  field "going" {
    type    = "text"
    choices = ["road", "good", "bad"]
    when    = answer.what == "move"
    default = "good"
  }
  field "paces" {
    description = "How far it goes, if you want that checked."
    type        = "whole number"
    when        = answer.what == "move"
    default     = 0
    min         = 0
    label       = "Length of the move"
  }
  field "distance" {
    description = "In paces: of a division from the general, or of the furthest unit from its commander."
    ruling      = "Q2"
    type        = "whole number"
    when        = answer.what == "activate" || answer.what == "move"
    default     = 0
    min         = 0
    label       = answer.what == "move" ? "Distance from the commander" : "Distance from the general"
  }
  field "unseen" {
    description = "Whether it is out of its commander's sight."
    ruling      = "Q2"
    type        = "flag"
    when        = answer.what == "move"
    default     = false
    label       = "Out of sight"
  }
  field "through" {
    description = "Friends that it passes through."
    ruling      = "Q9"
    type        = "list of unit"
    when        = answer.what == "move"
    among       = [for unit in in_play() : unit if unit.side == phasing() && unit.kind != "division"]
    default     = []
    label       = "Passes through"
  }
  field "building" {
    description = "The name of a building that it enters."
    ruling      = "Q9"
    type        = "text"
    when        = answer.what == "move"
    default     = null
    pad         = distinct([for unit in in_play() : unit.building])
  }
  field "attacks" {
    description = "Enemies that it moves into contact with."
    ruling      = "Q7"
    type        = "list of unit"
    when        = answer.what == "move"
    among       = [for unit in in_play() : unit if unit.side != phasing()]
    default     = []
    label       = "Into contact with"
    folded      = false
  }

  field "helpers" {
    description = "Others of its side and arm that shoot at the same target, from within their own range."
    ruling      = "Q7"
    type        = "list of unit"
    when        = answer.shooter != null
    among       = [for unit in can_shoot() : unit if unit.side == answer.shooter.side && unit != answer.shooter]
    default     = []
    label       = "Extra shooters"
  }
  field "unanswered" {
    description = "Whether the target faces away, and so cannot shoot back."
    ruling      = "Q7"
    type        = "flag"
    when        = answer.what == "shoot"
    default     = false
    label       = "The target faces away"
  }
  field "own" {
    description = "What is true of the shooter or the attacker."
    type        = "list of text"
    choices     = ["uphill", "obstacle", "redoubt", "bad_going", "two_deep"]
    when        = is_combat(answer.what)
    default     = []
    label       = "The position of ${coalesce(answer.shooter, answer.attacker, "the attacker")}"
    labels      = warden_own_ground_words()
  }
  field "theirs" {
    description = "What is true of the target."
    type        = "list of text"
    choices     = ["uphill", "obstacle", "redoubt", "bad_going", "two_deep"]
    when        = is_combat(answer.what)
    default     = []
    label       = "The position of ${coalesce(answer.target, "the target")}"
    labels      = warden_own_ground_words()
  }
  field "outflanking" {
    description = "How many units outflank the target."
    ruling      = "Q7"
    type        = "whole number"
    when        = answer.what == "melee"
    default     = 0
    min         = 0
    max         = 3
    label       = "Outflanking ${coalesce(answer.target, "the target")}"
    pad         = range(0, 3)
  }
  field "outflanked" {
    description = "How many outflank the attacker."
    ruling      = "Q7"
    type        = "whole number"
    when        = answer.what == "melee"
    default     = 0
    min         = 0
    max         = 3
    label       = "Outflanking ${coalesce(answer.attacker, "the attacker")}"
    pad         = range(0, 3)
  }
  field "dice" {
    description = "Your own dice, if you roll them: in a combat, the target's second. Otherwise Warden rolls."
    type        = "list of whole number"
    when        = is_combat(answer.what) || answer.what == "roll" || answer.what == "activate"
    default     = []
    label       = is_combat(answer.what) ? "Dice" : "Die"
    pad         = range(1, 6)
    boxes       = is_combat(answer.what) ? [coalesce(answer.shooter, answer.attacker), answer.target] : []
  }

  require "real_dice" {
    ruling = "Q1"
    condition = answer.dice == null || (
      contains([0, is_combat(answer.what) ? 2 : 1], count(answer.dice)) &&
      all([for die in answer.dice : die >= 1 && die <= 6])
    )
    message = "This takes ${is_combat(answer.what) ? "two dice, the target's second" : "one die"}, from 1 to 6."
  }
  require "army_pips" {
    ruling    = "Q2"
    condition = answer.what != "activate" || division_cost(answer.division, answer.distance) <= phasing().pips
    message = join(" ", [
      "${answer.division} costs ${plural(division_cost(answer.division, answer.distance), "pip")},",
      "and the army has ${phasing().pips} left.",
    ])
  }
  require "someone" {
    ruling    = "Q1"
    condition = answer.what != "move" || count(answer.units) > 0
    message   = "Name the units that move, once their division has been activated."
  }
  require "division_pips" {
    ruling = "Q2"
    condition = (
      answer.what != "move" ||
      move_cost(campaign.moving, answer.distance, answer.unseen) <= campaign.moving.pips
    )
    message = join(" ", [
      "This move costs ${plural(move_cost(campaign.moving, answer.distance, answer.unseen), "pip")},",
      "and ${campaign.moving} has ${campaign.moving.pips} left.",
    ])
  }
  require "going" {
    ruling = "Q5"
    condition = (
      answer.what != "move" ||
      all([for unit in answer.units : unit.move[answer.going] >= max(1, answer.paces)])
    )
    message = join(" ", [
      for unit in answer.units :
      unit.move[answer.going] == 0 ? "${unit} cannot enter ${answer.going} going." :
      "${unit} moves at most ${unit.move[answer.going]} paces there."
      if unit.move[answer.going] < max(1, answer.paces)
    ])
  }
  require "passing" {
    ruling = "Q9"
    condition = (
      answer.what != "move" ||
      all(flatten([for unit in answer.units : [for other in answer.through : may_pass(unit, other)]]))
    )
    message = join(" ", [
      "${answer.units} cannot pass through ${answer.through}:",
      "one of the two must be light infantry, and guns and wagons pass through nobody.",
      "If they are one group, list them all as the units that move.",
    ])
  }
  require "infantry_only" {
    ruling    = "Q9"
    condition = answer.building == null || all([for unit in answer.units : unit.arm == "infantry"])
    message   = "A building is closed to mounted troops, guns and wagons."
  }
  require "undefended" {
    ruling    = "Q9"
    condition = answer.building == null || all([for unit in occupants(answer.building) : unit.side == phasing()])
    message   = "The enemy holds ${answer.building}, and must be driven out first."
  }
  require "room" {
    ruling = "Q9"
    condition = (
      answer.building == null ||
      count(distinct(concat(occupants(answer.building), answer.units))) <= chart("command", "building_holds")
    )
    message = "A building holds ${chart("command", "building_holds")} units."
  }
  require "in_range" {
    ruling    = "Q5"
    condition = answer.what != "shoot" || answer.range <= answer.shooter.range
    message   = "${answer.shooter} has a range of ${answer.shooter.range} paces."
  }
  require "not_into_melee" {
    ruling    = "Q5"
    condition = answer.what != "shoot" || count(touching(answer.target)) == 0
    message   = "${answer.target} is in contact with ${touching(answer.target)}, and cannot be shot at."
  }
  require "not_from_melee" {
    ruling = "Q7"
    condition = (
      answer.what != "shoot" ||
      all([for unit in concat([answer.shooter], answer.helpers) : count(touching(unit)) == 0])
    )
    message = "A unit in contact with the enemy cannot shoot."
  }
  require "one_hill" {
    ruling    = "Q5"
    condition = !is_combat(answer.what) || !contains(answer.own, "uphill") || !contains(answer.theirs, "uphill")
    message   = "Only one of the two can be uphill of the other."
  }
  require "barred_going" {
    ruling = "Q5"
    condition = !is_combat(answer.what) || !(
      contains(answer.own, "bad_going") && coalesce(answer.shooter, answer.attacker).move.bad == 0 ||
      contains(answer.theirs, "bad_going") && answer.target.move.bad == 0
    )
    message = "Wagons cannot be in bad going."
  }
  require "outflankers" {
    ruling = "Q7"
    condition = (
      answer.what != "melee" ||
      answer.outflanking <= comrades(answer.attacker) && answer.outflanked <= comrades(answer.target)
    )
    message = "That side has too few units left to outflank with so many."
  }
  require "one_melee" {
    ruling    = "Q6"
    condition = answer.what != "melee" || !answer.target.fought
    message   = "${answer.target} has fought this bound already. A second attacker counts as an outflanker."
  }

  offer "contacts" {
    heading = "In contact"
    answers = flatten([for unit in yet_to_fight() : [
      for foe in touching(unit) : { what = "melee", attacker = unit, target = foe }
      if !foe.fought && (unit.side == phasing() || foe.kind == "division")
    ] if campaign.step == "melee" && unit.kind != "division"])
    label = "${answer.attacker} against ${answer.target}"
  }
  offer "move" {
    answers = campaign.moving == null || campaign.moving.pips == 0 ? [] : [{ what = "move" }]
    label   = "Move units of ${campaign.moving}"
  }
  offer "activate" {
    answers = [
      for unit in can_activate() : { what = "activate", division = unit }
      if division_cost(unit, 0) <= phasing().pips
    ]
    label = "Activate ${answer.division}"
  }
  offer "step" {
    answers = [for what in ["roll", "shoot", "melee", "next"] : { what = what }]
  }
  confirm = answer.what != "next" || campaign.step != "melee" || count(yet_to_fight()) == 0 ? null : (
    "${yet_to_fight()} are in contact, and have not fought."
  )
}

rule "take_entry" {
  ruling       = "Q1"
  after_answer = "entry"
  let { named = [for side in sides : side if side == answer.side] }

  outcome "next" {
    when = answer.what == "next"
    set {
      step_done = true
      moving    = null
    }
  }
  outcome "move" {
    when = answer.what == "move"
    apply "move" {
      unit  = campaign.moving
      group = distinct(answer.units)
    }
  }
  outcome "contact" {
    ruling = "Q7"
    when   = answer.what == "contact"
    apply "set_contact" {
      unit   = answer.unit
      others = distinct(answer.foes)
    }
  }
  outcome "lose" {
    ruling  = "Q11"
    when    = answer.what == "lose"
    referee = answer.unit.kind == "division" ? "The commander of ${answer.unit} is lost." : "${answer.unit} is lost."
    apply "destroy" { unit = answer.unit }
  }
  outcome "arrive" {
    ruling  = "Q2"
    when    = answer.what == "arrive"
    referee = "The general of ${answer.side} is on the table."
    set "named" { general_absent = false }
  }
  outcome "concede" {
    ruling  = "Q11"
    when    = answer.what == "concede"
    referee = "${answer.side} gives up the field."
    set "named" { conceded = true }
  }
  outcome "nightfall" {
    ruling = "Q11"
    when   = answer.what == "nightfall"
    set { nightfall = true }
  }
  outcome "with_dice" { script = "take_dice" }
}
