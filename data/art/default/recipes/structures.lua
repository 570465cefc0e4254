-- Structures face south, toward the camera. Each fills its footprint, on a plinth that reaches
-- below the ground.
local solids = require("solids")
local box, lathe, oblong, post = solids.box, solids.lathe, solids.oblong, solids.post
local slab, stack, tube = solids.slab, solids.stack, solids.tube

local function plinth(side, cut)
  return stack(oblong(side, side, cut), { { -0.8 }, { 0.14 }, { 0.26, 1 - 0.24 / side } })
end

local function row(solid, count, dx, dy)
  local copies = {}
  for i = 1, count do
    local place = i - (count + 1) / 2
    copies[i] = solid:at(dx * place, dy * place, 0)
  end
  return copies
end

local structures = {}

structures.headquarters = {
  concrete = { plinth(8, 0.7) },
  hull = {
    stack(oblong(6, 6, 1.3), { { 0.26 }, { 1.9, 0.9 } }),
    lathe(8, { { 2.4, 1.6 }, { 4.3, 1.2 }, { 4.7, 1.75 } }),
    slab({ 3.6, 0.26, 3.3, 1.7, 2, 1.7, 2, 0.26 }, 2.4),
  },
  team = {
    stack(oblong(5.7, 5.7, 1.25), { { 1.9 }, { 2.15 }, { 2.6, 0.72 } }),
    lathe(8, { { 5.25, 1.95 }, { 5.45, 1.95 }, { 5.85, 1.1 } }),
    stack(oblong(1.5, 1.5, 0.3), { { 1.6 }, { 2, 0.7 } }):at(3.9, 0, 0):ring(4, 45),
    box(1.2, 2, 0.12):at(2.7, 0, 1.7),
  },
  steel = {
    stack(oblong(1.8, 1.8, 0.35), { { 0.26 }, { 1.6, 0.8 } }):at(3.9, 0, 0):ring(4, 45),
    post(6, 0.22, 0.7):at(0, 0, 5.8),
    post(4, 0.06, 2.2):at(-0.9, 0.9, 5.5),
  },
  glass = { lathe(8, { { 4.7, 1.66 }, { 5.25, 1.8 } }) },
  dark = { slab({ 3.62, 0.26, 3.4, 1.35, 3, 1.35, 3, 0.26 }, 1.7),
           box(0.2, 1.9, 0.5):at(2.76, 0, 0.95):ring(4) },
  lamp = { box(0.1, 1.7, 0.1):at(3.38, 0, 1.42), box(0.1, 0.5, 0.5):at(1.3, 0, 3.2):ring(4) },
  team_lamp = { post(4, 0.14, 0.2):at(-0.9, 0.9, 7.7) },
  {
    name = "spinner", at = { 0, 0, 6.4 },
    hull = { tube(8, { { 0, 0.15 }, { 0.35, 0.6 } }):scale(1, 1.7, 0.8):pitch(25):at(0, 0, 6.6) },
  },
}

local function over_hall(solid)
  return solid:at(-0.7, -0.85, 0)
end

