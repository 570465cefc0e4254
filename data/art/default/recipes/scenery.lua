-- Deposits, and what is scattered over the land. The pack gives the latter their "team" colours.
local solids = require("solids")
local lathe, post = solids.lathe, solids.post

local function crystal(height, radius, lean, out)
  return lathe(5, { { -0.2, radius * 0.7 }, { height * 0.7, radius }, { height, 0.01 } })
    :pitch(-lean):at(out, 0, 0)
end

local function lump(radius, height, seed)
  return lathe(6, { { -0.4 * height, radius * 0.8 }, { 0.4 * height, radius },
                    { height, radius * 0.55 } }):roughen(radius * 0.17, seed)
end

local function crown(radius, seed)
  return lathe(6, { { -0.6 * radius, radius * 0.6 }, { 0, radius }, { 0.6 * radius, radius * 0.72 },
                    { 0.88 * radius, radius * 0.2 } }):roughen(radius * 0.12, seed)
end

local function bough(from, to, radius)
  return lathe(6, { { from, radius }, { to, 0 } })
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
  team_deep = { bough(0.4, 2.3, 1.3) },
  team_middle = { bough(1.35, 3.1, 1.02):turn(30) },
  team_light = { bough(2.3, 4.1, 0.7) },
  { name = "far_off", team_middle = { lathe(5, { { 0.3, 1.35 }, { 4.1, 0 } }) } },
}

scenery.oak = {
  bark = { post(4, 0.2, 2.6):at(0, 0, -1.2) },
  team_deep = { crown(0.95, 3):at(-0.7, 0.55, 1.5) },
  team_middle = { crown(1, 9):at(0.85, 0.1, 1.65) },
  team_light = { crown(1.25, 5):at(-0.1, -0.2, 2.3) },
  { name = "far_off", team_middle = { lathe(6, { { 1, 1.6 }, { 2.7, 1.15 }, { 3.4, 0 } }) } },
}

scenery.cactus = {
  team_light = { lathe(5, { { -1, 0.26 }, { 2.2, 0.3 }, { 2.5, 0.14 } }) },
  team_middle = {
    lathe(5, { { 0.9, 0.18 }, { 1.8, 0.2 }, { 2, 0.1 } }):at(0.66, 0, 0),
    lathe(5, { { 0.9, 0.18 }, { 1.5, 0.2 }, { 1.7, 0.1 } }):at(-0.66, 0, 0),
    solids.box(1.5, 0.3, 0.3):at(0, 0, 0.75),
  },
}

scenery.bush = {
  team_light = { lump(0.8, 0.9, 7) },
  team_middle = { lump(0.55, 0.6, 11):at(0.75, 0.3, 0) },
}

scenery.boulder = {
  team_light = { lump(0.85, 1.2, 5):at(0, 0, -0.4) },
}

-- It hangs from its top, in strata, so that it can clad a cliff of any height.
local function stratum(top, bottom, radius, flare, seed)
  return lathe(5, { { bottom, radius * flare }, { top - 0.22, radius }, { top, radius * 0.8 } })
    :scale(1.2, 0.95, 1):roughen(0.07, seed)
end

scenery.crag = {
  team_light = { stratum(0.1, -1.5, 0.9, 1.02, 2) },
  team_middle = { stratum(-1.2, -5.5, 1.05, 1.2, 8):turn(25) },
  { name = "far_off", team_middle = { lathe(5, { { -5.5, 1.4 }, { 0.1, 0.9 } }) } },
}

scenery.tuft = {
  team_pale = { lathe(3, { { 0, 0.09 }, { 0.45, 0 } }):pitch(-26):at(0.1, 0, -0.03):ring(4) },
}

scenery.reeds = {
  team_pale = { lathe(3, { { -0.1, 0.07 }, { 1.1, 0 } }):pitch(-10):at(0.2, 0, 0):ring(5) },
}

scenery.flowers = {
  team_pale = { lathe(4, { { 0.1, 0.1 }, { 0.16, 0 } }):at(0.4, 0, 0):ring(3),
                lathe(4, { { 0.3, 0.1 }, { 0.36, 0 } }):at(0.1, 0.7, 0) },
}

return scenery
