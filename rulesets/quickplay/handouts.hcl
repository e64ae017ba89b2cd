# The pages to print. Figures that come from a chart or a kind follow any house rule; the rest are written here.

formula "troop_row" {
  ruling = "Q5"
  given  = { kind = "text" }
  value = [
    capital(spaced(kind)),
    trait(kind, "move").road,
    trait(kind, "move").good,
    trait(kind, "move").bad == 0 ? "barred" : trait(kind, "move").bad,
    (
      trait(kind, "fights_as") == null ? trait(kind, "factor") :
      "${trait(trait(kind, "fights_as"), "factor")}; ${trait(kind, "factor")} under fire"
    ),
    trait(kind, "range") == 0 ? "" : trait(kind, "range"),
  ]
}

formula "result_words" {
  ruling = "Q5"
  given  = { row = "record" }
  value = capital(join("; ", [
    count(row.ignores) == 0 ? "" : "ignores ${row.ignores}",
    count(row.destroyed_by) == 0 ? "" : "destroyed ${join(" or ", [
      for word in row.destroyed_by : "${contains(["contact", "bad_going"], word) ? "in" : "by"} ${spaced(word)}"
    ])}",
    contains(row.destroyed_by, "contact") ? "" : join("", [
      count(row.destroyed_by) == 0 ? "" : "else ",
      row.else,
      row.else == "flees" ? " ${chart("flight", "paces")}" : "",
    ]),
  ]))
}

handout "reference" {
  ruling = "Q5"
  title  = "Quickplay: reference sheet"
  dense  = true

  part "sequence" {
    heading = "A bound"
    text = join("\n", [
      join(" ", [
        "1. Army roll: a D6 and the general's modifier gives pips for divisions.",
        "2. Each division in turn rolls a D6, for pips to move its units or groups.",
        "3. Both sides' guns fire.",
        "4. Both sides' infantry fire.",
        "5. Melee. The side whose bound it is picks the order.",
      ]),
      join(" ", [
        "A cost doubles for each of: a demoralised division; a demoralised army;",
        "a division over ${chart("command", "general")} paces from the general, or with him off the table (army roll);",
        "a unit over ${chart("command", "in_sight")} from its commander,",
        "or ${chart("command", "out_of_sight")} out of sight (division's roll).",
        "A commander moves free with his division.",
      ]),
    ])
  }
  part "troops" {
    heading = "Troops"
    columns = ["", "Road", "Good going", "Bad going", "Factor", "Range"]
    rows = [for kind in [
      "line_infantry", "light_infantry", "rifles",
      "foot_guns", "horse_guns",
      "heavy_cavalry", "light_cavalry", "lancers", "cossacks",
      "wagons",
    ] : troop_row(kind)]
  }
  part "factors" {
    heading = "Combat: a D6 and factors each. A tie is nothing"
    rows = [
      ["+2", "Infantry in a building or a redoubt"],
      ["+1", join(" ", [
        "Guards. Uphill or behind an obstacle. Shot at in bad going.",
        "Guns at under half range. Line infantry two deep in melee",
      ])],
      ["-1", "Militia. Unarmoured cavalry under fire. Each extra shooter. Each outflanker. A broken division"],
      ["-2", "Melee in bad going, except light infantry"],
    ]
  }
  part "results" {
    columns = ["Loser", "Scored more than half", "Half or less"]
    rows = [for type in rows("beaten") : [
      capital(spaced(type)),
      result_words(chart("beaten", type)),
      result_words(chart("doubled", type)),
    ]]
    text = join(" ", [
      "There is no fire into or out of a contact.",
      "Guns, hard cover, the enemy and impassable ground block a recoil, and the unit is then destroyed.",
      "After a recoil or a kill in melee, following up is a choice for all but heavy cavalry and lancers.",
      "A command base counts as light cavalry, and never attacks or follows up.",
    ])
  }
  part "moving" {
    heading = "Passing through, and buildings"
    text = join(" ", [
      "No friend is in the way of light infantry, and they make way for line infantry and mounted.",
      "A building, 60 mm square, has room for ${chart("command", "building_holds")} units of infantry,",
      "on different sides or one behind the other.",
      "It is closed to other arms, and to the enemy while it is held.",
    ])
  }
  part "morale" {
    heading = "Morale"
    columns = concat(["Units in the division"], range(3, 12))
    rows = [
      concat(["Demoralised at"], [for size in range(3, 12) : round(size * chart("morale", "division_demoralised"))]),
      concat(["Broken at"], [for size in range(3, 12) : round(size * chart("morale", "division_broken"))]),
    ]
    text = join(" ", [
      "A dead commander demoralises his division.",
      "A broken one is -1 on every die, and counts as two demoralised.",
      "An army is demoralised when that count is a third of its divisions, and beaten when half are broken.",
    ])
  }
}

handout "roster" {
  ruling = "Q3"
  title  = "Roster: ${side}"
  each   = "side"

  part "army" {
    text = join(" ", [
      "The general adds ${side.general} to the army roll.",
      "The army is beaten when ${ceil(count(divisions(side)) * chart("morale", "army_beaten"))}",
      "of its ${plural(count(divisions(side)), "division")}",
      "${count(divisions(side)) * chart("morale", "army_beaten") > 1 ? "are" : "is"} broken.",
    ])
  }
  part "divisions" {
    columns = ["Division", "Id", "Units", "Demoralised at", "Broken at", "Lost"]
    rows = [for unit in divisions(side) : [
      unit,
      unit.id,
      count(members(unit)),
      threshold(unit, "division_demoralised"),
      threshold(unit, "division_broken"),
      unit.lost == 0 ? null : unit.lost,
    ]]
  }
  part "units" {
    columns = ["Unit", "Id", "Division", "Troops", "Lost"]
    rows = flatten([for division in divisions(side) : [
      for unit in members(division) : [
        unit,
        unit.id,
        division,
        join("; ", [troop_words(unit), unit.remark]),
        unit.destroyed ? "destroyed" : null,
      ]
    ]])
  }
}
