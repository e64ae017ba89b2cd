# The four kinds of element, their points, and each army's ledger.

kind "flying_column" {
  description = "All cavalry."
  source      = "Army Orders of Battle"
  traits {
    grids           = 5
    least           = 200
    most            = 500
    all_light       = true
    light_guns_only = true
  }
}

kind "wing" {
  description = "A detachment of mixed light troops, with no guns above 4-pdrs."
  source      = "Army Orders of Battle"
  says        = ["detachment"]
  traits {
    grids           = 4
    least           = 200
    most            = 500
    light_guns_only = true
  }
}

kind "column" {
  description = "Mostly infantry, with heavier guns."
  source      = "Army Orders of Battle"
  says        = ["corps"]
  traits {
    grids = 3
    least = 200
    most  = 500
  }
}

kind "main_force" {
  description = "An army's main body, under its commander-in-chief."
  source      = "Army Orders of Battle"
  traits {
    grids = 3
    least = 501
    most  = 1000
  }
}

attribute "unit" "points" {
  description = "Its strength."
  source      = "Army Orders of Battle"
  type        = "whole number"
  min         = 1
  pooled      = "sum"
}

attribute "unit" "light" {
  description = "How many of its points are light troops and cavalry."
  source      = "Disengaging"
  type        = "whole number"
  min         = 0
  max         = unit.points
  pooled      = "sum"
}

attribute "unit" "field_guns" {
  description = "Whether it has guns above 4-pdrs."
  source      = "Army Orders of Battle"
  type        = "flag"
  pooled      = "most"
}

attribute "unit" "heavy_guns" {
  description = "Whether it has 24-pdrs."
  source      = "Disengaging"
  type        = "flag"
  pooled      = "most"
}

attribute "unit" "siege_guns" {
  description = "Whether it has siege artillery."
  source      = "Army Orders of Battle"
  type        = "flag"
  pooled      = "most"
}

attribute "unit" "rating" {
  description = "Its command rating on the table. A main force has its side's."
  source      = "Army Orders of Battle"
  type        = "whole number"
  default     = 8
  min         = 0
  max         = unit.kind == "main_force" ? 10 : 8
}

attribute "unit" "understrength" {
  description = <<-TEXT
    Whether it began the turn below the least size of any element.
    It may then only hold, merge, or move toward a friend or a source.
  TEXT
  ruling      = "H6"
  type        = "flag"
}

# Sizes

formula "misfit" {
  description = "What is wrong with an element's size or make-up, or nothing. The sizes include their limits."
  ruling      = "H6"
  given       = { kind = "text", points = "number", light = "number", guns = "flag" }
  value = join(" and ", [
    (
      points < trait(kind, "least") || points > trait(kind, "most") ?
      "a ${spaced(kind)} has ${trait(kind, "least")} to ${trait(kind, "most")} points, not ${points}" :
      ""
    ),
    trait(kind, "all_light") && light < points ? "a ${spaced(kind)} is all cavalry (light)" : "",
    trait(kind, "light_guns_only") && guns ? "a ${spaced(kind)} has no guns above 4-pdrs" : "",
  ])
}

formula "has_guns" {
  ruling = "H6"
  given  = ["unit"]
  value  = unit.field_guns || unit.heavy_guns || unit.siege_guns
}

require "points" {
  source    = "Army Orders of Battle"
  each      = "unit"
  condition = unit.points > 0 && unit.id != "garrison"
  message = unit.points > 0 ? "The id garrison is kept for the garrisons of cities. Choose another." : "${
    unit
  } has no points. Add a line such as points = 300."
}

require "sizes" {
  ruling     = "H6"
  each       = "unit"
  condition  = turn > 1 || misfit(unit.kind, unit.points, unit.light, has_guns(unit)) == ""
  message    = "${unit} breaks the rules of size: ${misfit(unit.kind, unit.points, unit.light, has_guns(unit))}."
  only_warns = !option.strict_sizes
}

