-- Seven waves against a hill with three ramps, for one player or two.
local mission = require("mission")
local _ = mission.text

local US, THEM = 1, 2 -- teams
local ENEMY = 3
local CONTROL = _("Control")
local RELIEF = 600 -- seconds
local WARNING = 40 -- before each wave
local MINES = 3

local WAVES = {
  { at = 75, from = { "north" }, worth = 500, shares = { raider = 1 },
    words = _("Raiders on the north road. They have come to count your guns.") },
  { at = 145, from = { "west" }, worth = 900, shares = { tank = 3, raider = 1 },
    words = _("Tanks, from the west. Missile carriers will pick them off on the ramp.") },
  { at = 215, from = { "east" }, worth = 1300, shares = { riot = 1, missile = 1 },
    words = _("Missile carriers from the east. They outrange your turrets, so go out and meet them.") },
  { at = 290, from = { "west", "east" }, worth = 1800, shares = { tank = 1, raider = 1 },
    words = _("Both flanks at once. Keep a reserve on the summit.") },
  { at = 365, from = { "north" }, worth = 1700, shares = { gunship = 1 },
    words = _("Rotors! Gunships care nothing for ramps. You need flak or missile carriers, now.") },
  { at = 435, from = { "north", "east" }, worth = 2800, shares = { tank = 3, artillery = 2 },
    words = _("They have brought up artillery. Sit still and it will take the hill apart.") },
  { at = 505, from = { "north", "west", "east" }, worth = 3300, titan = true,
    shares = { tank = 3, missile = 1, riot = 1 },
    words = _("All three roads, and the ground is shaking in the north. This is everything they have. Hold!") },
}

local function say(game, text, at)
  game.message(text, { from = CONTROL, at = at })
end

-- The deposits on the hilltop that are nearest to a post are its own.
local function settle(game, memory, player)
  local post = game.region("post_" .. player)
  local side = player == 1 and -1 or 1
  local headquarters = mission.spawn(game, player, "headquarters", post)
  game.set_subject(headquarters)
  game.when("destroyed", { unit = headquarters }, "fallen")
  for _i, deposit in ipairs(game.map.deposits) do
    local across = (deposit.x - post.x) * side
    if across > 0 and across < 30 and math.abs(deposit.y - post.y) < 20 then
      game.spawn{ player = player, type = "extractor", x = deposit.x, y = deposit.y }
    end
  end
  game.spawn{ player = player, type = "factory", x = post.x + 10 * side, y = post.y - 14 }
  game.reinforce{ player = player, units = { builder = 2 }, x = post.x, y = post.y - 9 }
  game.reinforce{ player = player, units = { tank = 4, riot = 2 }, x = post.x, y = post.y - 28 }
  game.camera({ x = post.x, y = post.y - 22 }, { player = player, span = 150 })
  table.insert(memory.defenders, player)
end

local function watch_mines(game, memory)
  local mines = mission.finished(game, { team = US, type = "extractor", region = "mines" })
  local supplied = #mission.select(game, mines, function(unit) return game.supplied(unit.id) end)
  game.set_objective("mines", { done = math.min(supplied, MINES) })
  if supplied >= MINES then
    memory.rewarded = true
    game.complete_objective("mines")
    game.unmark("mines")
    for _i, player in ipairs(memory.defenders) do
      game.reinforce{ player = player, units = { gunship = 3 }, region = "summit" }
    end
    say(game, _("The mines are paying, and suddenly the air wing has time for us. Gunships are landing on the summit."), "summit")
  end
end

return {
  title = _("Harrow Hill"),
  summary = _("Hold a hilltop against seven waves, until the relief column comes."),
  briefing = _(
[[The Combine has broken through in the north, and everything that we have is falling back along one road. Harrow Hill looks down on that road, and you are on Harrow Hill.

There are three ramps, and you cannot wall them all with guns. Control will tell you where each wave is coming from and what is in it. Build what beats it, and reclaim the wrecks between waves.

The relief column is ten minutes away. Do not lose a headquarters.]]),
  chapter = 2,
  levels = true,
  map = "maps/holdout.tmx",
  people = 2,
  players = {
    { team = US, money = 1200 },
    { team = US, money = 1200, colour = 3 },
    { team = THEM, name = "The Combine", colour = 2 },
  },

  on_start = function(game, memory)
    memory.defenders = {}
    if game.players[1].played or not game.players[2].played then
      settle(game, memory, 1)
    end
    if game.players[2].played then
      settle(game, memory, 2)
    end
    game.set_objective("hold", { text = _("Hold out until the relief comes"), seconds = RELIEF })
    game.set_objective("wave", {
      text = _("Next wave"), seconds = WAVES[1].at, done = 1, total = #WAVES })
    game.set_objective("mines", {
      text = _("Work the three mines below the hill"), optional = true, total = MINES })
    game.mark("mines", "mines", { label = _("Mines") })
    for number, wave in ipairs(WAVES) do
      game.after(wave.at - WARNING, "warn", number)
      game.after(wave.at, "attack", number)
    end
    game.after(RELIEF, "relieve")
    say(game, _("Dig in, commander. Take the free deposits on the hill, and keep that factory busy."))
  end,

  on_second = function(game, memory)
    if not memory.rewarded then
      watch_mines(game, memory)
    end
    local target = game.unit(game.units{ team = US, type = "headquarters" }[1] or 0)
    if target and game.time() % 5 == 0 then
      mission.press_on(game, game.units{ player = ENEMY }, target)
    end
  end,

  warn = function(game, _memory, number)
    local wave = WAVES[number]
    say(game, wave.words, wave.from[1] .. "_ramp")
    for _i, road in ipairs(wave.from) do
      game.mark(road, road .. "_ramp", { label = _("Attack"), danger = true })
    end
  end,

  attack = function(game, memory, number)
    local wave = WAVES[number]
    local worth = wave.worth * mission.odds(game) * (#memory.defenders == 2 and 1.7 or 1)
    for _i, road in ipairs(wave.from) do
      local units = mission.force(game, worth / #wave.from, wave.shares)
      game.reinforce{ player = ENEMY, units = units, region = road, to = "summit" }
    end
    if wave.titan then
      game.reinforce{ player = ENEMY, units = { titan = 1 }, x = 158, y = 40, to = "summit" }
    end
    if number < #WAVES then
      game.set_objective("wave", { seconds = WAVES[number + 1].at - wave.at, done = number + 1 })
    else
      game.remove_objective("wave")
    end
    game.after(25, "lower_flags", number)
  end,

  lower_flags = function(game, _memory, number)
    for _i, road in ipairs(WAVES[number].from) do
      game.unmark(road)
    end
  end,

  relieve = function(game, memory)
    if not memory.winner then
      game.complete_objective("hold")
      game.reinforce{
        player = memory.defenders[1], units = { gunship = 30 }, region = "summit", to = "north_ramp" }
      game.camera("summit", { span = 160 })
      say(game, _("Look up, commander. The road is clear, the army is safe, and those are ours."))
      mission.conclude(game, memory, US)
    end
  end,

  fallen = function(game, memory, headquarters)
    if not memory.winner then
      game.fail_objective("hold")
      game.camera(headquarters)
      say(game, _("Harrow Hill, come in. Harrow Hill?"))
      mission.conclude(game, memory, THEM)
    end
  end,
  curtain = mission.curtain,
}