structures.factory = {
  concrete = { plinth(8, 0.3) },
  hull = {
    over_hall(box(5.8, 5.4, 2.5):at(0, 0, 0.26)),
    box(3.2, 1.7, 1.5):at(1.2, 2.75, 0.26),
    row(over_hall(box(0.36, 5.76, 0.24):at(0.74, 0, 3.6)), 3, 1.94, 0),
  },
  team = {
    row(over_hall(slab({ 0.97, 2.76, 0.8, 3.75, -0.97, 2.76 }, 5.6)), 3, 1.94, 0),
    box(0.7, 0.6, 2.5):at(2.4, 1.4, 0.26), box(0.7, 0.6, 2.5):at(2.4, -3.1, 0.26),
    box(3.4, 1.9, 0.2, 0.94):at(1.2, 2.75, 1.76),
    row(post(8, 0.52, 0.5):at(-2.2, 2.8, 4), 2, 1.4, 0),
  },
  lamp = { row(over_hall(slab({ 0.96, 2.98, 0.86, 3.55, 0.7, 3.2 }, 4.6)), 3, 1.94, 0) },
  dark = {
    box(0.2, 3.9, 2):at(2.15, -0.85, 0.26),
    box(1.7, 3.9, 0.03):at(3, -0.85, 0.26),
    post(8, 0.7, 0.1):at(1.2, 2.75, 1.96),
    row(post(8, 0.34, 0.04):at(-2.2, 2.8, 5), 2, 1.4, 0),
  },
  furnace = { box(0.2, 3.2, 0.14):at(2.2, -0.85, 1.9) },
  hazard = { row(box(0.9, 0.26, 0.03):turn(30):at(3.2, -0.85, 0.29), 5, 0, 0.72) },
  glass = {
    box(0.1, 1.2, 0.5):at(2.8, 2.75, 0.95),
    row(over_hall(box(1.2, 5.5, 0.6):at(0, 0, 1.6)), 3, 1.9, 0),
    row(box(0.1, 1.2, 0.6):at(-3.6, -0.85, 1.6), 3, 0, 1.7),
  },
  steel = {
    row(lathe(8, { { 0.26, 0.68 }, { 2, 0.52 }, { 5, 0.44 } }):at(-2.2, 2.8, 0), 2, 1.4, 0),
    box(0.8, 5.1, 0.45):at(2.4, -0.85, 2.3),
  },
  {
    name = "spinner", at = { 1.2, 2.75, 2.06 },
    hull = { box(1.2, 0.22, 0.06):at(1.2, 2.75, 2.08), box(0.22, 1.2, 0.06):at(1.2, 2.75, 2.09) },
  },
}

-- It is open below, so that the deposit shows.
structures.extractor = {
  concrete = { stack(oblong(1.1, 1.1, 0.2), { { -0.8 }, { 0.45 }, { 0.6, 0.8 } })
    :at(1.42, 1.42, 0):ring(4) },
  steel = { box(0.3, 2, 0.3):at(1.6, 0, 0.1):ring(4), post(6, 0.24, 2):at(0, 0, 0) },
  team = {
    slab({ 2.3, 0.55, 1.75, 1.9, 0.7, 2.5, 0.7, 1.95, 1.7, 0.55 }, 0.55):ring(4, 45),
    lathe(8, { { 2.6, 1.05 }, { 2.9, 0.7 } }),
  },
  hull = { lathe(8, { { 1.6, 0.6 }, { 1.9, 1 }, { 2.6, 1 } }) },
  {
    name = "spinner", at = { 0, 0, 2.9 },
    dark = { post(6, 0.3, 0.4):at(0, 0, 2.9), box(0.9, 0.2, 0.12):at(0.5, 0, 3.1):ring(3) },
    crystal = { box(0.34, 0.34, 0.3, 0.7):at(0.95, 0, 3.02):ring(3) },
  },
}

structures.turret = {
  concrete = { plinth(3, 0.5) },
  steel = { lathe(8, { { 0.26, 1.15 }, { 1.3, 0.75 } }) },
  team_dark = { slab({ 1.75, 0.26, 1.5, 0.6, 0.6, 1.2, 0.6, 0.26 }, 0.45):ring(4, 45) },
  {
    name = "turret", at = { 0, 0, 1.3 },
    team = { stack(oblong(1.8, 1.5, 0.4), { { 1.3, 0.8 }, { 1.6 }, { 2.2, 0.76, -0.1 } }) },
    hull = { box(1.1, 0.3, 0.55):at(-0.1, 0.82, 1.5):mirrored(),
             lathe(6, { { 2.2, 0.34 }, { 2.34, 0.26 } }):at(-0.2, 0, 0) },
    {
      name = "barrel",
      dark = { tube(6, { { 0.6, 0.16 }, { 1.2, 0.16 }, { 1.25, 0.1 }, { 2.1, 0.1 } })
        :at(0, 0.22, 1.8):mirrored() },
      { name = "muzzle", at = { 2.2, 0, 1.8 } },
    },
  },
}

structures.wall = {
  concrete = { stack(oblong(2, 2, 0.16), { { -0.8 }, { 0.5 }, { 1.4, 0.84 } }) },
  team = { stack(oblong(1.3, 1.3, 0.12), { { 1.4 }, { 1.56, 0.84 } }) },
}

return structures
