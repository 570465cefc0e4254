-- A fortress that is too strong to storm, at the end of a supply line that is not.
local mission = require("mission")
local _ = mission.text

local YOU, ENEMY = 1, 2
local CONTROL = _("Control")
local OFFENSIVE = 900 -- seconds until it is too late
local STORES = 120 -- that the fortress can last, in all, while it is cut off
local SORTIE_PERIOD = 70
local REPAIR_PERIOD = 40

local function say(game, text, at)
  game.message(text, { from = CONTROL, at = at })
end

local function troops(game, worth, shares, region, to)
  local units = mission.force(game, worth * mission.odds(game), shares)
  return game.reinforce{ player = ENEMY, units = units, region = region, to = to }
end

local function win(game, memory, words)
  if not memory.winner then
    game.complete_objective("cut")
    game.remove_objective("time")
    game.camera("bulge", { span = 150 })
    game.after(2, "collapse")
    say(game, words)
    mission.conclude(game, memory, YOU)
  end
end

local function lose(game, memory, words)
  if not memory.winner then
    game.fail_objective("cut")
    say(game, words)
    mission.conclude(game, memory, ENEMY)
  end
end

-- A builder follows the escort, to put back the relays from the east.
local function send_repairs(game, memory)
  memory.parties, memory.next_party = memory.parties + 1, game.time() + REPAIR_PERIOD
  troops(game, 500 + 200 * math.min(memory.parties, 5), { tank = 3, missile = 1, riot = 1 },
    "rear", "neck")
  local builder = game.reinforce{ player = ENEMY, units = { builder = 1 }, region = "rear" }
  for i = #memory.relays, 1, -1 do
    local site = memory.relays[i]
    game.order(builder, "build", { type = "relay", x = site.x, y = site.y, queue = true })
  end
  say(game, _("A repair party is coming down from the east. Even its tanks carry supply, so stop it short of the gap."), "rear")
end

local function watch_supply(game, memory)
  local cut = not game.supplied(memory.depot)
  if cut and not memory.ever_cut then
    memory.ever_cut, memory.next_party = true, game.time() + 15
    say(game, _("The line is cut! No more sorties, and their guns cannot mend. Now keep it that way."), "neck")
  elseif memory.cut and not cut and game.time() > memory.quiet_until then
    memory.quiet_until = game.time() + 20
    say(game, _("Supply is getting through again. Find the link and break it."), "neck")
  end
  memory.cut = cut
  if cut then
    memory.starved = memory.starved + 1
    game.set_objective("cut", { done = memory.starved })
    if memory.starved >= STORES then
      win(game, memory, _("Their stores are empty, and they are blowing up their own guns. The strongest fortress on the front, and you never went near it."))
    elseif game.time() >= memory.next_party then
      send_repairs(game, memory)
    end
  end
end

return {
  title = _("The Salient"),
  summary = _("Starve a fortress that cannot be stormed, by cutting its neck."),
  briefing = _(
[[The Combine has driven a wedge into our line, and built a fortress on Kettle Mesa at its tip. Two attacks on it have failed. In fifteen minutes it will launch one of its own, and that one will not fail.

But all that it eats comes down one road, between two lakes, along a single string of relays. Each lake has a ford.

Build up, keep its sorties off your base, and go round. Cut the neck, and keep it cut for two minutes in all.]]),
  chapter = 4,
  levels = true,
  map = "maps/salient.tmx",
  people = 1,
  players = { { team = 1, money = 1500 }, { team = 2, name = "The Combine", money = 5000 } },

  on_start = function(game, memory)
    local headquarters = mission.spawn(game, YOU, "headquarters", "base")
    game.set_subject(headquarters)
    game.when("destroyed", { unit = headquarters }, "fallen")
    game.reinforce{ player = YOU, units = { tank = 6, raider = 4, scout = 1 }, region = "muster" }

    memory.depot = mission.spawn(game, ENEMY, "factory", "depot")
    game.when("destroyed", { unit = memory.depot }, "stormed")
    local garrison = troops(game, 3000, { tank = 2, missile = 2, artillery = 2, flak = 1 },
      { x = 150, y = 128, width = 24, height = 8 })
    game.order(garrison, "stance", { value = "hold" })
    troops(game, 700, { tank = 1, riot = 1 }, "neck")
    memory.relays, memory.attackers = {}, {}
    for i, id in ipairs(game.units{ player = ENEMY, type = "relay" }) do
      memory.relays[i] = { x = game.unit(id).x, y = game.unit(id).y }
    end
    memory.starved, memory.sorties, memory.parties, memory.quiet_until = 0, 0, 0, 0

    game.set_objective("cut", { text = _("Keep the fortress cut off, in seconds"), total = STORES })
    game.set_objective("time", { text = _("Their offensive begins in"), seconds = OFFENSIVE })
    game.mark("bulge", "bulge", { label = _("Fortress"), danger = true })
    game.mark("neck", "neck", { label = _("The neck") })
    game.every(SORTIE_PERIOD, "sortie")
    game.after(OFFENSIVE, "too_late")
    game.when("entered", { player = YOU, region = "bulge", once = true }, "scold")
    game.camera("muster", { span = 150 })
    say(game, _("The south road is lined with deposits, and it leads to a ford. Take them as you go, with relays between, and the march will pay for itself."), "south_ford")
  end,

  on_second = function(game, memory)
    if game.unit(memory.depot) and not memory.winner then
      watch_supply(game, memory)
    end
    memory.attackers = mission.select(game, memory.attackers)
    mission.press_on(game, memory.attackers, "base")
  end,

  sortie = function(game, memory)
    if not memory.cut and not memory.winner then
      memory.sorties = memory.sorties + 1
      local shares = memory.sorties % 2 == 1 and { raider = 2, tank = 1 } or { tank = 2, missile = 1 }
      mission.append(memory.attackers,
        troops(game, 200 + 160 * memory.sorties, shares, "sally", "base"))
      say(game, _("A sortie is leaving the fortress, for your base."), "sally")
    end
  end,

  scold = function(game)
    say(game, _("That is how the last two attacks began, commander. Go for the neck."), "neck")
  end,
  stormed = function(game, memory)
    win(game, memory, _("You stormed it. That was not the plan, and I shall tell everybody that it was."))
  end,
  collapse = function(game)
    game.destroy(game.units{ player = ENEMY, region = "bulge" })
  end,
  fallen = function(game, memory)
    lose(game, memory, _("Your headquarters is gone, and the front with it."))
  end,
  too_late = function(game, memory)
    if not memory.winner then
      game.reinforce{ player = ENEMY, units = { titan = 4 }, x = 84, y = 146, to = "base" }
      game.camera({ x = 84, y = 146 })
      lose(game, memory, _("Too late. The offensive has begun: fall back."))
    end
  end,
  curtain = mission.curtain,
}
