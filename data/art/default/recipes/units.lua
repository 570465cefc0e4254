-- Each unit has an outline of its own as seen from above, and its owner's colour on top.
local solids = require("solids")
local box, lathe, oblong, post = solids.box, solids.lathe, solids.oblong, solids.post
local slab, stack, tube = solids.slab, solids.stack, solids.tube

local function track(length, width, height)
  local x, cut = length / 2, height * 0.45
  return slab({ x - cut, 0, x, height * 0.6, x - cut / 2, height,
                cut / 2 - x, height, -x, height * 0.6, cut - x, 0 }, width)
end

local function wheel(radius, width)
  return tube(8, { { -width / 2, radius }, { width / 2, radius } }):turn(90):at(0, 0, radius * 0.92)
end

local function hub(radius, width)
  return wheel(radius * 0.45, width + 0.06):at(0, 0, radius * 0.5)
end

local function gun(from, to, radius)
  return tube(6, { { from, radius * 1.15 }, { to, radius } })
end

local units = {}

units.tank = {
  rubber = { track(2.1, 0.42, 0.46):at(0, 0.62, 0):mirrored() },
  team_dark = { slab({ 1.02, 0.36, 0.55, 0.68, -0.9, 0.68, -1, 0.3, 0.8, 0.18 }, 0.9) },
  team = { slab({ 1, 0.46, 0.72, 0.62, -0.92, 0.62, -1, 0.46 }, 0.46):at(0, 0.62, 0):mirrored() },
  dark = { box(0.26, 0.66, 0.06):at(-0.76, 0, 0.68) },
  lamp = { box(0.06, 0.16, 0.08):at(0.88, 0.3, 0.42):mirrored() },
  {
    name = "turret", at = { -0.05, 0, 0.68 },
    hull = { stack({ 0.58, 0.24, 0.2, 0.5, -0.55, 0.42, -0.55, -0.42, 0.2, -0.5, 0.58, -0.24 },
      { { 0.68, 0.92 }, { 0.82 }, { 1.06, 0.78, -0.04 } }):at(-0.05, 0, 0) },
    team = { box(0.7, 0.34, 0.05):at(-0.12, 0, 1.06) },
    {
      name = "barrel",
      steel = { gun(0.4, 1.45, 0.085):at(0, 0, 0.89) },
      dark = { box(0.24, 0.25, 0.2):at(1.5, 0, 0.79) },
      { name = "muzzle", at = { 1.65, 0, 0.89 } },
    },
  },
}

units.raider = {
  rubber = { wheel(0.27, 0.24):at(0.55, 0.5, 0):mirrored(),
             wheel(0.35, 0.32):at(-0.5, 0.56, 0):mirrored() },
  steel = { hub(0.27, 0.24):at(0.55, 0.5, 0):mirrored(),
            hub(0.35, 0.32):at(-0.5, 0.56, 0):mirrored() },
  team = { stack({ 1, 0.16, 0.1, 0.4, -0.8, 0.38, -0.8, -0.38, 0.1, -0.4, 1, -0.16 },
    { { 0.2, 0.9 }, { 0.42 }, { 0.64, 0.7, -0.16 } }),
           box(0.26, 1.2, 0.06):pitch(-14):at(-0.84, 0, 0.84) },
  dark = { box(0.1, 0.06, 0.3):at(-0.76, 0.24, 0.55):mirrored() },
  {
    name = "turret", at = { -0.12, 0, 0.64 },
    hull = { lathe(6, { { 0.62, 0.32 }, { 0.88, 0.24 } }):at(-0.12, 0, 0) },
    {
      name = "barrel",
      dark = { gun(0, 0.72, 0.05):at(0, 0.1, 0.78):mirrored() },
      { name = "muzzle", at = { 0.78, 0, 0.78 } },
    },
  },
}

units.scout = {
  team = { stack({ 0.95, 0, -0.55, 0.62, -0.62, 0, -0.55, -0.62 },
    { { 0.26, 0.75 }, { 0.38 }, { 0.54, 0.42, -0.12 } }) },
  hull = { tube(6, { { -0.78, 0.13 }, { -0.3, 0.16 }, { -0.02, 0.06 } })
    :at(0, 0.5, 0.42):mirrored() },
  glass = { stack({ 0.45, 0, 0, 0.15, -0.15, 0, 0, -0.15 }, { { 0.46 }, { 0.66, 0.45 } }) },
  lamp = { tube(6, { { -0.84, 0.07 }, { -0.78, 0.1 } }):at(0, 0.5, 0.42):mirrored() },
  dark = { post(4, 0.05, 0.5):at(-0.34, 0, 0.5) },
  {
    name = "spinner", at = { -0.34, 0, 1 },
    hull = { box(0.1, 0.56, 0.16):pitch(20):at(-0.32, 0, 0.96) },
  },
}

