-- Each unit has an outline of its own as seen from above, and its owner's colour on top.
local parts, solids = require("parts"), require("solids")
local aerial, axle, grille, hatch, tracks =
  parts.aerial, parts.axle, parts.grille, parts.hatch, parts.tracks
local block, box, lathe, oblong = solids.block, solids.box, solids.lathe, solids.oblong
local each, mirrored, post, slab = solids.each, solids.mirrored, solids.post, solids.slab
local stack, strut, tube = solids.stack, solids.strut, solids.tube

local units = {}

units.tank = {
  tracks(2.1, 0.42, 0.46, 0, 0.62),
  team_dark = { slab({ 1.04, 0.36, 0.5, 0.66, -0.92, 0.66, -1.02, 0.3, 0.8, 0.18 }, 0.88) },
  team = { block(1.45, 0.48, 0.24, 0.07):at(-0.06, 0.62, 0.4):mirrored() },
  dark = { grille(0.34, 0.66, 3, -0.76, 0, 0.66) },
  steel = { tube(6, { { -1.14, 0.08 }, { -0.9, 0.08 } }):at(0, 0.26, 0.52):mirrored() },
  hull = { box(0.12, 0.34, 0.02):at(0.4, 0.62, 0.64):mirrored() },
  lamp = { box(0.08, 0.14, 0.07):at(0.88, 0.3, 0.43):mirrored() },
  {
    name = "turret", at = { -0.02, 0, 0.66 },
    team = { stack({ 0.6, 0.22, 0.22, 0.5, -0.5, 0.44, -0.62, 0.26, -0.62, -0.26, -0.5, -0.44,
                     0.22, -0.5, 0.6, -0.22 },
      { { 0.7, 0.9 }, { 0.82 }, { 1.04, 0.8, -0.04 } }) },
    hull = { box(0.84, 0.16, 0.02):at(-0.04, 0, 1.04), hatch(0.14, -0.2, 0.22, 1.02),
             block(0.26, 0.34, 0.26, 0.05):at(0.58, 0, 0.76) },
    dark = { post(8, 0.46, 0.08):at(0, 0, 0.64), aerial(0.6, -0.42, -0.26, 1),
             block(0.2, 0.6, 0.18, 0.04):at(-0.66, 0, 0.8) },
    {
      name = "barrel",
      hull = { tube(6, { { 0.6, 0.1 }, { 1, 0.1 }, { 1.04, 0.075 }, { 1.5, 0.07 } })
        :at(0, 0, 0.89) },
      dark = { box(0.22, 0.22, 0.16):at(1.56, 0, 0.81) },
      { name = "muzzle", at = { 1.68, 0, 0.89 } },
    },
  },
}

units.raider = {
  axle(0.26, 0.24, 0.58, 0.52),
  axle(0.35, 0.32, -0.48, 0.58),
  team = { stack({ 1.04, 0.14, 0.1, 0.4, -0.8, 0.36, -0.8, -0.36, 0.1, -0.4, 1.04, -0.14 },
    { { 0.2, 0.9 }, { 0.42 }, { 0.62, 0.7, -0.16 } }),
           box(0.28, 1.2, 0.05):pitch(-14):at(-0.86, 0, 0.88) },
  hull = { slab({ 1.05, 0.42, 0.57, 0.635, 0.2, 0.635, 0.2, 0.42 }, 0.14),
           box(0.34, 0.05, 0.2):at(-0.86, 0.6, 0.8):mirrored() },
  dark = { strut({ -0.62, 0.22, 0.55 }, { -0.86, 0.26, 0.88 }, 0.06):mirrored(),
           box(0.1, 1, 0.08):at(0.58, 0, 0.22), box(0.12, 0.56, 0.1):at(1, 0, 0.22) },
  furnace = { box(0.05, 0.14, 0.1):at(-0.81, 0.16, 0.34):mirrored() },
  {
    name = "turret", at = { -0.16, 0, 0.62 },
    hull = { lathe(6, { { 0.6, 0.26 }, { 0.72, 0.32 }, { 0.88, 0.22 } }):at(-0.16, 0, 0) },
    {
      name = "barrel",
      dark = { tube(5, { { 0, 0.065 }, { 0.4, 0.06 }, { 0.72, 0.04 } }):at(0, 0.1, 0.78)
        :mirrored() },
      { name = "muzzle", at = { 0.76, 0, 0.78 } },
    },
  },
}

