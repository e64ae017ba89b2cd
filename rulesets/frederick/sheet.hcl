# The wording of battle sheets. Nothing here changes the play.

formula "engagement" {
  ruling = "F18"
  given  = ["place"]
  let { camps = [for leader in camp_leaders(place) : camp_sides(place, leader)] }
  value = (
    defender(place) == null
    ? "a Meeting engagement${count(sides) > 2 ? ", of ${camps[0]} against ${camps[1]}" : ""}"
    : "an attack by ${camp_sides(place, attacker(place))} on ${camp_sides(place, defender(place))}"
  )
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
  let { leaders = camp_leaders(place) }
  value = place.placement == null ? "Each side rolls 2d6, and the higher places the first brigade." : join(" ", [
    "Placement rolls: ${[for side in leaders : "${side} ${place.placement[side.id]}"]}.",
    "${first(sort(leaders, [for side in leaders : -place.placement[side.id]]))} places the first brigade,",
    "and then the sides take turns.",
  ])
}

# This is the same for every battle, so that a report need give it only once.
formula "setting_up" {
  source = "Battle Engagements"
  given  = ["place"]
  value = join("\n", [
    "Setting up:",
    count(sides) > 2 ? "Those who fight together count as one side." : "",
    "1. The referee, or someone else who is not playing, lays out the ground.",
    join(" ", [
      "2. Each side sorts its units into brigades,",
      "and gives each battery to a brigade before any entry roll is revealed.",
    ]),
    join(" ", [
      "3. In a Meeting, the placement rolls say who places the first brigade.",
      "In an attack, the defender places his works, and marks his units on a sketch.",
    ]),
    join(" ", [
      "4. For each arriving brigade its owner names an entry point, at least 24\" from the side edges.",
      "A side's first brigade comes on there, with its commander.",
      "For each later one the referee then reveals the entry roll.",
    ]),
    "5. A brigade stands within 12\" either side of where it enters, and at most 6\" onto the table.",
    "6. In an attack, the defender then places his units as his sketch shows.",
  ])
}

formula "onlookers" {
  description = "A line for each side that has divisions at a battle, and takes no part."
  ruling      = "F28"
  internal    = true
  given       = ["place"]
  value = [
    for side in distinct([for unit in divisions(place) : unit.side if !contains(engaged(place), unit)]) :
    "${side} takes no part in this battle."
  ]
}

formula "forces_as_seen" {
  description = "A side is told its own troops or, with a commander, only his. Of the rest it learns how they came."
  ruling      = "F27"
  internal    = true
  given       = ["place", "side", "commander"]
  let { leader = camp_leader(place, side) }
  value = concat(
    [
      for unit in camp_divisions(place, leader) :
      unit.side == side && (commander == null || unit.commander == commander) ? order_of_battle(unit) :
      "A friendly division${of_side(unit.side)} ${arrival(unit)}."
    ],
    sort([
      for unit in engaged(place) : "An enemy division${of_side(unit.side)} ${arrival(unit)}."
      if hostile(unit.side, leader)
    ]),
  )
}

# With no commander, this is the sheet for the whole side, with how to set up. A side that takes no part has none.
formula "battle_briefing" {
  ruling = "F18"
  given  = ["place", "side", "commander"]
  let { takes_part = any([for unit in engaged(place) : unit.side == side]) }
  value = join("\n", flatten([
    commander == null ? [] : ["BATTLE AT ${place}: ${engagement(place)}."],
    takes_part ? concat(forces_as_seen(place, side, commander), onlookers(place), [
      defender(place) == null ? places_first(place) : "", commander == null ? setting_up(place) : "",
    ]) :
    commander == null ? [] : ["Your divisions there take no part in it."],
  ]))
}

formula "battle_sheet" {
  ruling = "F18"
  given  = { place = "place", facts = "record" }
  value = join("\n\n", concat(
    [for side in flatten([for leader in camp_leaders(place) : camp_sides(place, leader)]) : join("\n", concat(
      ["${side}:"],
      [for unit in engaged(place) : order_of_battle(unit) if unit.side == side],
    ))],
    onlookers(place),
    [defender(place) == null ? places_first(place) : "", setting_up(place)],
    [join("\n", concat(["Entry rolls. Keep each secret until that brigade's entry point is named:"], flatten([
      for unit in engaged(place) : [
        for i, score in unit.entry_rolls : join(" ", [
          "  ${unit} (${unit.side}), brigade ${brigades(unit) - count(unit.entry_rolls) + i + 1}:",
          "${score}, ${chart("entry", score)}",
        ])
      ]
    ])))],
  ))
}
