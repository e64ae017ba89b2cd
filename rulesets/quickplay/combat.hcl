# Shooting and melee.

attribute "unit" "foes" {
  description = "The enemies that it has been put in contact with."
  ruling      = "Q7"
  type        = "list of unit"
}

attribute "unit" "has_shot" {
  description = "Whether it has shot this bound."
  ruling      = "Q6"
  type        = "flag"
}

attribute "unit" "shots" {
  description = "How often it has shot in the battle."
  ruling      = "Q10"
  type        = "whole number"
}

attribute "unit" "fought" {
  description = "Whether it has fought a melee this bound."
  ruling      = "Q6"
  type        = "flag"
}

formula "touching" {
  description = "The enemies that a unit is in contact with now."
  ruling      = "Q7"
  given       = ["unit"]
  value       = [for foe in unit.foes : foe if !foe.destroyed && contains(foe.foes, unit)]
}

rule "touch" {
  ruling = "Q7"
  given  = { unit = "unit", others = "list of unit" }
  set { foes = distinct(concat(unit.foes, [for other in others : other if other.side != unit.side])) }
}

rule "set_contact" {
  description = "The players say just which enemies a unit touches."
  ruling      = "Q7"
  given       = { unit = "unit", others = "list of unit" }
  referee     = "${unit} is in contact with ${count(others) == 0 ? "no enemy" : others}."
  set { foes = others }
  apply "touch" {
    unit   = [for other in others : other]
    others = [unit]
  }
}

roll "combat" {
  description = "Each unit in a combat rolls, and adds its factors."
  ruling      = "Q5"
  dice        = "1d6"
  by          = "unit"
}

# A stance is what the players say of one unit in one combat: { melee, ground, against, range, shoots }.
# against counts the enemy's extra shooters or outflankers.

formula "type_in" {
  ruling = "Q5"
  given  = { unit = "unit", stance = "record" }
  value  = stance.melee && unit.fights_as != null ? unit.fights_as : unit.type
}

quantity "factor" {
  description = "What a unit adds to its die."
  ruling      = "Q5"
  given       = { unit = "unit", stance = "record" }
  base        = stance.melee && unit.fights_as != null ? trait(unit.fights_as, "factor") : unit.factor
}

modifier "factor" "cover" {
  ruling = "Q5"
  when   = unit.arm == "infantry" && (unit.building != null || contains(stance.ground, "redoubt"))
  add    = 2
  reason = "Infantry in a building or a redoubt."
}

modifier "factor" "guards" {
  ruling = "Q5"
  when   = unit.quality == "guards"
  add    = 1
  reason = "Guards."
}

modifier "factor" "uphill" {
  ruling = "Q5"
  when   = contains(stance.ground, "uphill") || contains(stance.ground, "obstacle")
  add    = 1
  reason = "Uphill, or behind an obstacle."
}

modifier "factor" "shot_at_in_bad_going" {
  ruling = "Q5"
  when   = stance.shot_at && contains(stance.ground, "bad_going")
  add    = 1
  reason = "Shot at in bad going."
}

modifier "factor" "close_range" {
  ruling = "Q5"
  when   = stance.shoots && unit.arm == "guns" && stance.range < unit.range / 2
  add    = 1
  reason = "Guns at under half range."
}

modifier "factor" "two_deep" {
  ruling = "Q5"
  when   = stance.melee && unit.type == "line_infantry" && contains(stance.ground, "two_deep")
  add    = 1
  reason = "Line infantry two deep."
}

modifier "factor" "militia" {
  ruling = "Q5"
  when   = unit.quality == "militia"
  add    = -1
  reason = "Militia."
}

modifier "factor" "unarmoured" {
  ruling = "Q5"
  when   = stance.shot_at && unit.arm == "mounted" && !unit.armoured
  add    = -1
  reason = "Unarmoured cavalry under fire."
}

modifier "factor" "outnumbered" {
  ruling = "Q5"
  add    = -1 * stance.against
  reason = stance.melee ? "Outflanked." : "Each extra shooter."
}

modifier "factor" "melee_in_bad_going" {
  ruling = "Q5"
  when   = stance.melee && contains(stance.ground, "bad_going") && unit.type != "light_infantry"
  add    = -2
  reason = "Melee in bad going."
}

modifier "factor" "broken" {
  ruling = "Q3"
  when   = division_of(unit).morale == "broken"
  add    = -1
  reason = "Its division is broken."
}

