# Orders in prose. Words that are not understood are kept as a note, and a word
# inside a negation, or inside a condition that is not listed here, is never acted on.

idiom "attacking" {
  ruling = "H9"
  for    = ["move", "hold"]
  says   = ["attacks", "attacking", "engage", "(give/offer/seek) battle", "engage the enemy"]
  gives { postures = ["attack"] }
}

idiom "defending" {
  ruling = "H9"
  for    = ["move", "hold"]
  says = [
    "defends", "defending", "on the defensive", "defensive (stance/position/positions/posture)",
    "(stance/posture) of (defence/defense)",
  ]
  gives { postures = ["defend"] }
}

idiom "garrisoning" {
  ruling = "H9"
  for    = ["move", "hold"]
  says = [
    "garrisons", "garrisoning", "garrison the town", "garrison the city", "garrison it",
    "(form/provide/become) (the/a/its) garrison", "(serve/act) as (the/a/its/) garrison",
  ]
  gives { postures = ["garrison"] }
}

idiom "fortifying" {
  ruling = "H9"
  for    = ["move", "hold"]
  says = [
    "fortifies", "fortifying", "begin fortification", "begin fortifications", "dig in", "entrench",
    "(build/throw up/raise/dig) (field/) (earthworks/fieldworks/works/fortifications/trenches/defences/defenses)",
  ]
  gives { postures = ["fortify"] }
}

idiom "storming" {
  ruling = "H9"
  for    = ["move", "hold"]
  says   = ["storms", "storming", "assault", "by storm"]
  gives { postures = ["storm"] }
}

idiom "besieging" {
  ruling = "H9"
  for    = ["move", "hold"]
  says   = ["besieges", "besieging", "lay siege", "lay siege to", "invest"]
  gives { postures = ["besiege"] }
}

idiom "only_spoken_of" {
  description = "These tell nobody to avoid the enemy, or to lay an ambush."
  ruling      = "H9"
  for         = ["move", "hold"]
  says = [
    "avoid delay", "avoid delays", "avoid any delay", "avoid all delay",
    "avoiding delay", "avoiding delays", "avoiding any delay", "avoiding all delay",
    "a delay", "least delay", "little delay", "minimum delay", "minimum of delay", "possible delay", "short delay",
    "avoid ambush", "avoid ambushes", "avoid an ambush", "avoid any ambush", "avoiding ambush", "avoiding ambushes",
    "for ambush", "for ambushes",
  ]
}

idiom "lying_in_wait" {
  ruling = "H30"
  for    = ["move", "hold"]
  says = [
    "ambush", "ambushes", "ambushing", "in ambush", "lie in ambush", "lie in wait", "lay an ambush", "set an ambush",
    "hide in ambush", "(prepare/spring) an ambush", "set up an ambush",
  ]
  gives { in_ambush = true }
}

idiom "taking_by_surprise" {
  ruling = "H29"
  for    = ["move"]
  says = [
    "coup de main", "by coup de main", "coup de main if lightly defended", "by coup de main if lightly defended",
  ]
  gives { by_surprise = true }
}

idiom "avoiding" {
  ruling = "H9"
  for    = ["move", "hold"]
  says = [
    "avoids", "avoiding", "avoid attack", "avoiding attack", "evade", "delay", "without becoming decisively engaged",
    "without becoming engaged", "without engaging",
    "(avoid/decline/refuse/dodge/evade) (a/any/all/) (battle/combat/contact/action/fight/fighting)", "no fighting",
    "(steer/keep/stay) clear of (a/any/) (battle/fight/fighting/trouble)",
    "(do not/don't/must not) (accept/give/offer/risk) battle",
  ]
  gives { postures = ["avoid"] }
}

idiom "falling_back_from" {
  ruling = "H9"
  for    = ["move", "hold"]
  says = [
    "fall back from NUMBER points", "withdraw from NUMBER points", "retire from NUMBER points",
    "retreat from NUMBER points", "disengage from NUMBER points",
  ]
  gives {
    postures   = ["avoid"]
    avoid_from = number
  }
}

synonyms "SHUN" {
  description = "To keep out of the way of an enemy."
  ruling      = "H9"
  says = [
    "avoid", "avoids", "avoiding", "evade", "fall back", "withdraw", "retire", "retreat", "disengage",
    "(decline/declines/declining/refuse/refuses/refusing/dodge/dodges/dodging) battle",
  ]
}

idiom "stronger_by" {
  description = "A third more than 600 is 800 or more."
  ruling      = "H9"
  for         = ["move", "hold"]
  says        = ["FRACTION more", "FRACTION stronger", "FRACTION larger", "FRACTION again"]
  with        = ["SHUN"]
  gives {
    postures   = ["avoid"]
    avoid_from = ceil(unit.points * (1 + number))
  }
}

idiom "over_twice_as_strong" {
  ruling = "H9"
  for    = ["move", "hold"]
  says   = ["than twice", "than double", "over twice", "over double"]
  with   = ["SHUN"]
  gives {
    postures   = ["avoid"]
    avoid_from = 2 * unit.points + 1
  }
}

idiom "twice_as_strong" {
  ruling = "H9"
  for    = ["move", "hold"]
  says = [
    "twice", "is double", "are double", "has double", "double his", "double its", "double their",
    "double my", "double our", "double your", "double the",
  ]
  with = ["SHUN"]
  gives {
    postures   = ["avoid"]
    avoid_from = 2 * unit.points
  }
}

idiom "at_least" {
  ruling = "H9"
  for    = ["move", "hold"]
  says = [
    "NUMBER or more", "NUMBER points or more", "at least NUMBER",
    "NUMBER (points/pts/) (and up/and over/and above/or over/or above/plus)", "NUMBER pts or more",
  ]
  with = ["SHUN"]
  gives {
    postures   = ["avoid"]
    avoid_from = number
  }
}

idiom "more_than" {
  ruling = "H9"
  for    = ["move", "hold"]
  says = [
    "more than NUMBER", "larger than NUMBER", "stronger than NUMBER", "greater than NUMBER", "bigger than NUMBER",
    "over NUMBER", "above NUMBER", "exceeding NUMBER",
  ]
  with = ["SHUN"]
  gives {
    postures   = ["avoid"]
    avoid_from = number + 1
  }
}

idiom "any_stronger" {
  description = "It comes last, so that a number in the sentence is preferred to it."
  source      = "Disengaging"
  for         = ["move", "hold"]
  says = [
    "larger element", "larger elements", "larger force", "larger forces", "larger enemy", "larger enemies",
    "stronger element", "stronger elements", "stronger force", "stronger forces", "stronger enemy", "stronger enemies",
    "superior force", "superior forces", "superior numbers",
  ]
  with = ["SHUN"]
  gives {
    postures   = ["avoid"]
    avoid_from = unit.points + 1
  }
}
