# What a commander learns of troops that are neither his own nor his enemy's.
# Like all news, it reaches him by courier unless he is there himself.

friends {
  description = <<-TEXT
    A commander starts out knowing where his side's leaders are. After that he has word of the friends and neutrals
    whom his units meet, and of the friends in sight of his screens. A friend's letter tells where it was written.
  TEXT
  ruling      = "N58"

  shows          = unit.arm == "courier" ? "" : seen_at_meeting(unit)
  known_at_start = unit.arm == "leader" || unit == unit.commander.leader
  also_sees      = count(unit.screens) == 0 ? [] : flatten([for hex in in_sight(unit) : allies(hex, unit.side)])
  headquarters   = commander.leader
}

formula "seen_at_meeting" {
  description = "What can be seen of a unit at a meeting: its arm and size, but not its strength."
  ruling      = "N58"
  internal    = true
  given       = ["unit"]
  value       = unit.arm == "artillery" ? "battery" : unit.fights ? "${unit.arm} ${unit.size}" : spaced(unit.kind)
}

rule "neutrals_watched" {
  description = "At dusk a screen needs no roll to see what arms a neutral has in its sight."
  ruling      = "N58"
  internal    = true
  each        = "scouts"
  when        = count(unit.screens) > 0 && count(unit.side.neutrals) > 0
  sight {
    places = in_sight(unit)
    when   = contains(unit.side.neutrals, enemy) && count(visible(place, enemy)) > 0
    arms   = arms(visible(place, enemy))
  }
}

rule "colleagues_seen" {
  description = "A commander sees the troops of others of his side that spend the night in his hex."
  ruling      = "N8"
  each        = "commander"
  when        = commander.leader != null
  let {
    others = [for unit in visible(commander.leader.at, commander.side) : unit if unit.commander != commander]
  }
  tell = count(others) == 0 ? "" : "With you at ${commander.leader.at}, under other commanders: ${others}."
}