units.scout = {
  team = { stack({ 0.98, 0, -0.55, 0.62, -0.62, 0, -0.55, -0.62 },
    { { 0.26, 0.75 }, { 0.38 }, { 0.54, 0.42, -0.12 } }),
           slab({ -0.3, 0.5, -0.72, 0.86, -0.84, 0.86, -0.72, 0.5 }, 0.05):at(0, 0.5, 0)
             :mirrored() },
  hull = { tube(6, { { -0.78, 0.13 }, { -0.3, 0.17 }, { 0.04, 0.06 } }):at(0, 0.5, 0.42)
    :mirrored() },
  glass = { stack({ 0.5, 0, 0, 0.16, -0.15, 0, 0, -0.16 }, { { 0.46 }, { 0.67, 0.45 } }) },
  lamp = { tube(6, { { -0.98, 0.02 }, { -0.78, 0.1 } }):at(0, 0.5, 0.42):mirrored() },
  dark = { post(4, 0.05, 0.4):at(-0.34, 0, 0.5) },
  {
    name = "spinner", at = { -0.34, 0, 0.9 },
    hull = { parts.dish(0.22, 6):pitch(25):at(-0.36, 0, 0.96) },
  },
}

local function shield(width)
  return slab({ 0.16, 0.08, -0.02, 0.7, -0.16, 0.7, -0.12, 0.08 }, width)
end

units.riot = {
  tracks(1.55, 0.5, 0.46, -0.14, 0.66),
  team_dark = { stack(oblong(1.5, 1.5, 0.4), { { 0.3 }, { 0.56 } }):at(-0.14, 0, 0) },
  hull = { shield(0.84):at(0.92, 0, 0), shield(0.62):turn(30):at(0.74, 0.7, 0):mirrored() },
  team = { box(0.04, 0.2, 0.5):pitch(16):at(1.06, 0, 0.16) },
  steel = { tube(6, { { -0.42, 0.16 }, { 0.42, 0.16 } }):turn(90):at(-0.94, 0, 0.56) },
  {
    name = "turret", at = { -0.12, 0, 0.56 },
    team = { lathe(10, { { 0.62, 0.68 }, { 0.84, 0.72 }, { 1.06, 0.56 }, { 1.18, 0.3 } })
      :at(-0.12, 0, 0) },
    hull = { hatch(0.22, -0.14, 0, 1.16) },
    dark = { post(10, 0.62, 0.1):at(-0.12, 0, 0.54),
             block(0.4, 0.76, 0.34, 0.07):at(0.42, 0, 0.74) },
    furnace = { box(0.05, 0.3, 0.05):at(0.36, 0, 1.08) },
    {
      name = "barrel",
      steel = { tube(6, { { 0.5, 0.11 }, { 0.86, 0.11 }, { 1.04, 0.18 }, { 0.92, 0.08 } })
        :at(0, 0.2, 0.92):mirrored() },
      { name = "muzzle", at = { 1.05, 0, 0.92 } },
    },
  },
}

local function on_rack(solid)
  return solid:pitch(22):at(-0.4, 0, 0.92)
end

local warhead = tube(6, { { 0.4, 0.1 }, { 0.62, 0.1 }, { 0.82, 0.01 } })

