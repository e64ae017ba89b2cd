# The wording of reports and battle sheets. Nothing here changes the play.

report {
  description = <<-TEXT
    The status report gives a commander his own positions, marks and supply,
    the fate of his orders, and which divisions are in contact.
  TEXT
  ruling      = "F2"

  annotation = join("", [
    unit.muster > 0 ? "M${unit.muster}" : "",
    unit.forts > 0 ? "F${unit.forts}" : "",
    unit.provisioned ? "P" : "",
  ])
  unit = unit.kind == "magazine" ? "magazine" : join(", ", [
    unit.supplied ? "in supply" : "OUT OF SUPPLY",
    unit.in_contact ? "IN CONTACT with the enemy" : "",
  ])
  place = join(", ", [
    place.value != 0 ? "worth ${place.value}" : "",
    place.owner == null ? "" : "held by ${place.owner}",
  ])
  link = link.road == "red" ? "red road" : ""
  summary = join(" ", [
    "${over ? "At the end" : "As far as you know"}, your places are worth ${side.score},",
    "of ${sum([for place in places : place.value])} on the map.",
  ])
  sighting = sighting.divisions == null ? "enemy divisions, number unknown" : join(" and ", [
    sighting.divisions > 0 ? plural(sighting.divisions, "enemy division") : "no enemy divisions",
    sighting.magazine ? "a magazine" : "",
  ])
}

formula "engagement" {
  ruling = "F18"
  given  = ["place"]
  value  = defender(place) == null ? "a Meeting engagement" : "an attack by ${attacker(place)} on ${defender(place)}"
}

formula "arrival" {
  ruling = "F18"
  given  = ["unit"]
  value = (
    unit.came_from != null ? "came by the ${link(unit.came_from, unit.at).road} road from ${unit.came_from}" :
    unit.turned_back == "head_on" ? "was turned back to it on the road" : "was already there"
  )
}

formula "order_of_battle" {
  ruling = "F18"
  given  = ["unit"]
  value = join("\n", [
    "${unit}${unit.order == "none" ? "" : ", under ${capital(unit.order)} orders,"} ${arrival(unit)}.",
    "  ${brigades(unit)} brigades: ${join(", ", [
      for arm in rows("basic_division") : "${spaced(arm)} ${troops(unit, arm)}" if troops(unit, arm) > 0
    ])}.",
    count(mustered(unit)) == 0 ? "" : "  Among them, by the Muster rolls: ${join(", ", [
      for i, arm in mustered(unit) : "${spaced(arm)} (rolled ${unit.muster_rolls[i]})"
    ])}.",
    (
      works(unit) == 0 ? "" :
      "  Works: ${works(unit)}, each a redoubt for one battery or a trench for two battalions in line."
    ),
  ])
}

formula "places_first" {
  ruling = "F18"
  given  = ["place"]
  value = place.placement == null ? "Each side rolls 2d6, and the higher places the first brigade." : join(" ", [
    "Placement rolls: ${[for side in sides : "${side} ${place.placement[side.id]}"]}.",
    "${first(sort(sides, [for side in sides : -place.placement[side.id]]))} places the first brigade,",
    "and then the sides take turns.",
  ])
}

formula "setting_up" {
  source = "Battle Engagements"
  given  = ["place"]
  value = join("\n", [
    "Setting up:",
    "1. The referee, or someone else who is not playing, lays out the ground.",
    join(" ", [
      "2. Each side sorts its units into brigades,",
      "and gives each battery to a brigade before any entry roll is revealed.",
    ]),
    (
      defender(place) == null ? "3. ${places_first(place)}" :
      "3. The defender places his works, and marks his units on a sketch."
    ),
    join(" ", [
      "4. For each arriving brigade its owner names an entry point, at least 24\" from the side edges.",
      "A side's first brigade comes on there, with its commander.",
      "For each later one the referee then reveals the entry roll.",
    ]),
    "5. A brigade stands within 12\" either side of where it enters, and at most 6\" onto the table.",
    defender(place) == null ? "" : "6. The defender places his units as his sketch shows.",
  ])
}

# With no commander, this is the sheet for the whole side.
formula "battle_briefing" {
  ruling = "F18"
  given  = ["place", "side", "commander"]
  value = join("\n", flatten([
    commander == null ? [] : ["BATTLE AT ${place}: ${engagement(place)}."],
    [
      for unit in friends(place, side, "division") :
      commander == null || unit.commander == commander ? order_of_battle(unit) : "A friendly division ${arrival(unit)}."
    ],
    sort([for unit in enemies(place, side, "division") : "An enemy division ${arrival(unit)}."]),
    [setting_up(place)],
  ]))
}

formula "battle_sheet" {
  ruling = "F18"
  given  = { place = "place", facts = "record" }
  value = join("\n\n", concat(
    [for side in sides : join("\n", concat(
      ["${side}:"],
      [for unit in friends(place, side, "division") : order_of_battle(unit)],
    ))],
    [setting_up(place)],
    [join("\n", concat(["Entry rolls. Keep each secret until that brigade's entry point is named:"], flatten([
      for unit in divisions(place) : [
        for i, score in unit.entry_rolls : join(" ", [
          "  ${unit} (${unit.side}), brigade ${brigades(unit) - count(unit.entry_rolls) + i + 1}:",
          "${score}, ${chart("entry", score)}",
        ])
      ]
    ])))],
  ))
}
