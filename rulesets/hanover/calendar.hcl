# Commanders, reinforcements and the Convention. Events go by date, whenever a scenario starts.

calendar "french_command" {
  source = "Turns, Commanders and Events"
  rows = {
    "1757-07" = { name = "d'Estrées", rating = 8 }
    "1757-08" = { name = "the duc de Richelieu", rating = 7 }
    "1758-02" = { name = "the comte de Clermont", rating = 8 }
  }
}

calendar "allied_command" {
  source = "Turns, Commanders and Events"
  rows = {
    "1757-07" = { name = "the Duke of Cumberland", rating = 7 }
    "1757-11" = { name = "Ferdinand of Brunswick", rating = 9 }
  }
}

calendar "reinforcements" {
  description = <<-TEXT
    Who is reinforced. Winter brings one reinforcement, in December, and in February each side rolls for itself.
  TEXT
  ruling      = "H1"
  rows = {
    "1757-08" = ["french"]
    "1757-12" = ["allied"]
    "1758-02" = ["french", "allied"]
    "1758-06" = ["allied"] # the British
  }
}

formula "winter" {
  description = "December and January are both winter."
  ruling      = "H1"
  value       = contains([12, 1], date.month)
}

attribute "side" "rating" {
  description = "The command rating of its commander-in-chief."
  source      = "Turns, Commanders and Events"
  type        = "whole number"
  known_to    = "everyone"
}

rule "commander_in_chief" {
  description = "Each army has the commander that the calendar gives it."
  source      = "Turns, Commanders and Events"
  each        = "side"
  let {
    chief  = side == "french" ? current("french_command") : current("allied_command")
    is_new = (side == "french" ? due("french_command") : due("allied_command")) != null
  }
  set { rating = chief.rating }
  news {
    to   = sides
    text = is_new || turn == 1 ? "${side}: ${chief.name} commands, with a rating of ${chief.rating}." : ""
  }
}

rule "main_force_rating" {
  description = "A main force has its side's rating."
  ruling      = "H6"
  each        = "main_force"
  set { rating = unit.side.rating }
}

# Reinforcements

attribute "side" "pool" {
  description = "Reinforcements that have yet to join an element. They are not among its army points."
  ruling      = "H3"
  type        = "whole number"
  min         = 0
}

roll "reinforcement" {
  description = "Hundreds of points of reinforcements."
  source      = "Turns, Commanders and Events"
  dice        = "1d3"
  by          = "side"
}

quantity "reinforcement_points" {
  description = "The points that each pip of the roll brings."
  source      = "Turns, Commanders and Events"
  given       = ["side"]
  base        = 100
}

rule "reinforcements" {
  description = "Reinforcements go into the side's pool."
  ruling      = "H3"
  each        = "side"
  when        = contains(due("reinforcements"), side)
  roll        = "reinforcement"
  tell        = "${roll * reinforcement_points(side)} points of reinforcements have come."
  set { pool = side.pool + roll * reinforcement_points(side) }
}

rule "draw_on_pool" {
  description = <<-TEXT
    The pool joins the largest element on one of the side's sources that is free of the enemy.
    What is left forms a column on such a source, or waits.
  TEXT
  ruling      = "H3"
  each        = "side"
  when        = side.pool > 0
  script      = "draw_on_pool"
}

formula "largest_at_home" {
  ruling = "H3"
  given  = ["side"]
  value = first(sort(
    [for unit in side.units : unit if unit.at.source == side && !hostile(unit.at, side)],
    [for unit in side.units : -unit.points if unit.at.source == side && !hostile(unit.at, side)],
  ))
}

formula "free_sources" {
  ruling = "H3"
  given  = ["side"]
  value  = [for place in sources(side) : place if !hostile(place, side)]
}

rule "join" {
  description = "An element takes reinforcements up to its size limit."
  ruling      = "H3"
  given       = ["unit"]
  when        = unit.points < unit.most && unit.side.pool > 0
  let {
    joining = min(unit.side.pool, unit.most - unit.points)
  }
  tell = "${joining} points of reinforcements have joined ${unit} at ${unit.at}."
  set {
    points = unit.points + joining
    light  = unit.all_light ? unit.light + joining : unit.light
  }
  set "unit.side" {
    pool  = unit.side.pool - joining
    gains = added(unit.side.gains, "reinforcements", joining)
  }
}

# The Convention of Klosterzeven

calendar "convention" {
  description = <<-TEXT
    The months at whose end the fall of Hanover brings the Convention,
    and the month in which the war is then taken up again.
  TEXT
  ruling      = "H4"
  rows = {
    "1757-08" = "offered"
    "1757-09" = "offered"
    "1757-11" = "ends"
  }
}

attribute "campaign" "truce" {
  description = "Whether the Convention is in force. Nothing then moves, fights or starves."
  ruling      = "H4"
  type        = "flag"
  known_to    = "everyone"
}

rule "convention" {
  description = "If the French own Hanover at the end of August or September 1757, the Allies may take the Convention."
  ruling      = "H4"
  when = (
    due("convention") == "offered" && option.convention != "off" && !campaign.truce &&
    any([for place in places : place.capital && place.owner == "french"])
  )
  script = "offer_convention"
}

question "convention" {
  ruling  = "H4"
  about   = "campaign"
  asks    = "allied"
  heading = "Hanover has fallen. Do you take the Convention of Klosterzeven?"
  sheet = join(" ", [
    "If you do, your elements regroup on your sources of supply,",
    "and nothing moves, fights or starves until November.",
  ])

  field "accept" {
    description = "true to take it."
    type        = "flag"
  }
  auto {
    accept = any([for side in sides : side.army_points < 1200 if side == "allied"])
  }
}

rule "truce" {
  ruling = "H4"
  set { truce = true }
  news {
    to   = sides
    text = "The Allies have taken the Convention of Klosterzeven. Nothing moves, fights or starves until November."
  }
}

rule "regroup" {
  description = "An Allied element goes to the nearest of its sources that is free of the enemy."
  ruling      = "H4"
  given       = ["unit"]
  when        = count(free_sources(unit.side)) > 0
  let {
    home = first(sort(free_sources(unit.side), [for place in free_sources(unit.side) : apart(unit.at, place)]))
  }
  tell   = "${unit} regroups at ${home}."
  cancel = "the Convention was signed"
  set {
    at       = home
    besieged = false
  }
  apply "nobody_left_inside" { unit = enemies(unit.at, unit.side) }
}

rule "truce_ends" {
  ruling = "H4"
  when   = campaign.truce && current("convention") == "ends"
  set { truce = false }
  news {
    to   = sides
    text = "The Convention is at an end."
  }
}
