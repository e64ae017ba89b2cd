# The umpire's charts. The handbook leaves these results to an Umpire's Handbook that we do not
# have, so every number here is Warden's own. A club can amend or replace any block.
# Percentages are of the castings present, rounded half up.

# Straggling

roll "straggle" {
  description = <<-TEXT
    A unit checks for each retreat and pursuit, and once a day for any other cause.
    The roll and its modifiers are the percentage that falls out.
  TEXT
  ruling      = "U1"
  dice        = "1d6"
  by          = "unit"
}

chart "straggling" {
  description = <<-TEXT
    The modifier for each cause: by the day of the forced march, the intent, or the day out of supply.
    The last number goes on.
  TEXT
  ruling      = "U1"
  rows = {
    forced  = [0, 3]
    retreat = [0, 2, 5]
    pursued = [0, 2, 5]
    pursuit = [-2, 0, 3]
    hunger  = [-1, 0, 1, 2, 3, 4]
  }
}

quantity "straggling" {
  description = "What is added to the straggling roll."
  ruling      = "U1"
  given       = { unit = "unit", cause = "text", degree = "whole number" }
  base        = chart("straggling", cause)[min(degree, count(chart("straggling", cause))) - 1]
}

modifier "straggling" "class" {
  ruling = "U1"
  add    = unit.class == "elite" ? -2 : unit.class == "conscript" ? 2 : 0
  reason = "They are ${unit.class} troops."
}

modifier "straggling" "rain_or_mud" {
  ruling = "U1"
  when   = campaign.weather == "rain" || campaign.mud
  add    = 1
  reason = "Rain or mud."
}

modifier "straggling" "storm" {
  ruling = "U1"
  when   = stormy()
  add    = 3
  reason = "Storm or snow."
}

chart "never_return" {
  description = "The share of stragglers that is gone for good."
  ruling      = "U1"
  rows        = { forced = 0, retreat = 0, pursuit = 0, pursued = 0.5, hunger = 0.5 }
}

chart "rejoining" {
  description = "The share of stragglers that rejoins after a rest in supply."
  ruling      = "U1"
  rows        = { day = 0.5, half_day = 0.25 }
}

# Interception

chart "intercept" {
  description = "A courier rolls for each hex held by the enemy that he enters."
  ruling      = "U2"
  dice        = "1d6"
  by          = "side"
  rows        = { "..4" = "caught", "5+" = "escapes" }
}

quantity "evasion" {
  description = "What is added to the courier's roll: the hexes that each regiment of a screen has to watch."
  ruling      = "U2"
  given       = { captor = "unit" }
  base        = captor.order == "screen" ? spread(captor) : 0
}

chart "letter" {
  description = "A captured courier's papers."
  ruling      = "U2"
  dice        = "1d6"
  by          = "side"
  rows        = { "1-4" = "intact", "5-6" = "destroyed" }
}

# Scouting

chart "scout" {
  description = "A screen rolls once a day for each enemy force that it can see."
  ruling      = "U3"
  dice        = "2d6"
  by          = "unit"
  rows        = { "..4" = "nothing", "5-7" = "presence", "8-9" = "heading", "10-11" = "divisions", "12+" = "names" }
}

chart "scouting_detail" {
  description = "What each result tells besides the arms, and within what share the strength is given."
  ruling      = "U3"
  rows = {
    nothing   = { heading = false, divisions = false, names = false, within = null }
    presence  = { heading = false, divisions = false, names = false, within = null }
    heading   = { heading = true, divisions = false, names = false, within = 0.5 }
    divisions = { heading = true, divisions = true, names = false, within = 0.25 }
    names     = { heading = true, divisions = true, names = true, within = 0.1 }
  }
}

chart "estimate" {
  description = "How much of that share the screen's count is out by."
  ruling      = "U3"
  dice        = "1d6"
  by          = "unit"
  rows        = { "1" = -1, "2" = -0.6, "3" = -0.2, "4" = 0.2, "5" = 0.6, "6" = 1 }
}

quantity "scouting" {
  description = "What is added to the scouting roll: +1 for a regiment in one hex, -1 in three."
  ruling      = "U3"
  given       = ["unit", "place"]
  base        = 2 - spread(unit)
}

modifier "scouting" "screened" {
  ruling = "U3"
  when   = count(enemy_screens(place, unit.side)) > 0 && count(enemy_formed(place, unit.side)) > 0
  add    = -2
  reason = "An enemy screen is in the way."
}

modifier "scouting" "cover" {
  ruling = "U3"
  when   = count(place.terrain) > 0
  add    = -1
  reason = "Woods, rough ground or a city."
}

