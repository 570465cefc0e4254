-- Makes every sound and the music from their recipes, into the packs or else into another folder
-- that has default/sounds/ and blueprint/sounds/: lua5.4 build.lua [FOLDER]
local here = arg[0]:match("^(.*)/") or "."
package.path = here .. "/?.lua"
local synth = require("synth")

local function write(pack, name, bytes)
  local path = ("%s/%s/sounds/%s"):format(arg[1] or here .. "/../../..", pack, name)
  local file = assert(io.open(path, "wb"))
  assert(file:write(bytes))
  assert(file:close())
end

local packs = {
  battle = "default", signals = "default", instruments = "default", blueprint = "blueprint",
}
for group, pack in pairs(packs) do
  for name, recipe in pairs(require(group)) do
    write(pack, name .. ".wav", synth.wave_file(synth.render(name, recipe)))
  end
end
write("default", "music.xml", (require("music")))