units.riot = {
  rubber = { track(1.55, 0.5, 0.46):at(-0.1, 0.68, 0):mirrored() },
  team_dark = { stack(oblong(1.6, 1.7, 0.4), { { 0.3 }, { 0.56 } }):at(-0.1, 0, 0) },
  hull = { slab({ 1.06, 0.08, 0.86, 0.68, 0.72, 0.68, 0.78, 0.08 }, 0.9),
           slab({ 0.16, 0.08, -0.04, 0.68, -0.18, 0.68, -0.12, 0.08 }, 0.66)
             :turn(28):at(0.76, 0.68, 0):mirrored() },
  {
    name = "turret", at = { -0.12, 0, 0.56 },
    team = { lathe(8, { { 0.56, 0.76 }, { 0.86, 0.72 }, { 1.14, 0.44 } }):at(-0.12, 0, 0) },
    hull = { lathe(8, { { 1.14, 0.26 }, { 1.22, 0.2 } }):at(-0.12, 0, 0) },
    {
      name = "barrel",
      dark = { tube(6, { { 0.3, 0.13 }, { 0.8, 0.13 }, { 1, 0.19 } }):at(0, 0.2, 0.9):mirrored() },
      { name = "muzzle", at = { 1.05, 0, 0.9 } },
    },
  },
}

local rocket = tube(4, { { 0, 0.14 }, { 0.66, 0.14 }, { 1, 0.01 } })

local function on_rack(solid)
  return solid:pitch(24):at(-0.36, 0, 0.98)
end

units.missile = {
  rubber = { wheel(0.27, 0.24):at(0.72, 0.52, 0):mirrored(),
             wheel(0.27, 0.24):at(-0.2, 0.52, 0):mirrored(),
             wheel(0.27, 0.24):at(-0.78, 0.52, 0):mirrored() },
  dark = { box(2.1, 0.84, 0.28):at(0, 0, 0.28) },
  team = { slab({ 1.14, 0.42, 1.12, 0.66, 0.9, 0.92, 0.46, 0.92, 0.42, 0.42 }, 1) },
  glass = { slab({ 1.12, 0.69, 0.94, 0.9, 0.9, 0.7 }, 0.82):at(0.01, 0, 0) },
  {
    name = "turret", at = { -0.4, 0, 0.56 },
    steel = { post(6, 0.26, 0.45):at(-0.4, 0, 0.56) },
    {
      name = "barrel",
      team = { on_rack(box(0.8, 0.56, 0.44):at(-0.36, 0.37, 0)):mirrored() },
      hull = { on_rack(rocket:at(0, 0.23, 0.27)):mirrored(),
               on_rack(rocket:at(0, 0.51, 0.27)):mirrored() },
      { name = "muzzle", at = { 0.35, 0, 1.65 } },
    },
  },
}

local function elevated(solid)
  return solid:pitch(36):at(-0.3, 0, 0.86)
end

units.artillery = {
  rubber = { track(1.7, 0.34, 0.4):at(0.1, 0.52, 0):mirrored() },
  team_dark = { slab({ 0.95, 0.3, 0.7, 0.54, -0.75, 0.54, -0.75, 0.2, 0.7, 0.16 }, 0.9) },
  team = { slab({ 0, 0.34, 0, 0.56, -0.8, 0.26, -0.8, 0.06 }, 0.22)
    :turn(-32):at(-0.55, 0.42, 0):mirrored() },
  dark = { box(0.16, 0.42, 0.34):turn(-32):at(-1.24, 0.85, 0):mirrored() },
  {
    name = "turret", at = { -0.15, 0, 0.54 },
    team = { slab({ 0.48, 0.54, 0.12, 1.2, -0.5, 1.2, -0.72, 0.54 }, 0.3)
      :at(0, 0.32, 0):mirrored() },
    {
      name = "barrel",
      hull = { elevated(tube(6, { { -0.4, 0.21 }, { 0.8, 0.19 }, { 0.9, 0.12 }, { 2.1, 0.11 } })) },
      dark = { elevated(tube(6, { { 2.05, 0.17 }, { 2.35, 0.17 } })) },
      { name = "muzzle", at = { 1.65, 0, 2.28 } },
    },
  },
}