modifier "scouting" "rain" {
  ruling = "U3"
  when   = wet()
  add    = -1
  reason = "Rain."
}

modifier "scouting" "fog" {
  ruling = "U3"
  when   = foggy()
  add    = -3
  reason = "Fog."
}

chart "ford" {
  description = "A day's search for a ford."
  ruling      = "U3"
  dice        = "1d6"
  by          = "unit"
  rows        = { "1-3" = "missed", "4-6" = "found" }
}

roll "screen" {
  description = "Screens that meet each roll. The lower gives up the hex, and a tie is rolled again."
  ruling      = "U3"
  dice        = "1d6"
  by          = "unit"
}

chart "screen_margin" {
  description = "One screen's score less the other's."
  ruling      = "U3"
  rows        = { "..0" = "gives_way", "1+" = "keeps_the_hex" }
}

quantity "screen_edge" {
  description = "What a screen adds: 1 if it is stronger in the hex, or 2 if double."
  ruling      = "U3"
  given       = { unit = "unit", other = "unit" }
  base        = edge(strength_in_hex(unit), strength_in_hex(other))
}

formula "edge" {
  description = "1 for more, or 2 for double."
  ruling      = "U3"
  given       = { ours = "number", theirs = "number" }
  value       = ours <= theirs ? 0 : ours >= 2 * theirs ? 2 : 1
}

# Overruns

formula "can_overrun" {
  description = "An attack from the march needs 5 to 1, against at most 12 castings."
  ruling      = "U4"
  given       = { attackers = "list of unit", defenders = "list of unit" }
  value       = strength(defenders) <= 12 && strength(attackers) >= 5 * strength(defenders)
}

chart "overrun" {
  description = "What becomes of the defenders. If they hold, it is a battle."
  ruling      = "U4"
  dice        = "1d6"
  by          = "unit"
  rows        = { "..1" = "not_shaken", "2-3" = "driven_back", "4+" = "captured" }
}

chart "overrun_cost" {
  description = "The losses of each side, as shares of the defenders' number, and the hours that the attacker loses."
  ruling      = "U4"
  rows = {
    not_shaken  = { attacker = 0.25, defender = 0, hours = 0 }
    driven_back = { attacker = 0.1, defender = 0.25, hours = 1 }
    captured    = { attacker = 0.1, defender = 0, hours = 1 }
  }
}

quantity "overrunning" {
  description = "What is added to the overrun roll: 1 at 10 to 1."
  ruling      = "U4"
  given       = { place = "place", attackers = "list of unit", defenders = "list of unit" }
  base        = strength(attackers) >= 10 * strength(defenders) ? 1 : 0
}

modifier "overrunning" "horse" {
  ruling = "U4"
  when   = largest(attackers).arm == "cavalry" && count(of_arm(defenders, "cavalry")) == 0 && count(place.terrain) == 0
  add    = 1
  reason = "Horse against foot in the open."
}

modifier "overrunning" "ground" {
  ruling = "U4"
  when   = count(place.terrain) > 0 || link(largest(attackers).entered_from, place).river
  add    = -2
  reason = "A city, woods, rough ground or a bridge."
}

# Assaults

chart "assault" {
  description = "An assault on a fortress."
  ruling      = "U5"
  dice        = "2d6"
  by          = "place"
  rows        = { "..10" = "repulsed", "11+" = "taken" }
}

chart "assault_odds" {
  description = "The modifier for the odds, in castings."
  ruling      = "U5"
  rows        = { "..1" = -2, "2" = 0, "3" = 1, "4-5" = 2, "6+" = 3 }
}

quantity "assaulting" {
  description = "What is added to the assault roll."
  ruling      = "U5"
  given       = ["place"]
  base        = chart("assault_odds", strength(stormers(place)) / strength(garrison(place)))
}

modifier "assaulting" "breach" {
  ruling = "U5"
  when   = place.breach
  add    = 3
  reason = "There is a breach."
}

modifier "assaulting" "engineers" {
  ruling = "U5"
  when   = any([for unit in stormers(place) : unit.engineers])
  add    = 1
  reason = "Engineers lead the way."
}

modifier "assaulting" "starving" {
  ruling = "U5"
  when   = starved_days(place) > 0
  add    = 1
  reason = "The garrison is starving."
}

modifier "assaulting" "earlier_tries" {
  ruling = "U5"
  add    = -tries_today(place)
  reason = "For each earlier try today."
}

