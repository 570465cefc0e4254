-- What is heard on the map: weapons, impacts, deaths and work.
local synth = require("synth")
local noise, tone, ring, mix = synth.noise, synth.tone, synth.ring, synth.mix
local glide, crackle = synth.glide, synth.crackle

local function steel(hertz, decay)
  return ring(6 * decay, hertz, {
    { 1, 1, decay }, { 1.59, 0.8, decay * 0.8 }, { 2.14, 0.7, decay * 0.7 },
    { 2.65, 0.6, decay * 0.5 }, { 3.51, 0.5, decay * 0.4 }, { 4.93, 0.4, decay * 0.25 },
  })
end

local function crack(decay)
  return noise(8 * decay):filter("high", 1400):strike(0.0002, decay)
end

local function thump(hertz, decay)
  return tone(6 * decay, glide(3.2 * hertz, hertz, decay / 3.5)):strike(0.001, decay)
end

local function gust(from, to, decay)
  return noise(7 * decay):filter("low", glide(from, to, decay), 0.9):strike(0.001, decay)
end

local function thunder(seconds, hertz)
  return noise(seconds):filter("low", glide(2.5 * hertz, hertz, seconds / 4)):churn(21, 0.7)
    :strike(seconds / 25, seconds / 4)
end

local function debris(seconds, hertz)
  return crackle(seconds, glide(900, 25, seconds / 4)):filter("band", hertz, 1.4)
    :strike(seconds / 12, seconds / 3)
end

-- The larger the bore, the lower and longer; a tank's is 1.
local function report(bore)
  return mix({
    { crack(0.005 * bore ^ 0.5), 0.9 },
    { gust(7500 / bore ^ 0.3, 520 / bore ^ 0.7, 0.055 * bore), 1 },
    { thump(66 / bore ^ 0.55, 0.06 * bore), 0.65 },
    { thunder(0.85 * bore ^ 0.8, 420 / bore ^ 0.6), 0.2, 0.02 },
  }):drive(2.4)
end

local function explosion(size)
  return mix({
    { crack(0.012 * size ^ 0.5), 0.6 },
    { gust(5200, 330 / size ^ 0.5, 0.13 * size):churn(55, 0.6), 1 },
    { thump(52 / size ^ 0.35, 0.13 * size), 0.6 },
    { thunder(1.4 * size, 260 / size ^ 0.5), 0.42, 0.03 },
    { debris(1.1 * size, 2300), 0.15, 0.07 },
  }):drive(2.2)
end

-- Pieces of a hull come down, one after another.
local function clatter(seconds, count, hertz)
  local pieces = {}
  for i = 1, count do
    local piece = steel(hertz * 2 ^ (1.5 * math.random()), 0.02 + 0.03 * math.random())
    pieces[i] = { piece, 1 / (1 + i / 2), seconds * (i - math.random()) / count }
  end
  return mix(pieces)
end

-- Each of these overlaps the next, for as long as the work goes on.
local function work(layers)
  return mix(layers):shape(synth.arch(0.7, 0.2))
end

