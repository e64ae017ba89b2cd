# The War of the Two Crowns: an imagined quarrel over three free cities.
#
# Each crown starts with places worth 25, and the cities are worth 14 more. The
# cities will not win the war alone: a raid on the far bank counts twice, since
# the enemy loses what you gain, and a lost magazine can starve a whole wing.

scenario {
  name  = "The War of the Two Crowns"
  start = "1712-10"
  turns = 12
}

options {
  walkover = 3 # at these odds or worse, a battle is settled by dice
}

side "west" {
  name = "Army of the West"
}

side "east" {
  name = "Army of the East"
}
