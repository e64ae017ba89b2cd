# What a commander knows of the elements of others on his side.

friends {
  description = <<-TEXT
    A commander's headquarters is with his first element. He starts out knowing where his side's headquarters are,
    and a friend's letter tells where it was written. He sees the friends in his elements' grids and the eight around.
  TEXT
  ruling      = "H35"

  shows        = spaced(unit.kind)
  also_sees    = flatten([for place in unit.at.around : allies(place, unit.side)])
  headquarters = first(commander.units)
}
