-- A courier's rolls to get past the enemy. The rules are in interception.hcl.

---@param game Game
---@param courier Unit
warden.procedure("run_the_gauntlet", function(game, courier)
  local captor = game:calc("captor", courier)
  if not captor then
    return
  end
  local score = game:roll("intercept", courier.side) + game:calc("evasion", captor)
  if game:call("consult", "intercept", courier, score) == "caught" then
    local papers = game:call("consult", "letter", courier, game:roll("letter", courier.side))
    game:apply("courier_taken", captor, courier, papers)
    game:discard(courier)
    game:apply("papers_sent_on", captor)
  end
end)