roll "assault_loss" {
  description = "Each side rolls for its losses in an assault."
  ruling      = "U5"
  dice        = "1d6"
  by          = "side"
}

chart "assault_cost" {
  description = "The percentage of the garrison's number that is lost for each pip."
  ruling      = "U5"
  rows        = { taken = 5, repulsed = 10, garrison = 1 }
}

# Sieges

chart "siege" {
  description = "A siege rolls each dusk, from the day after its works are done."
  ruling      = "U6"
  dice        = "2d6"
  by          = "place"
  rows        = { "..9" = "holds_out", "10-11" = "breach", "12+" = "capitulates" }
}

quantity "battering" {
  description = "What is added to the siege roll: 1 for each full week since the works were done."
  ruling      = "U6"
  given       = ["place"]
  base        = floor(place.siege_days / 7)
}

modifier "battering" "siege_train" {
  ruling = "U6"
  when   = any([for unit in besiegers(place) : unit.kind == "siege_train"])
  add    = 1
  reason = "There is a siege train."
}

modifier "battering" "starving" {
  ruling = "U6"
  when   = starved_days(place) > 0
  add    = 1
  reason = "The garrison is starving."
}

# Investment

formula "food" {
  description = "A full fortress has 28 days' food, and an emptier one more in proportion, up to 90."
  ruling      = "U7"
  given       = ["place"]
  value       = min(90, floor(28 * shelter(place) / weight_of(sheltered(place))))
}

roll "starvation" {
  description = "A starving garrison rolls each dusk."
  ruling      = "U7"
  dice        = "1d6"
  by          = "place"
}

chart "starving" {
  description = "The roll, less the days that it has starved."
  ruling      = "U7"
  rows        = { "..-1" = "surrenders", "0+" = "holds_out" }
}

# Opposed crossings

chart "crossing" {
  description = "An assault crossing in the face of the enemy."
  ruling      = "U8"
  dice        = "2d6"
  by          = "unit"
  rows        = { "..7" = "repulsed", "8+" = "across" }
}

chart "crossing_odds" {
  description = "The modifier for the odds, in castings."
  ruling      = "U8"
  rows        = { "0" = -2, "1" = 0, "2" = 1, "3+" = 2 }
}

quantity "boating" {
  description = "What is added to the crossing roll."
  ruling      = "U8"
  given       = { unit = "unit", defenders = "list of unit" }
  base = chart(
    "crossing_odds",
    strength(boatload(unit)) / sum([for other in defenders : strength_in_hex(other)]),
  )
}

modifier "boating" "elite" {
  ruling = "U8"
  when   = unit.class == "elite"
  add    = 1
  reason = "They are elite troops."
}

modifier "boating" "fog" {
  ruling = "U8"
  when   = foggy()
  add    = 1
  reason = "Fog."
}

modifier "boating" "own_guns" {
  ruling = "U8"
  add    = min(2, floor(count(of_arm(troops_of(unit.at, alliance(unit.side)), "artillery")) / 2))
  reason = "For each two batteries on its own bank."
}

modifier "boating" "enemy_guns" {
  ruling = "U8"
  add    = -min(2, floor(count(of_arm(defenders, "artillery")) / 2))
  reason = "For each two on the far bank."
}

chart "crossing_loss" {
  description = "The percentage that the unit loses, whether it gets across or not."
  ruling      = "U8"
  dice        = "1d6"
  by          = "unit"
  rows        = { "1" = 2, "2" = 4, "3" = 6, "4" = 8, "5" = 10, "6" = 12 }
}

# Pursuit

roll "pursuit" {
  description = "Each side rolls, and adds its intent less 1."
  ruling      = "U9"
  dice        = "1d6"
  by          = "side"
}

quantity "chasing" {
  description = "What the pursuer adds."
  ruling      = "U9"
  given       = { pursuers = "list of unit", beaten = "list of unit", intent = "number" }
  base        = intent - 1
}

modifier "chasing" "cavalry" {
  ruling = "U9"
  add    = edge(strength(of_arm(pursuers, "cavalry")), strength(of_arm(beaten, "cavalry")))
  reason = "He has more cavalry, or double."
}

quantity "fleeing" {
  description = "What the loser adds."
  ruling      = "U9"
  given       = { rear_guard = "list of unit", intent = "number" }
  base        = intent - 1
}

modifier "fleeing" "rear_guard" {
  ruling = "U9"
  when   = count(rear_guard) > 0 && all([for unit in rear_guard : unit.joining == null || unit.joining.lost == 0])
  add    = 1
  reason = "The rear guard lost nothing in the battle."
}

