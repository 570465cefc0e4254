-- Where the army waits: the reserve at a muster point on the road to the enemy, and guards at the
-- weak points and along the front.
local geometry = require("geometry")
local intel = require("intel")
local lists = require("lists")
local situation = require("situation")
local squads = require("squads")
local supply = require("supply")
local survey = require("survey")

local posts = {}

local APART = 50 -- metres from one post to the next
local MAX_POSTS = 5

-- Sends those that are idle, and not there yet.
local function call_in(now, ids, place)
  local game = now.game
  local there = game.units(geometry.around(place, 12 + 1.8 * math.sqrt(#ids), { among = ids }))
  if #there < #ids then
    game.order(game.units{ among = ids, except = there, idle = true }, "attack_move", place)
  end
end

local guard = squads.define("guard", { on_call = true })

function guard.start(now, squad)
  if squads.is_losing(now, 1.4) and squads.can_retreat(now) then
    return "retreat"
  end
  call_in(now, squad.ids, squad.post)
  return 2
end

-- As far forward as is safe, and no further than the player has built.
local function choose_muster(now)
  local strength = now.game.worth{ among = now.spare }
  local furthest = 0.45 - 0.09 * now.traits.fortification
  for share = furthest, 0.1, -0.07 do
    local point = survey.on_road(now, share)
    local cover = now.game.worth(geometry.around(point, 30,
      { side = "team", armed = true, structure = true }))
    local dares = share < 0.33 or strength + cover >= 0.6 * now.enemy_army
    if dares and geometry.any_near(now.structures, point, 45)
      and intel.danger(now, point, 70) <= 1.15 * strength + 1.5 * cover then
      return point
    end
  end
  return geometry.along(now.memory.road, 30)
end

-- The worst weak points, and then the extractors that are nearest to the enemy.
local function choose_posts(now)
  local exposed = lists.filter(now.extractors, function(extractor)
    return survey.forwardness(now, extractor) > 0.2
  end)
  table.sort(exposed, function(a, b)
    return survey.forwardness(now, a) > survey.forwardness(now, b)
  end)
  local chosen = { now.memory.muster }
  for _, place in ipairs(lists.join(lists.first(supply.weak_points(now), 2), exposed)) do
    if #chosen <= MAX_POSTS and not geometry.any_near(chosen, place, APART) then
      chosen[#chosen + 1] = geometry.towards(place, now.memory.enemy, 8)
    end
  end
  return table.move(chosen, 2, #chosen, 1, {})
end

local function man_post(now, post, quota, guards)
  local squad, distance = geometry.nearest(guards, post)
  squad = distance < APART / 2 and squad
  local lacking = quota - (squad and now.game.worth{ among = squad.ids } or 0)
  local ids = lacking > 0 and intel.danger(now, post, 60) < quota and squads.draft(now,
    now.game.units{ among = now.reserve, type = now.roster.all_round }, post, lacking) or {}
  if squad then
    squads.enlist(now, squad, ids)
  elseif #ids > 0 then
    squad = squads.form(now, "guard", ids, {})
  end
  if squad then
    squad.post, squad.x, squad.y, squad.confirmed = post, post.x, post.y, now.time
  end
end

-- Against a gathered enemy, the guards are called in.
local function man_posts(now)
  local spare = now.game.worth{ among = now.spare }
  local budget = math.min(0.6 * now.traits.spread * spare, spare - 0.6 * now.enemy_seen)
  local least = 2 * now.roster.usual_cost
  local chosen = lists.first(choose_posts(now), math.max(budget // least, 0))
  local guards = squads.on_task(now, "guard")
  for _, post in ipairs(chosen) do
    man_post(now, post, math.min(budget / #chosen, 4 * least), guards)
  end
  for _, squad in ipairs(guards) do
    if squad.confirmed < now.time - 20 then
      squad.state, now.reserve = "done", nil
    end
  end
end

function posts.start(now)
  now.memory.muster = geometry.along(now.memory.road, 30)
  return "update"
end

function posts.update(now)
  if situation.every(now, "posts", 8) then
    local old = now.memory.muster
    now.memory.muster = choose_muster(now)
    if geometry.distance(old, now.memory.muster) > 10 and intel.danger(now, old, 75) > 0 then
      now.game.order(now.reserve, "move", now.memory.muster)
    end
    if now.level.raids then
      man_posts(now)
    end
  end
  call_in(now, now.reserve, now.memory.muster)
  return 3
end

return posts
