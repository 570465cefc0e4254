-- Structures face south, toward the camera. Each fills its footprint.
local parts, solids = require("parts"), require("solids")
local band, grille, plinth, tank = parts.band, parts.grille, parts.plinth, parts.tank
local block, box, lathe, oblong = solids.block, solids.box, solids.lathe, solids.oblong
local each, mirrored, post, slab = solids.each, solids.mirrored, solids.post, solids.slab
local stack, strut, tube = solids.stack, solids.strut, solids.tube

-- On each of the four sides, or turned by `first` from them.
local function all_round(list, first)
  return each(list, function(solid) return solid:ring(4, first) end)
end

local structures = {}

structures.headquarters = {
  concrete = { plinth(8, 0.7) },
  apron = { stack(oblong(7.2, 7.2, 0.6), { { 0.2 }, { 0.29 } }) },
  hull = {
    stack(oblong(5.8, 5.8, 1.3), { { 0.26 }, { 1.9, 0.9 } }),
    lathe(8, { { 2.4, 1.5 }, { 4.2, 1.15 }, { 4.7, 1.75 } }),
    slab({ 3.6, 0.26, 3.3, 1.7, 2, 1.7, 2, 0.26 }, 2.4),
    all_round(slab({ 2.3, 2.2, 1.2, 4.1, 1, 4.1, 1, 2.2 }, 0.3), 45),
    lathe(8, { { 5.8, 0.7 }, { 5.95, 0.6 } }),
  },
  team = {
    stack(oblong(5.6, 5.6, 1.25), { { 1.9 }, { 2.12 }, { 2.55, 0.76 } }),
    lathe(8, { { 5.25, 1.98 }, { 5.42, 1.98 }, { 5.82, 1.15 } }),
    block(1.5, 1.5, 0.45, 0.22):at(3.85, 0, 1.55):ring(4, 45),
    block(1.2, 2.1, 0.16, 0.06):at(2.72, 0, 1.7),
  },
  team_dark = { lathe(8, { { 3.5, 1.34 }, { 3.9, 1.27 } }) },
  steel = {
    stack(oblong(1.8, 1.8, 0.35), { { 0.26 }, { 1.55, 0.8 } }):at(3.85, 0, 0):ring(4, 45),
    post(6, 0.18, 0.7):at(0, 0, 5.8), post(4, 0.06, 2.3):at(-0.9, 0.9, 5.5),
    post(4, 0.04, 1.4):at(-0.9, -0.9, 5.5), box(0.1, 0.1, 0.56):at(1.77, 0, 4.7):ring(8, 22.5),
  },
  glass = { lathe(8, { { 4.7, 1.66 }, { 5.25, 1.8 } }) },
  dark = { slab({ 3.62, 0.26, 3.4, 1.35, 3, 1.35, 3, 0.26 }, 1.7),
           box(0.24, 2.2, 0.56):at(2.7, 0, 0.95):ring(4),
           all_round(grille(0.7, 0.7, 3, 3.85, 0, 2), 45),
           all_round(grille(0.45, 1.1, 3, 1.8, 0, 2.55)) },
  hazard = { box(0.3, 0.2, 0.03):turn(30):at(3.76, 0, 0.26):row(5, 0, 0.42) },
  lamp = { box(0.1, 1.7, 0.08):at(3.38, 0, 1.42),
           all_round(box(0.1, 0.36, 0.2):at(2.8, 0, 1.14):row(4, 0, 0.5)),
           box(0.1, 0.26, 0.5):at(1.32, 0, 2.8):ring(4) },
  team_lamp = { post(4, 0.14, 0.2):at(-0.9, 0.9, 7.8) },
  {
    name = "spinner", at = { 0, 0, 6.4 },
    hull = { parts.dish(0.6, 8):scale(1, 1.5, 0.85):pitch(25):at(0, 0, 6.7) },
  },
}

local function over_hall(solid)
  return solid:at(-0.7, -0.85, 0)
end

