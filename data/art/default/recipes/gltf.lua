-- Writes a model as binary glTF 2.0. A node is {name, at = {x, y, z}, MATERIAL = {solids},
-- child nodes...}, with `at` and the solids all placed in the model's own space.
local gltf = {}

local FLOAT, UNSIGNED_SHORT = 5126, 5123

local function sorted_keys(table_)
  local keys = {}
  for key in pairs(table_) do
    keys[#keys + 1] = type(key) == "string" and key or nil
  end
  table.sort(keys)
  return keys
end

local function json(value)
  if type(value) == "string" then
    return '"' .. value .. '"'
  elseif type(value) == "number" then
    return ("%.9g"):format(value)
  end
  local parts = {}
  for i, item in ipairs(value) do
    parts[i] = json(item)
  end
  if #parts > 0 then
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for i, key in ipairs(sorted_keys(value)) do
    parts[i] = json(key) .. ":" .. json(value[key])
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

-- Gives the item's index, as glTF counts.
local function add(list, item)
  list[#list + 1] = item
  return #list - 1
end

-- Rounding hides the last bits of sines, which differ from one machine to the next.
local function snap(number)
  return math.floor(number * 1024 + 0.501) / 1024
end

-- In glTF, x is left, y is up and z is forward.
local function offset(point, origin)
  return { snap(point[2] - origin[2]), snap(point[3] - origin[3]), snap(point[1] - origin[1]) }
end

local function linear(colour)
  local channels = {}
  for i = 1, 3 do
    channels[i] = snap((tonumber(colour:sub(2 * i, 2 * i + 1), 16) / 255) ^ 2.2)
  end
  return channels
end

local function add_accessor(file, bytes, accessor)
  accessor.bufferView = add(file.json.bufferViews,
    { buffer = 0, byteOffset = #file.bytes, byteLength = #bytes })
  file.bytes = file.bytes .. bytes .. ("\0"):rep(-#bytes % 4)
  return add(file.json.accessors, accessor)
end

local function add_material(file, name)
  if not file.used[name] then
    local paint = assert(file.paints[name], "no material is called " .. name)
    local r, g, b = table.unpack(linear(paint[1]))
    file.used[name] = add(file.json.materials, {
      name = name,
      pbrMetallicRoughness = { baseColorFactor = { r, g, b, 1 }, metallicFactor = 0,
                               roughnessFactor = snap(1 - (paint.gloss or 0)) },
      emissiveFactor = paint.glow and { snap(r * paint.glow), snap(g * paint.glow),
                                        snap(b * paint.glow) },
    })
  end
  return file.used[name]
end

-- It has no normals, which in glTF means flat faces.
local function add_primitive(file, material, solids, origin)
  local points, indices = {}, {}
  local low, high = { math.huge, math.huge, math.huge }, { -math.huge, -math.huge, -math.huge }
  for _, solid in ipairs(solids) do
    local base, inside_out = #points - 1, solid:volume() < 0
    for _, point in ipairs(solid.points) do
      local placed = offset(point, origin)
      points[#points + 1] = string.pack("<fff", table.unpack(placed))
      for i = 1, 3 do
        low[i], high[i] = math.min(low[i], placed[i]), math.max(high[i], placed[i])
      end
    end
    for _, triangle in ipairs(solid.triangles) do
      local a, b, c = table.unpack(triangle)
      if inside_out then
        b, c = c, b
      end
      indices[#indices + 1] = string.pack("<I2I2I2", base + a, base + b, base + c)
    end
  end
  local position = add_accessor(file, table.concat(points),
    { componentType = FLOAT, type = "VEC3", count = #points, min = low, max = high })
  local index = add_accessor(file, table.concat(indices),
    { componentType = UNSIGNED_SHORT, type = "SCALAR", count = 3 * #indices })
  return { attributes = { POSITION = position }, indices = index,
           material = add_material(file, material) }
end

local function flatten(list, into)
  for _, item in ipairs(list) do
    if item.points then
      into[#into + 1] = item
    else
      flatten(item, into)
    end
  end
  return into
end

local function add_node(file, node, parent_origin)
  local origin = node.at or parent_origin
  local primitives, children = {}, {}
  for _, key in ipairs(sorted_keys(node)) do
    if key ~= "name" and key ~= "at" then
      add(primitives, add_primitive(file, key, flatten(node[key], {}), origin))
    end
  end
  for i, child in ipairs(node) do
    children[i] = add_node(file, child, origin)
  end
  return add(file.json.nodes, {
    name = node.name,
    translation = offset(origin, parent_origin),
    mesh = primitives[1] and add(file.json.meshes, { primitives = primitives }),
    children = children[1] and children,
  })
end

-- `paints` gives each material as {"#rrggbb", glow = from 0 to 1, gloss = likewise}.
function gltf.encode(model, paints)
  local file = { bytes = "", paints = paints, used = {}, json = {
    asset = { version = "2.0" }, scene = 0,
    nodes = {}, meshes = {}, materials = {}, accessors = {}, bufferViews = {},
  } }
  file.json.scenes = { { nodes = { add_node(file, model, { 0, 0, 0 }) } } }
  file.json.buffers = { { byteLength = #file.bytes } }
  local text = json(file.json)
  text = text .. (" "):rep(-#text % 4)
  local chunks = string.pack("<I4c4", #text, "JSON") .. text
    .. string.pack("<I4c4", #file.bytes, "BIN") .. file.bytes
  return string.pack("<c4I4I4", "glTF", 2, 12 + #chunks) .. chunks
end

return gltf
