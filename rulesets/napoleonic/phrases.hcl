# Other ways of saying what to do on meeting the enemy. Each phrase is read whole, with or without its commas, so
# that a condition which says any more than these is still kept as a note, with a warning.
#
# A word in capitals stands for any of its synonyms. (if/when) is either word, and (then/) may be left out.

synonyms "CONTACT" {
  description = "That the enemy has been met."
  source      = "5.6"
  says = [
    "(if/when) (the/any/) enemy (is/) (contacted/met/encountered/found)",
    "should the enemy be (contacted/met/encountered)",
    "(if/when/should) you (meet/contact/encounter) the enemy",
    "(if/when) (you make contact/contact is made/contacted/opposed)",
    "(on/upon) (contact/contact with the enemy/meeting the enemy)",
  ]
}

idiom "attack_on_contact" {
  description = "An attack from the march is made only on contact, so that condition adds nothing to it."
  source      = "5.6"
  for         = ["march"]
  says = [
    "CONTACT (then/) (attack/attack from the march/march attack)", "attack (from the march/) CONTACT",
    "attack any enemy (met/encountered/contacted)", "attack (on the/off the/from) march",
    "(attack/attacking) (straight/directly/) (off/from) the (line of/) march",
    "attack (whatever/anything/anyone) (he/it/they/you) (meet/meets/find/finds/run into/runs into)",
  ]
  gives { attack = true }
}

idiom "halt_if_seen" {
  description = "The condition may come first."
  ruling      = "N27"
  for         = ["march"]
  says = [
    "if (the/) enemy (is/) (seen/sighted) (halt/stop)", "(if you see/on sighting) the enemy (halt/stop)",
    "halt (if the enemy is sighted/on sighting the enemy)",
    "(halt/stop) (if/when/as soon as) (the/any/) enemy (is/are/) (seen/sighted/spotted/in sight)",
    "(halt/stop) (on/upon) (sighting/seeing/sight of) (the/any/) enemy",
    "(halt/stop/pull up) (if/when/as soon as/the moment) (he/it/they/you) (see/sees/sight/sights) (the/any/) enemy",
    "(halt/stop/pull up) (if/when/as soon as) (he/it/they/you) (spot/spots) (the/any/) enemy",
  ]
  gives { cautious = true }
}

# Avoiding battle

synonyms "EVADE" {
  description = "To keep out of a fight."
  ruling      = "N51"
  says = [
    "(avoid/avoids/avoiding) (a/an/any/all/the/) (battle/battles/contact/combat/action/fight/fighting/enemy)",
    "(avoid/avoids/avoiding) (an/any/all/) (engagement/engagements/engaging/enemy contact/being engaged)",
    "(decline/declines/declining/refuse/refuses/refusing) (a/any/) (battle/combat/action/to fight/to engage)",
    "(avoid/avoids/avoiding) (being brought to battle/a general engagement/a general action/a pitched battle)",
    "(evade/evades/evading) (the enemy/battle/contact/combat/)",
    "(do not/does not/don't/must not/not to/never) (engage/fight/get engaged/become engaged) (the enemy/)",
    "(do not/does not/don't/must not/not to/never) (give/accept/offer/risk/join) (a/) battle", "no fighting",
    "without (engaging/engaging the enemy/fighting/giving battle)",
    "(keep/keeping/stay/staying) (out of battle/out of contact/away from the enemy/clear of the enemy)",
    "(steer/steering/keep/keeping) clear of (a/any/) (battle/fight/fighting/combat)",
    "without (accepting/risking/offering) battle", "(do not/don't/must not) get into (a/any) (fight/battle)",
  ]
}

idiom "avoid_battle" {
  description = "With no other order, the unit holds."
  ruling      = "N51"
  for         = ["march", "hold", "screen"]
  implies     = "hold"
  says = [
    "(but/) EVADE (with the enemy/) (at all costs/if possible/if you can/if attacked/CONTACT/)",
    "(but/) (CONTACT/if attacked) (then/) EVADE",
  ]
  gives { avoid_battle = true }
}

# Falling back

synonyms "RETIRE" {
  description = "To go back."
  ruling      = "N52"
  says = [
    "(fall/falls/falling/pull/pulls/pulling/draw/go/move/march) back", "fallback",
    "(retire/retires/retiring/withdraw/withdraws/withdrawing/retreat/retreats/retreating/return) (back/)",
  ]
}

synonyms "OUTNUMBERED" {
  description = "That the enemy is the stronger."
  ruling      = "N52"
  says = [
    "(if/when/whenever/should) (you/it/he/they/we/) (are/is/be/) (outnumbered/out-numbered/outmatched) (by the enemy/)",
    "(if/when) (the enemy/he) (outnumbers you/outnumbers it/is stronger/is superior/is in greater force)",
    "(if/when) (attacked/met/pressed/faced/opposed) (by/with) (a/) (superior/larger/stronger) (numbers/force/forces)",
    "(before/in the face of) superior (numbers/force/forces)",
    "(if/when/should) (he/it/they/you) (meet/meets) (a/) (superior/larger/stronger) (numbers/force/forces)",
    "(if/when) (he finds himself/it finds itself/they find themselves) outnumbered",
  ]
}

idiom "fall_back_if_outnumbered" {
  description = "With no other order, the unit holds until then."
  ruling      = "N52"
  for         = ["march", "hold", "screen"]
  implies     = "hold"
  says = [
    "(but/) RETIRE (to/on/onto/upon/into/toward/towards) PLACE (only/) OUTNUMBERED",
    "(but/) OUTNUMBERED (then/) (RETIRE/march/move/go) (to/on/onto/upon/into/toward/towards) PLACE",
    "(but/) RETIRE OUTNUMBERED (to/on/onto/upon/into/toward/towards) PLACE",
    "(but/) OUTNUMBERED (he/it/they) (is to/are to/to/will/should/) RETIRE (to/on/onto/upon/into/toward/towards) PLACE",
  ]
  gives { fall_back = place }
}

pitfall "outnumbered" {
  description = "Any other way of saying it would be taken for a march, or go unheeded."
  ruling      = "N52"
  for         = ["march", "hold", "screen"]
  says        = ["outnumbered", "OUTNUMBERED"]
  with        = ["RETIRE", "(march/move/go) to PLACE OUTNUMBERED"]
  message     = "To have it give way to greater numbers, write just \"fall back to PLACE if outnumbered\"."
}

pitfall "own_odds" {
  description = "The odds are the same for everyone: see odds_to_fall_back."
  ruling      = "N52"
  for         = ["march", "hold", "screen"]
  says        = ["(2/3/4/5/two/three/four/five) (to/) (1/2/one/two)", "(badly/heavily/greatly/twice/double)"]
  with        = ["outnumbered"]
  message     = "It falls back at the odds that the rules give. Your own are kept only as a note."
  only_warns  = true
}

pitfall "no_stance" {
  description = "Troops who are busy with anything else cannot get away."
  ruling      = "N51"
  for = [
    "rest", "half_rest", "join", "detach", "enter", "sortie", "assault", "invest", "besiege", "lay_pontoon",
    "lift_pontoon", "demolish", "repair", "search_for_ford", "cross", "load", "entrench", "found_depot",
  ]
  says       = ["EVADE", "OUTNUMBERED"]
  message    = "Only march, hold and screen can avoid battle or fall back. Here that is kept only as a note."
  only_warns = true
}
