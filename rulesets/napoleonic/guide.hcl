# What a player is told on his page of how to play. Nothing here changes the play.

guide "aim" {
  ruling = "N25"
  paragraphs = [
    "Some places have a worth. You take one by having troops there at dusk, when the enemy has none.",
  ]
}

guide "turn" {
  ruling = "N7"
  paragraphs = [
    <<-TEXT
      A turn is a day. Everyone marches at once, from dawn to dusk. An order stands until it is done or replaced, so
      most units need none on most days. A unit that marches with another follows it, and needs no order of its own.
    TEXT
    ,
    option.couriers && commander.leader != null ? join(" ", [
      "You are on the map yourself, as ${commander.leader}. Units in your hex act on your orders at once.",
      "Any other order goes by courier, who takes time, and may be caught without your ever hearing of it.",
    ]) : "Your orders reach your units at once, wherever they are.",
    join(" ", [
      "Troops who meet the enemy in a hex fight a battle, which is played on the table or settled by dice.",
      option.march_to_guns ? "Units nearby march to the sound of the guns, unless they are told not to." : "",
      "Afterwards the loser is asked how he retreats, and the winner whether he pursues.",
    ]),
  ]
}

guide "moving" {
  heading = "Marching and supply"
  ruling  = "N15"
  paragraphs = [
    <<-TEXT
      Roads are quickest, and horse are quicker than foot. A column goes at the pace of its slowest unit. A river needs
      a bridge. You and your allies can have ${plural(option.stacking, "division")} in a hex at dusk, and the last to
      arrive are sent back.
    TEXT
    ,
    <<-TEXT
      Troops are fed along the roads from a source of supply or a depot, or by a supply train close by. Those who are
      cut off shed stragglers and run short of ammunition. Forced marches shed stragglers too, and rest brings them in.
    TEXT
    ,
    "Strength is counted in castings, which are the figures on the table.",
  ]
}

guide "sight" {
  ruling = "N8"
  paragraphs = [
    option.couriers && commander.leader != null ? join(" ", [
      "You see only your own hex. Distant units send you a courier each dusk, so even your own troops are shown",
      "where they last reported from. News says when it was written, and when it reached you.",
    ]) : "You hear at once of all that your own units do and see.",
    <<-TEXT
      Marching troops see nothing beyond their own hex. To find the enemy, send out cavalry to Screen. What they
      report of his strength is an estimate. You hear of friends under other commanders when your units meet them.
    TEXT
  ]
}

guide "letters" {
  ruling = "N56"
  paragraphs = [
    option.couriers && commander.leader != null ? join(" ", [
      "A courier sets out with it at dawn, so a letter may take days. If he is caught, the enemy may read it, and you",
      "are not told. A letter to the enemy goes under a flag of truce.",
    ]) : "A letter arrives at once, and is in its reader's next report.",
  ]
}
