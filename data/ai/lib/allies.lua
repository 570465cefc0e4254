-- Playing in a team: it answers pings, comes to an ally under attack, and says what it is doing.
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local situation = require("situation")
local squads = require("squads")

local allies = {}

local STAY = 25 -- seconds at the place, once it is quiet
local PATIENCE = 150

local help = squads.define("help", {})

function help.start(now, squad)
  local arrived = geometry.distance(now.force, squad.goal) < now.force.spread + 15
  if squads.is_losing(now, 1.5) and squads.can_retreat(now) then
    return "retreat"
  elseif arrived or now.time > squad.since + PATIENCE then
    return "stay"
  end
  squads.advance(now, squad, squad.goal)
end

function help.stay(now, squad)
  local enemy = now.game.nearest(
    geometry.around(squad.goal, 55, { side = "enemy", barrier = false }))
  if squads.is_losing(now, 1.5) then
    return "retreat"
  elseif enemy and now.time < squad.since + PATIENCE then
    squads.advance(now, squad, now.game.unit(enemy))
  elseif now.time > squad.since + STAY then
    return "done"
  end
  return 2
end

-- Those that are already helping go on to the new place.
local function send_help(now, place, worth)
  local ids = squads.draft(now, now.spare, place, worth)
  for _, squad in ipairs(squads.on_task(now, "help")) do
    lists.append(ids, squad.ids)
  end
  return #ids > 0 and squads.form(now, "help", ids, { goal = geometry.point(place) })
end

local function has_allies(now)
  for seat, player in ipairs(now.game.players) do
    if player.team == now.game.team and seat ~= now.game.player and not now.game.defeated(seat) then
      return true
    end
  end
  return false
end

local function call_out(now, place, words)
  if has_allies(now) and situation.every(now, "call out", 60) then
    now.game.ping(place)
    now.game.say(words)
  end
end

allies.on = {
  ping = function(now, _, place)
    local spare = now.game.worth{ among = now.spare }
    local worth = math.max(0.7 * spare, 2 * intel.danger(now, place, 60))
    local sent = #now.intruders == 0 or geometry.any_near(now.intruders, place, 70)
    sent = sent and send_help(now, place, worth)
    if situation.every(now, "answer", 10) then
      now.game.say(sent and "On my way." or "I have nobody to spare.")
    end
  end,

  -- Trouble near the team's structures is met by `defence`. This is for an ally in the field.
  ally_attacked = function(now, _, place)
    local danger = intel.danger(now, place, 55)
    if danger > intel.support(now, place, 55) / 2 and #squads.on_task(now, "help") == 0
      and geometry.distance(place, now.memory.muster) < 160
      and now.game.worth{ among = now.spare } + intel.support(now, place, 55) > danger then
      send_help(now, place, 2 * danger)
    end
  end,

  attacking = function(now, _, goal)
    if goal.worth > 10 * now.roster.usual_cost then
      call_out(now, goal, "I am attacking here.")
    end
  end,

  outmatched = function(now, _, place)
    if geometry.distance(place, now.memory.home) < 100 then
      call_out(now, place, "I need help here.")
    end
  end,
}

function allies.start()
  return "listen"
end

function allies.listen()
  return 600
end

return allies
