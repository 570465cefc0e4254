-- The interface, replies and alerts. They are in the music's key, and each alert has a rhythm and a
-- timbre of its own, so that it is known without a look at the log.
local synth = require("synth")
local noise, tone, ring, mix = synth.noise, synth.tone, synth.ring, synth.mix
local glide, arch, hertz = synth.glide, synth.arch, synth.hertz

local function blip(pitch, seconds)
  return tone(seconds, pitch, 2, glide(1.1, 0.2, 0.02)):strike(0.003, seconds / 4)
end

local function chime(pitch, seconds)
  return ring(seconds, pitch, {
    { 1, 1, seconds / 4 }, { 2, 0.3, seconds / 6 }, { 3.01, 0.12, seconds / 9 },
    { 4.2, 0.08, seconds / 20 },
  }):strike(0.002, 10)
end

local function reed(pitch, seconds)
  return tone(seconds, pitch, 1, 2.1):filter("low", 2600):shape(arch(seconds, 0.014))
end

local function horn(pitch, seconds)
  return mix({ { reed(pitch, seconds) }, { reed(pitch * 1.007, seconds), 0.6 },
    { reed(pitch / 2, seconds), 0.6 } }):drive(1.4)
end

local function tick(pitch)
  return mix({
    { noise(0.012):filter("band", 3 * pitch):strike(0.0003, 0.002), 0.6 },
    { ring(0.05, pitch, { { 1, 1, 0.008 }, { 2.3, 0.4, 0.004 } }) },
  })
end

local function squelch(seconds)
  return noise(seconds):filter("band", 2000, 1.3):churn(140, 0.8):shape(arch(seconds, 0.006))
end

-- Plays the notes `pace` seconds apart, each for `seconds`.
local function tune(instrument, notes, pace, seconds)
  local layers = {}
  for note in notes:gmatch("%S+") do
    layers[#layers + 1] = { instrument(hertz(note), seconds), 1, pace * #layers }
  end
  return mix(layers)
end

-- As over a radio.
local function reply(instrument, notes, pace, seconds)
  return { function()
    return mix({ { squelch(0.03), 0.22 }, { tune(instrument, notes, pace, seconds), 1, 0.015 } })
  end }
end

local function alert(instrument, notes, pace, seconds)
  return { rate = 16000, function() return tune(instrument, notes, pace, seconds) end }
end

return {
  click = { function() return tick(1050) end },
  tool = { function() return mix({ { tick(900), 0.7 }, { tick(1350), 1, 0.035 } }) end },
  message = alert(chime, "A5 D6", 0.07, 0.3),

  select = reply(blip, "D5 A5", 0.045, 0.09),
  select_structure = { function()
    local hum = tone(0.26, glide(110, 147, 0.04), 2, 1.6):strike(0.02, 0.08)
    return mix({ { tick(420), 0.8 }, { hum, 0.8 }, { blip(hertz("D5"), 0.14), 0.5, 0.05 } })
  end },
  order = reply(blip, "A5", 0, 0.11),
  order_move = reply(blip, "G5 A5", 0.055, 0.1),
  order_attack = reply(reed, "D4 D4 A4", 0.055, 0.05),
  order_build = reply(blip, "D5 F5 A5", 0.045, 0.1),
  order_stop = reply(blip, "A5 D5", 0.06, 0.1),

  ready = alert(chime, "D5 A5", 0.09, 0.55),
  refusal = alert(reed, "Eb3 D3", 0.11, 0.09),
  warning = alert(chime, "A4 F4 A4", 0.15, 0.5),
  attacked = alert(horn, "A4 D4 A4 D4", 0.16, 0.15),
  intrusion = { rate = 16000, function()
    local function whoop()
      return tone(0.22, glide(hertz("D4"), hertz("D5"), 0.08), 1, 1.1):shape(arch(0.22, 0.04))
    end
    return mix({ { whoop() }, { whoop(), 1, 0.27 } })
  end },
  cut_off = { rate = 16000, function()
    local dying = tone(0.85, glide(hertz("A4"), 50, 0.33), 1, 2.4):strike(0.005, 0.35)
    return mix({
      { synth.crackle(0.2, 2500):filter("band", 2600):strike(0.001, 0.06), 0.9 },
      { dying:shape(function(t) return 0.7 + 0.3 * math.cos(80 * t) end), 1, 0.03 },
    })
  end },
  loss = { rate = 16000, function()
    return mix({
      { horn(hertz("F3"), 0.2), 0.9 }, { horn(hertz("D3"), 0.6):strike(0.001, 0.3), 1, 0.2 },
    })
  end },
  no_money = alert(blip, "D6 A5 F5 D5 A4 A4", 0.085, 0.2),
  ping = { rate = 16000, function()
    local function sonar() return chime(hertz("D6"), 0.6) end
    return mix({ { sonar() }, { sonar(), 0.35, 0.2 }, { sonar(), 0.12, 0.4 } })
  end },
  radio = { rate = 16000, function()
    return mix({ { squelch(0.11), 0.6 }, { tune(blip, "A5 A5 D6", 0.07, 0.09), 1, 0.1 } })
  end },
}
