# Napoleon crosses the Sambre to get between two armies, each nearly as large as his own, before they can unite.
# The names are of 1815. A casting is about 100 men or a battery, and some lesser formations are merged or left out.

scenario {
  name  = "Waterloo, June 1815"
  start = "1815-06-15"
  turns = 8
}

options {
  stacking      = 5 # so that a corps of four divisions, with its horse and guns, just fills a hex
  first_weather = "clear"
  walkover      = 2.5 # at these odds or worse, a battle is settled by dice
}

side "french" {
  name     = "Army of the North"
  aliases  = ["French", "France"]
  colour   = "#1f4e9c"
  briefing = <<-TEXT
    The enemy's two armies lie scattered from Ath to Liège, and meet at Charleroi. United, they outnumber you by half.
    Cross the Sambre, keep them apart, and beat each in turn. Brussels is the prize, but the towns between count too.
  TEXT
}

side "anglo" {
  name     = "Anglo-Allied Army"
  aliases  = ["Anglo-Allies", "British"]
  allies   = ["prussian"]
  colour   = "#b22222"
  briefing = <<-TEXT
    Brussels must not fall. The French may come by Mons or by Charleroi, and you cannot yet tell which.
    The Prussians are on your left, and the road from Nivelles by Quatre Bras to Namur joins you to them.
  TEXT
}

side "prussian" {
  name     = "Prussian Army"
  aliases  = ["Prussians", "Prussia"]
  colour   = "#2b2b2b"
  briefing = <<-TEXT
    Your corps are days apart, and the French are massing behind Beaumont. The army is to gather about Sombreffe.
    Your supplies come from Liège, but to fall back that way is to leave Wellington alone.
  TEXT
}

sheet "units" {
  file = "french.csv"
  side = "french"
}

sheet "units" {
  file = "anglo.csv"
  side = "anglo"
}

sheet "units" {
  file = "prussian.csv"
  side = "prussian"
}
