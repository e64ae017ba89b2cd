# The wording of reports and battle sheets. Nothing here changes the play.

report {
  description = "A report gives a commander his own units as he last heard of them, and what they have seen."
  ruling      = "N8"

  annotation = unit.fights ? "${unit.castings}" : unit.is_formation ? "${unit.total_castings}" : ""
  unit = (
    unit.errand != null ? (
      unit.errand == "orders" ? "with orders for ${unit.seeks}" :
      "with a ${unit.errand} for ${coalesce(unit.addressee, unit.commander)}"
    ) :
    join(", ", [
      unit.fights ? "${spaced(unit.kind)} ${unit.arm == "artillery" ? "battery" : unit.size}" :
      unit.is_formation ? formation_words(unit) : spaced(unit.kind),
      unit.fights && unit.class != "line" && unit.kind != "elite_infantry" ? unit.class : "",
      unit.engineers ? "engineers" : "",
      attachment_words(unit),
      unit.inside ? "inside the fortress" : "",
      unit.entrenched ? "entrenched" : "",
      count(unit.screens) == 0 ? "" : "screening ${unit.screens}",
      unit.laid == null ? "" : "bridge laid between ${unit.laid.ends}",
      contains(["depot", "supply_train"], unit.kind) ? "${plural(unit.stock, "point")} of supplies" : "",
      unit.stragglers == 0 ? "" : plural(unit.stragglers, "straggler"),
      unit.forced_days == 0 ? "" : "${plural(unit.forced_days, "day")} of forced marching",
      unit.unsupplied_days == 0 ? "" : "OUT OF SUPPLY for ${plural(unit.unsupplied_days, "day")}",
      unit.arm == "artillery" && unit.unsupplied_days > 0 ? "${plural(unit.shots, "shot")} left" : "",
      stance_words(unit),
      unit.engaged == null ? "" : "IN BATTLE at ${unit.engaged}",
    ])
  )
  place = place.name == place.id && place.value == 0 && place.fortress == 0 && place.source == null ? "" : join(", ", [
    place.fortress > 0 ? "fortress of capacity ${place.fortress}" : ground_words(place),
    place.value == 0 ? "" : "worth ${place.value}",
    place.owner == null ? "" : "held by ${place.owner}",
    place.source == null ? "" : "source of supply for ${place.source}",
  ])
  link = join(", ", [link.road ? "road" : "", !link.river ? "" : dry(link) ? "bridge" : link.ford ? "ford" : "river"])
  symbol = (
    place.fortress > 0 ? "F" : contains(place.terrain, "city") ? "C" :
    count([for next in place.neighbours : next if link(place, next).road]) > 0 ? "o" :
    contains(place.terrain, "rough") ? "^" : contains(place.terrain, "woods") ? "w" : "."
  )
  border = !link.river ? "" : dry(link) ? "=" : link.ford ? ":" : "~"
  key    = "F fortress, C city, o road, w woods, ^ rough, ~ river, = bridge, : ford."
  sighting = join("; ", [
    "${sighting.arms}",
    sighting.strength == null ? "" : "about ${plural(sighting.strength, "casting")}",
    sighting.divisions == null ? "" : plural(sighting.divisions, "division"),
    sighting.heading == null ? "" : sighting.heading == "halted" ? "halted" : "heading ${sighting.heading}",
    "${sighting.names}",
  ])
  summary = join(" ", concat(
    ["The weather ${turn == 1 ? "is" : "was"} ${weather_words()}."],
    [
      for place in places : join("", [
        "The siege works at ${place} stand at ${place.works} of ${works_needed()}",
        place.breach ? ", and there is a breach" : "",
        ".",
      ]) if place.works > 0
    ],
    [
      "${over ? "At the end" : "As far as you know"}, your side's places are worth ${side.score},",
      "of ${sum([for place in places : place.value])} on the map.",
    ],
  ))
}

formula "formation_words" {
  ruling   = "N46"
  given    = ["unit"]
  internal = true
  let {
    under = subordinates(unit)
    foot  = strength(of_arm(under, "infantry"))
    horse = strength(of_arm(under, "cavalry"))
    guns  = strength(of_arm(under, "artillery"))
    arms = distinct([
      foot == 0 ? null : "${foot} foot", horse == 0 ? null : "${horse} horse", guns == 0 ? null : plural(guns, "gun"),
    ])
    away   = strength([for member in under : member if member.at != unit.at && !contains(led_by(unit), member)])
    hungry = strength([for member in under : member if member.unsupplied_days > 0])
  }
  value = join(", ", [
    unit.total_castings == 0 ? "${unit.level} staff with no troops" : "${unit.level} of ${arms}",
    away == 0 ? "" : "${away} of them away",
    hungry == 0 ? "" : "${hungry} out of supply",
    unit.rating == 0 ? "" : "rated ${unit.rating}",
  ])
}

formula "attachment_words" {
  ruling   = "N47"
  given    = ["unit"]
  internal = true
  value = (
    unit.parent == null || !unit.parent.exists ? "" :
    !in_formation(unit) ? "with ${unit.parent}" :
    unit.commander != unit.parent.commander ? "under ${unit.commander}" :
    unit.detached ? "detached" : ""
  )
}

