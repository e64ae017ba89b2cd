# The pages to print. Figures that come from a chart or a kind follow any house rule; the rest are written here.

formula "inches" {
  description = "A length to the eighth of an inch."
  ruling      = "R5"
  given       = { length = "number" }
  value = "${join(" ", [
    floor(length) == 0 ? "" : "${floor(length)}",
    ["", "1/8", "1/4", "3/8", "1/2", "5/8", "3/4", "7/8"][floor(length * 8) % 8],
  ])}\""
}

handout "reference" {
  ruling = "R5"
  title  = "Roster: reference sheet"
  dense  = true

  part "scales" {
    heading = "Scales"
    text = join(" ", [
      "A turn is ${chart("scale", "minutes_a_turn")} minutes, and opens with skirmish combat between the lines.",
      "An inch is ${chart("scale", "yards_an_inch")} yards.",
      "Skirmishers are never put on the table.",
      "Activation, movement, fire, melee and morale are for the players to settle.",
    ])
  }
  part "dice" {
    heading = "Class dice"
    columns = ["Elite", "Line", "Conscript"]
    rows    = [["3D6, less the lowest", "2D6", "1D10, with 0 as ten"]]
    text = join(" ", [
      "A formation rolls the dice of its majority.",
      "With no majority it takes the middle class, and the lower on a tie.",
    ])
  }
  part "losses" {
    heading = "Losses and ammunition"
    text = join(" ", [
      "A casualty step is ${chart("scale", "men_a_step")} men, and can be recovered.",
      "${chart("scale", "steps_a_casting")} steps become one permanent loss of one casting,",
      "so no unit holds more than ${chart("scale", "steps_a_casting") - 1}.",
      "Steps left at the end are recovered.",
      "Infantry and artillery keep ammunition points, never below 0.",
    ])
  }
  part "formations" {
    heading = "Formations and arcs"
    columns = ["Formation", "For", "The stands", "Arc of fire"]
    rows = [
      ["Line", "Infantry, cavalry", "Abreast, in one rank", chart("arc", "line")],
      ["Column", "Infantry, cavalry", "One or two wide, and the rest behind", chart("arc", "column")],
      ["Closed column", "Infantry", "A column whose last stand faces the rear", chart("arc", "closed_column")],
      ["Square", "Infantry", "Facing out on every side", chart("arc", "square")],
      ["General order", "Infantry; any unit in disorder; irregulars always", "Two ranks", chart("arc", "general")],
      [
        "Road column",
        "Infantry",
        "In file, each side-on and facing the other way from the last",
        chart("arc", "road_column"),
      ],
      ["Echelon", "Cavalry", "Abreast, each half a stand's depth behind its neighbour", ""],
      ["Limbered, unlimbered", "Artillery", "", "${chart("arc", "unlimbered")}, unlimbered"],
    ]
    text = join("\n", [
      join(" ", [
        "Flank: ground beside a unit that its arc does not cover.",
        "For this, cavalry count as covering ${chart("arc", "cavalry")}.",
      ]),
      "Enfilade: extend a formation's front and rear edges sideways. Fire from within that strip enfilades it.",
    ])
  }
  part "basing" {
    heading = "Frontages, for 15 mm figures"
    columns = ["Infantry in three ranks", "In two ranks", "Cavalry", "A battery's base"]
    rows    = [[for row in ["three_ranks", "two_ranks", "cavalry", "battery_base"] : inches(chart("basing", row))]]
    text = join(" ", [
      "Those are for each casting, ${chart("scale", "castings_a_stand")} to a stand.",
      "A battery has one base for up to ${chart("basing", "guns_on_one_base")} guns and otherwise two,",
      "with a casting of crew for each gun.",
    ])
  }
  part "towns" {
    heading = "Town blocks"
    text = join(" ", [
      "A block is 4 inches square: a farm, or with others a village or a town.",
      "It holds ${chart("town_block", "block")} stands of infantry,",
      "with room for ${chart("town_block", "face")} on a face.",
    ])
  }
  part "command" {
    heading = "Moving together, and apart"
    text = join("\n", [
      join(" ", [
        "Relative position: units move on one activation roll only if they end in the same order,",
        "and with the same gaps between them, as they began.",
      ]),
      "Independent units: once away from its division, a unit acts only on local initiative.",
    ])
  }
}

handout "roster" {
  ruling = "R2"
  title  = "Roster: ${side}"
  each   = "side"

  part "units" {
    columns = ["Unit", "Division", "Class", "Castings", "Frontage", "AP", "Steps", "Lost"]
    rows = [for unit in side.units : [
      "${unit} (${unit.id})",
      join("; ", [unit.division, unit.independent ? "independent: needs local initiative" : "", unit.remark]),
      join(" ", [unit.irregular ? "irregular" : "", unit.class, unit.kind]),
      "${unit.left}, on ${plural(unit.stands, unit.kind == "artillery" ? "base" : "stand")}",
      unit.left == 0 ? "" : inches(unit.frontage),
      unit.kind == "cavalry" ? "" : unit.ammunition,
      null,
      unit.lost == 0 ? null : unit.lost,
    ]]
  }
}