units.missile = {
  axle(0.26, 0.24, 0.72, 0.5),
  axle(0.26, 0.24, -0.2, 0.5),
  axle(0.26, 0.24, -0.78, 0.5),
  dark = { box(2.1, 0.76, 0.24):at(0, 0, 0.28), box(0.12, 1.04, 0.14):at(1.14, 0, 0.3) },
  team_dark = { block(1.36, 1.16, 0.1, 0.03):at(-0.46, 0, 0.52) },
  team = { stack(oblong(0.72, 1.04, 0.1), { { 0.44 }, { 0.7 }, { 0.96, 0.76, -0.06 } })
    :at(0.78, 0, 0) },
  glass = { slab({ 1.145, 0.72, 1.02, 0.93, 0.9, 0.72 }, 0.68) },
  lamp = { box(0.04, 0.14, 0.08):at(1.15, 0.3, 0.54):mirrored() },
  {
    name = "turret", at = { -0.4, 0, 0.6 },
    steel = { post(6, 0.24, 0.4):at(-0.4, 0, 0.6) },
    {
      name = "barrel",
      team = { on_rack(block(1.1, 0.52, 0.5, 0.06):at(0, 0.33, 0)):mirrored() },
      hull = { mirrored(each({ warhead:at(0.1, 0.33, 0.13):row(2, 0, 0.24),
                               warhead:at(0.1, 0.33, 0.35):row(2, 0, 0.24),
                               box(0.14, 0.42, 0.02):at(0.26, 0.33, 0.5) }, on_rack)) },
      { name = "muzzle", at = { 0.35, 0, 1.5 } },
    },
  },
}

local function elevated(solid)
  return solid:pitch(38):at(-0.3, 0, 0.88)
end

units.artillery = {
  tracks(1.7, 0.34, 0.4, 0.1, 0.54),
  team_dark = { slab({ 0.98, 0.3, 0.7, 0.54, -0.75, 0.54, -0.75, 0.2, 0.7, 0.16 }, 0.78) },
  team = { strut({ -0.5, 0.36, 0.46 }, { -1.22, 0.84, 0.16 }, 0.2):mirrored() },
  dark = { box(0.14, 0.44, 0.34):turn(-32):at(-1.26, 0.86, 0):mirrored(),
           grille(0.3, 0.56, 3, 0.54, 0, 0.54) },
  {
    name = "turret", at = { -0.15, 0, 0.54 },
    team = { slab({ 0.46, 0.56, 0.14, 1.2, -0.46, 1.24, -0.76, 0.9, -0.72, 0.56 }, 0.3)
      :at(0, 0.36, 0):mirrored() },
    steel = { tube(6, { { -0.56, 0.14 }, { 0.56, 0.14 } }):turn(90):at(-0.26, 0, 0.92),
              elevated(tube(4, { { 0, 0.06 }, { 1, 0.06 } }):at(0, 0.1, 0.24)):mirrored() },
    {
      name = "barrel",
      hull = { elevated(tube(8, { { -0.45, 0.2 }, { 0.9, 0.19 }, { 1, 0.12 }, { 2.2, 0.1 } })) },
      team = { elevated(tube(8, { { 1.6, 0.125 }, { 1.85, 0.125 } })) },
      dark = { elevated(tube(6, { { 2.15, 0.16 }, { 2.45, 0.17 }, { 2.4, 0.08 } })) },
      { name = "muzzle", at = { 1.65, 0, 2.4 } },
    },
  },
}

local function skyward(solid)
  return solid:pitch(52):at(0, 0, 0.92)
end

local flak_gun = tube(5, { { 0.2, 0.06 }, { 1.15, 0.04 }, { 1.3, 0.07 } })

units.flak = {
  axle(0.3, 0.26, 0.6, 0.6),
  axle(0.3, 0.26, -0.6, 0.6),
  team_dark = { stack({ 1.05, 0.26, 0.6, 0.5, -0.7, 0.5, -1, 0.3, -1, -0.3, -0.7, -0.5, 0.6, -0.5,
                        1.05, -0.26 }, { { 0.2, 0.85 }, { 0.46 }, { 0.62, 0.88 } }) },
  team = { block(0.46, 1.5, 0.2, 0.06):at(0, 0, 0.4) },
  lamp = { box(0.05, 0.3, 0.06):at(1.03, 0, 0.46) },
  {
    name = "turret", at = { -0.05, 0, 0.62 },
    team = { block(0.8, 0.56, 0.56, 0.12):at(-0.08, 0, 0.62) },
    hull = { skyward(block(0.7, 0.26, 0.36, 0.05):at(0, 0.43, -0.18)):mirrored(),
             parts.dish(0.32, 8):pitch(50):at(-0.5, 0, 1.3) },
    steel = { strut({ -0.4, 0, 1.1 }, { -0.5, 0, 1.32 }, 0.1) },
    {
      name = "barrel",
      dark = { mirrored(each(flak_gun:at(0, 0.43, 0):row(2, 0, 0, 0.2), skyward)) },
      { name = "muzzle", at = { 0.8, 0, 1.95 } },
    },
  },
}

