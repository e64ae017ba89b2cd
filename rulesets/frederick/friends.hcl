# What a commander knows of troops that are neither his own nor his enemy's.

friends {
  description = <<-TEXT
    A commander's headquarters is with his first division. He starts out knowing where his side's headquarters and
    magazines are. After that he sees the friends and neutrals whom his units meet, a Scout finds friends one road
    away, and a friend's letter tells where it was written.
  TEXT
  ruling      = "F38"

  shows          = unit.kind
  known_at_start = unit.kind == "magazine"
  also_sees      = unit.order != "scout" ? [] : flatten([for place in unit.at.neighbours : allies(place, unit.side)])
  headquarters   = first([for unit in commander.units : unit if unit.kind == "division"])
}