units.builder = {
  rubber = { track(1.5, 0.36, 0.42):at(0, 0.56, 0):mirrored() },
  team = { stack(oblong(1.5, 1.1, 0.2), { { 0.24 }, { 0.56 }, { 0.66, 0.9 } }) },
  hazard = { slab({ 1.08, 0.04, 0.9, 0.2, 0.86, 0.48, 0.76, 0.48, 0.76, 0.04 }, 1.46) },
  {
    name = "turret", at = { -0.15, 0, 0.66 },
    hull = { slab({ 0.3, 0.66, 0.28, 0.92, 0.1, 1.2, -0.36, 1.2, -0.4, 0.66 }, 0.48)
      :at(0, 0.24, 0) },
    glass = { slab({ 0.29, 0.94, 0.13, 1.18, 0.05, 0.95 }, 0.38):at(0.01, 0.24, 0) },
    team = { box(0.36, 0.96, 0.36):at(-0.56, 0, 0.66) },
    hazard = { box(1.2, 0.22, 0.2):at(0.55, 0, 0):pitch(52):at(-0.25, -0.22, 0.66),
               box(0.85, 0.18, 0.16):at(0.36, 0, 0):pitch(-18):at(0.32, -0.22, 1.52) },
    lamp = { lathe(4, { { 1.08, 0.03 }, { 1.36, 0.15 } }):at(1.02, -0.22, 0) },
    { name = "muzzle", at = { 1.02, -0.22, 1.12 } },
  },
}

local function on_corners(solid)
  return { solid:at(1.6, 1.85, 0):mirrored(), solid:at(-1.6, 1.85, 0):mirrored() }
end

units.titan = {
  rubber = { on_corners(track(2.4, 1.1, 1)) },
  team = { on_corners(slab({ 1.2, 0.9, 0.75, 1.35, -0.75, 1.35, -1.2, 0.9 }, 1.2)) },
  team_dark = { stack({ 2.9, 0.7, 1.9, 1.45, -2.3, 1.45, -2.7, 0.9, -2.7, -0.9, -2.3, -1.45,
                        1.9, -1.45, 2.9, -0.7 }, { { 0.5, 0.85 }, { 1.4 }, { 2, 0.84 } }) },
  steel = { box(0.7, 4.2, 0.6):at(0, 0, 0.7), on_corners(box(0.9, 0.6, 0.1):at(0, 0, 1.35)) },
  dark = { post(6, 0.3, 1.1):at(-2.1, 0.62, 1.7):mirrored() },
  furnace = { post(6, 0.2, 0.04):at(-2.1, 0.62, 2.8):mirrored() },
  lamp = { box(0.1, 0.36, 0.16):at(2.8, 0.36, 1.45):mirrored() },
  {
    name = "turret", at = { 0, 0, 2 },
    hull = { stack({ 1.55, 0.85, 0.7, 1.4, -1.4, 1.15, -1.4, -1.15, 0.7, -1.4, 1.55, -0.85 },
      { { 2, 0.85 }, { 2.45 }, { 3.15, 0.8 } }) },
    team = { stack(oblong(1.6, 1.2, 0.3), { { 3.15 }, { 3.6, 0.8 } }):at(-0.2, 0, 0),
             slab({ 0.8, 2.4, 0.5, 3, -0.9, 3, -1, 2.4 }, 0.5):at(0, 1.42, 0):mirrored() },
    lamp = { box(0.1, 0.6, 0.14):at(0.52, 0, 3.3) },
    {
      name = "barrel",
      steel = { tube(6, { { 1.2, 0.32 }, { 2.3, 0.3 }, { 2.4, 0.2 }, { 3.9, 0.19 } })
        :at(0, 0.48, 2.65):mirrored() },
      dark = { box(0.55, 0.56, 0.46):at(4, 0.48, 2.42):mirrored() },
      { name = "muzzle", at = { 4.4, 0, 2.65 } },
    },
  },
}

return units