formula "hex_name" {
  source = "2"
  given  = ["place"]
  value  = place.name == place.id ? place.id : "${place} (${place.id})"
}

formula "ground_words" {
  source = "7.1"
  given  = ["place"]
  value  = count(place.terrain) == 0 ? "clear" : "${place.terrain}"
}

formula "weather_words" {
  source = "3.1"
  value = join(", ", [
    campaign.weather,
    campaign.fog ? "with fog until ${clock(fog_lifts())}" : "",
    campaign.mud ? "with mud on the roads" : "",
  ])
}

formula "in_order_of_battle" {
  description = "Some units, with the members of each formation straight after it."
  ruling      = "N46"
  given       = { force = "list of unit" }
  internal    = true
  value = sort(force, [
    for unit in force : flatten([
      for one in concat(above_among(unit, force), [unit]) : [for i, other in force : i if other == one]
    ])
  ])
}

formula "above_among" {
  description = "Those of some units that stand above a member of a formation, the highest first."
  ruling      = "N46"
  given       = { unit = "unit", force = "list of unit" }
  internal    = true
  let {
    above = in_formation(unit) ? [for other in superiors(unit) : other if contains(force, other)] : []
  }
  value = sort(above, [for other in above : count(superiors(other))])
}

formula "sheet_lines" {
  description = "A line for each of some units in a battle, set in under its formation's."
  ruling      = "N46"
  given       = { force = "list of unit", place = "place" }
  internal    = true
  value = [
    for unit in in_order_of_battle(force) :
    "${join("", [for other in above_among(unit, force) : "  "])}${order_of_battle(unit, place)}"
  ]
}

formula "order_of_battle" {
  source = "7.1"
  given  = ["unit", "place"]
  let {
    commands = strength([
      for member in subordinates(unit) : member
      if member.commander == unit.commander && contains(place.combatants, member)
    ])
  }
  value = "  ${unit}: ${join("; ", [
    (
      unit.fights ? "${unit.castings} ${spaced(unit.kind)} (${unit.class} class)" :
      unit.arm == "leader" ? "${unit.level} leader, rated ${unit.rating}" :
      spaced(unit.kind)
    ),
    unit.is_formation && commands > 0 ? "commands ${plural(commands, "casting")}" : "",
    (
      unit.joining.supports == true ? "supports the crossing from ${unit.at}, and stays on that bank" :
      unit.joining.time < place.battle_began ? "on the field" :
      "enters on turn ${table_turn(unit, place)}"
    ),
    (
      unit.sallied ? "from the fortress" :
      unit.joining.from == null || unit.joining.supports == true ? "" :
      "from the ${coalesce(direction(place, unit.joining.from), "side")} (${unit.joining.from})"
    ),
    unit.crossed_from == null ? "" : "has crossed the river in boats, and guns on its own bank may support it",
    unit.joining.time >= place.battle_began && told(unit, "deploy") ? "deployed" : "",
    unit.entrenched && unit.at == place ? "in fieldworks" : "",
    (
      unit.arm == "artillery" ? (unit.unsupplied_days > 0 ? "${plural(unit.shots, "shot")} left" : "") :
      fire(unit) == 1 ? "" :
      fire(unit) == 0 ? "cannot fire" :
      "fires at half effect"
    ),
    unit.note == null || unit.note == "" ? "" : "its orders add: \"${unit.note}\"",
  ])}."
}

formula "battlefield" {
  source = "3.2"
  given  = ["place"]
  value = join("\n", [
    join(" ", [
      "Ground: ${ground_words(place)}${place.fortress > 0 ? ", before a fortress" : ""}.",
      warden_own_table_scale(),
    ]),
    join(" ", [
      for hex in place.neighbours :
      "To the ${coalesce(direction(place, hex), hex.name)}: ${join(" and ", [
        link(place, hex).road ? "a road" : "",
        !link(place, hex).river ? "" : dry(link(place, hex)) ? "a bridged river" : "a river",
      ])}."
      if link(place, hex).road || link(place, hex).river
    ]),
    (
      any([for hex in place.neighbours : link(place, hex).river]) ?
      "A river is 6 to 10 inches wide on the table, and a stream 2." :
      ""
    ),
    join(" ", [
      "Weather: ${weather_words()}.",
      "A table turn is 30 minutes, and dusk falls after turn ${max(1, ceil((dusk() - place.battle_began) / 0.5))}.",
    ]),
  ])
}

formula "battle_briefing" {
  source = "7.1"
  given  = ["place", "commander"]
  value = join("\n", concat(
    ["BATTLE AT ${hex_name(place)}.", battlefield(place)],
    sheet_lines([for unit in on_sheet(place, commander.side) : unit if unit.commander == commander], place),
  ))
}

formula "battle_sheet" {
  source = "7.1"
  given  = ["place"]
  value = join("\n\n", concat(
    [battlefield(place)],
    [for side in sides_on_sheet(place) : join("\n", concat(
      [side == camp(place, side)[0] ? "${side}:" : "${side}, in the camp of ${camp(place, side)[0]}:"],
      sheet_lines(on_sheet(place, side), place),
    ))],
    [count(bystanders(place)) == 0 ? "" : "In the hex, but not in this battle: ${sides_of(bystanders(place))}."],
  ))
}
