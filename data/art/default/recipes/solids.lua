-- Closed, flat-faced shapes. In recipes x is forward, y is left and z is up, in metres.
local solids = {}

local Solid = {}
Solid.__index = Solid

-- Each of these gives a new solid.
function Solid:map(change)
  local points = {}
  for i, point in ipairs(self.points) do
    points[i] = { change(table.unpack(point)) }
  end
  return setmetatable({ points = points, triangles = self.triangles }, Solid)
end

function Solid:at(dx, dy, dz)
  return self:map(function(x, y, z) return x + dx, y + dy, z + dz end)
end

function Solid:scale(sx, sy, sz)
  return self:map(function(x, y, z) return x * sx, y * sy, z * sz end)
end

-- Turns its nose to the left, in degrees.
function Solid:turn(degrees)
  local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return self:map(function(x, y, z) return x * cos - y * sin, x * sin + y * cos, z end)
end

-- Raises its nose.
function Solid:pitch(degrees)
  local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return self:map(function(x, y, z) return x * cos - z * sin, y, x * sin + z * cos end)
end

-- Raises its left side.
function Solid:roll(degrees)
  return self:turn(-90):pitch(degrees):turn(90)
end

-- Moves each point by up to `amount`, the same way each time.
function Solid:roughen(amount, seed)
  local function stray()
    seed = (seed * 1103515245 + 12345) % 2147483648
    return (seed / 1073741824 - 1) * amount
  end
  return self:map(function(x, y, z)
    local dx = stray()
    local dy = stray()
    return x + dx, y + dy, z + stray()
  end)
end

-- These give a list, which may be put wherever a solid may.
function Solid:mirrored()
  return { self, self:scale(1, -1, 1) }
end

function Solid:ring(count, first)
  local copies = {}
  for i = 1, count do
    copies[i] = self:turn((first or 0) + 360 * (i - 1) / count)
  end
  return copies
end

-- Evenly spaced, about where it is.
function Solid:row(count, dx, dy, dz)
  local copies = {}
  for i = 1, count do
    local place = i - (count + 1) / 2
    copies[i] = self:at(dx * place, (dy or 0) * place, (dz or 0) * place)
  end
  return copies
end

-- Gives a list with each solid changed, at any depth.
function solids.each(list, change)
  if list.points then
    return change(list)
  end
  local changed = {}
  for i, item in ipairs(list) do
    changed[i] = solids.each(item, change)
  end
  return changed
end

function solids.mirrored(list)
  return solids.each(list, Solid.mirrored)
end

-- Negative when the triangles face inward.
function Solid:volume()
  local sum = 0
  for _, triangle in ipairs(self.triangles) do
    local a, b, c = self.points[triangle[1]], self.points[triangle[2]], self.points[triangle[3]]
    sum = sum + a[1] * (b[2] * c[3] - b[3] * c[2]) + a[2] * (b[3] * c[1] - b[1] * c[3])
      + a[3] * (b[1] * c[2] - b[2] * c[1])
  end
  return sum / 6
end

-- Stacks copies of a convex outline {x, y, x, y, ...}. Each layer is {z, scale, x shift}.
function solids.stack(outline, layers)
  local points, triangles, count = {}, {}, #outline // 2
  for level, layer in ipairs(layers) do
    local z, scale, shift = layer[1], layer[2] or 1, layer[3] or 0
    for i = 1, count do
      points[#points + 1] = { outline[2 * i - 1] * scale + shift, outline[2 * i] * scale, z }
      if level > 1 then
        local here, beside = (level - 1) * count + i, (level - 1) * count + i % count + 1
        triangles[#triangles + 1] = { here - count, beside - count, beside }
        triangles[#triangles + 1] = { here - count, beside, here }
      end
    end
  end
  local top = #points - count
  for i = 3, count do
    triangles[#triangles + 1] = { 1, i, i - 1 }
    triangles[#triangles + 1] = { top + 1, top + i - 1, top + i }
  end
  return setmetatable({ points = points, triangles = triangles }, Solid)
end

-- A rectangle, with its corners cut off by `cut` if that is given.
function solids.oblong(length, width, cut)
  local x, y = length / 2, width / 2
  if not cut then
    return { x, y, -x, y, -x, -y, x, -y }
  end
  return { x, y - cut, x - cut, y, cut - x, y, -x, y - cut,
           -x, cut - y, cut - x, -y, x - cut, -y, x, cut - y }
end

-- Stands on z = 0. Its top is `taper` times as large as its base.
function solids.box(length, width, height, taper)
  return solids.stack(solids.oblong(length, width), { { 0 }, { height, taper } })
end

-- A box with its top and upright edges cut off by `bevel`, which catch the light.
function solids.block(length, width, height, bevel)
  local outline = solids.oblong(length, width, bevel)
  return solids.stack(outline, { { 0 }, { height - bevel }, { height } }):map(function(x, y, z)
    local inset = z == height and 2 * bevel or 0
    return x * (1 - inset / length), y * (1 - inset / width), z
  end)
end

-- A square bar from one point to another.
function solids.strut(from, to, thickness)
  local dx, dy, dz = to[1] - from[1], to[2] - from[2], to[3] - from[3]
  local flat = math.sqrt(dx * dx + dy * dy)
  local length = math.sqrt(flat * flat + dz * dz)
  return solids.box(length, thickness, thickness):at(length / 2, 0, -thickness / 2)
    :pitch(math.deg(math.atan(dz, flat))):turn(math.deg(math.atan(dy, dx))):at(table.unpack(from))
end

-- Turned about z. Each layer is {z, radius}.
function solids.lathe(sides, layers)
  local outline = {}
  for i = 1, sides do
    local angle = 2 * math.pi * (i - 0.5) / sides
    outline[2 * i - 1], outline[2 * i] = math.cos(angle), math.sin(angle)
  end
  return solids.stack(outline, layers)
end

function solids.post(sides, radius, height)
  return solids.lathe(sides, { { 0, radius }, { height, radius } })
end

-- Turned about x. Each layer is {x, radius}.
function solids.tube(sides, layers)
  return solids.lathe(sides, layers):pitch(-90)
end

-- A convex side view {x, z, x, z, ...}, given a width.
function solids.slab(profile, width)
  local lying = solids.stack(profile, { { -width / 2 }, { width / 2 } })
  return lying:map(function(x, y, z) return x, z, y end)
end

return solids
