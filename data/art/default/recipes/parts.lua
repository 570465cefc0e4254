-- What several machines have in common. Each gives a node, or a list of solids.
local solids = require("solids")
local box, lathe, oblong, post = solids.box, solids.lathe, solids.oblong, solids.post
local mirrored, slab, stack, tube = solids.mirrored, solids.slab, solids.stack, solids.tube

local parts = {}

-- Across the vehicle, centred on the origin.
local function disc(sides, radius, width)
  return tube(sides, { { -width / 2, radius }, { width / 2, radius } }):turn(90)
end

-- A pair of tracks, `y` to each side, with their road wheels and cleats.
function parts.tracks(length, width, height, x, y)
  local half, cut = length / 2, height * 0.45
  local band = slab({ half - cut, 0, half, height * 0.55, half - cut / 2, height,
                      cut / 2 - half, height, -half, height * 0.55, cut - half, 0 }, width)
  local count = math.floor((length - cut) / (height * 0.8))
  local wheel = disc(6, height * 0.33, 0.08):at(x, y + width / 2, height * 0.45)
  local cleat = box(height * 0.16, width * 1.04, height * 0.12)
  return {
    name = "tracks",
    rubber = { band:at(x, y, 0):mirrored() },
    steel = { mirrored(wheel:row(count, (length - cut * 1.2) / count)) },
    dark = { mirrored(cleat:at(x, y, height * 0.94):row(count + 2, (length - cut) / (count + 2))) },
  }
end

-- A pair of wheels that roll.
function parts.axle(radius, width, x, y)
  local edge = width / 2
  local tyre = tube(8, { { -edge, radius }, { edge * 0.6, radius }, { edge, radius * 0.8 } })
    :turn(90)
  return {
    name = "wheel", at = { x, 0, radius * 0.95 },
    rubber = { tyre:at(x, y, radius * 0.95):mirrored() },
    hull = { disc(4, radius * 0.55, 0.06):at(x, y + edge, radius * 0.95):mirrored() },
  }
end

-- Slats that lie on a deck.
function parts.grille(length, width, slats, x, y, z)
  return box(length / slats * 0.55, width, 0.04):at(x, y, z):row(slats, length / slats)
end

function parts.hatch(radius, x, y, z)
  return lathe(6, { { 0, radius }, { radius * 0.35, radius }, { radius * 0.5, radius * 0.7 } })
    :at(x, y, z)
end

function parts.aerial(height, x, y, z)
  return lathe(3, { { 0, 0.035 }, { height, 0.015 } }):pitch(8):at(x, y, z)
end

-- It faces forward, and is hollow.
function parts.dish(radius, sides)
  return tube(sides, { { 0, radius * 0.2 }, { radius * 0.2, radius * 0.7 },
                       { radius * 0.45, radius }, { radius * 0.3, radius * 0.7 },
                       { radius * 0.12, radius * 0.15 } })
end

-- It reaches below the ground, so that a structure can stand on a slope.
function parts.plinth(side, cut)
  return stack(oblong(side, side, cut), { { -1.2 }, { 0.14 }, { 0.26, 1 - 0.24 / side } })
end

function parts.tank(radius, height, x, y)
  return lathe(8, { { 0.26, radius }, { height, radius },
                    { height + radius * 0.45, radius * 0.5 } })
    :at(x, y, 0)
end

function parts.band(radius, x, y, z)
  return post(8, radius * 1.05, radius * 0.4):at(x, y, z)
end

return parts
