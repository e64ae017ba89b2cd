-- Drawing on stores. The rules are in supply.hcl and sieges.hcl.

---@param game Game
---@param stores Unit[]
---@param wanted number
warden.procedure("share_out", function(game, _, stores, wanted)
  for _, store in ipairs(stores) do
    local taken = game:calc("min", store.stock, wanted)
    store.stock = game:calc("sum", { store.stock, -taken })
    wanted = game:calc("sum", { wanted, -taken })
  end
end)
