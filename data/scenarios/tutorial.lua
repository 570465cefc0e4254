-- A list of lessons, taken one at a time. Whatever a lesson needs is put back if it is lost, so
-- there is no way to get stuck.
local mission = require("mission")
local _ = mission.text

local YOU, ENEMY = 1, 2
local TEACHER = _("Quartermaster Oda")
local PAUSE = 3 -- seconds to enjoy a tick
local LINE = { { x = 85, y = 164 }, { x = 155, y = 166 } } -- the relays on each side of the gap

local function say(game, text, at)
  game.message(text, { from = TEACHER, at = at, seconds = 22 })
end

local function count(game, name, region)
  return #mission.finished(game, { player = YOU, type = name, region = region })
end

-- Makes the player's units of a type up to that many.
local function provide(game, name, wanted)
  local missing = wanted - #game.units{ player = YOU, type = name }
  if missing > 0 then
    game.reinforce{ player = YOU, units = { [name] = missing }, region = "barracks" }
  end
end

local function restore(game, name, at)
  local near = { x = at.x, y = at.y, radius = 3 }
  return game.units{ player = YOU, type = name, region = near }[1]
    or game.spawn{ player = YOU, type = name, x = at.x, y = at.y }
end

-- Gives one of the mine's extractors.
local function restore_mine(game)
  local mine, extractor = game.region("mine"), nil
  for _i, relay in ipairs(LINE) do
    restore(game, "relay", relay)
  end
  for _i, deposit in ipairs(game.map.deposits) do
    if math.abs(deposit.x - mine.x) < 20 and math.abs(deposit.y - mine.y) < 20 then
      extractor = restore(game, "extractor", deposit)
    end
  end
  return extractor
end

local function raiders_beaten(game, memory)
  provide(game, "riot", 2)
  return memory.raid - #mission.select(game, memory.raiders), memory.raid
end

local function raid(game, memory, number, from, to)
  memory.raid = number
  memory.raiders = game.reinforce{
    player = ENEMY, units = { raider = number }, region = from, to = to }
end

-- `begin` runs once. `progress` runs each second, and gives how much is done, and of how much.
local LESSONS = {
  {
    text = _("Drive the scout into the ring"),
    hint = _("Left-click the scout, beside your headquarters, to select it. Then right-click inside the ring."),
    rings = { "first" },
    begin = function(game)
      say(game, _("Welcome to the proving ground, commander. Nothing here can be broken for good, so try things."))
    end,
    progress = function(game)
      provide(game, "scout", 1)
      return count(game, "scout", "first"), 1
    end,
  },
  {
    text = _("Send the scout to the lookout"),
    hint = _("The ring is far to the north. Move the view with the arrow keys, by dragging with the middle button, or with a click on the minimap. The wheel zooms."),
    rings = { "lookout" },
    begin = function(game)
      say(game, _("You see only what your machines see. The dark is fog, and a scout is the cheapest way to lift it."))
    end,
    progress = function(game)
      provide(game, "scout", 1)
      return count(game, "scout", "lookout"), 1
    end,
  },
  {
    text = _("Bring all three tanks to the ring"),
    hint = _("Hold the left button and drag a box round the tanks. Then right-click inside the ring."),
    rings = { "parade" },
    begin = function(game)
      provide(game, "tank", 3)
      game.camera({ x = 56, y = 130 }, { span = 130 })
      say(game, _("Back to base: your tanks are here. Whenever you are lost, {look_home} brings you home."))
    end,
    progress = function(game)
      provide(game, "tank", 3)
      return count(game, "tank", "parade"), 3
    end,
  },
  {
    text = _("Build two extractors"),
    hint = _("Select a builder and right-click a golden deposit. Hold Shift and right-click the other, to queue it."),
    rings = { "deposit_1", "deposit_2" },
    begin = function(game, memory)
      memory.builders = 2
      provide(game, "builder", 2)
      game.unlock(YOU, "extractor")
      game.camera({ x = 56, y = 134 }, { span = 130 })
      say(game, _("Tanks cost money, and money comes out of the ground. Here are two builders. Watch your income, at the top, as each extractor starts."))
    end,
    progress = function(game)
      return count(game, "extractor"), 2
    end,
  },
  {
    text = _("Build a factory"),
    hint = _("Select a builder, click the factory among its buttons at the bottom right, and click open ground. Right-click the site with the other builder, and it will help."),
    rings = { "yard" },
    begin = function(game)
      game.unlock(YOU, "factory")
      say(game, _("You pay as the work goes on. If the money runs out nothing stops: it all just slows down."))
    end,
    progress = function(game)
      return count(game, "factory"), 1
    end,
  },
  {
    text = _("Produce four riots"),
    hint = _("Select the factory and click the riot four times. A right click on the ground tells new units where to gather."),
    begin = function(game)
      game.unlock(YOU, "riot")
      say(game, _("I hear raiders on the north road. Every unit has another that it fears, and a raider fears the riot. Rest the pointer on a button to see what it beats."))
    end,
    progress = function(game)
      if #game.units{ player = YOU, type = "factory" } == 0 then
        restore(game, "factory", game.region("yard"))
      end
      return count(game, "riot"), 4
    end,
  },
  {
    text = _("Beat off the raiders"),
    hint = _("Units fire by themselves. Keep the riots together, in front of your base, and let the raiders come."),
    begin = function(game, memory)
      raid(game, memory, 6, "north_road", "base")
      game.camera({ x = 62, y = 110 }, { span = 130 })
      say(game, _("Here they come, in a nice tight pack. Just how a riot likes them."), "north_road")
    end,
    progress = function(game, memory)
      mission.press_on(game, memory.raiders, "base")
      return raiders_beaten(game, memory)
    end,
  },
  {
    text = _("Look at your supply line"),
    hint = _("Things within 48 m of each other are linked. Whatever a chain of links joins to your headquarters is supplied. A yellow sign marks a weak point."),
    begin = function(game)
      restore_mine(game)
      restore(game, "relay", game.region("gap"))
      game.camera({ x = 112, y = 158 }, { span = 220 })
      say(game, _("Well done: the eastern mine is yours. Its money reaches you along that thin line of relays. Now watch your income, and the relay in the middle."), "gap")
    end,
    progress = function(game, memory)
      return (game.time() - memory.began) // 16, 1
    end,
  },
  {
    text = _("Attack the raiders on your supply line"),
    hint = _("A mine that is cut off pays a quarter. Select your army with a box, or with {select_army}. Press {attack}, and click in the ring: they will fight whatever they meet on the way."),
    rings = { "gap" },
    begin = function(game, memory)
      raid(game, memory, 3, "reeds", "gap")
      game.order(memory.raiders, "stance", { value = "hold" })
      game.after(3, "cut")
    end,
    progress = raiders_beaten,
  },
  {
    text = _("Mend the line with a relay"),
    hint = _("Select a builder, click the relay among its buttons, and place it in the ring. The preview shows the links that it will make."),
    rings = { "gap" },
    begin = function(game)
      game.unlock(YOU, "relay")
      say(game, _("Units carry supply too, so the mine pays for as long as yours stand in the gap. But you will need them elsewhere, and a relay is cheap."))
    end,
    progress = function(game)
      local mended = game.supplied(restore_mine(game)) and count(game, "relay", "gap") > 0
      return mended and 1 or 0, 1
    end,
  },
  {
    text = _("Destroy the raiders' factory"),
    hint = _("Missile carriers outrange turrets, but are fragile: send tanks with them. Select them all, press {attack}, and click in the ring. Build whatever else you like."),
    rings = { "camp" },
    begin = function(game, memory)
      local camp = game.region("camp")
      memory.target = mission.spawn(game, ENEMY, "factory", "camp")
      game.set_subject(memory.target)
      for side = -1, 1, 2 do
        game.spawn{ player = ENEMY, type = "turret", x = camp.x - 16, y = camp.y + 6 + 12 * side }
      end
      game.reinforce{ player = ENEMY, units = { riot = 3 }, x = camp.x - 10, y = camp.y }
      game.reinforce{ player = YOU, units = { missile = 6, tank = 4 }, region = "parade" }
      game.unlock(YOU)
      game.camera("parade", { span = 130 })
      say(game, _("That is the whole game: guard your lines, and cut theirs. Now take these reinforcements north, and pay the raiders a visit."), "camp")
    end,
    progress = function(game, memory)
      provide(game, "missile", 2)
      return game.unit(memory.target) and 0 or 1, 1
    end,
  },
}