rule "flag_understrength" {
  description = "An element under the least size must be put right in the following turn."
  ruling      = "H6"
  each        = "unit"
  on          = "edited" # as well as in the calendar phase
  set { understrength = unit.points < trait("column", "least") }
}

rule "reduce_main_force" {
  description = "A main force that falls below its least size becomes a column."
  ruling      = "H6"
  each        = "main_force"
  when        = unit.kind == "main_force" && unit.points < unit.least && unit.points > 0
  tell        = "${unit} is too small for a main force, and is now a column."
  set {
    kind   = "column"
    rating = min(unit.rating, 8)
  }
}

# Losses

rule "lose" {
  description = <<-TEXT
    A loss is rounded half up, is at most the element's points, and takes light points in proportion.
    An element at 0 is destroyed.
  TEXT
  source      = "Battle Attrition"
  given       = { unit = "unit", amount = "number", cause = "text" }
  when        = round(amount) > 0 && unit.exists
  let {
    loss = min(round(amount), unit.points)
  }
  set {
    points = unit.points - loss
    light  = unit.light - round(loss * unit.light / unit.points)
  }
  set "unit.side" { losses = added(unit.side.losses, cause, loss) }

  outcome "destroyed" {
    when   = loss == unit.points
    tell   = "${unit} lost its last ${plural(loss, "point")} (${cause}), and is destroyed."
    remove = true
    news {
      to   = opposed(unit.at) ? [foe(unit.side)] : []
      text = "An enemy element at ${unit.at} ${cause == "surrender" ? "has surrendered" : "is destroyed"}."
    }
  }
  outcome "weakened" {
    tell = "${unit} lost ${plural(loss, "point")} (${cause}), and has ${unit.points - loss} left."
    apply "reduce_main_force" {}
  }
}

# The ledger: start + gains - losses = now.

attribute "side" "army_points" {
  description = "The points of its elements. Garrisons and the pool are apart."
  source      = "Starting Army Campaign Points"
  type        = "whole number"
  value       = sum([for unit in side.units : unit.points])
}

attribute "side" "starting_points" {
  description = "Its army points when the campaign opened."
  source      = "Starting Army Campaign Points"
  type        = "whole number"
}

attribute "side" "gains" {
  description = "The points that it has gained, by cause."
  source      = "Starting Army Campaign Points"
  type        = "record"
  default     = {}
}

attribute "side" "losses" {
  description = "The points that it has lost, by cause."
  source      = "Starting Army Campaign Points"
  type        = "record"
  default     = {}
}

formula "added" {
  source = "Starting Army Campaign Points"
  given  = { ledger = "record", cause = "text", points = "number" }
  value  = with(ledger, cause, coalesce(ledger[cause], 0) + points)
}

formula "on_the_books" {
  source = "Starting Army Campaign Points"
  given  = ["side"]
  value  = side.starting_points + sum([for points in side.gains : points]) - sum([for points in side.losses : points])
}

rule "open_ledger" {
  source = "Starting Army Campaign Points"
  each   = "side"
  when   = turn == 1
  set { starting_points = side.army_points }
}

rule "balance_books" {
  description = "Points that have come or gone with no entry in the ledger are given one."
  source      = "Starting Army Campaign Points"
  given       = { side = "side", cause = "text" }
  when        = side.army_points != on_the_books(side)
  let {
    change = side.army_points - on_the_books(side)
  }
  set {
    gains  = change > 0 ? added(side.gains, cause, change) : side.gains
    losses = change < 0 ? added(side.losses, cause, -change) : side.losses
  }
}

rule "book_edits" {
  description = "Points that the referee adds or takes away are entered in the ledger."
  source      = "Starting Army Campaign Points"
  each        = "side"
  on          = "edited"
  apply "balance_books" { cause = "the referee" }
}

rule "book_house_rules" {
  description = "So are those that a house rule does."
  source      = "Starting Army Campaign Points"
  each        = "side"
  apply "balance_books" { cause = "house rules" }
}

losses {
  source     = "Starting Army Campaign Points"
  total      = sum([for cause, points in side.losses : points])
  counted_in = "points"
}
