-- A titan is driven across the map, from halt to halt. The player has no base, and chooses where
-- to strike, and what to free first.
local mission = require("mission")
local _ = mission.text

local YOU, ENEMY = 1, 2
local CONTROL = _("Control")
local DEPARTURE = 100 -- seconds
local REST = 60 -- at each halt

local ROAD = {
  { region = "halt_1", guards = 700, words = _("The Marshal has halted at the crossroads. The guards there will join his escort when he leaves.") },
  { region = "halt_2", guards = 1000, words = _("He is over the river, and resting again. His escort grows at every halt.") },
  { region = "halt_3", guards = 1400, words = _("That is the last halt before the border. It is now or never.") },
  { region = "border" },
}

-- What the player gets for clearing a place of the enemy.
local PRIZES = {
  { region = "airfield", units = { gunship = 6 }, label = _("Airfield"),
    text = _("Clear the airfield, for its gunships"),
    words = _("Six gunships, fuelled and armed. A titan cannot shoot upward, but mind the flak in his escort.") },
  { region = "pens", units = { artillery = 5, tank = 6 }, label = _("Vehicle pens"),
    text = _("Clear the pens, for our captured guns"),
    words = _("Our own guns, back again. Artillery outranges a titan, if something else does the looking.") },
}

local function say(game, text, at)
  game.message(text, { from = CONTROL, at = at })
end

local function troops(game, worth, shares, region)
  local units = mission.force(game, worth * mission.odds(game), shares)
  return game.reinforce{ player = ENEMY, units = units, region = region }
end

local function lose(game, memory, words)
  if not memory.winner then
    game.fail_objective("kill")
    say(game, words)
    mission.conclude(game, memory, ENEMY)
  end
end

local function hand_out_prizes(game, memory)
  for _i, prize in ipairs(PRIZES) do
    local place = prize.region
    if not memory.freed[place] and #game.units{ player = ENEMY, region = place } == 0 then
      memory.freed[place] = true
      game.complete_objective(place)
      game.unmark(place)
      game.reinforce{ player = YOU, units = prize.units, region = place }
      say(game, prize.words, place)
    end
  end
end

return {
  title = _("The Marshal"),
  summary = _("Ambush a titan and its escort before they reach the border."),
  briefing = _(
[[The attack on Harrow Hill was planned by one machine, and it rides in a titan. We call it the Marshal. Tonight it is being driven home along the river road, with three halts on the way.

You have a strike force, two builders and no base. Nothing that you lose will be replaced, but the Combine keeps gunships and captured guns nearby, and keeps them carelessly.

Strike early, and you meet a small escort with a small force. Wait, and both will have grown. The Marshal must not cross the border.]]),
  chapter = 3,
  levels = true,
  map = "maps/assassination.tmx",
  people = 1,
  players = { { team = 1, money = 900 }, { team = 2, name = "The Combine" } },

  on_start = function(game, memory)
    local units = mission.force(game, 4200, { tank = 5, missile = 5, raider = 1 })
    units.scout, units.builder = 2, 2
    game.reinforce{ player = YOU, units = units, region = "landing" }
    game.lock(YOU)
    game.unlock(YOU, { "turret", "wall", "radar" })
    game.camera("landing", { span = 130 })

    memory.marshal = mission.spawn(game, ENEMY, "titan", "fortress")
    memory.escort = troops(game, 1300, { tank = 4, riot = 2, flak = 1 }, { x = 66, y = 42 })
    memory.guards, memory.freed = {}, {}
    game.set_subject(memory.marshal)
    game.when("destroyed", { unit = memory.marshal }, "killed")
    for number, halt in ipairs(ROAD) do
      memory.guards[number] = halt.guards
        and troops(game, halt.guards, { tank = 3, missile = 2, flak = 1 }, halt.region) or {}
      game.mark(halt.region, halt.region, { label = halt.guards and _("Halt") or _("Border") })
    end

    game.set_objective("kill", { text = _("Destroy the Marshal before the border") })
    game.set_objective("clock", { text = _("He sets out in"), seconds = DEPARTURE })
    for _i, prize in ipairs(PRIZES) do
      game.set_objective(prize.region, { text = prize.text, optional = true })
      game.mark(prize.region, prize.region, { label = prize.label })
    end
    memory.leg = 0
    game.after(DEPARTURE, "set_out")
    game.every(4, "report")
    say(game, _("You are ashore, and nobody has noticed. A friend in the escort will tell us where the Marshal is. The airfield is just north of you."), "airfield")
  end,

  on_second = function(game, memory)
    hand_out_prizes(game, memory)
    local marshal = game.unit(memory.marshal)
    if marshal and memory.driving and marshal.idle then
      game.order(memory.marshal, "attack_move", game.region(ROAD[memory.leg].region))
    end
    if #game.units{ player = YOU } == 0 then
      lose(game, memory, _("The strike force is gone, and the road is open."))
    end
  end,

  report = function(game, memory)
    local marshal = game.unit(memory.marshal)
    if marshal then
      game.mark("marshal", { x = marshal.x, y = marshal.y, radius = 16 },
        { label = _("The Marshal"), danger = true })
    end
  end,

  set_out = function(game, memory)
    if not memory.winner then
      mission.append(memory.escort, memory.guards[memory.leg] or {})
      memory.leg, memory.driving = memory.leg + 1, true
      local goal = ROAD[memory.leg].region
      game.when("entered", { unit = memory.marshal, region = goal, once = true }, "halted")
      game.order(memory.marshal, "attack_move", game.region(goal))
      game.order(memory.escort, "guard", { target = memory.marshal })
      game.remove_objective("clock")
      say(game, _("The Marshal is on the move."), game.unit(memory.marshal))
    end
  end,

  halted = function(game, memory, marshal)
    local halt = ROAD[memory.leg]
    if not halt.guards then
      game.camera(marshal)
      return lose(game, memory, _("He is across. We will meet him again, at the head of an army."))
    end
    memory.driving = false
    game.unmark(halt.region)
    game.set_objective("clock", { text = _("He drives on in"), seconds = REST })
    game.after(REST, "set_out")
    say(game, halt.words, marshal)
  end,

  killed = function(game, memory, marshal)
    if not memory.winner then
      game.complete_objective("kill")
      game.remove_objective("clock")
      game.unmark("marshal")
      game.camera(marshal)
      say(game, _("Every Combine channel has just gone quiet. Good work. Come home."))
      mission.conclude(game, memory, YOU)
    end
  end,
  curtain = mission.curtain,
}
