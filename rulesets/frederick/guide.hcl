# What a player is told on his page of how to play. Nothing here changes the play.

guide "aim" {
  ruling = "F8"
  paragraphs = [
    <<-TEXT
      Each town has a worth, which its sign on the map shows. A town becomes yours when your divisions have it to
      themselves at the end of a month, and stays yours until an enemy does the same.
    TEXT
  ]
}

guide "turn" {
  ruling = "F1"
  paragraphs = [
    <<-TEXT
      A turn is a month, and each division takes one order for it. Everyone moves at once. Divisions that end in a town
      with the enemy fight a battle, which is played on the table or settled by dice.
    TEXT
    ,
    <<-TEXT
      You give next month's orders straight after the moves, before you hear from your scouts or know how any battle
      has gone. A division that is beaten must leave the town, and loses the order that you gave it.
    TEXT
  ]
}

guide "moving" {
  heading = "Roads and supply"
  ruling  = "F5"
  paragraphs = [
    <<-TEXT
      A black road is always open. A red road needs a good roll of the dice, so a division may fail to get through.
      Scouting the month before helps, and a second try straight after a failure needs no roll. You and your allies can
      have ${plural(option.stacking_limit, "division")} in one town.
    TEXT
    ,
    <<-TEXT
      A division is in supply within ${plural(option.supply_range, "road")} of one of your magazines, by a way that the
      enemy does not block. Out of supply it loses its extra units, and must Provision before each Advance. Guard your
      magazines: one that is left to the enemy is ${option.captured_magazine == "captured" ? "his" : "burnt"}.
    TEXT
    ,
    <<-TEXT
      A division can Muster within ${plural(option.muster_range, "road")} of a magazine, until it has
      ${plural(option.muster_limit, "extra unit")}. It can Fortify one town ${plural(option.fort_limit, "time")}.
    TEXT
  ]
}

guide "sight" {
  ruling = "F13"
  paragraphs = [
    join(" ", [
      "You always know where your own divisions are. One that Scouts counts the enemy in the towns next to it.",
      first([
        for unit in commander.units :
        "It learns where he is, but no more, up to ${plural(scout_range(unit), "road")} away."
        if unit.kind == "division"
      ]),
      "One that Advances learns where he is close by.",
    ]),
    "You never see another's orders. A town may change hands without your hearing of it, until you go there.",
  ]
}
