-- Ten thousand units under one hand, against three forts and their armies.
local mission = require("mission")
local _ = mission.text

local YOU, ENEMY = 1, 2
local CONTROL = _("Control")
local ADVANCE = 45 -- seconds until the enemy moves
local RESERVES = 2 -- that each fort sends
local FORTS = 3

-- Each of three corps has 3,000, and each of two wings 500.
local CORPS = {
  { "van", { tank = 1100, riot = 300 } },
  { "second", { missile = 750 } },
  { "rear", { artillery = 200, flak = 150 } },
  { "park", { gunship = 100, raider = 395 } },
}
local WING = { raider = 500 }
local TITANS = 5 -- in each corps

local function say(game, text, at)
  game.message(text, { from = CONTROL, at = at })
end

local function enemies(game, counts, region, to)
  local units = {}
  for name, number in pairs(counts) do
    units[name] = math.floor(number * mission.odds(game))
  end
  return game.reinforce{ player = ENEMY, units = units, region = region, to = to }
end

local function draw_up(game, memory, number)
  for _i, block in ipairs(CORPS) do
    game.reinforce{ player = YOU, units = block[2], region = block[1] .. "_" .. number }
  end
  local van = game.region("van_" .. number)
  for i = 1, TITANS do
    game.spawn{ player = YOU, type = "titan", x = van.x + 46, y = van.y + 26 * (i - 3) }
  end

  local fort = "fort_" .. number
  memory.forts[number] = mission.spawn(game, ENEMY, "headquarters", fort)
  memory.armies[number] = mission.append(
    enemies(game, { tank = 600, riot = 200 }, "line_" .. number),
    enemies(game, { missile = 330, artillery = 80, flak = 60 }, "support_" .. number))
  game.mark(fort, fort, { label = _("Fort"), danger = true })
end

return {
  title = _("Big battle"),
  summary = _("Ten thousand machines, all of them yours."),
  briefing = _(
[[Both sides have brought everything to the Plain of Ash. There is nothing to build and nothing to save up for.

You have ten thousand units, in three corps and two wings. The Combine has three forts, and each will send fresh armies for as long as it has any.

Zoom right out to command them as a map. Zoom right in to see what you have done.]]),
  chapter = 5,
  levels = true,
  map = "maps/big_battle.tmx",
  people = 1,
  players = { { team = 1 }, { team = 2, name = "The Combine" } },

  on_start = function(game, memory)
    memory.forts, memory.armies, memory.taken = {}, {}, 0
    local headquarters = mission.spawn(game, YOU, "headquarters", "base")
    game.set_subject(headquarters)
    for number = 1, FORTS do
      draw_up(game, memory, number)
    end
    game.reinforce{ player = YOU, units = WING, region = "flank_1" }
    game.reinforce{ player = YOU, units = WING, region = "flank_2" }

    game.set_objective("forts", {
      text = _("Destroy the three forts"), total = FORTS,
      hint = _("{select_army} selects the whole army, and {attack} attacks. {whole_map} shows the whole field."),
    })
    game.when("destroyed", { type = "headquarters" }, "fallen")
    game.after(ADVANCE, "advance")
    for wave = 1, RESERVES do
      game.after(ADVANCE + 45 * wave, "reserves")
    end
    game.every(15, "press_on")
    game.camera({ x = 262, y = 320 }, { span = 130 })
    say(game, _("Ten thousand, present and correct. The enemy will not wait for long."))
  end,

  advance = function(game, memory)
    for number, army in ipairs(memory.armies) do
      game.order(army, "attack_move", game.region("park_" .. number))
    end
    memory.advancing = true
    say(game, _("Their whole line is moving."), "line_2")
  end,

  reserves = function(game, memory)
    for number, fort in ipairs(memory.forts) do
      if game.unit(fort) then
        enemies(game, { tank = 300, missile = 150, raider = 120, gunship = 30 },
          "reserve_" .. number, "park_" .. number)
      end
    end
    if not memory.winner then
      say(game, _("Fresh armies are leaving the forts."), "reserve_2")
    end
  end,

  press_on = function(game, memory)
    if memory.advancing then
      mission.press_on(game, game.units{ player = ENEMY, structure = false }, "base")
    end
  end,

  fallen = function(game, memory, headquarters)
    if memory.winner then
      return
    elseif headquarters.player == YOU then
      game.fail_objective("forts")
      say(game, _("They are through, and your headquarters is gone."))
      return mission.conclude(game, memory, ENEMY)
    end
    for number, fort in ipairs(memory.forts) do
      if fort == headquarters.id then
        game.unmark("fort_" .. number)
      end
    end
    memory.taken = memory.taken + 1
    game.set_objective("forts", { done = memory.taken })
    if memory.taken == FORTS then
      game.complete_objective("forts")
      say(game, _("The last fort is down. Somebody will be reclaiming this field for years."))
      mission.conclude(game, memory, YOU)
    end
  end,
  curtain = mission.curtain,
}
