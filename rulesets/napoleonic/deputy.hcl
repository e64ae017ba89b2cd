# How the deputy thinks. He is shown one commander's view, and nothing else.

chart "deputy" {
  description = "The deputy's habits."
  rows = {
    memory     = 3    # the days for which he believes a sighting
    guess      = 60   # the castings that he supposes where scouts gave no number
    rest_above = 0.15 # the share of stragglers at which he rests a column
    scout_out  = 4    # the hexes ahead of his main body at which he puts a screen
    last_days  = 3    # the days at the end in which he assaults a fortress with no breach
    whim       = 0.5  # how far chance sways his choice of an objective
  }
}

formula "objectives" {
  description = "The places worth having."
  value       = [for place in places : place if place.value > 0]
}
