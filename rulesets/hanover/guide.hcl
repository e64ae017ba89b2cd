# What a player is told on his page of how to play. Nothing here changes the play.

guide "aim" {
  ruling = "H13"
  paragraphs = [
    <<-TEXT
      Each town is worth some town points, and belongs to the last side that was in it unopposed. A city or a fortified
      town that is defended must be stormed or besieged. Your army points are the strength of all your troops.
    TEXT
  ]
}

guide "turn" {
  ruling = "H2"
  paragraphs = [
    <<-TEXT
      A turn is a month. Each body of troops is called an element, and each square of the map a grid. Everyone moves at
      once, a step at a time, and elements that meet the enemy in a grid fight him or try to get away.
    TEXT
    ,
    <<-TEXT
      An action of under ${plural(option.skirmish_below, "point")} in all is a skirmish, and is settled by dice. A
      larger one is a battle for the table. The loser falls back. Sieges, fortifying and supply come at the month's end.
    TEXT
  ]
}

guide "postures" {
  heading = "On meeting the enemy"
  ruling  = "H15"
  paragraphs = [
    "A move or a hold can have postures, which last until the element's next order.",
    <<-TEXT
      With attack or defend it fights whatever the odds. With avoid it tries to get away, as it does with no posture if
      it is badly outnumbered. With garrison it holds the walls of its town, and with fortify it builds some, which
      takes a whole month. With storm or besiege it deals with a defended city at once or by siege, and you are not
      asked which.
    TEXT
    ,
    "An element next to a battle marches to join it, unless it has stopped to defend, garrison or fortify.",
  ]
}

guide "moving" {
  heading = "Marching and supply"
  ruling  = "H10"
  paragraphs = [
    <<-TEXT
      In a month a flying column covers ${plural(trait("flying_column", "grids"), "grid")}, a wing
      ${trait("wing", "grids")}, a column ${trait("column", "grids")} and a main force ${trait("main_force", "grids")}.
      Rivers, hills, woods, winter and heavy guns all slow them.
      ${option.diagonal_moves ? "They may move across the corners of a grid." : "They cannot move across corners."}
    TEXT
    ,
    <<-TEXT
      Each element needs an open line back to a source of supply. The enemy blocks his own grid, and those around it
      where you have no troops. An element that is cut off loses points, and more with each month.
      ${option.blizzard_on > 0 ? "One that marches or fights in winter risks a blizzard." : ""}
    TEXT
  ]
}

guide "sight" {
  ruling = "H8"
  paragraphs = [
    <<-TEXT
      You always know where your own elements are. You hear of the enemy whom they meet, of towns that change hands,
      and at the end of each month of any enemy in the grids next to them.
      ${option.open_orders ? "In this campaign every move is also announced to the enemy." : "Orders are secret."}
    TEXT
  ]
}