local function rotor(y)
  return {
    name = "spinner", at = { 0.05, y, 0.66 },
    dark = { each(box(0.44, 0.12, 0.02):at(0.22, 0, 0):ring(3),
      function(blade) return blade:at(0.05, y, 0.64) end) },
    hull = { lathe(5, { { 0.5, 0.12 }, { 0.68, 0.12 }, { 0.78, 0.03 } }):at(0.05, y, 0) },
  }
end

local duct = each(block(0.11, 0.42, 0.24, 0.03):at(0.5, 0, 0.48):ring(8),
  function(piece) return piece:at(0.05, 0.98, 0) end)

units.gunship = {
  rotor(0.98),
  rotor(-0.98),
  team = {
    tube(6, { { -1.7, 0.08 }, { -0.6, 0.2 }, { -0.1, 0.4 }, { 0.7, 0.36 }, { 1.4, 0.1 } })
      :at(0, 0, 0.55),
    mirrored(duct),
    slab({ -1.2, 0, -1.62, 0.6, -1.85, 0.6, -1.68, 0 }, 0.06):roll(-50):at(0, 0.04, 0.56)
      :mirrored(),
  },
  glass = { tube(6, { { 0.3, 0.2 }, { 0.8, 0.22 }, { 1.2, 0.06 } }):pitch(-10):at(0, 0, 0.88) },
  hull = { block(0.44, 1.1, 0.14, 0.04):at(0.05, 0, 0.56),
           tube(6, { { -0.75, 0.11 }, { -0.5, 0.15 }, { 0.1, 0.13 } }):at(0, 0.17, 0.86)
             :mirrored() },
  steel = { box(0.06, 2.9, 0.05):at(0.05, 0, 0.5),
            tube(6, { { 0.2, 0.11 }, { 0.8, 0.11 }, { 0.92, 0.05 } }):at(0, 0.42, 0.3):mirrored() },
  furnace = { tube(6, { { -0.92, 0.02 }, { -0.75, 0.09 } }):at(0, 0.17, 0.86):mirrored() },
  {
    name = "turret", at = { 0.95, 0, 0.25 },
    steel = { post(6, 0.15, 0.24):at(0.95, 0, 0.1) },
    {
      name = "barrel",
      dark = { tube(6, { { 1, 0.08 }, { 1.75, 0.07 } }):at(0, 0, 0.18) },
      { name = "muzzle", at = { 1.8, 0, 0.18 } },
    },
  },
}

units.builder = {
  tracks(1.5, 0.36, 0.42, 0, 0.56),
  team = { block(1.44, 1, 0.42, 0.09):at(0, 0, 0.24) },
  hazard = { slab({ 1.1, 0.04, 0.92, 0.2, 0.88, 0.5, 0.78, 0.5, 0.78, 0.04 }, 1.46) },
  dark = { box(0.12, 0.14, 0.31):at(0.85, 0, 0.2):row(4, 0, 0.36) },
  {
    name = "turret", at = { -0.15, 0, 0.66 },
    hull = { stack(oblong(0.7, 0.5, 0.07), { { 0.66 }, { 0.92 } }):at(-0.04, 0.24, 0),
             block(0.6, 0.48, 0.07, 0.03):at(-0.08, 0.24, 1.16) },
    glass = { stack(oblong(0.64, 0.46, 0.07), { { 0.92 }, { 1.16, 0.86, -0.03 } })
      :at(-0.05, 0.24, 0) },
    team = { block(0.36, 0.96, 0.38, 0.07):at(-0.58, 0, 0.66) },
    hazard = { strut({ -0.25, -0.22, 0.7 }, { 0.36, -0.22, 1.6 }, 0.2),
               strut({ 0.3, -0.22, 1.62 }, { 1.04, -0.22, 1.38 }, 0.15) },
    steel = { strut({ 0.2, -0.22, 0.7 }, { 0.6, -0.22, 1.48 }, 0.06),
              tube(6, { { -0.14, 0.14 }, { 0.14, 0.14 } }):turn(90):at(0.34, -0.22, 1.6) },
    furnace = { post(5, 0.07, 0.1):at(-0.2, 0.3, 1.23) },
    lamp = { lathe(4, { { 1.08, 0.03 }, { 1.34, 0.13 } }):at(1.02, -0.22, 0) },
    { name = "muzzle", at = { 1.02, -0.22, 1.12 } },
  },
}