local function name_of(number)
  return "lesson " .. number
end

local function begin_lesson(game, memory, number)
  local lesson = LESSONS[number]
  memory.lesson, memory.began = number, game.time()
  game.remove_objective(name_of(number - 2))
  game.set_objective(name_of(number), { text = lesson.text, hint = lesson.hint })
  for _i, ring in ipairs(lesson.rings or {}) do
    game.mark(ring, ring, { arrow = true })
  end
  lesson.begin(game, memory)
end

local function end_lesson(game, memory)
  local number = memory.lesson
  memory.lesson = nil
  game.complete_objective(name_of(number))
  for _i, ring in ipairs(LESSONS[number].rings or {}) do
    game.unmark(ring)
  end
  if number < #LESSONS then
    game.after(PAUSE, "begin_lesson", number + 1)
  else
    say(game, _("Passed, and with most of my equipment intact. They are asking for you at Harrow Hill."))
    mission.conclude(game, memory, YOU)
  end
end

return {
  title = _("Basic training"),
  summary = _("Learn to move, build, fight and keep your supply, in ten minutes."),
  briefing = _(
[[Nobody gets a command before Quartermaster Oda has seen them drive, dig and shoot.

She will take you through it a step at a time: the camera, giving orders, money, factories, which unit beats which, and the thing that wins wars here, supply.

You cannot lose, and there is no hurry.]]),
  chapter = 1,
  map = "maps/tutorial.tmx",
  people = 1,
  players = { { team = 1, money = 400 }, { team = 2, name = "Raiders" } },

  on_start = function(game, memory)
    local base = game.region("base")
    restore(game, "headquarters", base)
    game.spawn{ player = YOU, type = "scout", x = base.x + 10, y = base.y - 4 }
    game.lock(YOU)
    game.camera({ x = base.x + 10, y = base.y - 8 }, { span = 90 })
    memory.builders = 0
    begin_lesson(game, memory, 1)
  end,

  on_second = function(game, memory)
    if game.defeated(YOU) or not memory.lesson then
      return
    end
    restore(game, "headquarters", game.region("base"))
    provide(game, "builder", math.min(memory.builders, 1))
    game.set_money(YOU, math.max(game.money(YOU), 100))
    local done, total = LESSONS[memory.lesson].progress(game, memory)
    if total > 1 then
      game.set_objective(name_of(memory.lesson), { done = math.min(done, total), total = total })
    end
    if done >= total then
      end_lesson(game, memory)
    end
  end,

  cut = function(game)
    game.destroy(game.units{ player = YOU, type = "relay", region = "gap" })
    say(game, _("Cut! The mine is untouched, but an extractor that is cut off pays only a quarter. Three cheap raiders have just taken a third of your income."), "gap")
  end,
  begin_lesson = begin_lesson,
  curtain = mission.curtain,
}
