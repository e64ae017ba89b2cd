# The day's weather. How it changes, and what it does, is in umpire.hcl.

attribute "campaign" "weather" {
  description = "Today's weather."
  source      = "3.1"
  type        = "text"
  choices     = ["clear", "overcast", "rain", "storm", "snow"]
  default     = in_season(option.weather == "rolled" ? option.first_weather : option.weather)
  known_to    = "everyone"
}

attribute "campaign" "fog" {
  description = "Whether the day began in fog."
  ruling      = "U10"
  type        = "flag"
  known_to    = "everyone"
}

attribute "campaign" "mud" {
  description = "Whether the roads are deep in mud."
  ruling      = "U10"
  type        = "flag"
  known_to    = "everyone"
}

attribute "campaign" "spell" {
  description = "The wet days in a row before today or, below 0, the dry ones."
  ruling      = "U10"
  type        = "whole number"
  known_to    = "everyone"
  internal    = true
}

formula "stormy" {
  description = "Whether there is a storm, of rain or of snow."
  ruling      = "U10"
  value       = campaign.weather == "storm" || campaign.weather == "snow"
}

formula "wet" {
  description = "Whether rain or snow is falling."
  ruling      = "U10"
  value       = campaign.weather == "rain" || stormy()
}

formula "foggy" {
  description = "Whether fog lies now."
  ruling      = "U10"
  value       = campaign.fog && time < fog_lifts()
}

rule "weather" {
  description = "The weather is rolled at dawn, from the second day."
  ruling      = "U10"
  let {
    spell = turn == 1 ? 0 : wet() ? max(campaign.spell, 0) + 1 : min(campaign.spell, 0) - 1
  }
  set {
    spell = spell
    mud   = abs(spell) >= mud_days() ? spell > 0 : campaign.mud
  }
  script = "roll_weather"
}

formula "weather_after" {
  description = "Yesterday's weather, some steps worse."
  ruling      = "U10"
  given       = { steps = "number" }
  value       = chart("weather_scale", steps + chart("weather_rank", campaign.weather))
}

question "weather" {
  description = "With umpire = ask, the referee rules on the weather."
  ruling      = "N28"
  about       = "campaign"
  heading     = "The ${facts.chart} chart gives: ${spaced(facts.suggested)}. What do you rule?"

  field "result" {
    description = "The default is the chart's."
    type        = "text"
    among       = facts.choices
    default     = facts.suggested
  }
  auto { result = facts.suggested }
}