local function on_corners(solid)
  return mirrored(solid:at(0, 1.9, 0):row(2, 3.2))
end

units.titan = {
  tracks(2.5, 1.1, 1, 1.6, 1.9),
  tracks(2.5, 1.1, 1, -1.6, 1.9),
  team = { on_corners(block(1.8, 1.24, 0.55, 0.18):at(0, 0, 0.85)) },
  team_dark = { stack({ 2.9, 0.7, 1.9, 1.45, -2.3, 1.45, -2.7, 0.9, -2.7, -0.9, -2.3, -1.45,
                        1.9, -1.45, 2.9, -0.7 }, { { 0.5, 0.85 }, { 1.4 }, { 2, 0.84 } }) },
  hull = { on_corners(box(0.3, 0.86, 0.03):at(0.4, 0, 1.4)),
           slab({ 3.2, 0.4, 2.95, 1.25, 2.6, 1.25, 2.6, 0.4 }, 1.5) },
  steel = { box(0.6, 4.4, 0.6):at(0, 0, 0.6),
            lathe(6, { { 1.6, 0.3 }, { 2.9, 0.26 }, { 2.7, 0.16 } }):at(-2.15, 0.72, 0)
              :mirrored() },
  dark = { grille(0.7, 1.1, 4, 1.95, 0, 2), mirrored(grille(0.7, 0.7, 3, -1.9, 1.9, 1.4)),
           mirrored(grille(0.7, 0.7, 3, 1.3, 1.9, 1.4)) },
  furnace = { box(0.1, 1.2, 0.26):at(-2.7, 0, 1.1) },
  lamp = { box(0.14, 0.36, 0.14):at(2.76, 0.36, 1.5):mirrored() },
  { name = "vent", at = { -2.15, 0.72, 3 } },
  { name = "vent", at = { -2.15, -0.72, 3 } },
  {
    name = "turret", at = { 0, 0, 2 },
    team = { stack({ 1.55, 0.85, 0.7, 1.4, -1.2, 1.25, -1.5, 0.8, -1.5, -0.8, -1.2, -1.25, 0.7,
                     -1.4,
                     1.55, -0.85 }, { { 2.1, 0.85 }, { 2.45 }, { 3.1, 0.82 } }) },
    hull = { stack(oblong(1.3, 1.1, 0.3), { { 3.1 }, { 3.3 } }):at(-0.3, 0, 0),
             stack(oblong(1.3, 1.1, 0.3), { { 3.44 }, { 3.62, 0.8 } }):at(-0.3, 0, 0),
             block(1.5, 0.56, 0.7, 0.12):at(-0.15, 1.52, 2.4):mirrored(),
             block(0.7, 0.66, 0.7, 0.14):at(1.45, 0.48, 2.3):mirrored() },
    dark = { post(10, 1.25, 0.2):at(0, 0, 1.95), aerial(1.5, -1, 0.7, 3.1),
             aerial(1, -1, -0.7, 3.1),
             mirrored(grille(0.9, 0.3, 4, -0.15, 1.52, 3.1)) },
    lamp = { stack(oblong(1.2, 1, 0.28), { { 3.3 }, { 3.44 } }):at(-0.3, 0, 0) },
    {
      name = "barrel",
      steel = { tube(8, { { 1.5, 0.27 }, { 2.6, 0.26 }, { 2.7, 0.19 }, { 3.9, 0.18 } })
        :at(0, 0.48, 2.65):mirrored() },
      team = { tube(8, { { 3.1, 0.22 }, { 3.45, 0.22 } }):at(0, 0.48, 2.65):mirrored() },
      dark = { block(0.6, 0.54, 0.46, 0.08):at(4, 0.48, 2.42):mirrored() },
      { name = "muzzle", at = { 4.4, 0, 2.65 } },
    },
  },
}