structures.factory = {
  concrete = { plinth(8, 0.3) },
  apron = { box(7.4, 7.4, 0.03):at(0, 0, 0.26) },
  hull = {
    over_hall(box(5.8, 5.4, 2.5):at(0, 0, 0.26)),
    block(3.2, 1.7, 1.55, 0.1):at(1.2, 2.75, 0.26),
    over_hall(box(0.3, 5.7, 0.16):at(0.78, 0, 3.66)):row(3, 1.94),
  },
  team = {
    over_hall(slab({ 0.97, 2.76, 0.8, 3.75, -0.97, 2.76 }, 5.6)):row(3, 1.94),
    block(0.9, 0.7, 2.6, 0.14):at(2.45, -0.85, 0.26):row(2, 0, 4.6),
    block(3.4, 1.9, 0.22, 0.1):at(1.2, 2.75, 1.76),
    band(0.47, -2.2, 2.8, 4.2):row(2, 1.4),
  },
  team_dark = { each(over_hall(strut({ -0.95, 0, 2.78 }, { 0.7, 0, 3.7 }, 0.12)):row(3, 1.94),
    function(rib) return rib:row(5, 0, 1.2) end) },
  lamp = { each(over_hall(slab({ 0.955, 2.98, 0.86, 3.5, 0.7, 3.2 }, 0.85)):row(3, 1.94),
    function(pane) return pane:row(4, 0, 1.2) end) },
  dark = {
    box(0.2, 3.9, 2):at(2.15, -0.85, 0.26), box(1.6, 3.9, 0.03):at(3, -0.85, 0.29),
    post(8, 0.7, 0.1):at(1.2, 2.75, 1.96), grille(0.6, 1.1, 3, 0.05, 2.75, 1.98),
    grille(0.5, 1.1, 3, 2.35, 2.75, 1.98),
  },
  furnace = { box(0.2, 3.4, 0.12):at(2.2, -0.85, 1.95), box(0.2, 3.4, 0.3):at(2.18, -0.85, 0.3) },
  hazard = { box(0.8, 0.26, 0.03):turn(30):at(3.3, -0.85, 0.32):row(5, 0, 0.72),
             box(0.06, 0.4, 0.3):at(2.86, -0.85, 2.38):row(5, 0, 0.76) },
  glass = {
    box(0.1, 1.2, 0.5):at(2.8, 2.75, 0.95), over_hall(box(1.2, 5.5, 0.6):at(0, 0, 1.6)):row(3, 1.9),
    box(0.1, 1.2, 0.6):at(-3.6, -0.85, 1.6):row(3, 0, 1.7),
  },
  steel = {
    lathe(8, { { 0.26, 0.68 }, { 2, 0.52 }, { 5, 0.44 }, { 4.6, 0.3 } }):at(-2.2, 2.8, 0)
      :row(2, 1.4),
    box(0.8, 4, 0.45):at(2.45, -0.85, 2.3),
    box(0.08, 3.8, 0.06):at(2.27, -0.85, 1.25):row(4, 0, 0, 0.3),
    tube(6, { { -2.9, 0.16 }, { 0, 0.16 } }):at(0, 2.8, 1.2),
  },
  { name = "vent", at = { -2.9, 2.8, 5.1 } },
  { name = "vent", at = { -1.5, 2.8, 5.1 } },
  {
    name = "spinner", at = { 1.2, 2.75, 2.06 },
    hull = { each(box(0.56, 0.22, 0.05):at(0.32, 0, 0):ring(4),
      function(blade) return blade:at(1.2, 2.75, 2.08) end) },
  },
}

