# How sides treat with each other.

diplomacy {
  description = <<-TEXT
    An alliance or a peace is made when both sides have offered it. A war begins after its notice,
    before that turn's moves. Word of these needs no courier.
  TEXT
  ruling      = "N60"
  notice      = 1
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