-- From far off each is a few blocks, which keep its outline better than simplifying does.
local function far_off(name, body, top)
  body.name = "far_off"
  for _, child in ipairs(units[name]) do
    if child.name == "turret" and top then
      top.name, top.at = child.name, child.at
      body[1] = top
    end
  end
  table.insert(units[name], body)
end

local function spike(from, to, radius, z)
  return tube(3, { { from, radius }, { to, radius * 0.8 } }):at(0, 0, z)
end

far_off("tank", { rubber = { box(2.1, 1.66, 0.36) },
                  team_dark = { box(1.8, 1.4, 0.3):at(0, 0, 0.36) } },
  { team = { box(1.15, 0.95, 0.4, 0.8):at(0, 0, 0.66) }, hull = { spike(0.3, 1.65, 0.13, 0.92) } })
far_off("raider", { rubber = { box(0.6, 1.45, 0.5):at(-0.5, 0, 0) },
  team = { stack({ 1.1, 0, -0.9, 0.6, -0.9, -0.6 }, { { 0.2 }, { 0.62, 0.9 } }) } },
  { hull = { spike(-0.4, 0.6, 0.2, 0.74) } })
far_off("scout", { team = { stack({ 0.98, 0, -0.6, 0.66, -0.6, -0.66 },
  { { 0.26 }, { 0.54, 0.7 } }) },
  hull = { box(0.3, 1.2, 0.2):at(-0.6, 0, 0.36) } })
far_off("riot", { rubber = { box(1.55, 1.8, 0.5):at(-0.14, 0, 0) },
  hull = { box(0.3, 1.7, 0.7, 0.8):at(0.85, 0, 0) } },
  { team = { lathe(6, { { 0.5, 0.8 }, { 1.15, 0.45 } }):at(-0.12, 0, 0) } })
far_off("missile", { rubber = { box(2.1, 1.2, 0.5) },
                     team = { box(0.72, 1.04, 0.46, 0.8):at(0.78, 0, 0.5) } },
  { team = { on_rack(box(0.9, 1.16, 0.5):at(-0.1, 0, 0)) },
    hull = { on_rack(box(0.4, 1, 0.44):at(0.55, 0, 0)) } })
far_off("artillery", { rubber = { box(1.7, 1.4, 0.45):at(0.1, 0, 0) } },
  { team = { box(1.3, 1.05, 0.75, 0.7):at(-0.15, 0, 0.45) },
    hull = { elevated(spike(0, 2.4, 0.22, 0)) } })
far_off("flak", { rubber = { box(1.7, 1.45, 0.4) }, team = { box(2, 1, 0.4, 0.8):at(0, 0, 0.4) } },
  { hull = { skyward(box(1.1, 1.05, 0.3):at(0.3, 0, -0.15)) } })
far_off("gunship", { team = { tube(4, { { -1.8, 0.14 }, { 0.3, 0.5 }, { 1.4, 0.14 } })
  :at(0, 0, 0.55) },
  team_dark = { post(5, 0.58, 0.2):at(0.05, 0.98, 0.5):mirrored() } })
far_off("builder", { rubber = { box(1.5, 1.48, 0.4) },
                     team = { box(1.44, 1, 0.5, 0.85):at(0, 0, 0.4) },
  hazard = { box(0.3, 1.46, 0.5):at(0.9, 0, 0) } }, { hazard = { spike(-0.2, 1, 0.16, 1.3) } })

return units