-- It is open below, so that the deposit shows.
structures.extractor = {
  concrete = { stack(oblong(1.1, 1.1, 0.2), { { -1.2 }, { 0.45 }, { 0.6, 0.8 } }):at(1.42, 1.42, 0)
    :ring(4) },
  steel = { box(0.22, 2, 0.22):at(1.6, 0, 0.14):ring(4) },
  team = { slab({ 2.3, 0.55, 1.8, 1.9, 0.7, 2.5, 0.7, 1.95, 1.75, 0.55 }, 0.55):ring(4, 45),
           lathe(8, { { 2.6, 1.05 }, { 2.9, 0.72 } }) },
  hull = { lathe(8, { { 1.6, 0.6 }, { 1.9, 1 }, { 2.6, 1 } }),
           strut({ 1.76, 0, 1.92 }, { 1.45, 0, 2.09 }, 0.08):scale(1, 7.2, 1):ring(4, 45) },
  dark = { post(8, 0.5, 0.12):at(0, 0, 2.9) },
  furnace = { box(0.06, 0.4, 0.2):at(0.93, 0, 2.15):ring(4) },
  { name = "vent", at = { 0.5, 0.5, 3 } },
  {
    name = "piston", at = { 0, 0, 3 },
    steel = { post(6, 0.2, 3.6) },
    hazard = { lathe(6, { { 3.35, 0.3 }, { 3.45, 0.44 }, { 3.8, 0.44 }, { 3.9, 0.3 } }) },
  },
}

structures.relay = {
  concrete = { plinth(2, 0.45) },
  hull = { lathe(6, { { 0.26, 0.5 }, { 0.9, 0.34 }, { 2.9, 0.14 }, { 3.05, 0.3 } }) },
  team = { slab({ 0.92, 0.26, 0.8, 0.6, 0.2, 2.1, 0.1, 2.1, 0.1, 0.26 }, 0.22):ring(3, 60) },
  team_lamp = { lathe(6, { { 3.1, 0.08 }, { 3.45, 0.3 }, { 3.95, 0.02 } }) },
  {
    name = "spinner", at = { 0, 0, 3 },
    steel = { strut({ 0.1, 0, 2.9 }, { 0.62, 0, 3.15 }, 0.07):ring(3) },
    team = { box(0.08, 0.34, 0.7):at(0.62, 0, 2.95):ring(3) },
  },
}

local function dome(solid)
  return solid:at(-0.45, 0.45, 0)
end

structures.lab = {
  concrete = { plinth(6, 0.6) },
  apron = { stack(oblong(5.4, 5.4, 0.5), { { 0.2 }, { 0.29 } }) },
  hull = { dome(lathe(12, { { 0.26, 2.15 }, { 1.4, 2 } })),
           block(1.5, 1.7, 1.2, 0.12):at(1.9, 0.45, 0.26),
           tank(0.5, 1.9, 1.9, -1.9), tank(0.5, 1.9, 0.65, -2.15) },
  team = { dome(lathe(12, { { 1.62, 2.1 }, { 2.3, 1.8 }, { 2.8, 1.25 }, { 2.95, 0.85 } })),
           block(1.3, 1.8, 0.18, 0.07):at(2.05, 0.45, 1.42), band(0.5, 1.9, -1.9, 1.4),
           band(0.5, 0.65, -2.15, 1.4) },
  steel = { each(slab({ 2.35, 0.26, 2.18, 1.7, 1.85, 2.42, 1.25, 2.92, 1, 2.5 }, 0.18):ring(6, 30),
                 dome),
            strut({ 1.9, -1.9, 1 }, { 0.4, -0.6, 1 }, 0.2),
            block(0.8, 0.8, 0.6, 0.1):at(-2.1, -2.05, 0.26) },
  dark = { dome(lathe(12, { { 2.9, 0.8 }, { 3.1, 0.7 } })), box(0.1, 1, 0.85):at(2.63, 0.45, 0.26),
           grille(0.5, 0.5, 3, -2.1, -2.05, 0.86) },
  lamp = { dome(post(12, 1.96, 0.24):at(0, 0, 1.4)),
           dome(lathe(6, { { 3.2, 0.05 }, { 3.55, 0.42 }, { 3.95, 0.42 }, { 4.3, 0.05 } })) },
  {
    name = "spinner", at = { -0.45, 0.45, 3 },
    hull = { each({ strut({ 0.5, 0, 3.1 }, { 1, 0, 3.7 }, 0.16):ring(3),
                    strut({ 1, 0, 3.65 }, { 0.6, 0, 4.5 }, 0.13):ring(3) }, dome) },
  },
}