return {
  autocannon = { function()
    return mix({ { report(0.3) }, { steel(1150, 0.012), 0.22, 0.045 } })
  end },
  rotary_gun = { function()
    local motor = tone(0.26, glide(520, 760, 0.1), 1, 2):shape(synth.arch(0.26, 0.08))
    local rounds = { { motor, 0.05 } }
    for i = 0, 4 do
      rounds[#rounds + 1] = { report(0.17), 1 - 0.25 * math.random(), 0.042 * i }
    end
    return mix(rounds)
  end },
  scattergun = { function()
    return mix({
      { report(0.7) },
      { noise(0.4):filter("band", glide(3600, 1500, 0.1), 0.8):churn(160, 0.9):strike(0.002, 0.08),
        0.7 },
      { steel(780, 0.014), 0.16, 0.3 }, { steel(1040, 0.012), 0.2, 0.39 },
    })
  end },
  cannon = { function()
    return mix({ { report(1) }, { steel(310, 0.06), 0.14 }, { steel(620, 0.025), 0.08, 0.36 } })
  end },
  turret_gun = { function()
    return mix({
      { report(0.42), 0.8 },
      { tone(0.3, glide(1700, 190, 0.035), 1.41, glide(3, 0.6, 0.05)):strike(0.001, 0.06), 0.55 },
    })
  end },
  flak_gun = { function()
    local function pom(hertz)
      return mix({ { report(0.33) }, { thump(hertz, 0.035), 0.7 } })
    end
    return mix({ { pom(200) }, { pom(178), 0.85, 0.1 } })
  end },
  rocket = { function()
    local motor = noise(1.1):filter("band", glide(3000, 650, 0.35), 1.3):churn(90, 0.55)
    return mix({
      { report(0.4), 0.6 },
      { motor:strike(0.06, 0.3), 1, 0.02 },
      { noise(0.9):filter("low", 380):churn(40, 0.6):strike(0.04, 0.25), 0.5, 0.02 },
    }):drive(1.5)
  end },
  howitzer = { rate = 20000, function()
    return mix({ { report(1.8) }, { thump(118, 0.08), 0.35 }, { steel(430, 0.035), 0.07, 0.62 } })
  end },
  siege_gun = { rate = 20000, function()
    return mix({
      { report(2) }, { report(1.1), 0.6, 0.055 }, { steel(147, 0.16), 0.2 },
      { tone(0.7, glide(620, 55, 0.09), 0.5, 2.5):strike(0.002, 0.14), 0.3 },
    }):drive(1.5)
  end },

  ricochet = { function()
    return mix({
      { crack(0.003) }, { steel(1480, 0.018), 0.6 },
      { tone(0.2, glide(3900, 2100, 0.09)):churn(120, 0.7):strike(0.01, 0.05), 0.14, 0.01 },
    })
  end },
  dirt = { function()
    return mix({ { gust(2400, 300, 0.035) }, { thump(85, 0.03), 0.5 }, { debris(0.3, 1900), 0.2 } })
  end },
  armour = { function()
    return mix({
      { crack(0.006), 0.8 }, { steel(395, 0.07), 0.6 }, { gust(4600, 600, 0.05), 0.9 },
      { thump(92, 0.045), 0.6 }, { debris(0.45, 3200), 0.15, 0.03 },
    }):drive(2)
  end },
  burst = { function() return explosion(0.34):filter("high", 130) end },
  blast = { rate = 20000, function() return explosion(0.8) end },

  small_death = { rate = 20000, function()
    return mix({ { explosion(0.6) }, { clatter(0.5, 4, 800), 0.13, 0.16 } })
  end },
  death = { rate = 20000, function()
    return mix({
      { explosion(1.1) }, { explosion(0.45), 0.5, 0.13 }, { clatter(0.9, 7, 430), 0.14, 0.25 },
    })
  end },
  demolition = { rate = 16000, function()
    local groan = tone(1.6, glide(170, 70, 0.9), 2.76, 2.2):churn(17, 0.8):strike(0.4, 0.4)
    return mix({
      { explosion(0.8), 0.8 }, { explosion(2.3), 1, 0.17 }, { explosion(0.7), 0.5, 0.62 },
      { explosion(0.5), 0.3, 1.1 }, { groan, 0.08, 0.8 }, { clatter(1.8, 12, 240), 0.12, 0.7 },
    })
  end },
  rubble = { rate = 16000, function()
    return mix({
      { thump(70, 0.06), 0.7 }, { gust(2200, 300, 0.07), 0.8 }, { debris(0.9, 700), 0.8 },
      { debris(0.8, 1900), 0.35, 0.05 },
    })
  end },
  rumble = { rate = 3000, loop = true, function()
    local booms = { { noise(9):filter("low", 120):churn(5, 0.6), 0.7 } }
    for i = 1, 34 do
      local boom = thunder(0.7 + math.random(), 90 + 130 * math.random())
      booms[i + 1] = { boom, 0.3 + 0.7 * math.random() ^ 2, 7.5 * math.random() }
    end
    return mix(booms):filter("high", 38):loop(1.5)
  end },

  build = { function()
    return work({
      { crackle(0.7, 700):filter("band", 3400, 0.9):churn(24, 0.9) },
      { tone(0.7, 110, 2, 2.2):churn(30, 0.5), 0.16 },
      { steel(880, 0.02), 0.3, 0.3 },
    })
  end },
  repair = { function()
    local layers = { { tone(0.7, glide(392, 587, 0.5), 2, 0.7):churn(18, 0.6), 0.22 } }
    for i = 1, 6 do
      layers[i + 1] = { steel(1650 + 60 * i, 0.006), 0.8, 0.13 + 0.055 * i }
    end
    return work(layers)
  end },
  reclaim = { function()
    local grinder = tone(0.7, glide(150, 120, 0.5), 1.5, 7):churn(70, 0.8)
    return work({
      { grinder:filter("band", glide(1700, 700, 0.4), 1.5), 0.7 },
      { crackle(0.7, 260):filter("band", 1500, 3) },
    })
  end },
}
