-- Puts the library's parts together into a personality.
local building = require("building")
local defence = require("defence")
local intel = require("intel")
local levels = require("levels")
local offence = require("offence")
local production = require("production")
local scouting = require("scouting")
local situation = require("situation")
local squads = require("squads")
local survey = require("survey")

local commander = {}

-- Each from 0 to 1.
local USUAL_TRAITS = {
  boldness = 0.5, -- the odds that it takes
  expansion = 0.5, -- how fast and far it claims deposits
  fortification = 0.5, -- how many turrets it builds
  raiding = 0.5, -- how often fast units go for extractors
  rush = 0.5, -- how early and small its attacks are
}

-- Each has `update(now)`, and may have `begin(now)` to set up its memory.
local PARTS = { survey, intel, building, production, scouting, squads, defence, offence }

-- With nothing left that can fight or build, it spares the winner a chase.
local function concede_if_beaten(now)
  local able = #now.builders + #now.producers + #now.army + #now.turrets > 0
  if now.memory.was_able and not able then
    now.game.order(now.game.units{ side = "own" }, "self_destruct")
    now.memory.conceded = true
  end
  now.memory.was_able = able
end

local function think(game, memory)
  if memory.conceded or game.time() < (memory.next_decision or 0) then
    return
  end
  memory.next_decision = game.time() + levels[game.level].reaction

  local now = situation.read(game, memory)
  concede_if_beaten(now)
  if memory.conceded or #now.things == 0 then
    return
  end
  for _, part in ipairs(PARTS) do
    if part.begin and not memory.begun then
      part.begin(now)
    end
    part.update(now)
  end
  memory.begun = true
end

-- Gives the table that a personality's file returns. The file may wrap or replace its functions.
function commander.with_traits(traits)
  for name in pairs(traits) do
    assert(USUAL_TRAITS[name], "there is no trait '" .. name .. "'")
  end
  for name, usual in pairs(USUAL_TRAITS) do
    traits[name] = traits[name] or usual
  end
  return {
    traits = traits,
    think = think,
    on_attacked_by = intel.note_attack,
    on_ally_attacked = intel.note_attack,
    on_no_more_money = building.note_shortage,
  }
end

return commander
