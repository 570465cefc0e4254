-- One note of each instrument. Those with a pitch are at an A.
local synth = require("synth")
local noise, tone, ring, mix = synth.noise, synth.tone, synth.ring, synth.mix
local glide, unison = synth.glide, synth.unison

-- A sawtooth's harmonics, falling away above one of them.
local function mellow(corner)
  return function(n) return 1 / n / (1 + (n / corner) ^ 2) end
end

-- A stiff string, struck at a part of its length.
local function string_modes(count, place, decay, dullness)
  local modes = {}
  for n = 1, count do
    local ratio = n * math.sqrt(1 + 0.0003 * (n * n - 1))
    local strength = math.abs(math.sin(n * math.pi * place)) / n ^ dullness
    modes[#modes + 1] = { ratio, strength, decay / n ^ 0.9 }
    modes[#modes + 1] = { ratio * 1.0012, strength * 0.6, decay / 4 / n ^ 0.7 }
  end
  return modes
end

local function cymbal(seconds)
  local modes = {}
  for i = 1, 30 do
    modes[i] = { 1 + 20 * math.random(), math.random(), 0.4 + math.random() }
  end
  return mix({ { noise(seconds):filter("high", 3200, 0.5) }, { ring(seconds, 430, modes), 0.5 } })
end

return {
  pad = { rate = 12000, loop = true, function()
    return unison(4, 220, mellow(3.5), { 0, -1.25, -0.5, 0.75, 1.5 })
  end },
  strings = { rate = 20000, loop = true, function()
    return unison(2, 220, mellow(11), { 0, -1.5, -0.5, 1, 2 }, 0.003)
  end },
  flute = { rate = 16000, loop = true, function()
    local breath = noise(2.25):filter("band", 1320, 2):loop(0.25):level(0.045)
    local sound = unison(2, 440, function(n) return n ^ -2.4 end, { 0 }, 0.004):level(1)
    for i = 1, #sound do
      sound[i] = sound[i] + breath[i]
    end
    return sound
  end },
  horn = { rate = 16000, function()
    local function opening(t) return 350 + 1900 * synth.strike(0.11, 1.6)(t) end
    return unison(3, 220, mellow(7), { 0, -0.7, 0.9 }, 0.0015):filter("low", opening, 0.9)
      :strike(0.045, 5)
  end },
  keys = { rate = 16000, function()
    return mix({
      { ring(3, 440, string_modes(9, 0.13, 1.3, 1.7)):strike(0.003, 99) },
      { noise(0.06):filter("low", 700):strike(0.001, 0.012), 0.1 },
    })
  end },
  harp = { rate = 16000, function()
    return ring(1.7, 440, string_modes(10, 0.27, 0.55, 1.5)):strike(0.002, 99)
  end },
  bass = { rate = 4000, loop = true, function()
    return unison(1, 55, mellow(2.6), { 0 })
  end },
  pulse = { rate = 12000, function()
    return unison(0.5, 55, mellow(30), { 0 }):filter("low", glide(1700, 210, 0.06), 1.3)
      :strike(0.004, 0.2):drive(1.4)
  end },
  bow = { rate = 20000, function()
    local section = unison(0.4, 220, mellow(14), { 0, -1.6, 1.3, 2.4 })
    return mix({
      { section:filter("low", glide(5000, 1100, 0.09)):strike(0.012, 0.1) },
      { noise(0.08):filter("band", 2600):strike(0.004, 0.016), 0.12 },
    })
  end },

  kick = { rate = 16000, function()
    return mix({
      { tone(0.4, glide(170, 49, 0.025)):strike(0.001, 0.1) },
      { noise(0.03):filter("band", 2200):strike(0.0005, 0.005), 0.25 },
    }):drive(1.6)
  end },
  drum = { rate = 12000, function()
    local skin = ring(1, 110, { { 1.59, 1, 0.13 }, { 2.14, 0.8, 0.09 }, { 2.65, 0.6, 0.07 },
      { 3.16, 0.4, 0.05 }, { 4.15, 0.3, 0.035 } })
    return mix({
      { tone(1, glide(160, 110, 0.03)):strike(0.001, 0.19) }, { skin, 0.6 },
      { noise(0.25):filter("low", glide(3600, 500, 0.02)):strike(0.0005, 0.035), 0.7 },
    }):drive(1.5)
  end },
  snare = { function()
    return mix({
      { noise(0.35):filter("high", 1100):filter("low", 7000):strike(0.001, 0.06) },
      { ring(0.2, 196, { { 1, 1, 0.04 }, { 1.74, 0.6, 0.025 } }), 0.75 },
    }):drive(1.5)
  end },
  shaker = { rate = 32000, function()
    return noise(0.13):filter("band", 7000, 1.2):strike(0.008, 0.022)
  end },
  crash = { rate = 28000, function()
    return cymbal(2):filter("low", glide(12000, 4500, 0.7)):strike(0.002, 0.5)
  end },
  swell = { rate = 20000, function()
    return cymbal(1.4):filter("low", function(t) return 1500 + 5000 * t end)
      :shape(function(t) return t < 1.15 and (t / 1.15) ^ 3 or math.exp((1.15 - t) * 14) end)
  end },
}
