-- Makes every model from its recipe: lua5.4 build.lua [FOLDER]
local here = arg[0]:match("^(.*)/") or "."
package.path = here .. "/?.lua"
local gltf = require("gltf")

-- Those whose names start with "team" are multiplied by the owner's colour.
local paints = {
  team = { "#ffffff" },
  team_dark = { "#a4a4a4" },
  team_pale = { "#ffffff", glow = 0.7 },
  team_lamp = { "#ffffff", glow = 1 },
  hull = { "#e4e1d8" },
  steel = { "#8d95a2" },
  dark = { "#444955" },
  rubber = { "#32353c" },
  concrete = { "#a9a69d" },
  glass = { "#1d3a52" },
  hazard = { "#f6b71e" },
  lamp = { "#bff6ff", glow = 1 },
  furnace = { "#ffa63c", glow = 1 },
  crystal = { "#ffc82e", glow = 0.4 },
  ore = { "#6a5a44" },
  bark = { "#5e4633" },
}

local folder = arg[1] or here .. "/../models"
for _, group in ipairs({ "units", "structures", "scenery" }) do
  for name, model in pairs(require(group)) do
    local file = assert(io.open(("%s/%s.glb"):format(folder, name), "wb"))
    assert(file:write(gltf.encode(model, paints)))
    assert(file:close())
  end
end
