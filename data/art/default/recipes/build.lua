-- Makes every model and PNG sprite from its recipe, into the pack or else all in one folder:
-- lua5.4 build.lua [FOLDER]
local here = arg[0]:match("^(.*)/") or "."
package.path = here .. "/?.lua"
local gltf, png = require("gltf"), require("png")

-- Those whose names start with "team" are multiplied by the owner's colour.
local paints = {
  team = { "#f4f4f4", gloss = 0.55 },
  team_dark = { "#9a9a9a", gloss = 0.4 },
  team_lamp = { "#ffffff", glow = 1 },
  hull = { "#e2ddd0", gloss = 0.4 },
  steel = { "#858d9a", gloss = 0.7 },
  dark = { "#414651", gloss = 0.5 },
  rubber = { "#2a2c31" },
  concrete = { "#a5a197" },
  apron = { "#686a6e" },
  glass = { "#16364f", gloss = 1 },
  hazard = { "#f6b71e", gloss = 0.3 },
  lamp = { "#a8f0ff", glow = 1 },
  furnace = { "#ff9a30", glow = 1 },
  crystal = { "#ffc22e", glow = 0.35, gloss = 1 },
  ore = { "#5c4e40" },
  bark = { "#5e4633" },
  -- Scenery takes its colour from the pack, in three shades.
  team_light = { "#ffffff" },
  team_middle = { "#dcdcdc" },
  team_deep = { "#b2b2b2" },
  team_pale = { "#ffffff", glow = 0.55 },
}

local function write(folder, name, bytes)
  local file = assert(io.open(("%s/%s"):format(arg[1] or here .. "/../" .. folder, name), "wb"))
  assert(file:write(bytes))
  assert(file:close())
end

for _, group in ipairs({ "units", "structures", "scenery" }) do
  for name, model in pairs(require(group)) do
    write("models", name .. ".glb", gltf.encode(model, paints))
  end
end
for name, shade in pairs(require("sprites")) do
  write("sprites", name .. ".png", png.encode(96, shade))
end
