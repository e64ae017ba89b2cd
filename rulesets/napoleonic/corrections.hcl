# What follows from a referee's edit. Whatever he sets himself stands, since it is set again after these rules.

# Rivers

require "needs_a_river" {
  ruling    = "N33"
  each      = "link"
  condition = link.river || !(link.bridge || link.broken || link.pontoon || link.ford)
  message = join(" ", [
    "No river runs between ${link.ends}, so a bridge, a ruin or a ford there changes nothing.",
    "Set its river to true as well.",
  ])
  only_warns = true
}

rule "correct_crossing" {
  description = <<-TEXT
    A bridge that is broken no longer stands, and one that no longer stands is broken; and the other way about.
    A pontoon comes and goes with its train, and is what breaks if no other bridge stood there.
  TEXT
  ruling      = "N33"
  on          = "edited"
  each        = "link"
  when        = link.river && crossing_state(link) != link.last_state
  let {
    now = crossing_state(link)
    was = coalesce(link.last_state, now)
  }
  set {
    bridge = now.broken == was.broken ? now.bridge : !now.broken
    broken = now.bridge == was.bridge ? now.broken : !now.bridge
    pontoon = (
      now.broken && !was.broken && !was.bridge ? false :
      now.pontoon == was.pontoon && now.train != was.train ? now.train : now.pontoon
    )
  }
  apply "crossing_changed" {}
}

rule "correct_pontoon_train" {
  description = "A train whose bridge is gone, or is elsewhere, is free to march."
  ruling      = "N33"
  on          = "edited"
  each        = "pontoon_train"
  when        = unit.laid != null && !(unit.laid.pontoon && contains(unit.laid.ends, unit.at))
  let {
    link = unit.laid
  }
  set { laid = null }
  apply "note_crossing" {}
}

rule "crossings_as_edited" {
  description = "Where the referee has overruled what followed from his edit, those on the banks see how it really is."
  ruling      = "N33"
  apply "crossing_changed" { link = [for link in campaign.altered : link if crossing_state(link) != link.last_state] }
}

rule "correct_ford" {
  description = "A ford that a side has found is there, and that side knows of it."
  ruling      = "N33"
  on          = "edited"
  each        = "link"
  when        = link.found_by != link.last_found_by
  set {
    ford          = link.ford || count(link.found_by) > 0
    last_found_by = link.found_by
  }
  show {
    to         = [for side in link.found_by : side if !contains(link.last_found_by, side)]
    of         = link
    attributes = ["ford"]
  }
}

# Units

rule "correct_screen" {
  description = "A screen that is put elsewhere gives up its hexes."
  ruling      = "N33"
  on          = "edited"
  each        = "unit"
  when        = count(unit.screens) > 0 && !contains(unit.screens, unit.at)
  apply "cover" { hexes = [] }
}

rule "correct_screened_hex" {
  description = "No unit that is out of play covers a hex, even if a house rule has listed it there."
  ruling      = "N33"
  on          = "edited"
  each        = "place"
  when        = any([for unit in place.screened_by : !unit.exists])
  set { screened_by = [for unit in place.screened_by : unit if unit.exists] }
}

rule "correct_garrison" {
  description = "A garrison that is put where there is no fortress is in the open."
  ruling      = "N33"
  on          = "edited"
  each        = "unit"
  when        = unit.inside && unit.at.fortress == 0
  set { inside = false }
}

rule "correct_column" {
  description = "A unit that is put in a column gives up its own march."
  ruling      = "N33"
  on          = "edited"
  each        = "unit"
  when        = count(unit.route) > 0 && above(unit) != unit
  done        = "marches with ${unit.parent}"
}

rule "correct_headquarters" {
  description = "A commander whose leader is removed, or handed to another, goes on from his largest unit."
  ruling      = "N33"
  on          = "edited"
  each        = "commander"
  when        = commander.leader != null && !contains(commander.units, commander.leader)
  apply "new_headquarters" {}
}

# Weather

formula "sky" {
  description = "All that is recorded of the day's weather."
  ruling      = "N33"
  value       = { weather = campaign.weather, fog = campaign.fog, mud = campaign.mud }
}

attribute "campaign" "last_sky" {
  description = "That, as it was when orders were called for."
  ruling      = "N33"
  type        = "record"
  internal    = true
}

attribute "campaign" "edited_sky" {
  description = "What the referee has changed in it since."
  ruling      = "N33"
  type        = "record"
  internal    = true
}

rule "note_the_sky" {
  description = "The weather is noted before orders are written, so that an edit of it can be noticed."
  ruling      = "N33"
  set { last_sky = sky() }
}

rule "sky_edited" {
  description = "Weather that the referee sets while orders are awaited is for the coming day."
  ruling      = "N33"
  let {
    was = coalesce(campaign.last_sky, sky())
  }
  set {
    edited_sky = { for name, now in sky() : name => now if now != was[name] }
    weather    = was.weather
  }
}

rule "sky_as_edited" {
  description = "It stands in place of what was rolled."
  ruling      = "N33"
  when        = count(keys(campaign.edited_sky)) > 0
  let {
    today = coalesce(campaign.edited_sky.weather, campaign.weather)
  }
  set {
    weather = today
    fog     = coalesce(campaign.edited_sky.fog, campaign.fog && today == "overcast")
    mud     = coalesce(campaign.edited_sky.mud, campaign.mud)
  }
}