local function tipped(solid)
  return solid:pitch(38):at(0.05, 0, 3.1)
end

structures.radar = {
  concrete = { plinth(3, 0.5) },
  steel = { strut({ 1.35, 0, 0.26 }, { 0.4, 0, 2.4 }, 0.16):ring(4, 45),
            box(0.1, 1.2, 0.1):at(0.62, 0, 1.3):ring(4) },
  hull = { block(1.1, 1.1, 0.8, 0.1):at(0, 0, 0.26) },
  team = { lathe(8, { { 2.2, 0.5 }, { 2.35, 0.75 }, { 2.55, 0.7 } }),
           block(0.5, 0.5, 0.3, 0.1):at(1.35, 0, 0.26):ring(4, 45) },
  lamp = { box(0.04, 0.6, 0.12):at(0.56, 0, 0.7) },
  {
    name = "spinner", at = { 0, 0, 2.5 },
    team = { tipped(parts.dish(1.4, 10)) },
    hull = { tipped(tube(10, { { 0.2, 0.2 }, { 0.42, 0.85 }, { 0.24, 0.1 } })),
             each(strut({ 0.55, 1.2, 0 }, { 1.4, 0, 0 }, 0.05):mirrored(), tipped) },
    dark = { block(0.6, 0.5, 0.65, 0.1):at(-0.15, 0, 2.55) },
    team_lamp = { tipped(tube(5, { { 1.3, 0.12 }, { 1.55, 0.08 } })) },
  },
}

structures.turret = {
  concrete = { plinth(3, 0.5), lathe(8, { { 0.26, 1.25 }, { 1.1, 0.9 } }) },
  team_dark = { slab({ 1.75, 0.26, 1.55, 0.6, 0.7, 1.15, 0.6, 0.26 }, 0.45):ring(4, 45) },
  dark = { post(8, 0.72, 0.3):at(0, 0, 1.1) },
  {
    name = "turret", at = { 0, 0, 1.3 },
    team = { stack(oblong(1.8, 1.5, 0.4), { { 1.35, 0.8 }, { 1.62 }, { 2.2, 0.76, -0.1 } }) },
    hull = { block(1.1, 0.32, 0.58, 0.08):at(-0.15, 0.84, 1.5):mirrored(),
             parts.hatch(0.3, -0.3, 0, 2.2), block(0.4, 0.84, 0.42, 0.08):at(0.78, 0, 1.6) },
    dark = { mirrored(grille(0.6, 0.16, 3, -0.15, 0.84, 2.08)),
             parts.aerial(0.9, -0.6, 0.35, 2.15) },
    lamp = { box(0.1, 0.4, 0.08):at(0.58, 0, 2.14) },
    {
      name = "barrel",
      steel = { tube(6, { { 0.8, 0.14 }, { 1.4, 0.14 }, { 1.45, 0.09 }, { 2.1, 0.09 },
        { 2.25, 0.13 } })
        :at(0, 0.22, 1.8):mirrored() },
      { name = "muzzle", at = { 2.3, 0, 1.8 } },
    },
  },
}

structures.wall = {
  concrete = { stack(oblong(2, 2, 0.16), { { -1.2 }, { 0.5 }, { 1.4, 0.84 } }) },
  team = { stack(oblong(1.3, 1.3, 0.12), { { 1.4 }, { 1.56, 0.84 } }) },
}

-- It stands round what is being built, and is scaled by that one's radius.
structures.scaffold = {
  hazard = { box(0.06, 0.06, 1):at(0.96, 0.96, 0):ring(4),
             all_round(box(0.035, 1.92, 0.035):at(0.96, 0, 0.68):row(2, 0, 0, 0.5)) },
  steel = { all_round(strut({ 0.96, 0.96, 0 }, { 0.96, 0.3, 0.45 }, 0.025):mirrored()),
            all_round(box(0.025, 0.025, 0.93):at(0.96, 0.3, 0):mirrored()) },
  furnace = { box(0.05, 0.05, 0.05):at(0.96, 0.96, 1):ring(4) },
}

return structures