# A loser is destroyed if any word of destroyed_by is true of the combat, and takes no harm if one of ignores is.
chart "beaten" {
  description = "What becomes of a loser that scored more than half."
  ruling      = "Q5"
  rows = {
    line_infantry  = { destroyed_by = [], ignores = [], else = "recoils" }
    wagons         = { destroyed_by = [], ignores = [], else = "recoils" }
    light_infantry = { destroyed_by = ["mounted_in_good_going"], ignores = [], else = "recoils" }
    foot_guns      = { destroyed_by = ["contact"], ignores = ["fire"], else = "recoils" }
    horse_guns     = { destroyed_by = ["mounted"], ignores = ["fire"], else = "recoils" }
    heavy_cavalry  = { destroyed_by = ["bad_going"], ignores = [], else = "recoils" }
    light_cavalry  = { destroyed_by = ["bad_going"], ignores = [], else = "recoils" }
    cossacks       = { destroyed_by = ["bad_going"], ignores = [], else = "recoils" }
  }
}

chart "doubled" {
  description = "What becomes of a loser that scored half or less."
  ruling      = "Q5"
  rows = {
    line_infantry  = { destroyed_by = [], ignores = [], else = "destroyed" }
    wagons         = { destroyed_by = [], ignores = [], else = "destroyed" }
    light_infantry = { destroyed_by = ["mounted"], ignores = [], else = "flees" }
    foot_guns      = { destroyed_by = [], ignores = [], else = "destroyed" }
    horse_guns     = { destroyed_by = [], ignores = [], else = "destroyed" }
    heavy_cavalry  = { destroyed_by = [], ignores = [], else = "destroyed" }
    light_cavalry  = { destroyed_by = ["light_cavalry", "cossacks", "guns"], ignores = [], else = "flees" }
    cossacks       = { destroyed_by = ["cossacks", "guns"], ignores = [], else = "flees" }
  }
}

chart "flight" {
  description = "How far a unit flees, in paces."
  ruling      = "Q5"
  rows        = { paces = 600 }
}

formula "margin" {
  description = "How badly the lower score loses. Exactly half takes the heavier result."
  ruling      = "Q5"
  given       = { lower = "number", higher = "number" }
  value       = lower == higher ? "tie" : lower * 2 <= higher ? "doubled" : "beaten"
}

formula "circumstances" {
  description = "The words of the results charts that are true of a combat."
  ruling      = "Q5"
  given       = { stance = "record", winner = "unit" }
  value = distinct([
    type_in(winner, stance), winner.arm, stance.melee ? "contact" : "fire",
    contains(stance.ground, "bad_going") ? "bad_going" : winner.arm == "mounted" ? "mounted_in_good_going" : null,
  ])
}

rule "combat" {
  description = "The lower score loses. A shooter loses nothing unless its target can shoot back."
  ruling      = "Q5"
  given       = { unit = "unit", own = "record", foe = "unit", theirs = "record" }
  let {
    ours     = own.die + factor(unit, own)
    their    = theirs.die + factor(foe, theirs)
    distance = margin(min(ours, their), max(ours, their))
  }
  referee = "${unit} rolls ${own.die} and scores ${ours}. ${foe} rolls ${theirs.die} and scores ${their}."

  outcome "nothing" {
    ruling  = "Q7"
    when    = ours == their || ours < their && !own.melee && !theirs.shoots
    referee = own.melee ? "A tie: they stay in contact." : "No effect."
  }
  outcome "won" {
    when = ours > their
    apply "lose" {
      unit   = foe
      stance = theirs
      winner = unit
      how    = distance
    }
  }
  outcome "lost" {
    apply "lose" {
      stance = own
      winner = foe
      how    = distance
    }
  }
}

