# The two sides may write to each other, but their war goes on to the end.

diplomacy {
  description = "These orders are known only so that they can be refused."
  ruling      = "H32"
  forbidden   = "Hanover has two sides, and they are at war to the end, so there is no diplomacy."
  ally = [
    "ally with", "allies with", "ally ourselves with", "ally to", "make an alliance with", "form an alliance with",
    "offer an alliance to", "offer alliance to", "offers an alliance to", "propose an alliance to",
    "propose an alliance with", "accept an alliance with", "accept the alliance with", "accept alliance with",
    "make alliance with", "form alliance with", "propose alliance to", "propose alliance with",
  ]
  make_peace = [
    "make peace with", "makes peace with", "offer peace to", "offers peace to", "propose peace to",
    "sue for peace with", "accept peace with", "accept peace from", "propose peace with",
  ]
  withdraw_offer = [
    "withdraw offer to", "withdraw offers to", "withdraw the offer to", "withdraw our offer to",
    "withdraw our offers to", "withdraw my offer to", "withdraws its offer to", "cancel offer to",
    "cancel the offer to", "cancel our offer to",
  ]
  declare_war = [
    "declare war on", "declares war on", "declare war upon", "declares war upon", "declare war against",
    "declares war against", "go to war with",
  ]
}

require "at_war" {
  ruling    = "H32"
  each      = "side"
  condition = count(side.enemies) == count(sides) - 1
  message   = "In Hanover the two sides are at war. Remove the allies and neutrals of ${side}."
}

letters {
  description = "A commander may write to any other."
  ruling      = "H33"
  says        = ["letter", "message", "dispatch", "despatch"]
}

rule "letter_arrives" {
  description = "A letter is in its reader's next report, and is never lost or taken."
  ruling      = "H33"
  on          = "letter_sent"
  news {
    to   = to
    text = "A letter from ${commander}:\n${text}"
  }
}
