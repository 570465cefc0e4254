-- Deposits, and what is scattered over the land. The pack gives the latter their "team" colours.
local solids = require("solids")
local lathe, post = solids.lathe, solids.post

local function crystal(height, radius, lean, out)
  return lathe(5, { { -0.2, radius * 0.7 }, { height * 0.7, radius }, { height, 0.01 } })
    :pitch(-lean):at(out, 0, 0)
end

local function lump(radius, height, seed)
  return lathe(6, { { -0.4 * height, radius * 0.8 }, { 0.4 * height, radius },
                    { height, radius * 0.55 } }):roughen(radius * 0.2, seed)
end

local function bough(from, to, radius)
  return lathe(5, { { from, radius }, { to, 0 } })
end

local scenery = {}

scenery.deposit = {
  ore = { lathe(9, { { -0.3, 2.1 }, { 0.12, 1.75 } }),
          lump(0.36, 0.4, 3):at(1.55, 0, 0):ring(5, 10) },
  crystal = {
    crystal(1.9, 0.42, 6, 0),
    crystal(1.35, 0.32, 28, 0.4):ring(3, 20),
    crystal(0.85, 0.24, 42, 0.85):ring(4, 65),
  },
}

scenery.pine = {
  bark = { post(3, 0.2, 2):at(0, 0, -1.2) },
  team_dark = { bough(0.4, 2.3, 1.2) },
  team = { bough(1.4, 3.6, 0.9):turn(36) },
}

scenery.bush = {
  team = { lump(0.8, 1, 7), lump(0.55, 0.7, 11):at(0.75, 0.3, 0) },
}

scenery.boulder = {
  team = { lump(0.85, 1.3, 5):at(0, 0, -0.45) },
}

scenery.tuft = {
  team_pale = { lathe(3, { { 0, 0.13 }, { 0.42, 0 } }):pitch(-32):at(0.1, 0, -0.03):ring(4) },
}

scenery.flowers = {
  team_pale = { lathe(4, { { 0.1, 0.1 }, { 0.16, 0 } }):at(0.4, 0, 0):ring(3),
                lathe(4, { { 0.3, 0.1 }, { 0.36, 0 } }):at(0.1, 0.7, 0) },
}

return scenery
