# The War of the Four Princes: an imagined quarrel over a dead emperor's seat.
#
# Each prince is at war with both his neighbours, which is one more than four divisions can hold off,
# and at peace with the cousin across the map. Each also owns a town behind that cousin's capital, and
# keeps a division there. As allies, each cousin feeds the other's; as enemies, each is a march from
# the other's throne. Only a prince's own places count towards the crown.

scenario {
  name  = "The War of the Four Princes"
  start = "1741-03"
  turns = 10
}

options {
  walkover = 3 # at these odds or worse, a battle is settled by dice
}

side "veldenmark" {
  name     = "Veldenmark"
  colour   = "#1f4e9e"
  neutrals = ["hesselgau"]
  briefing = <<-TEXT
    The Emperor is dead, and you are his eldest nephew.
    The crown goes to the prince whose own places are worth most in December. His allies share the victory.
    Kaiserslust, the imperial seat, has no master, and is worth as much as a capital.

    You cannot hold Elsfurt against Marrowitz and Falkenpass against Corvania at once. Make peace with one.
    Hesselgau is neutral. As his ally you could feed your 4th Division, at Wollrode, from his magazines.
    As his enemy you could march it into Lichtenhall. But he has one at Wendelhof, as near to Ludwigsruh.
  TEXT
}

side "corvania" {
  name     = "Corvania"
  colour   = "#b22222"
  neutrals = ["marrowitz"]
  briefing = <<-TEXT
    The Emperor is dead, and you hold a will that names you.
    The crown goes to the prince whose own places are worth most in December. His allies share the victory.
    Kaiserslust, the imperial seat, has no master, and is worth as much as a capital.

    Veldenmark disputes Falkenpass with you, and Hesselgau Gildenbruck. Buy off one, and beat the other.
    Marrowitz is neutral. An alliance would feed your 4th Division at Vallombra, a march from Marrowgrad.
    But an ally's towns cannot be taken, and his garrison of Zelenitz is as near to Montalba.
  TEXT
}

side "hesselgau" {
  name     = "Hesselgau"
  colour   = "#2e7d32"
  neutrals = ["veldenmark"]
  briefing = <<-TEXT
    The Emperor is dead, and he died in your debt.
    The crown goes to the prince whose own places are worth most in December. His allies share the victory.
    Kaiserslust, the imperial seat, has no master, and is worth as much as a capital.

    You are at war with Corvania over Gildenbruck and Marrowitz over Fennwinkel, and can afford one war.
    Veldenmark is neutral. If you were allied, his magazines would feed your 4th Division at Wendelhof.
    Whoever leads in the autumn will have greedy friends, so mind his garrison of Wollrode, at your gates.
  TEXT
}

side "marrowitz" {
  name     = "Marrowitz"
  colour   = "#c98a00"
  neutrals = ["corvania"]
  briefing = <<-TEXT
    The Emperor is dead, and you are his widow's brother.
    The crown goes to the prince whose own places are worth most in December. His allies share the victory.
    Kaiserslust, the imperial seat, has no master, and is worth as much as a capital.

    Hesselgau wants Fennwinkel, and Veldenmark Elsfurt. Either may prefer your friendship to the city.
    Corvania is neutral. An alliance would feed your 4th Division at Zelenitz; a war might win it Montalba.
    Before you choose, remember that a Corvanian division lies at Vallombra, a march from Marrowgrad.
  TEXT
}

commander "veldenmark" {
  side = "veldenmark"
  name = "Duke Ottokar"
}

commander "corvania" {
  side = "corvania"
  name = "Prince Lorenzo"
}

commander "hesselgau" {
  side = "hesselgau"
  name = "Landgrave Eberhard"
}

commander "marrowitz" {
  side = "marrowitz"
  name = "Margrave Casimir"
}
