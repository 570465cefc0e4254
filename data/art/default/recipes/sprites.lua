-- Images that are too ragged to draw as SVG. Each gives a pixel's red, green, blue and alpha from
-- its place, which runs from -1 to 1, to the right and downward.
local function clamp(value)
  return math.max(0, math.min(value, 1))
end

local function ramp(from, to, value)
  local part = clamp((value - from) / (to - from))
  return part * part * (3 - 2 * part)
end

local function white(x, y, seed)
  local hash = (x * 374761393 + y * 668265263 + seed * 1442695041) & 0xFFFFFFFF
  hash = ((hash ~ hash >> 13) * 1274126177) & 0xFFFFFFFF
  return (hash ~ hash >> 16) / 0x100000000
end

local function smooth(x, y, seed)
  local left, top = math.floor(x), math.floor(y)
  local across, down = ramp(0, 1, x - left), ramp(0, 1, y - top)
  local function along(row)
    return white(left, row, seed) * (1 - across) + white(left + 1, row, seed) * across
  end
  return along(top) * (1 - down) + along(top + 1) * down
end

local function ragged(x, y, seed)
  return 0.57 * smooth(x, y, seed) + 0.28 * smooth(2.1 * x, 2.1 * y, seed + 1)
    + 0.15 * smooth(4.3 * x, 4.3 * y, seed + 2)
end

-- A heap of balls, each {x, y, radius}.
local lobes = { { 0, 0, 0.6 } }
for i = 1, 13 do
  local x, y = 2 * white(i, 0, 5) - 1, 2 * white(i, 1, 5) - 1
  local out = (0.3 + 0.27 * white(i, 2, 5)) / math.sqrt(x * x + y * y)
  lobes[#lobes + 1] = { x * out, y * out, 0.27 + 0.12 * white(i, 3, 5) }
end

local function billow(x, y)
  local height = 0
  for _, lobe in ipairs(lobes) do
    local dx, dy = x - lobe[1], y - lobe[2]
    local inside = math.max(1 - (dx * dx + dy * dy) / (lobe[3] * lobe[3]), 0)
    height = height + inside * inside * lobe[3]
  end
  return height * (0.55 + 0.9 * ragged(3 * x, 3 * y, 1))
end

local sprites = {}

-- Lit from the top left.
function sprites.smoke(x, y)
  local height = billow(x, y)
  local slope = height - billow(x - 0.07, y - 0.09)
  local grey = clamp(0.84 + 0.9 * slope - 0.12 * (x + y))
  return grey, grey, grey, ramp(0, 0.34, height)
end

-- Yellow in the hearts of its billows, and red between them.
function sprites.flame(x, y)
  local heat = billow(y, -x) + 0.5 * (ragged(4.5 * x, 4.5 * y, 7) - 0.56)
    * ramp(0, 0.2, billow(y, -x))
  return 0.85 + 0.15 * ramp(0.05, 0.25, heat), 0.3 + 0.68 * ramp(0.05, 0.6, heat),
    0.05 + 0.55 * ramp(0.4, 0.85, heat), ramp(0.02, 0.32, heat)
end

function sprites.scorch(x, y)
  local out = math.sqrt(x * x + y * y) + 0.001
  local rays = ragged(5 * x / out + 9, 5 * y / out + 9, 11) * out
  local burnt = ramp(0.72 + 0.3 * rays, 0.2, out + 0.45 * (ragged(6 * x, 6 * y, 3) - 0.5))
  return 1, 1, 1, burnt * ramp(1, 0.85, out)
end

-- From a muzzle at its left edge: a long tongue, and two short ones to the sides.
function sprites.jet(x, y)
  local along, aside = (x + 1) / 2, math.abs(y)
  local width = 1.7 * math.sqrt(along) * (1 - along) * (0.5 + 0.7 * ragged(7 * along, 4 * y, 13))
  local petal = ramp(0.13, 0, math.abs(along - 0.04 - 0.24 * aside)) * ramp(1, 0.2, aside)
  local heat = math.max(clamp(1 - aside / width) * (1.15 - 0.7 * along), 0.7 * petal)
  return 1, 0.45 + 0.55 * ramp(0.1, 0.7, heat), 0.1 + 0.75 * ramp(0.35, 0.95, heat),
    ramp(0, 0.4, heat)
end

return sprites
