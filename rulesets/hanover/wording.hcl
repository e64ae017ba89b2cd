# The wording of reports and battle sheets. Nothing here changes the play.

report {
  ruling     = "H8"
  annotation = "${unit.points} points"
  unit = join(", ", [
    spaced(unit.kind),
    unit.light > 0 ? "${unit.light} light" : "",
    guns(unit),
    "rating ${unit.rating}",
    count(unit.postures) == 0 ? "" : "to ${[
      for posture in unit.postures :
      posture == "avoid" && unit.avoid_from != null ? "avoid (from ${unit.avoid_from} points)" : posture
    ]}",
    unit.in_ambush ? "in ambush" : "",
    unit.by_surprise ? "to try a coup de main" : "",
    unit.besieged ? "BESIEGED" : "",
    unit.unsupplied_turns > 0 ? "OUT OF SUPPLY for ${plural(unit.unsupplied_turns, "turn")}" : "",
    unit.understrength ? "UNDER STRENGTH" : "",
  ])
  place = place.town == null && place.source == null ? "" : join(", ", [
    place.town,
    place.value != 0 ? "worth ${place.value}" : "",
    place.owner == null ? "" : "held by ${place.owner}",
    place.source == null ? "" : "source of supply for ${place.source}",
  ])
  sighting = sighting.points == null ? "enemy present" : "${plural(sighting.points, "point")} met"
  summary  = ledger(side)

  symbol = (
    place.town != null ? join("", [
      place.town == "city" ? "C" : place.fortified ? "F" : "T",
      place.owner == null ? "" : place.owner == "french" ? "f" : "a",
    ]) :
    join("", [
      contains(place.terrain, "hills") ? "^" : contains(place.terrain, "woods") ? "%" : ".",
      turn == 1 && place.zone != null ? "z" : "",
    ])
  )
  border = link.river ? "~" : ""
  key = join(" ", [
    "C city, T town, F fortified town, each with f for French or a for Allied;",
    "^ hills, % woods, ~ river${turn == 1 ? "; z open country in a starting zone" : ""}.",
  ])
}

formula "guns" {
  ruling = "H21"
  given  = ["unit"]
  value = join(", ", [
    unit.field_guns ? "field guns" : "",
    unit.heavy_guns ? "24-pdrs" : "",
    unit.siege_guns ? "siege guns" : "",
  ])
}

formula "ledger" {
  source = "Starting Army Campaign Points"
  given  = ["side"]
  value = join("\n", flatten([
    ["Army points:", "    ${side.starting_points} at the start"],
    [for cause, points in side.gains : "  + ${points} from ${cause}"],
    [for cause, points in side.losses : "  - ${points} to ${cause}"],
    ["  = ${on_the_books(side)} now${side.pool > 0 ? ", and ${side.pool} more in the pool" : ""}"],
    ["Town points: ${join(", ", [for each in sides : "${each} ${each.town_points}"])}."],
    [for place in places : "${place} is besieged, with a garrison of ${place.garrison}." if place.besieger != null],
  ]))
}

formula "entering" {
  ruling = "H21"
  given  = ["unit"]
  value = (
    arriving(unit) ? "enters from the ${edge(unit.at, unit.came_from)} on table turn ${unit.entry_turn}" :
    "starts on the table"
  )
}

# reader is a side, or null for the referee.
formula "battle_sheet" {
  ruling = "H21"
  given  = { place = "place", reader = "side" }
  value = join("\n", flatten([
    reader == null ? [] : ["BATTLE AT ${place}"],
    ["Terrain: ${battlefield(place)}. The side of the table is chosen by ${place.chooses_side}."],
    flatten([for side in sides : flatten([
      ["${side}:"],
      garrison_of(place, side) > 0 ? ["  The garrison, ${place.garrison} points, starts on the table."] : [],
      [
        for unit in fielded(place) :
        reader != null && reader != side ? "  An element of ${points_fielded(unit)} points ${entering(unit)}." :
        join(" ", [
          "  ${unit},",
          points_fielded(unit) < unit.points ? "${points_fielded(unit)} of its" : "",
          "${plural(unit.points, "point")},",
          "${join(", ", ["${light_fielded(unit)} light", guns(unit), "rating ${unit.rating}"])},",
          "${entering(unit)}.",
          unit.instructions == null ? "" : "Its orders also say: ${unit.instructions}",
        ]) if unit.side == side
      ],
      reader != null && reader != side ? [] : [
        "  To break off, it needs on a D6: ${join(", ", [
          for key in rows("breaking_off") :
          "${max(1, chart("breaking_off", key) - disengage(place, side))}+ on turn ${key}"
        ])}. That allows for its modifier of ${disengage(place, side)}."
      ],
    ])]),
    [
      join(" ", [
        "Optional: all distances are two thirds of the book's,",
        "so guns reach ${[for gun in rows("gun_ranges") : "${chart("gun_ranges", gun)}\" (${gun})"]}.",
      ]),
      join(" ", [
        "Optional: a unit that moves and halts within 8\" of the enemy offers him first fire.",
        "If he takes it, he gives up closing fire and his own shot at that unit this turn. Either may hold fire.",
      ]),
    ],
  ]))
}