modifier "fleeing" "rain_or_dark" {
  ruling = "U9"
  when   = wet() || time >= dusk()
  add    = 1
  reason = "Rain or darkness."
}

chart "pursuit_margin" {
  description = "The pursuer's score less the loser's."
  ruling      = "U9"
  rows        = { "..0" = "contact_broken", "1-2" = "harried", "3-4" = "trains_taken", "5+" = "rout" }
}

chart "pursuit_takes" {
  description = "The share of troops and of guns that is taken, and whether the trains are."
  ruling      = "U9"
  rows = {
    contact_broken = { troops = 0, guns = 0, trains = false }
    harried        = { troops = 0.05, guns = 0.05, trains = false }
    trains_taken   = { troops = 0.1, guns = 0.1, trains = true }
    rout           = { troops = 0.2, guns = 0.5, trains = true }
  }
}

chart "caught_by" {
  description = "By the loser's intent, the least intent of a pursuit that attacks him where he has halted."
  ruling      = "N34"
  rows        = { "1" = 2, "2-3" = 3 }
}

# Weather

chart "weather" {
  description = "The steps by which the weather worsens at dawn."
  ruling      = "U10"
  dice        = "1d6"
  by          = "any"
  rows        = { "1-2" = -1, "3-5" = 0, "6" = 1 }
}

chart "weather_scale" {
  description = "The steps, from best to worst."
  ruling      = "U10"
  rows        = { "..0" = "clear", "1" = "overcast", "2" = "rain", "3+" = "storm" }
}

chart "weather_rank" {
  description = "The step of each kind."
  ruling      = "U10"
  rows        = { clear = 0, overcast = 1, rain = 2, storm = 3, snow = 3 }
}

formula "in_season" {
  description = "A storm in winter is snow."
  ruling      = "U10"
  given       = { weather = "text" }
  value       = weather == "storm" && date.year > 1 && contains([12, 1, 2], date.month) ? "snow" : weather
}

chart "fog" {
  description = "An overcast day may begin in fog."
  ruling      = "U10"
  dice        = "1d6"
  by          = "any"
  rows        = { "1-5" = "no_fog", "6" = "fog" }
}

formula "fog_lifts" {
  description = "The hour at which fog lifts."
  ruling      = "U10"
  value       = 10
}

formula "mud_days" {
  description = "The wet days that make mud, and the dry ones that end it."
  ruling      = "U10"
  value       = 2
}

modifier "ground" "rain" {
  ruling = "U10"
  when   = campaign.weather == "rain" && !link.road
  add    = 0.5
  reason = "Rain, off the road."
}

modifier "ground" "mud" {
  ruling  = "U10"
  when    = campaign.mud && link.road && dry(link)
  becomes = 1.5
  reason  = "The road is deep in mud."
}

modifier "allowance" "storm" {
  ruling   = "U10"
  when     = stormy()
  multiply = 0.75
  reason   = "Storm or snow."
}

# A battle settled by dice, for --auto

roll "battle" {
  description = "The side that leads each camp rolls, and adds its advantages. The higher wins."
  ruling      = "U11"
  dice        = "2d6"
  by          = "side"
}

formula "fighting_weight" {
  description = "The weight of a side's camp in a battle, less for troops who cannot fire."
  ruling      = "U11"
  given       = ["place", "side"]
  value       = sum([for unit in camp_on_sheet(place, side) : unit.castings * unit.weight * (1 + fire(unit)) / 2])
}

quantity "battle_edge" {
  description = "What a camp adds: 1 for each quarter by which it outweighs the enemy, up to 8."
  ruling      = "U11"
  given       = ["place", "side"]
  base = min(8, max(0, floor(
    4 * fighting_weight(place, side) / max(1, fighting_weight(place, other_camp(place, side)[0]))
  ) - 4))
}

modifier "battle_edge" "leader" {
  ruling = "U11"
  add    = coalesce(max([for unit in of_arm(camp_on_sheet(place, side), "leader") : unit.rating]), 0)
  reason = "The rating of its best leader."
}

modifier "battle_edge" "fieldworks" {
  ruling = "U11"
  when   = any([for unit in camp_on_sheet(place, side) : unit.entrenched && unit.at == place])
  add    = 1
  reason = "It has fieldworks."
}

chart "battle_cost" {
  description = <<-TEXT
    What a camp loses, as a share of the smaller army;
    the shots that a battery uses; and the hours after the last arrival.
  TEXT
  ruling      = "U11"
  rows        = { won = 0.1, drawn = 0.15, lost = 0.2, shots = 5, hours = 2 }
}