rule "lose" {
  ruling = "Q5"
  given  = { unit = "unit", stance = "record", winner = "unit", how = "text" }
  let {
    row   = how == "doubled" ? chart("doubled", type_in(unit, stance)) : chart("beaten", type_in(unit, stance))
    words = circumstances(stance, winner)
    why   = how == "doubled" ? "scored half or less" : "was beaten"
  }

  outcome "ignores" {
    when    = any([for word in row.ignores : contains(words, word)])
    referee = "${unit} ${why}, but guns stand their ground under fire."
  }
  outcome "destroyed" {
    when    = row.else == "destroyed" || any([for word in row.destroyed_by : contains(words, word)])
    referee = join(" ", ["${unit} ${why}, and is DESTROYED.", stance.melee ? follow_up(winner, unit) : ""])
    apply "destroy" {}
  }
  outcome "flees" {
    when    = row.else == "flees"
    referee = "${unit} ${why}, and FLEES ${chart("flight", "paces")} paces."
    set {
      foes     = []
      building = null
    }
  }
  outcome "recoils" {
    referee = join(" ", ["${unit} ${why}, and RECOILS.", stance.melee ? follow_up(winner, unit) : ""])
    set "campaign" {
      recoiling = unit
      follower  = stance.melee && may_follow(winner, unit) ? winner : null
    }
  }
}

# Recoils

attribute "campaign" "recoiling" {
  description = "The unit that is about to recoil."
  ruling      = "Q8"
  type        = "unit"
}

attribute "campaign" "follower" {
  description = "The unit that has just beaten it in melee, if that can follow up."
  ruling      = "Q8"
  type        = "unit"
}

formula "must_follow" {
  description = "Following up is a choice for all but heavy cavalry and lancers."
  ruling      = "Q8"
  given       = ["unit"]
  value       = coalesce(unit.fights_as, unit.type) == "heavy_cavalry"
}

formula "may_follow" {
  description = "A commander never follows up. Into a building only infantry do, behind its last defender."
  ruling      = "Q8"
  given       = { unit = "unit", loser = "unit" }
  value = unit.kind != "division" && (
    loser.building == null || unit.arm == "infantry" && count(occupants(loser.building)) == 1
  )
}

formula "follow_up" {
  ruling = "Q8"
  given  = { unit = "unit", loser = "unit" }
  value  = "${unit} ${!may_follow(unit, loser) ? "cannot" : must_follow(unit) ? "must" : "may"} follow up."
}

question "recoil" {
  description = "Friendly guns, hard cover, the enemy and impassable ground each block a recoil."
  ruling      = "Q8"
  about       = "campaign"
  heading     = "${campaign.recoiling} recoils. What is behind it?"

  field "behind" {
    type    = "text"
    choices = ["nothing", "friends", "guns", "hard_cover", "enemy", "impassable"]
    label   = "Behind it"
    labels  = { guns = "Friendly guns", enemy = "The enemy", impassable = "Impassable ground" }
  }
  field "follows" {
    description = "Whether the winner follows up, and so keeps contact."
    type        = "flag"
    when        = campaign.follower != null && !must_follow(campaign.follower)
    default     = false
    label       = "${campaign.follower} follows up"
  }
  auto { behind = "nothing" }

  offer "clear" {
    heading = "Nothing, or friends that make way"
    answers = campaign.follower == null || must_follow(campaign.follower) ? [{ behind = "nothing" }] : [
      { behind = "nothing", follows = true },
      { behind = "nothing", follows = false },
    ]
    label = (
      answer.follows == null ? "It recoils" :
      "It recoils, and ${campaign.follower} ${answer.follows ? "follows up" : "stays"}"
    )
  }
  offer "blocked" {
    heading = "Something that blocks it, so that it is destroyed"
    answers = [for behind in ["guns", "hard_cover", "enemy", "impassable"] : { behind = behind }]
  }
}

rule "take_recoil" {
  ruling       = "Q8"
  after_answer = "recoil"
  apply "recoil" {
    unit    = campaign.recoiling
    blocked = !contains(["nothing", "friends"], answer.behind)
    follower = (
      campaign.follower != null && (must_follow(campaign.follower) || answer.follows == true) ? campaign.follower :
      null
    )
  }
  set {
    recoiling = null
    follower  = null
  }
}

rule "recoil" {
  description = "A unit that cannot recoil is destroyed. One that is followed up stays in contact."
  ruling      = "Q8"
  given       = { unit = "unit", blocked = "flag", follower = "unit" }
  set {
    foes     = follower == null ? [] : [follower]
    building = null
  }
  set "follower" { building = unit.building }

  outcome "blocked" {
    when    = blocked
    referee = join(" ", ["${unit} cannot recoil, and is DESTROYED.", follower == null ? "" : "${follower} follows up."])
    apply "destroy" {}
  }
  outcome "clear" {
    referee = follower == null ? "${unit} recoils." : "${unit} recoils, and ${follower} follows up."
  }
}
